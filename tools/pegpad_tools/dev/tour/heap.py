"""Reads a runtime's heap out of the emulated chip's RAM, so that measuring it changes nothing."""

import re
from array import array
from collections.abc import Iterator
from typing import NamedTuple

_RAM_START = 0x20000000
_BLOCK = 16
# The collector's table has two bits a block: free, the head of an allocation, its tail, or a head
# that is marked.
_STATES = [bytes(b".htm"[byte >> shift & 3] for shift in (0, 2, 4, 6)) for byte in range(256)]
_ALLOCATION = re.compile(rb"[hm]t*")


class Area(NamedTuple):
    """A piece of the heap. MicroPython has one, and CircuitPython adds more as it needs them."""

    table: int
    blocks: range


class Heap:
    def __init__(self, ram: bytes) -> None:
        self._ram = ram
        self._words = array("I", ram)
        self.areas = list(self._find_areas())

    @property
    def size(self) -> int:
        return sum(_BLOCK * len(area.blocks) for area in self.areas)

    def live(self) -> dict[int, int]:
        """The size of each allocation that a collection would keep, by its address."""
        unseen = dict(pair for area in self.areas for pair in self._allocations(area))
        waiting, start = [], _RAM_START
        for area in sorted(self.areas):
            waiting.append((start, area.table))
            start = area.blocks.stop
        waiting.append((start, _RAM_START + len(self._ram)))
        live = {}
        for start, end in waiting:
            words = self._words[(start - _RAM_START) // 4 : (end - _RAM_START) // 4]
            for address in unseen.keys() & words:
                live[address] = size = unseen.pop(address)
                waiting.append((address, address + size))
        return live

    def _allocations(self, area: Area) -> Iterator[tuple[int, int]]:
        table = self._ram[area.table - _RAM_START :][: len(area.blocks) // 4]
        for run in _ALLOCATION.finditer(b"".join([_STATES[byte] for byte in table])):
            yield area.blocks[run.start()], _BLOCK * len(run[0])

    def _find_areas(self) -> Iterator[Area]:
        """The first is among the runtime's variables. The word before each leads to the next."""
        at = next((at for at in range(len(self._words)) if self._area_at(at)), -1)
        while area := self._area_at(at):
            yield area
            at = (self._words[at - 1] - _RAM_START) // 4 + 1

    def _area_at(self, at: int) -> Area | None:
        """The table's address and length, those of one or two more tables, and the two ends."""
        if 0 < at < len(self._words) - 6 and self._words[at] >> 20 == _RAM_START >> 20:
            table, length, following, *ends = self._words[at : at + 6]
            for start, end in zip(ends, ends[1:]):
                if following - table - length in (0, 1) and end - start == 4 * _BLOCK * length > 0:
                    return Area(table, range(start, end, _BLOCK))
        return None
