"""Presses the emulated chip's buttons, and times how long its screen stands still."""

from typing import NamedTuple

from PIL import Image

from pegpad_tools.dev.tour.guide import Fault
from pegpad_tools.dev.tour.heap import Heap
from pegpad_tools.dev.tour.reading import Page
from pegpad_tools.emulator import Emulator

_SLICE_MS = 20
_TAP_MS = 40
# A chip that sleeps through this share of a slice is only waiting.
_IDLE_SHARE = 0.6
# Longer than the pauses that the firmware makes on purpose. A direction brings on none.
_QUIET_MS, _QUIET_MS_AFTER_DIRECTION, _QUIET_MS_AT_START = 660, 80, 1000
_PATIENCE_MS = 1500
_SHORT_CUTS = ("a: move now", "a: see now")
_TIMEOUT_MS = 120_000
# While the chip works, its heap is read this often.
_HEAP_EVERY_MS = 1500


class Stillness(NamedTuple):
    """How long the chip worked without changing a pixel, and what it had been asked."""

    ms: float = 0
    key: str = ""
    # The screen on which the key was pressed.
    picture: Image.Image | None = None


class ChipHands:
    def __init__(self, chip: Emulator) -> None:
        self.letters = chip.handheld.letters
        # The longest since this was last reset.
        self.stillness = Stillness()
        # Likewise the most bytes that were in use, and the size of the heap at its largest.
        self.most_used = self.heap_size = 0
        self._heap_read_at = chip.now_ms
        self._chip = chip
        self._picture = chip.screen()
        self._restarts = chip.restarts

    def switch_on(self) -> list[Image.Image]:
        chip = self._chip
        chip.power_cycle()
        chip.printed.clear()
        chip.run_until(lambda: chip.connected, _TIMEOUT_MS, "start")
        self._restarts, self._picture = chip.restarts, chip.screen()
        return self._watch("", _QUIET_MS_AT_START, is_patient=True)

    def press(self, key: str, is_patient: bool = True) -> list[Image.Image]:
        quiet_ms = _QUIET_MS_AFTER_DIRECTION if key in "UDLR" else _QUIET_MS
        return self._watch(key, quiet_ms, is_patient)

    def _watch(self, key: str, quiet_ms: int, is_patient: bool) -> list[Image.Image]:
        chip, before = self._chip, self._picture
        pictures = []
        pressed_at = start = chip.now_ms
        # For each slice since the picture last changed, whether the chip worked in it.
        work: list[bool] = []
        chip.hold(key)
        while not _is_waiting(work, quiet_ms // _SLICE_MS):
            if chip.now_ms - start > _TIMEOUT_MS:
                raise Fault(f"the chip was still busy after {_TIMEOUT_MS // 1000} s")
            if chip.now_ms - pressed_at >= _TAP_MS:
                chip.hold("")
            is_busy, has_changed = self._run_slice()
            work.append(is_busy)
            if is_busy and chip.now_ms - max(start, self._heap_read_at) >= _HEAP_EVERY_MS:
                self._read_heap()
            if has_changed:
                pictures.append(self._picture)
                if key and sum(work) * _SLICE_MS > self.stillness.ms:
                    self.stillness = Stillness(sum(work) * _SLICE_MS, key, before)
                work = []
                is_tired = not is_patient and chip.now_ms - pressed_at > _PATIENCE_MS
                if is_tired and Page(self._picture).says(*_SHORT_CUTS):
                    chip.hold("B" if key == "B" else "A")
                    pressed_at = chip.now_ms
        chip.hold("")
        self._check()
        if key not in ("U", "D"):
            self._read_heap()
        return pictures or [self._picture]

    def _read_heap(self) -> None:
        heap = Heap(self._chip.read_ram())
        self.most_used = max(self.most_used, sum(heap.live().values()))
        self.heap_size = max(self.heap_size, heap.size)
        self._heap_read_at = self._chip.now_ms

    def _run_slice(self) -> tuple[bool, bool]:
        """Whether the chip was busy, and whether the picture changed."""
        chip = self._chip
        asleep_ms, state = chip.asleep_ms, (chip.panel.changes, chip.backlit)
        chip.run(_SLICE_MS)
        is_busy = chip.asleep_ms - asleep_ms < _SLICE_MS * _IDLE_SHARE
        if state == (chip.panel.changes, chip.backlit):
            return is_busy, False
        before, self._picture = self._picture, chip.screen()
        return True, self._picture != before

    def _check(self) -> None:
        chip = self._chip
        printed = chip.printed.decode(errors="replace").replace("\r", "")
        chip.printed.clear()
        if "Traceback" in printed:
            # CircuitPython follows it with terminal codes and words of its own.
            raise Fault(printed[printed.index("Traceback") :].split("\x1b")[0].strip())
        if chip.restarts != self._restarts:
            raise Fault("the chip restarted")


def _is_waiting(work: list[bool], slices: int) -> bool:
    """A little work is allowed for: the self-test collects garbage ten times a second."""
    return len(work) >= slices and sum(work[-slices:]) <= slices // 2 and not any(work[-2:])
