"""Pegpad as files, and then games by button presses, on real runtime images."""

import pytest

from pegpad_boards.on_micropython.packs import STEP
from pegpad_tools.emulator import Emulator, SerialServer
from pegpad_tools.handhelds import CIRCUITPYTHON
from support.emulated import (
    MICROPYTHONS,
    START_KEYS,
    assert_the_search_played,
    every_circuitpython,
    every_runtime,
    flash,
    install,
    newest_micropython,
    on_each,
    pegpad,
    play_a_turn,
    play_to_the_end,
    saved_game,
)

pytestmark = pytest.mark.timeout(1800)

ARMV6M = 4

# Starts a game the way Thumby's own main.py and menu do: a note in the watchdog's scratch
# register, a soft reset, an import by path, and a hard reset whatever comes of it.
THUMBY_MENU = b"""\
import time
from machine import Pin, freq, mem32, reset, soft_reset

SCRATCH = 0x4005800C
freq(133_000_000)
if mem32[SCRATCH]:
    mem32[SCRATCH] = 0
    try:
        freq(125_000_000)
        __import__("/Games/Pegpad/Pegpad.py")
    finally:
        reset()
print("the menu")
while Pin(27, Pin.IN, Pin.PULL_UP).value():
    time.sleep_ms(10)
mem32[SCRATCH] = 1
soft_reset()
"""


@newest_micropython
def test_a_whole_game_against_the_viper_search(image, tmp_path):
    with Emulator(image) as chip:
        flash(chip, tmp_path)
        pack = chip.read_files()["lib/pegpad_games/modules.pack"]
        headers = [pack[at : at + 3] for at in range(0, len(pack), STEP)]
        assert any(data[:2] == b"M\x06" and data[2] >> 2 == ARMV6M for data in headers)
        # test_image_playing.py has the other games.
        chip.press(START_KEYS["twixt"])
        record = play_to_the_end(chip)
    assert record.spec.split()[0] == "twixt"
    assert_the_search_played(record)


@every_runtime
@pytest.mark.parametrize("board", ["pico-lcd-1.3", "picosystem", "picopad", "pico-oled"])
def test_a_game_on_each_handheld(image, board):
    with Emulator(image, board) as chip:
        if image.runtime not in chip.handheld.runtimes:
            pytest.skip(f"{board} has no driver for {image.runtime}")
        install(chip)
        title = chip.screen()
        chip.press(START_KEYS["octopawn"])
        opening = chip.screen()
        record = play_to_the_end(chip)
        assert len({picture.tobytes() for picture in (title, opening, chip.screen())}) == 3
    if image.runtime != CIRCUITPYTHON:
        assert_the_search_played(record)


@every_runtime
@pytest.mark.parametrize("name", ["twixt", "chinese-checkers"])
def test_the_larger_games_run_on_every_runtime(image, name):
    with Emulator(image) as chip:
        install(chip)
        chip.press(START_KEYS[name])
        play_a_turn(chip)
        assert len(play_a_turn(chip).moves) >= 4


@every_circuitpython
def test_a_whole_game_of_bridg_it_against_the_bytecode_search(image, tmp_path):
    with Emulator(image) as chip:
        flash(chip, tmp_path)
        chip.press(START_KEYS["bridg-it"])
        record = play_to_the_end(chip)
    assert record.spec == "bridg-it size=5"
    assert_the_search_played(record)


@on_each(MICROPYTHONS[:1], "MicroPython image")
def test_thumby_starts_it_from_the_menu_and_gets_the_menu_back(image, tmp_path):
    with Emulator(image, "thumby") as chip:
        chip.write_files({"main.py": THUMBY_MENU})
        flash(chip, tmp_path)
        assert chip.read_files()["main.py"] == THUMBY_MENU
        assert saved_game(chip) is None
        restarts = chip.restarts
        chip.press("A" + START_KEYS["octopawn"])
        assert_the_search_played(play_to_the_end(chip))
        assert chip.restarts == restarts
        chip.power_cycle()
        chip.wait_for_start()
        # Into Pegpad again, and up to its last row, which is Quit.
        chip.press("AUA")
        assert chip.restarts == restarts + 2


@every_runtime
def test_the_engine_on_the_handheld_answers_as_on_the_pc(image):
    commands = "new octopawn\nperft 4\nlevel 5\ngenmove\nplay a1a4\nlevel 1\nseed 7\n"
    commands += "new twixt size=8\nplay d4\ngenmove\nlinks\nundo\nlegal\n"
    commands += "new chinese-checkers players=3\ngenmove\nstatus\nquit\n"
    with Emulator(image) as chip:
        install(chip)
        with SerialServer(chip) as server:
            answers = pegpad("engine", "--port", server.url, typed=commands)
    assert answers == pegpad("engine", typed=commands)
    assert "= 280\n" in answers
