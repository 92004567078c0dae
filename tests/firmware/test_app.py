"""Crashes, and what stays in memory."""

import re
import sys

import pytest

from pegpad.session import Session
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


def test_on_a_small_heap_the_pause_menu_s_code_goes_when_it_closes(monkeypatch):
    board = QuickBoard()
    monkeypatch.delitem(sys.modules, "pegpad.widgets.menu")
    loaded = []

    def script():
        for keys in ("B", "A", ""):
            loaded.append("pegpad.widgets.menu" in sys.modules)
            yield keys

    board.drive(lambda app: app.call("play", Session("octopawn")), script())
    assert loaded == [False, True, False]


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
    with Simulator("pico-oled", main=main, heap_kb=300) as handheld:
        for start in ("AA" + "AA", "DDDAA" + "A", "DDDDAA" + "AA", "DDDDDAA" + "A"):
            handheld.press(start + "BUA")
            assert "Continue" in handheld.texts()
        loaded = handheld.printed().splitlines()
    assert len(loaded) == 5
    assert not re.findall(
        r"\S*(?:screens|\bview|stage|turns|pawns|twixt|star|bridgit)\b\S*", " ".join(loaded)
    )


@pytest.mark.parametrize(
    ("error", "stays"),
    [(MemoryError(), True), (RuntimeError("pystack exhausted"), True), (KeyError(), False)],
)
def test_only_a_game_s_own_crashes_set_it_aside(error, stays):
    board = board_with("twixt size=8", "d4 e6")

    def fail(*_):
        if board.app.saves.on_trial:
            raise error

    board.canvas.stamp_grid = fail
    run(board, "BABABA" if stays else "BA", may_crash=True)
    assert ("game-twixt" in board.storage.names()) == stays
    assert ("aside-game-twixt" in board.storage.names()) != stays


def test_a_resignation_outlasts_a_crash_that_follows_it():
    board = board_with("octopawn", "a1a2 d4d3")

    def fail_to_draw_the_board(x, y, width, height, clip=board.canvas.clip):
        if height < 200 or y == 0:
            return clip(x, y, width, height)
        del board.canvas.clip
        raise MemoryError

    def script():
        yield "B"
        yield from board.pick("Resign")
        yield "D"
        board.canvas.clip = fail_to_draw_the_board
        yield "A"
        assert board.text().startswith("Out of memory")

    run(board, script(), may_crash=True)
    assert stored(board).result == 2


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("keys", ["A", "UUUA"], ids=["continue", "saved games"])
def test_slow_work_shows_a_sign_of_life_and_leaves_no_trace(panel, keys):
    screens = []
    for ms_per_reading in (0, 100):
        board = board_with("twixt size=8", "d4 e6 c2 g5 b4 c5 e2 f3 g7 b7", panel=panel)
        board.app.saves.put("open", "")
        board.app.saves.flush()
        shown = set()

        def ticks_ms(board=board, step=ms_per_reading):
            board.now += step
            return board.now

        def show(canvas=board.canvas, plain=board.canvas.show, shown=shown):
            plain()
            shown.add(canvas.shown.tobytes())

        board.ticks_ms, board.canvas.show = ticks_ms, show
        board.elapsed_ms = lambda since, ticks_ms=ticks_ms: ticks_ms() - since
        run(board, keys)
        screens.append((len(shown), board.screen().tobytes()))
    (quick_frames, quick_screen), (slow_frames, slow_screen) = screens
    assert slow_frames > quick_frames and slow_screen == quick_screen


@pytest.mark.parametrize(
    ("spec", "moves", "half_a_turn", "the_rest"),
    [
        ("twixt size=8 rules=twopeg", "d4 e6", "A", "RA"),
        ("twixt size=8 rules=standard", "d4 e6", "LAA", "RRAA"),
        ("octopawn", "a1a2 d4d3", "A", "A"),
    ],
)
def test_a_half_made_turn_leaves_the_game_alone_and_is_played_once(
    spec, moves, half_a_turn, the_rest
):
    board = QuickBoard()
    session = Session(spec)
    game = session.game
    for move in moves.split():
        session.play(game.parse(move))
    made, make = [], game.make
    type_make = type(game).make

    def script():
        yield half_a_turn
        assert made == []
        yield the_rest

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            type(game),
            "make",
            lambda self, move: (
                (made.append(move), make(move)) if self is game else type_make(self, move)
            ),
        )
        board.drive(lambda app: app.call("play", session), script())
    assert game.ply == 3 and made == game.last_turn()
