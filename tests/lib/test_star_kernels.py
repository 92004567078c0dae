"""The opponent's own move lists and buffers, which viper would not check."""

import pytest

from pegpad_games.registry import new_game
from pegpad_games.search import choose
from pegpad_games.star import memory
from pegpad_games.star.kernels import list_moves
from support.portable import legal


@pytest.mark.parametrize("options", ["marbles=6", "players=6 block=swap", "players=3 block=swap"])
def test_it_lists_exactly_the_legal_moves_and_wins(options):
    game = new_game("chinese-checkers " + options)
    search = game.new_search()
    wins_seen = 0
    while not game.result():
        search.start(1, 0)
        state = [*search._state[: memory.STACK], *[0] * game.max_moves]
        state[memory.WIDTH], state[memory.ENOUGH] = game.max_moves, 2 * memory.WINS
        before = search._board[: memory.QUEUE]
        listed = state[memory.STACK : list_moves(search._board, state, memory.ME, memory.STACK)]
        assert search._board[: memory.QUEUE] == before
        assert listed == sorted(listed, reverse=True)
        moves = [game.move(entry >> 8 & 0xFF, entry & 0xFF) for entry in listed]
        assert sorted(moves) == sorted(legal(game))
        side = game.side()
        for entry, move in zip(listed, moves):
            game.make(move)
            assert (game.result() == side) == (entry >= memory.WINS)
            game.unmake()
            wins_seen += entry >= memory.WINS
        game.play(choose(search, 1))
    assert wins_seen


@pytest.mark.parametrize(("players", "lead"), [(2, 0), (2, 10), (3, 0), (4, 0), (6, 0)])
def test_the_deepest_search_fits_its_stack(players, lead):
    game = new_game(f"chinese-checkers players={players}")
    for start, target in zip(game.marbles(1)[:lead], game.holes[50:]):
        game.make(game.move(start, target))
        game.ply = 0
    search = game.new_search()
    search.start(5, 0)
    last_ply = min(search._level[1] // 2 * players, memory.MOST_PLIES - 2) // players * players
    widths = search._board[memory.PLAN + memory.PLAN_WIDTH :: memory.PLAN_STEP][1:last_ply]
    # The first and the last ply hold one move each.
    assert memory.STACK + (last_ply + 1) * memory.MOVES + sum(widths) + 2 <= memory.STATE_WORDS


def test_the_race_fits_its_buffers():
    assert memory.LAYERS + 2 * memory.MOST_BEAM <= memory.STATE_WORDS
    assert memory.SLOTS + 2 * memory.MOST_BEAM * memory.SLOT_SIZE <= memory.BOARD_SIZE
    assert 2 * memory.MOST_BEAM <= memory.SLOT_MASK + 1
