"""Handicap boards, and boards too large for the computer, through the handheld's menus."""

import pytest

from pegpad.session import Session
from support.quick_board import PANELS, QuickBoard

LIMIT = "The computer plays up to 24 by 24"
LIMIT_IN_SET_UP = "Computers play up to 24 by 24"


@pytest.fixture(params=PANELS)
def board(request):
    return QuickBoard(request.param)


def run(board, script):
    board.drive(lambda app: app.run(), script)
    assert next(script, None) is None and "failed" not in board.text()


def stored(board):
    archive = board.app.saves.archive
    return archive.summary(archive.game_of("twixt"))


def save(board, spec, turns, players=b""):
    session = Session(spec, players)
    for turn in turns.split():
        session.play(session.game.parse(turn))
    board.app.saves.save(session)
    board.app.saves.flush()


def test_a_handicap_takes_turns_with_the_pie_rule(board):
    def script():
        yield from board.pick("Twixt", "Pie rule")
        yield from board.go_to("Handicap")
        yield "LL"
        assert "+2" in board.text()
        yield from board.go_to("Pie rule")
        assert "Pie rule Off" in board.text()
        yield "A"
        yield from board.go_to("Handicap")
        assert "Handicap None" in board.text()
        yield "R"
        yield from board.pick("Start")
        yield "A"

    run(board, script())
    game = stored(board)
    assert game.spec == "twixt size=11 rules=simple swap=off rows=12"
    assert (game.players, game.turns) == (b"\0\2", 2)


@pytest.mark.parametrize(
    ("handicap", "sizes", "spec"),
    [
        ("LL", "R" * 12, "twixt size=24 rules=simple swap=off rows=22"),
        ("R", "RR", "twixt size=13 rules=simple swap=off rows=14"),
        ("LL", "L" * 5, "twixt size=7 rules=simple swap=off rows=6"),
        ("R", "R" * 12, "twixt size=23 rules=simple swap=off rows=24"),
        ("R", "L" * 6, "twixt size=6 rules=simple swap=off"),
    ],
)
def test_a_handicap_stays_at_another_size_as_far_as_there_is_such_a_board(handicap, sizes, spec):
    board = QuickBoard()

    def script():
        yield from board.pick("Twixt")
        yield from board.go_to("Handicap")
        yield handicap
        yield from board.go_to("Size")
        yield sizes
        yield from board.pick("Start")

    run(board, script())
    assert stored(board).spec == spec


@pytest.mark.parametrize("moment", range(1000, 1004))
def test_no_coin_toss_gives_a_handicap_to_the_other_player(moment):
    board = QuickBoard()

    def script():
        yield from board.pick("Twixt", "Coin toss", "Handicap", "Coin toss")
        assert "Coin toss Off" in board.text()
        yield from board.go_to("Start")
        board.now = moment
        yield "A"

    run(board, script())
    assert stored(board).players == b"\0\2"


def test_beyond_24_the_seats_are_people_and_get_their_levels_back(board):
    def script():
        yield from board.pick("Twixt", "Coin toss")
        yield from board.go_to("Size")
        yield "L" * 7
        assert "Size 48" in board.text() and LIMIT_IN_SET_UP in board.text()
        yield "DDR"
        assert "Level" not in board.text() and LIMIT_IN_SET_UP in board.text()
        yield from board.pick("Start")
        yield "AA"
        assert (stored(board).players, stored(board).turns) == (b"\0\0", 2)
        yield "B"
        yield from board.pick("New game", "Size")
        yield "DD"
        assert "Seat 2 Level 2" in board.text()

    run(board, script())


def test_no_screen_asks_the_computer_about_a_large_board(board):
    save(board, "twixt size=48", "at40 au43", players=b"\3\3")

    def script():
        yield from board.pick("Continue")
        assert "au41" in board.text().replace(" ", "")
        yield "B"
        yield from board.pick("Hint")
        assert LIMIT in board.text()
        yield "B"
        yield from board.pick("Offer a draw", "Accept")
        yield from board.pick("Review")
        assert LIMIT in board.text()
        yield "ALA"
        yield from board.go_to("People play on")
        assert LIMIT in board.text() and "Level" not in board.text()
        yield from board.pick("People play on")
        yield "AA"

    run(board, script())
    assert (stored(board).players, stored(board).turns) == (b"\0\0", 3)


def test_the_rules_page_says_whom_the_handicap_favours():
    for options, name in (("rows=9", "Orange"), ("rows=14", "Blue")):
        board = QuickBoard("320x240")
        board.drive(lambda app, options=options: app.call("rules", "twixt " + options), "R")
        assert f"{name} has less far to go" in board.text()
