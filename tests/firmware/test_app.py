"""Crashes, and what stays in memory."""

import re

import pytest

from pegpad_boards.storage.files import FileStorage
from pegpad_tools import saved_games
from pegpad_tools.simulator import Simulator
from support.quick_board import PANELS, QuickBoard
from support.scripts import board_with, run, stored


def fail_once(board, error):
    def play(notes):
        del board.play
        raise error

    board.play = play


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    ("error", "title"),
    [(ValueError("caf\xe9 " + "x" * 90), "Pegpad failed"), (MemoryError(), "Out of memory")],
)
def test_a_crash_is_shown_and_logged_and_the_game_goes_on(panel, error, title):
    board = board_with("octopawn", "a1a2", panel=panel)
    fail_once(board, error)

    def script():
        yield "AA"
        assert board.text().startswith(title)
        yield "DDDDDDDDB"
        yield from board.pick("Continue")
        assert stored(board).turns == 2

    run(board, script(), may_crash=True)
    assert type(error).__name__.encode() in board.storage.read("crash.log", 1000)


def test_ctrl_c_is_not_a_crash():
    board = board_with("octopawn")
    fail_once(board, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        run(board, "AA")
    assert board.storage.read("crash.log", 1000) is None


def test_a_title_that_always_crashes_waits_for_a_press_each_time():
    board = QuickBoard()
    attempts = []
    board.battery = lambda: attempts.append(True) or 1 // 0
    run(board, "BB", may_crash=True)
    assert len(attempts) == 3
    assert "ZeroDivisionError" in board.text()


WATCHED_MAIN = """
import gc, sys
import pegpad_board
board = pegpad_board.open_board()
from pegpad.app import App

class Watched(App):
    def call(self, screen, *arguments):
        if screen == "title":
            print(" ".join(sorted(sys.modules)))
        return super().call(screen, *arguments)

Watched(board).run()
"""


def test_on_micropython_every_screen_and_game_is_dropped_on_leaving(tmp_path):
    main = tmp_path / "main.py"
    main.write_text(WATCHED_MAIN)
    with Simulator("pico-oled", main=main) as handheld:
        for start in ("AA" + "AA", "DDDAA" + "A", "DDDDAA" + "AA"):
            handheld.press(start + "BUA")
            assert "Continue" in handheld.texts()
        loaded = handheld.printed().splitlines()
    assert len(loaded) == 4
    assert not re.findall(r"\S*(?:screens|views|stage|pawns|twixt|star)\b\S*", " ".join(loaded))


def test_dropping_the_twixt_view_while_thinking_changes_no_pixel(tmp_path):
    """Only MicroPython drops it, so CircuitPython shows what would be there otherwise."""
    seen = []
    for runtime in ("micropython", "circuitpython"):
        data = tmp_path / runtime
        saved_games.start_game(FileStorage(str(data)), "twixt size=8", level=1, seed=1)
        with Simulator("picosystem", data=data, runtime=runtime) as handheld:
            handheld.press("A" + "XXA")
            seen.append((handheld.screen().tobytes(), handheld.crash()))
    assert seen[0] == seen[1]
    assert seen[0][1] == ""
