from pegpad_games.game import DRAW, PLAYING
from pegpad_games.perft import perft
from pegpad_games.registry import new_game
from pegpad_games.star.layout import PASS
from support.portable import game_after, legal, refusal
from support.star import hole, position

TOP_BUT_D1 = "a1 b1 b2 c1 c2 c3 d2 d3 d4"


def landings(game, name):
    return sorted(game.name(cell) for cell in game.landings(hole(game, name)))


def play(game, text):
    game.play(game.parse(text))
    return game


def test_known_perft_values():
    for options, counts in (
        ("", (14, 196, 4760, 115600)),
        ("players=3", (14, 196, 2744, 66640)),
        ("players=4", (14, 199, 2786, 39601)),
        ("players=6", (14, 199, 2828, 40189)),
        ("marbles=6", (10, 100, 1800, 32400)),
    ):
        game = new_game("chinese-checkers " + options)
        assert tuple(perft(game, depth) for depth in (1, 2, 3, 4)) == counts, options


def test_sides_sit_clockwise_from_the_bottom():
    for options, tips in (
        ("players=2", "q1 a1"),
        ("players=3", "q1 e1 e13"),
        ("players=4", "q1 m1 a1 e13"),
        ("players=6", "q1 m1 e1 a1 e13 m13"),
        ("players=6 marbles=6", "m1 j1 d1 a1 d10 j10"),
    ):
        game = new_game("chinese-checkers " + options)
        assert [game.board[hole(game, tip)] for tip in tips.split()] == list(
            range(1, game.sides + 1)
        )


def test_a_chain_may_stop_anywhere_and_shows_its_path():
    game = position("", "m5 l5", "j5 i6")
    assert landings(game, "m5") == ["i5", "i7", "k5", "l4", "m4", "m6", "n1"]
    path = game.path(hole(game, "m5"), hole(game, "i7"))
    assert [game.name(cell) for cell in path] == ["m5", "k5", "i5", "i7"]


def test_a_step_does_not_go_on_with_a_hop():
    game = position("", "i5", "i7 i3 g6 g5 g7 k5 k7 k6")
    assert landings(game, "i5") == ["h5", "h6", "i4", "i6", "j5", "j6"]


def test_a_marble_may_leave_its_target_only_in_passing():
    game = position("", "d1", "e6 f6 e7")
    assert landings(game, "d1") == ["c1", "d2"]
    game = position("", "d1", "e6 e7")
    assert landings(game, "d1") == ["c1", "d2", "d3"]
    assert refusal(play, game, "d1-f6") == "it must stay in its target"


def test_a_full_target_wins_with_one_marble_of_ones_own():
    assert play(position("", "e5", TOP_BUT_D1), "e5-d1").result() == 1
    assert play(position("block=swap", "e5", TOP_BUT_D1), "e5-d1").result() == PLAYING


def test_filling_anothers_target_makes_them_win():
    game = play(position("", TOP_BUT_D1 + " i5", "e5", ply=1), "e5-d1")
    assert game.result() == 1
    assert legal(game) == []
    assert refusal(play, game, "i5-i6") == "the game is over"


def test_a_swap_sends_the_other_marble_to_the_origin_and_is_undone():
    game = position("block=swap", "f5 e6", "d2 c2 c1")
    assert "d2" in landings(game, "f5") and "b2" not in landings(game, "f5")
    before = bytes(game.board)
    play(game, "f5-d2")
    assert (game.board[hole(game, "f5")], game.board[hole(game, "d2")]) == (2, 1)
    game.undo()
    assert game.board == before
    assert refusal(play, position("", "f5 e6", "d2"), "f5-d2") == "that hole is taken"


def test_the_mover_is_checked_first_and_then_the_others_in_turn():
    top, upper_left = "a1 b1 b2 c1 c2 c3", "d1 d2 d3 e1 e2 f1"
    for ply, winner in ((1, 1), (2, 6), (6, 6)):
        game = position("players=6 marbles=6", top, "", "", "", "", upper_left, ply=ply)
        assert game.result() == winner


def test_pass_is_legal_only_without_a_move():
    game = position("", "q1", "p1 p2 o1 o3")
    assert legal(game) == [PASS] and game.format([PASS]) == "pass"
    assert play(game, "pass").side() == 2
    assert refusal(play, game, "pass") == "pass only if you cannot move"


def test_the_move_limit_draws_unless_the_last_move_wins():
    game = position("players=3", "i5", "k5", "g5", ply=598)
    assert play(game, "k5-k6").result() == PLAYING
    assert play(game, "g5-g6").result() == DRAW
    assert play(position("", TOP_BUT_D1, "e5", ply=399), "e5-d1").result() == 1


def test_every_refusal_has_its_reason():
    game = game_after("chinese-checkers")
    for text, reason in (
        ("n1", "write two holes, as a1-b1"),
        ("n1-", "write two holes, as a1-b1"),
        ("n1-m5-l5", "write two holes, as a1-b1"),
        ("n5-m5", "there is no such hole"),
        ("n1-r1", "there is no such hole"),
        ("d1-e5", "you have no marble there"),
        ("n1-n1", "it must end somewhere else"),
        ("n1-n2", "that hole is taken"),
        ("n1-m2", "no step or hops lead there"),
    ):
        assert refusal(play, game, text) == reason, text
    for move in (-1, 121, 121 << 8, 0x8000, 0xFFFF):
        assert refusal(game.check, move) == "that is off the board"


def test_saved_moves_keep_their_numbers():
    assert game_after("chinese-checkers").parse("n1-m5") == [111 << 8 | 102]
