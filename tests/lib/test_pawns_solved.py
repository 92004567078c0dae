"""The opponent of the small pawn games against their full solution, in every position."""

import pytest

from pegpad_games.registry import new_game
from pegpad_games.search import WON, choose
from support import pawn_solver
from support.pawn_solver import moves, plies_left


def every_position(game):
    """Leave the game at each reachable position in turn, and yield the solver's form of it."""
    seen = set()

    def walk(position):
        seen.add(position)
        yield position
        for name, after in moves(position).items():
            if after not in seen:
                game.make(*game.parse(name))
                yield from walk(after)
                game.unmake()

    return walk(pawn_solver.start(game.size))


@pytest.mark.parametrize(("spec", "positions"), [("hexapawn", 135), ("octopawn", 20_286)])
def test_level_5_takes_the_quickest_win_and_the_longest_defence(spec, positions):
    game = new_game(spec)
    search = game.new_search()
    for count, position in enumerate(every_position(game), 1):
        if left := plies_left(position):
            chosen = game.format(choose(search, 5, count))
            assert plies_left(moves(position)[chosen]) == left - 1, (position, chosen)
            assert search.score() == (WON if left % 2 else -WON), position
    assert count == positions


@pytest.mark.parametrize("level", [2, 3, 4])
def test_lower_levels_take_a_win_in_one_stop_one_and_claim_only_what_is_true(level):
    game = new_game("octopawn")
    search = game.new_search()
    for count, position in enumerate(every_position(game)):
        if count % 3 == level % 3 and (left := plies_left(position)):
            after = plies_left(moves(position)[game.format(choose(search, level, count))])
            assert after == 0 if left == 1 else after != 1 or left == 2, position
            assert search.score() != (-WON if left % 2 else WON), position
