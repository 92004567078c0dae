from pegpad_games.game import PLAYING
from pegpad_games.registry import new_game
from support.portable import game_after, legal, refusal


def perft(game, depth):
    moves = legal(game)
    if depth == 1:
        return len(moves)
    count = 0
    for move in moves:
        game.make(move)
        count += perft(game, depth - 1)
        game.unmake()
    return count


def perfts(spec, deepest):
    return [perft(new_game(spec), depth) for depth in range(1, deepest + 1)]


def names(game):
    return sorted(game.format([move]) for move in legal(game))


def reason(game, text):
    return refusal(lambda: game.play(game.parse(text)))


def test_known_move_counts():
    assert perfts("hexapawn", 8) == [3, 10, 28, 56, 70, 64, 20, 0]
    assert perfts("octopawn", 6) == [4, 16, 66, 280, 1170, 4548]
    assert perfts("pawns8", 3) == [16, 256, 3846]


def test_moves_keep_their_numbers():
    assert new_game("octopawn").parse("b1b2") == [0x0105]
    assert new_game("hexapawn").parse("c3b2") == [0x0804]
    assert new_game("pawns8").parse("e2e4") == [0x0C1C]


def test_the_far_rank_wins():
    game = game_after("hexapawn", "a1a2 c3c2")
    assert game.result() == PLAYING
    game.play(game.parse("a2b3"))
    assert (game.result(), legal(game)) == (1, [])
    assert game_after("hexapawn", "a1a2 b3a2 c1c2 a2b1").result() == 2


def test_the_side_without_a_move_loses():
    game = game_after("octopawn", "a1a2 a4a3 b1b2 a3b2 c1b2 b4b3 d1d2 d4d3 a2b3 c4b3")
    assert (game.result(), legal(game)) == (2, [])


def test_en_passant_at_once_or_never():
    game = game_after("pawns8", "e2e4 a7a6 e4e5 d7d5")
    before = bytes(game.board)
    game.play(game.parse("e5d6"))
    assert (game.board[35], game.board[36], game.board[43]) == (0, 0, 1)
    game.undo()
    assert game.board == before
    assert "e5d6" not in names(game_after("pawns8", "e2e4 a7a6 e4e5 d7d5 h2h3 h7h6"))
    assert "e5d6" not in names(game_after("pawns8", "e2e4 d7d6 e4e5 d6d5"))


def test_en_passant_for_side_2_does_not_wrap_round():
    assert "a4b3" in names(game_after("pawns8", "c2c3 a7a5 c3c4 a5a4 b2b4"))
    assert [m for m in names(game_after("pawns8", "c2c3 a7a5 c3c4 a5a4 h2h4")) if m < "b"] == [
        "a4a3"
    ]


def test_refusals_say_why():
    game = game_after("octopawn", "a1a2 a4a3")
    assert reason(game, "a2a3") == "the way ahead is blocked"
    assert reason(game, "a2b3") == reason(game, "b1a2") == "diagonal only to capture"
    assert reason(game, "a3a2") == reason(game, "c2c3") == "you have no pawn there"
    for text in ("a2a1", "b1b3", "b1c1", "b1b1", "d1a3", "b1d2"):
        assert reason(game, text) == "a pawn moves one step forward"
    for text in ("", "a1", "e1e2", "a0a1", "a4a5", "b1b2b3", "b1-b2"):
        assert reason(game, text) == "write two squares, a1 to d4"
    for move in (-1, 16, 0x1000, 0xFFFF, 1 << 40):
        assert refusal(game.check, move) == "that is off the board"
    assert reason(game_after("hexapawn", "a1a2 c3c2 a2b3"), "a3a2") == "the game is over"


def test_a_refused_double_step_says_why():
    game = game_after("pawns8", "a2a3 b7b5 h2h3 b5b4 h3h4 c7c5 h4h5 c5c4 g2g3 c4c3")
    assert reason(game, "a3a5") == "two steps only on a first move"
    assert reason(game, "b2b4") == reason(game, "c2c4") == "the way ahead is blocked"
    assert reason(game, "e2e5") == "a pawn moves one step forward"
    assert reason(game, "e3e5") == "you have no pawn there"
