"""`pegpad play` with a person: the terminal and the window."""

import os
import select
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from pegpad_tools import handhelds, records
from pegpad_tools.simulator import Simulator, cells, live
from pegpad_tools.simulator.case_picture import key_names
from pegpad_tools.simulator.window import Window
from support.systems import needs_micropython

termios = pytest.importorskip("termios", reason="the terminal needs POSIX")
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.mark.parametrize("ending", ["q", signal.SIGINT, signal.SIGTERM])
def test_a_move_is_played_in_a_terminal_which_is_then_put_back(tmp_path, ending):
    master, terminal = os.openpty()
    settings = termios.tcgetattr(terminal)
    environment = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(sys.path),
        "XDG_DATA_HOME": str(tmp_path),
        "SDL_VIDEODRIVER": "dummy",
        "TERM": "xterm",
        "COLUMNS": "80",
        "LINES": "45",
    }
    options = ["--game", "pawns8", "--level", "1", "--record", tmp_path / "game.txt"]
    command = [sys.executable, "-m", "pegpad_tools", "play", *options]

    def read_until(text):
        seen, deadline = b"", time.monotonic() + 60
        while text not in seen:
            assert time.monotonic() < deadline, seen[-300:]
            if select.select([master], [], [], 0.1)[0]:
                seen += os.read(master, 1 << 16)

    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=environment) as process:
        try:
            read_until(b"a2")
            os.write(master, b"\x1b[C\x1b[1;5P?\x1bOC\ra\x1b")
            read_until(b"Resign")
            if ending == "q":
                os.write(master, b"q")
            else:
                process.send_signal(ending)
            read_until(b"\x1b[?1049l")
            assert process.wait(60) == 0
        finally:
            process.kill()
    assert termios.tcgetattr(terminal) == settings
    assert records.load(tmp_path / "game.txt").moves[0].startswith("c2")
    assert sys.platform != "linux" or (tmp_path / "pegpad/simulator/game-pawns").exists()
    os.close(master)
    os.close(terminal)


@needs_micropython
@pytest.mark.parametrize(
    ("columns", "lines", "name"),
    [(80, 24, "thumby"), (130, 35, "pico-oled"), (80, 41, "pico-lcd-1.3"), (20, 5, "thumby")],
)
def test_a_terminal_gets_a_panel_that_it_can_show(monkeypatch, columns, lines, name):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("LINES", str(lines))
    assert live.default_board(live.TERMINAL, None) == name
    assert live.default_board(live.WINDOW, None) == handhelds.DEFAULT


def test_a_screen_is_shown_whole_in_any_terminal():
    screen = Image.new("RGB", (128, 64), BLUE)
    screen.paste(RED, (0, 0, 8, 1))
    labels = {(0, 0, 40, 8): "Peg"}
    assert cells.render(screen, labels, 128, 32, False)[0][0] == ("▀", RED, BLUE)
    assert cells.render(screen, labels, 64, 32, False)[1][:3] == [(c, RED, BLUE) for c in "Peg"]
    for columns, lines, mono in ((64, 16, True), (63, 16, True), (200, 9, False), (1, 1, False)):
        rows = cells.render(screen, labels, columns, lines, mono)
        assert 0 < len(rows) <= lines and all(0 < len(row) <= columns for row in rows)
    assert cells.escaped([("x", RED, (8, 8, 8))], False) == "\x1b[38;5;196;48;5;232mx\x1b[0m"


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    window = Window(handhelds.find("picosystem"))
    yield window
    window.close()


def test_the_window_enlarges_the_panel_and_sounds_its_notes(window):
    window.show(Image.new("RGB", (240, 240), RED))
    red_pixels = pygame.mask.from_threshold(pygame.display.get_surface(), RED, (1, 1, 1)).count()
    assert red_pixels in (480**2, 720**2)
    window.sound(440)
    assert pygame.mixer.get_busy()
    window.sound(0)
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize("name", ["picosystem", "pygamer"])
def test_no_key_of_a_burst_is_lost_in_the_window(window, monkeypatch, name):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with Simulator(name) as scripted:
        scripted.press("DDDU")
        wanted = scripted.screen()
    for key in (pygame.K_DOWN, pygame.K_F1, pygame.K_DOWN, pygame.K_DOWN, pygame.K_UP):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=key))
    with Simulator(name, live=True) as simulator:
        while "Twixt" not in simulator.texts():
            simulator.play([])
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        live.play(simulator, window)
        for _ in range(100):
            simulator.play([])
        assert simulator.screen() == wanted


@pytest.mark.parametrize("name", [*handhelds.NAMES, "own"])
def test_every_button_takes_a_click_and_shows_it(window, name):
    handheld = handhelds.find("pico-oled" if name == "own" else name)
    window = Window(replace(handheld, name=name))
    surface = pygame.display.get_surface()
    window.show(Image.new("RGB", handheld.size, RED))
    panel = pygame.mask.from_threshold(surface, RED, (1, 1, 1)).get_bounding_rects()
    assert "".join(window.buttons) == handheld.letters
    for letter, rect in window.buttons.items():
        assert surface.get_rect().contains(rect) and rect.collidelist(panel) < 0
        at_rest = pygame.image.tobytes(surface.subsurface(rect), "RGB")
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.event.Event(kind, button=1, pos=rect.center))
        assert window.poll() == letter
        assert pygame.image.tobytes(surface.subsurface(rect), "RGB") != at_rest
        assert window.poll() == ""
        assert pygame.image.tobytes(surface.subsurface(rect), "RGB") == at_rest
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=panel[0].center))
    assert window.poll() == ""


def test_keys_are_named_after_the_buttons_that_the_handheld_has():
    assert ("X", "Start: hint") in key_names(handhelds.find("pybadge"))
    assert [keys for keys, _ in key_names(handhelds.find("thumby"))] == [
        "Arrows",
        "A Enter",
        "B Esc",
        "Q",
    ]
