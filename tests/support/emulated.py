"""What the tests on the emulated chip share. They run once for each image in PEGPAD_UF2."""

import subprocess
import sys

import pytest

from pegpad.session import PERSON
from pegpad_games.search import choose
from pegpad_tools import saved_games
from pegpad_tools.dev.bench.positions import move_keys
from pegpad_tools.emulator import SerialServer, images_from_environment, install_build, storage_of
from pegpad_tools.emulator.drive import Drive
from pegpad_tools.handhelds import CIRCUITPYTHON, DEFAULT, MICROPYTHON

_FOUND = images_from_environment()
# Pegpad's own images, and the runtimes that it is installed on as files.
BUILT_IN = [image for image in _FOUND if image.board]
RUNTIMES = [image for image in _FOUND if not image.board]
MICROPYTHONS = sorted(
    (image for image in RUNTIMES if image.runtime == MICROPYTHON), key=lambda image: image.version
)
# The images differ only in their wiring, so most tests take this one.
OURS = [image for image in BUILT_IN if image.board == DEFAULT]

# From the title of a handheld with no saves, with the set-up as it is offered.
START_KEYS = {"octopawn": "AA", "twixt": "DAA", "chinese-checkers": "DDAA", "bridg-it": "DDDAA"}


def on_each(images, what="image"):
    skip = pytest.mark.skip(reason=f"PEGPAD_UF2 names no {what}")
    cases = [pytest.param(image, id=image.name) for image in images]
    return pytest.mark.parametrize("image", cases or [pytest.param(None, marks=skip)])


every_image = on_each(RUNTIMES + OURS)
every_runtime = on_each(RUNTIMES, "runtime without Pegpad")
every_micropython = on_each(MICROPYTHONS + OURS, "MicroPython image")
every_stock_micropython = on_each(MICROPYTHONS, "stock MicroPython")
every_circuitpython = on_each(
    [image for image in RUNTIMES if image.runtime == CIRCUITPYTHON], "CircuitPython image"
)
newest_micropython = on_each(MICROPYTHONS[-1:], "stock MicroPython")
our_image = on_each(OURS, "image of Pegpad's: run 'make test-chip'")


def pegpad(*arguments, typed=""):
    """Runs the command as a user does, and returns what it printed."""
    command = [sys.executable, "-m", "pegpad_tools", *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=280)
    assert done.returncode == 0, done.stderr
    return done.stdout


def flash(chip, folder):
    """Installs with `pegpad flash`, and switches the handheld off and on."""
    command = ("flash", "--board", chip.handheld.name)
    if chip.image.runtime == CIRCUITPYTHON:
        Drive(chip, folder)
        pegpad(*command, "--drive", folder)
        Drive(chip, folder)
    else:
        with SerialServer(chip) as server:
            pegpad(*command, "--port", server.url)
        chip.power_cycle()
    chip.printed.clear()
    chip.wait_for_start()


def install(chip):
    """The same files, straight into the chip's flash, which saves a quarter of a minute."""
    install_build(chip, start=True)
    chip.printed.clear()
    chip.wait_for_start()


def saved_game(chip):
    """The game last played, as the chip's flash holds it now."""
    assert b"Traceback" not in chip.printed, chip.printed.decode()
    with storage_of(chip) as storage:
        return saved_games.latest_record(storage)


def play_a_turn(chip):
    """Makes the move that the cursor starts on, and waits for the answer. Returns the record."""
    before = saved_game(chip)
    chip.press(move_keys(before.spec))
    after = saved_game(chip)
    assert len(after.moves) > len(before.moves)
    assert after.moves[: len(before.moves)] == before.moves
    return after


def play_to_the_end(chip):
    record = saved_game(chip)
    while not record.replay().result():
        record = play_a_turn(chip)
    return record


def assert_the_search_played(record):
    """Each of the computer's moves is the one that the same search finds on CPython."""
    session = saved_games.session_of(record)
    search = session.game.new_search()
    assert max(session.players) != PERSON
    while session.back():
        if session.level() != PERSON:
            found = session.game.format(choose(search, session.level(), session.seed))
            assert found == record.moves[session.game.ply]
