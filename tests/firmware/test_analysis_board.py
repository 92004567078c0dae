import re

import pytest

from pegpad.coach import judge
from pegpad.route import Route
from pegpad.saves.formats import encode_game
from support.coached import THROWN, follow, session_after
from support.quick_board import PANELS, QuickBoard

BACK = Route("shelf")
GAMES = {
    "pawns8": "e2e4 d7d5",
    "twixt size=6 swap=on": "c3",
    "twixt size=6 rules=standard": "c3 d4",
    "twixt size=6 rules=twopeg": "c3,e3 d4",
    "chinese-checkers marbles=6 players=3": "k1-j4",
    "bridg-it size=3": "c3",
}


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(judge, "DEEP", 1)


def explore(session, keys, panel="240x240", early=""):
    board = QuickBoard(panel)
    board.early = list(early)
    start = Route("explore", session, BACK)
    return board, board.drive(lambda app: follow(app, start, "shelf"), keys)


def choices(board):
    return sorted(re.findall(r"\b([123]) (\S+) (\d+)%", board.text().split("%", 1)[-1]))


@pytest.mark.parametrize("spec", GAMES)
def test_it_names_three_legal_moves_with_the_best_first(spec):
    session = session_after(spec, GAMES[spec], b"")
    found = choices(explore(session, "")[0])
    assert [number for number, _, _ in found] == ["1", "2", "3"]
    assert len({move for _, move, _ in found}) == 3
    chances = [int(chance) for _, _, chance in found]
    assert chances == sorted(chances, reverse=True)
    for _, move, _ in found:
        session.game.play(session.game.parse(move))
        session.game.undo()


def test_a_solved_game_s_chances_are_exact():
    found = choices(explore(session_after("octopawn", ""), "")[0])
    assert {move: chance for _, move, chance in found[:2]} == {"a1a2": "100", "d1d2": "100"}
    assert found[2][2] == "0"


def test_it_names_no_more_moves_than_there_are():
    board, _ = explore(session_after("hexapawn", "a1a2 c3c2 a2b3"), "")
    assert "This line wins" in board.text()
    board, _ = explore(session_after("hexapawn", "b1b2 a3a2 c1c2"), "")
    assert sorted(move for _, move, _ in choices(board)) == ["b3c2", "c3b2"]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("spec", ["twixt size=6 rules=standard", "bridg-it size=3"])
def test_one_press_returns_to_the_game_as_it_was(spec, panel):
    session = session_after(spec, GAMES[spec], b"")
    session.changed_from, before = -1, encode_game(session)
    _, route = explore(session, "DALLLRAUABB", panel)
    assert route is BACK
    assert (encode_game(session), session.changed_from) == (before, -1)


def test_both_sides_can_be_moved_by_hand_and_taken_back():
    session = session_after("octopawn", "")
    explore(session, "UARAA" + "AAA")
    game = session.game
    assert [game.format([move]) for move in game.history[:2]] == ["b1b2", "a4a3"]
    session = session_after("octopawn", THROWN)
    board, _ = explore(session, "LLRR")
    assert "This line wins" in board.text()


def test_a_key_comes_before_the_thinking():
    session = session_after("twixt size=8", "d4 e5")
    assert explore(session, "", early="B")[1] is BACK
    assert session.game.ply == 2


@pytest.mark.parametrize("is_cramped", [False, True])
def test_a_game_in_progress_goes_on_untouched_but_counts_as_helped(is_cramped):
    board = QuickBoard()
    board.app.is_cramped = is_cramped
    session = session_after("octopawn", "a1a2 b4b3")

    def keys():
        yield "B"
        yield from board.pick("Analyse")
        yield "LLAA"
        stored = board.app.saves.archive.resume("pawns")
        assert (stored.game.history, stored.helped) == (moves, True)
        yield "B"

    moves = session.game.history[:]
    board.drive(lambda app: follow(app, Route("play", session), "title"), keys())
    assert "Your move" in board.text() and session.game.history[:2] == moves


def test_a_replay_goes_on_from_the_move_that_was_analysed():
    board, session = QuickBoard(), session_after("octopawn", THROWN)

    def keys():
        yield "LLLA"
        yield from board.pick("Analyse")
        yield "AAB"
        assert "3/6 a2a3" in board.text()
        yield "R"

    board.drive(lambda app: follow(app, Route("replay", session), "shelf"), keys())
    assert "4/6 b3b2" in board.text()
