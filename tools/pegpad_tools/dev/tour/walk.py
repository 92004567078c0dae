"""Readies a chip for the tour, and takes it from stop to stop."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch

from PIL import Image

from pegpad.saves.archive import ASIDE, CRASH_LOG
from pegpad_tools.dev.tour import games
from pegpad_tools.dev.tour.guide import Fault, Guide
from pegpad_tools.dev.tour.hands import ChipHands, Stillness
from pegpad_tools.dev.tour.memory import free_heap, take_away
from pegpad_tools.dev.tour.reading import Page
from pegpad_tools.dev.tour.stops import all_stops
from pegpad_tools.emulator import ChipError, Emulator, install_build, storage_of
from pegpad_tools.errors import UserError

HOLD_BACK_KB = 12


@dataclass(frozen=True)
class Visit:
    stop: str
    # On the emulated clock.
    ms: float
    # The longest that the chip worked without a sign of life, and the press that brought it on.
    still_ms: float
    still_after: str
    # The fewest bytes that were seen free, in all the gaps together; 0 on a heap of unknown form.
    least_free: int
    # What went wrong, or "", and the screen at the end.
    fault: str
    picture: Image.Image


def route(seed: int, wanted: Sequence[str] = ()) -> list[str]:
    """The stops in the seed's order: all, or those that a wanted name, game or pattern means."""
    names = list(all_stops())
    random.Random(seed).shuffle(names)
    chosen = set() if wanted else set(names)
    for word in wanted:
        meant = [name for name in names if fnmatch(name, word) or word in name.split("/")]
        if not meant:
            raise UserError(f"there is no stop '{word}': choose from {', '.join(all_stops())}")
        chosen.update(meant)
    return [name for name in names if name in chosen]


def install_files(chip: Emulator) -> None:
    install_build(chip, start=True)


def prepare(
    chip: Emulator,
    heap: int | None = None,
    hold_back_kb: int = HOLD_BACK_KB,
    install: Callable[[Emulator], object] = install_files,
) -> int:
    """Ready a new chip as a runtime with `heap` bytes free, less those held back; give the rest."""
    free = free_heap(chip)
    heap = free if heap is None else heap
    if heap > free:
        raise UserError(f"{chip.image.name} has {free:,} bytes free, which is less than {heap:,}")
    left = heap - hold_back_kb * 1024
    if left <= 0:
        raise UserError(f"holding {hold_back_kb} KB back leaves nothing of {heap:,} bytes")
    install(chip)
    take_away(chip, free - left)
    with storage_of(chip, write_back=True) as storage:
        games.stock(storage)
    return left


def walk(chip: Emulator, names: Sequence[str]) -> Iterator[Visit]:
    """Power-on, and then these stops. Only a fault brings a reset, so that the rest can go on."""
    hands, stops = ChipHands(chip), all_stops()
    guide = Guide(hands, chip.screen())

    def switch_on(guide: Guide) -> None:
        guide.look(hands.switch_on())
        guide.go_to("settings")

    def visit(name: str, stop: Callable[[Guide], None]) -> Visit:
        start, fault = chip.now_ms, ""
        hands.stillness, hands.most_used = Stillness(), 0
        try:
            stop(guide)
            guide.go_home()
            _check_saves(chip)
        except (Fault, ChipError) as error:
            fault = str(error)
        still, free = hands.stillness, hands.heap_size - hands.most_used
        return Visit(name, chip.now_ms - start, still.ms, _cause(still), free, fault, chip.screen())

    needs_start = True
    for name in names:
        if needs_start:
            yield (started := visit("power-on", switch_on))
            if started.fault:
                return
        yield (visited := visit(name, stops[name]))
        needs_start = bool(visited.fault)
        if needs_start:
            _restock(chip)


def _traces(names: list[str]) -> list[str]:
    return [name for name in names if name.startswith((ASIDE, CRASH_LOG))]


def _check_saves(chip: Emulator) -> None:
    with storage_of(chip) as storage:
        if traces := _traces(storage.names()):
            raise Fault(f"the saves hold {' and '.join(traces)}")


def _restock(chip: Emulator) -> None:
    """Lay the saves out afresh, so that one fault is not blamed on the stops that follow."""
    with storage_of(chip, write_back=True) as storage:
        for name in storage.names():
            storage.remove(name)
        games.stock(storage)


def _cause(still: Stillness) -> str:
    if not still.picture:
        return ""
    page = Page(still.picture)
    return f"{still.key} on '{page.chosen or ''.join(page.rows[:1])}'"
