import pytest

from pegpad.route import Route
from pegpad.screens import think
from pegpad.theme import WARNING
from support.coached import follow, session_after
from support.quick_board import PANELS, QuickBoard


def hint(spec, turns, keys, panel="240x240"):
    board, session = QuickBoard(panel), session_after(spec, turns, b"")
    board.drive(lambda app: follow(app, Route("play", session), "title"), keys)
    return board


@pytest.mark.parametrize("panel", PANELS)
def test_a_hint_says_why_and_that_the_game_is_won(panel):
    text = hint("octopawn", "a1a2 b4b3", "X", panel).text()
    assert "Takes a free pawn" in text or "Trades pawns" in text or "Blocks a pawn" in text
    assert "A win by force" in text


def test_a_hint_says_when_the_game_is_lost():
    assert "Best play beats you" in hint("hexapawn", "", "X").text()


def test_the_second_step_draws_the_reason_until_the_move_is_made():
    # The pawn on b2 has to be taken.
    spec, turns = "octopawn", "a1a2 b4b3 d1d2 b3b2"
    frames = [hint(spec, turns, keys).canvas.frame.tobytes() for keys in ("X", "XX", "XXA")]
    assert [WARNING in frame for frame in frames] == [False, True, False]


def test_hints_come_from_the_strongest_level(monkeypatch):
    levels = []
    monkeypatch.setattr(
        think, "_search", lambda app, session, thought, start: levels.append(thought.level)
    )
    for spec in ("twixt", "chinese-checkers"):
        hint(spec, "", "X")
    assert levels == [5, 5]
