"""The pawns8 opponent against brute force on the rules, with which its kernels share nothing."""

from random import Random

import pytest

from pegpad_games.pawns import frames
from pegpad_games.pawns.chessboard import frames as chessboard_frames
from pegpad_games.registry import new_game
from pegpad_games.search import WON, choose
from support.portable import game_after, legal


def position(ours, theirs):
    game = new_game("pawns8")
    game.board[:] = bytes(64)
    for side, names in ((1, ours), (2, theirs)):
        for name in names.split():
            game.board[game.parse(name * 2)[0] & 255] = side
    return game


def after_each_move(game):
    for move in legal(game):
        game.make(move)
        yield move
        game.unmake()


def plies_left(game, known):
    """Odd when the side to move wins."""
    key = (bytes(game.board), game.side(), game.skipped())
    if key not in known:
        lengths = [1 + plies_left(game, known) for _ in after_each_move(game)]
        wins = [length for length in lengths if length % 2]
        known[key] = min(wins) if wins else max(lengths, default=0)
    return known[key]


def wins_in_one(game):
    return [move for move in after_each_move(game) if game.result()]


def random_games(seed, count):
    """The one game object, at each position that is not over."""
    random = Random(seed)
    for _ in range(count):
        game = new_game("pawns8")
        while not game.result():
            yield game
            game.make(random.choice(legal(game)))


def ending(random, files="abcd"):
    squares = random.sample([f"{file}{rank}" for file in files for rank in "2345"], 3)
    others = [f"{file}{rank}" for file in files for rank in "4567"]
    others = [name for name in random.sample(others, 3) if name not in squares]
    return position(" ".join(squares[: random.choice((2, 3))]), " ".join(others))


def test_endings_are_proved_rightly_and_played_without_dawdling():
    random = Random(1)
    checked = 0
    for seed in range(25):
        game, known = ending(random), {}
        search = game.new_search()
        while left := plies_left(game, known):
            game.play(choose(search, 5, seed))
            assert search.score() == (WON if left % 2 else -WON)
            assert plies_left(game, known) == left - 1
            game.undo()
            choose(search, 2, seed)
            assert search.score() != (-WON if left % 2 else WON)
            game.make(random.choice(legal(game)))
            checked += 1
    assert checked > 100


def test_the_kernels_list_the_moves_that_the_rules_do():
    passing = 0
    for game in random_games(2, 40):
        search = game.new_search()
        search.start(2, 0)
        listed = []
        while search._roots:
            listed += search.best()
            del search._roots[0]
        assert sorted(listed) == sorted(legal(game))
        passing += any(move & 255 == game.skipped() for move in listed)
    assert passing > 5


@pytest.mark.parametrize("level", [2, 3])
def test_it_takes_a_win_in_one_and_stops_one(level):
    # A pawn on the seventh rank is past stopping, so what can be stopped is a blockade.
    random = Random(level)
    taken = stopped = 0
    for _ in range(600):
        game = ending(random, "ab")
        safe = [move for move in after_each_move(game) if not wins_in_one(game)]
        if wins := wins_in_one(game):
            assert choose(game.new_search(), level, taken)[0] in wins
            taken += 1
        elif 0 < len(safe) < len(legal(game)):
            assert choose(game.new_search(), level, stopped)[0] in safe
            stopped += 1
    assert taken > 10 and stopped > 10


@pytest.mark.parametrize("level", [2, 3, 4, 5])
@pytest.mark.parametrize(
    ("ours", "theirs", "best"),
    [
        # Leaving no move is quicker than the free pawn.
        ("a3 h6", "a5", "a3a4"),
        # h2h3 would be answered by h5h4, and no move is left.
        ("h2", "h5", "h2h4"),
    ],
)
def test_it_sees_a_blockade(level, ours, theirs, best):
    game = position(ours, theirs)
    for seed in range(4):
        assert game.format(choose(game.new_search(), level, seed)) == best


def test_the_state_goes_on_where_the_shared_part_ends():
    assert chessboard_frames.ROOT_ROW == frames.CURRENT + frames.PLIES
    assert chessboard_frames.LEFT - chessboard_frames.LAST == frames.PLIES


def test_it_finds_the_breakthrough():
    game = position("a5 b5 c5", "a7 b7 c7")
    search = game.new_search()
    assert game.format(choose(search, 4)) == "b5b6"
    assert search.score() == WON


def test_a_position_with_more_than_three_moves_a_pawn_fits_the_buffers():
    game = position("a2 c2 e2 g2 b5 d5 f5 h4", "b3 d3 f3 h3 a6 c6 e6 g6")
    assert len(legal(game)) > 24
    assert choose(game.new_search(), 3)[0] in legal(game)


def test_a_finished_search_leaves_its_pawns_as_it_found_them():
    game = game_after("pawns8", "b2b4 g7g5 b4b5 c7c5")
    search = game.new_search()
    search.start(3, 0)
    rows = search._state[:16]
    choose(search, 3)
    assert search.depth == 4 and search._state[:16] == rows


@pytest.mark.parametrize(
    ("spec", "level"), [("octopawn", 2), ("octopawn", 4), ("pawns8", 1), ("pawns8", 2)]
)
def test_games_vary_with_the_seed(spec, level):
    def first_turns(seed):
        game = new_game(spec)
        for _ in range(4):
            game.play(choose(game.new_search(), level, seed))
        return tuple(game.history)

    assert len({first_turns(seed) for seed in range(12)}) >= (6 if spec == "pawns8" else 3)
