from pegpad_games.game import DRAW, PLAYING
from pegpad_games.registry import new_game
from pegpad_games.search import WON, choose
from pegpad_games.star.layout import PASS
from support.portable import legal
from support.star import position

NINE_HOME = "a1 b1 b2 c1 c2 c3 d2 d3 d4 "
NINE_HOME_BELOW = "q1 p1 p2 o1 o2 o3 n2 n3 n4 "
ASIDE = "e13 e12 e11 e10 f12 f11 f10 g11 g10 h10"


def can_win_at_once(game):
    side = game.side()
    for move in legal(game):
        game.make(move)
        result = game.result()
        game.unmake()
        if result == side:
            return True
    return False


def moves_home(game, level):
    """How long side 1 takes while the other side stands still."""
    search = game.new_search()
    for count in range(1, 30):
        game.play(choose(search, level, count))
        if game.result():
            return count
        game.make(PASS)
    raise AssertionError("not home")


def test_every_level_takes_a_win():
    for options, other in (("", ASIDE), ("block=swap", ASIDE[:-3] + "d1")):
        game = position(options, NINE_HOME + "e5", other)
        search = game.new_search()
        for level in range(1, 6):
            assert game.format(choose(search, level, level)) == "e5-d1"
            assert search.score() == WON


def test_from_level_2_a_win_in_one_is_stopped():
    # Side 2 threatens to hop from j4 over k4 and m5, and side 1 has a longer move elsewhere.
    game = position("", "a1 b1 b2 k4 m5 m13 l12 j10 h10 f11", NINE_HOME_BELOW + "j4")
    game.ply = 1
    assert can_win_at_once(game)
    game.ply = 0
    search = game.new_search()
    overlooked = 0
    for seed in range(4):
        game.make(choose(search, 1, seed)[0])
        overlooked += can_win_at_once(game)
        game.unmake()
    assert overlooked
    for level in range(2, 6):
        game.make(choose(search, level, level)[0])
        assert game.result() == PLAYING and not can_win_at_once(game)
        game.unmake()


def test_a_lost_game_is_still_played_forward():
    game = position("", "a1 b1 b2 c1 c2 c3 d2 d3 g6 h6", NINE_HOME_BELOW + "m5")
    search = game.new_search()
    origin, target = game.ends(choose(search, 3)[0])
    assert search.score() == -WON
    assert game.steps_left(1, target) < game.steps_left(1, origin)


def test_it_does_not_fill_the_last_hole_of_another_side():
    game = position("", "o2 a1 b1 b2 c1 c2 c3 d2 d3 m5", "q1 p1 p2 o1 o3 n2 n3 n4 e1 e2")
    search = game.new_search()
    for seed in range(8):
        game.make(choose(search, 1, seed)[0])
        assert game.result() == PLAYING
        game.unmake()


def test_the_last_marble_goes_round_to_the_last_hole_without_waste():
    for level in (1, 3):
        assert moves_home(position("", "a1 b1 b2 c1 c2 c3 d1 d2 d3 e5", ASIDE), level) == 3


def test_it_gets_round_parked_marbles():
    for options in ("", "block=swap"):
        for parked in ("a1", "b1 b2", "d2 d3", "c1 c2 d2"):
            others = " ".join((parked + " " + ASIDE).split()[:10])
            game = position(options, "e5 e6 e7 e8 f5 f6 f7 g5 g6 g7", others)
            assert moves_home(game, 2) < 26 and game.result() == 1


def test_games_vary_with_the_seed():
    game = new_game("chinese-checkers")
    search = game.new_search()
    for level in (1, 3):
        assert len({choose(search, level, seed)[0] for seed in range(6)}) > 1


def test_a_game_between_computers_ends_with_a_winner():
    game = new_game("chinese-checkers players=4 marbles=6 block=swap")
    search = game.new_search()
    while not game.result():
        game.play(choose(search, 1 + game.ply % 2, 3))
    assert game.result() != DRAW and game.ply < 50 * game.sides
