"""The tour on the chip. `pegpad tour --all` takes it to every board and image."""

import pytest

from pegpad_tools.cli import main
from pegpad_tools.dev.tour import boards
from pegpad_tools.dev.tour.memory import free_heap, take_away
from pegpad_tools.dev.tour.walk import prepare, route, walk
from pegpad_tools.emulator import Emulator, install_build, storage_of
from pegpad_tools.flashing import settings_toml
from pegpad_tools.handhelds import CIRCUITPYTHON
from support.emulated import every_circuitpython, every_image, newest_micropython, our_image


@pytest.mark.timeout(900)
@our_image
def test_the_whole_tour_passes(image, capsys):
    status = main(["tour", "--uf2", str(image.path)])
    report = capsys.readouterr().out
    assert status == 0, report
    assert [line.split()[0] for line in report.splitlines() if " ok " in line] == [
        "power-on",
        *route(0),
    ]


@pytest.mark.timeout(900)
@every_circuitpython
def test_the_hungriest_stops_fit_the_smallest_heap(image, capsys):
    status = main(["tour", "--uf2", str(image.path), "--board", "picopad", "twixt", "puzzles"])
    assert status == 0, capsys.readouterr().out


@every_image
def test_memory_is_taken_away(image):
    with Emulator(image) as chip:
        # CircuitPython's deeper stack is Pegpad's own cost.
        chip.write_files({"settings.toml": settings_toml.with_stack(b"")})
        before = free_heap(chip)
        take_away(chip, 50_000)
        # CircuitPython rounds the RAM that its heap has yet to claim.
        error = 4096 if image.runtime == CIRCUITPYTHON else 500
        assert before - free_heap(chip) == pytest.approx(50_000, abs=error)


@newest_micropython
def test_too_little_memory_fails_the_tour(image, capsys, tmp_path):
    words = ["--uf2", str(image.path), "--heap", "85000", "--shots", str(tmp_path), "twixt/long"]
    assert main(["tour", *words]) == 1
    assert "MemoryError" in capsys.readouterr().out
    assert list(tmp_path.glob("*.png"))


@newest_micropython
def test_a_game_set_aside_is_a_fault(image):
    with Emulator(image) as chip:
        prepare(chip)

        with storage_of(chip, write_back=True) as storage:
            storage.write("aside-game-twixt", b"?")
        assert next(walk(chip, ["results"])).fault == "the saves hold aside-game-twixt"


@newest_micropython
def test_the_least_free_follows_what_is_held_back(image):
    def least_free(hold_back_kb):
        with Emulator(image) as chip:
            prepare(chip, hold_back_kb=hold_back_kb)
            return next(walk(chip, ["results"])).least_free

    # Both make the heap a small one, on which the firmware keeps the same code.
    assert least_free(30) - least_free(50) == pytest.approx(20 * 1024, abs=3000)


@newest_micropython
def test_a_long_wait_is_timed(image):
    with Emulator(image) as chip:
        prepare(chip, install=_install_slow_settings)
        _, settings, results = walk(chip, ["settings", "results"])
    assert (settings.fault, results.fault) == ("", "")
    assert settings.still_ms >= 2000 > results.still_ms
    assert settings.still_after.startswith("L on 'light")


def _install_slow_settings(chip):
    """Dimming the light takes two seconds of work."""
    main = """
import time
import pegpad_board
board = pegpad_board.open_board()
def work(percent, set_brightness=board.power.set_brightness):
    start = time.ticks_ms()
    while percent == 60 and time.ticks_diff(time.ticks_ms(), start) < 2000:
        pass
    set_brightness(percent)
board.power.set_brightness = work
from pegpad.app import run
run(board)
"""
    chip.write_files({**install_build(chip), "main.py": main.encode()})


@every_circuitpython
def test_a_pybadge_has_a_stand_in(image):
    with boards.open_chip(image, "pybadge") as chip:
        assert prepare(chip, boards.real_heap(image, "pybadge")) == 140_000 - 12 * 1024
        visits = list(walk(chip, ["results"]))
    assert [(visit.fault, visit.picture.size) for visit in visits] == [("", (160, 128))] * 2
