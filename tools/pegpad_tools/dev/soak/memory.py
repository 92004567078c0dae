"""The heap after many changes of game, and with the longest games."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pegpad.saves import formats
from pegpad_tools.dev.soak.games import Fault
from pegpad_tools.dev.soak.scripts import main_for, simulate
from pegpad_tools.records import Record
from pegpad_tools.saved_games import session_of
from pegpad_tools.simulator import FirmwareError

FIRST_CHANGES = 10
# In bytes: a save's name gains a digit.
_NOISE = 256

# Runs a `main.py` on a handheld that has these saves, and returns what it printed.
Runner = Callable[[str, dict[str, bytes]], str]


class Heap(NamedTuple):
    free: int
    largest_block: int

    def is_as_good_as(self, other: "Heap") -> bool:
        """The largest block wanders by a third either way, with where a few small objects lie."""
        return self.free >= other.free - _NOISE and 2 * self.largest_block >= other.largest_block


def in_simulator(board: str, **options: int) -> Runner:
    def run(main: str, saves: dict[str, bytes]) -> str:
        with tempfile.TemporaryDirectory(prefix="pegpad-") as data:
            for name, content in saves.items():
                Path(data, name).write_bytes(content)
            try:
                with simulate(
                    board, main, Path(data), viper=False, patience_s=3600, **options
                ) as simulator:
                    return simulator.printed()
            except FirmwareError as error:
                raise Fault(str(error)) from None

    return run


def heap_after_changes(run: Runner, changes: int) -> tuple[Heap, Heap]:
    """After `FIRST_CHANGES` changes of game, and after `changes`."""
    main = main_for("soak_memory", "change_games", (FIRST_CHANGES, changes))
    found = re.findall(r"^heap \d+ (\d+) (\d+)", _without_crash(run(main, {})), re.MULTILINE)
    first, last = (Heap(int(free), int(block)) for free, block in (found[0], found[-1]))
    return first, last


def free_with_all_undone(run: Runner, record: Record) -> tuple[int, int]:
    """The steps of the game, and the free heap with all of them waiting to be redone."""
    session = session_of(record)
    name = f"game-{session.game.family}"
    main = main_for("soak_memory", "play_longest", name)
    printed = _without_crash(run(main, {"longest": formats.encode_game(session)}))
    steps, free = re.findall(r"^longest (\d+) (\d+)", printed, re.MULTILINE)[0]
    return int(steps), int(free)


def _without_crash(printed: str) -> str:
    if "Traceback" in printed:
        raise Fault(printed[printed.index("Traceback") :][:1500])
    return printed
