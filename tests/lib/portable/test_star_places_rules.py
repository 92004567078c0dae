from pegpad_games.engine import Engine
from pegpad_games.game import DRAW, PLAYING
from pegpad_games.perft import perft
from pegpad_games.registry import new_game
from support.portable import legal, refusal
from support.star import nearly_home, position


def play(game, moves):
    for text in moves.split():
        game.play(game.parse(text))
    return game


def test_the_default_is_left_out_of_the_name():
    old_name = "chinese-checkers players=2 marbles=10 block=fill"
    assert new_game("chinese-checkers finish=first").spec == old_name
    assert new_game("chinese-checkers finish=all").spec == old_name + " finish=all"


def test_the_opening_is_the_same():
    assert perft(new_game("chinese-checkers players=6 finish=all"), 3) == 2828


def test_a_side_that_is_home_is_passed_over_until_one_is_left():
    game = play(nearly_home("finish=all"), "g4-g5 h7-h8")
    assert (game.result(), game.home(), game.side()) == (PLAYING, [2], 3)
    play(game, "g3-g2 g5-g4")
    assert (game.seat(), game.side()) == (3, 3)
    assert [game.seat_at(ply) for ply in range(5)] == [1, 2, 3, 1, 3]
    assert refusal(play, game, "h8-h7") == "you have no marble there"
    play(game, "g2-h2 g4-g5 h2-h1")
    assert (game.result(), game.places(), legal(game)) == (2, [2, 3, 1], [])
    assert refusal(play, game, "g5-g4") == "the game is over"


def test_undo_gives_back_the_turns_and_the_places():
    game, seen = nearly_home("finish=all"), []
    for text in ["g4-g5", "h7-h8", "g3-g2", "g5-g4", "g2-h2", "g4-g5", "h2-h1"]:
        seen.append((game.side(), game.home(), game.rounds(), game.result()))
        play(game, text)
    while seen:
        game.undo()
        assert (game.side(), game.home(), game.rounds(), game.result()) == seen.pop()


def test_a_place_is_kept_when_the_marble_that_filled_the_target_leaves():
    game = position("players=3 marbles=6 finish=all", "a1 b1 b2 c1 d5", "c3", "g3 c2")
    play(game, "d5-d6")
    assert game.home() == [1]
    play(game, "c3-d7")
    assert (game.home(), game.places()[0]) == ([1], 1)
    assert play(game, "g3-g4").side() == 2


def test_a_move_can_bring_another_side_home_but_the_mover_comes_first():
    game = position("players=3 marbles=6 finish=all", "h7", "g5 i8 i9 j8 j9 j10", "g3")
    assert (play(game, "h7-h8").home(), game.side()) == ([2], 3)
    game = position("players=3 marbles=6 finish=all", "a1 b1 b2 c1 c2 d6", "h8 i8 i9 j8 j9 j10")
    assert (play(game, "d6-c3").home(), game.result()) == ([1, 2], 1)


def test_the_move_limit_counts_rounds_and_names_the_first_one_home():
    game = play(nearly_home("finish=all"), "g4-g5 h7-h8 g3-g2")
    for _ in range(99):
        play(game, "g5-g4 g2-g3 g4-g5 g3-g2")
    assert play(game, "g5-g4").result() == PLAYING
    assert (play(game, "g2-g3").result(), game.places()[0]) == (2, 2)
    game = position("finish=all", "i5", "g5")
    for _ in range(100):
        assert game.result() == PLAYING
        play(game, "i5-i6 g5-g6 i6-i5 g6-g5")
    assert game.result() == DRAW


def test_the_rest_stand_by_how_far_they_have_to_go():
    game = new_game("chinese-checkers players=3")
    assert (game.places(), game.steps_to_go(1)) == ([1, 2, 3], 120)
    assert (play(game, "n1-m5").places(), game.steps_to_go(1)) == ([1, 2, 3], 119)
    game = play(nearly_home(""), "g4-g5 h7-h8")
    assert (game.result(), game.places(), game.steps_to_go(2)) == (2, [2, 3, 1], 0)


def test_the_engine_lists_the_places():
    engine = Engine()
    engine.reply("new chinese-checkers players=4 finish=all")
    assert engine.reply("places") == "= 1 2 3 4"
    engine.reply("new hexapawn")
    assert engine.reply("places") == "? only Chinese Checkers has places"
