"""Which weights are alike, so that what is learned about one carries over to the others.

There are too few games to learn ten thousand weights one by one. So each weight is a sum of
parameters: a small one of its own, and some that it shares with its neighbours.
"""

import cmath
import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegpad_games.twixt.opponent import weights_layout as at
from pegpad_tools.dev.twixt_training import shapes
from pegpad_tools.dev.twixt_training.shapes import Entry
from pegpad_tools.dev.twixt_training.traffic import in_the_way

# A parameter's name, how far it is expected to stray from 0, and its share in a weight.
Part = tuple[tuple[object, ...], float, float]


class Basis(NamedTuple):
    """Each part of each weight: its address, its parameter and its share. And each one's spread."""

    addresses: NDArray[np.intp]
    parameters: NDArray[np.intp]
    shares: NDArray[np.float64]
    spreads: NDArray[np.float64]


@cache
def basis() -> Basis:
    parts = [(address, part) for address in range(at.LEARNED, at.TABLES) for part in _of(address)]
    parts += [(entry.address, part) for entry in shapes.entries() for part in _of_entry(entry)]
    spreads = {name: spread for _, (name, spread, _) in parts}
    numbers = {name: number for number, name in enumerate(spreads)}
    return Basis(
        np.array([address for address, _ in parts]),
        np.array([numbers[name] for _, (name, _, _) in parts]),
        np.array([share for _, (_, _, share) in parts]),
        np.array(list(spreads.values())),
    )


def _of(address: int) -> Iterator[Part]:
    for table, rows, width in (
        (at.BARE_GAP, at.REACH, at.REACH),
        (at.BARE_BORDER, 24, at.ROOMS),
        (at.BARE_BORDER_BEHIND, 24, at.ROOMS),
    ):
        row, column = divmod(address - table, width)
        if 0 <= row < rows:
            yield (address,), 10 if max(row, column) < 6 else 2, 1
            yield from _smooth((table,), 8, row / 3, column / 3)
            yield (table, row), 6 if row < 7 else 1, 1
            return
    if at.TEMPO <= address < at.URGENCY:
        table, phase = divmod(address - at.TEMPO, at.PHASES)
        size, stage = divmod(phase, at.STAGES)
        # The first few pegs change the game most.
        yield from _smooth(("phase", table), 12, size / 2, math.log2(stage + 1))
        yield from _smooth(("stage", table), 8, 0, math.log2(stage + 1))
    elif at.SURE <= address <= at.SURE_FADE:
        yield (address,), 30, 1
    elif at.URGENCY <= address < at.NEAR_LAST:
        kind, dearness = divmod(address - at.URGENCY, at.URGENCIES)
        yield from _smooth(("urgency", kind), 4, dearness / 2, 0)
    else:
        yield (address,), 4 if at.CURVE <= address < at.URGENCY else 10, 1


def _of_entry(entry: Entry) -> Iterator[Part]:
    address, shape, hand, along, across, slope = entry
    # Of two appeals the first is the owner's, in either table. A peg has no slope.
    kind = entry.kind, address & 1 if entry.kind == "appeal" else 0
    is_exact = shape.length <= 4
    own_slot = slope if entry.kind == "link" else kind
    yield (
        (shape, hand, along, across, own_slot),
        10 if is_exact or math.hypot(along, across) < 7 else 4,
        1,
    )

    forward, aside = entry.place
    family = shape.to_border, is_exact
    stopped, threatened = in_the_way(entry)
    for number, share in enumerate((stopped, stopped**2, threatened)):
        yield ("traffic", shape, kind, number), 20, share
        yield from (
            (n, s, x * share)
            for n, s, x in _smooth(("traffic", family, kind, number), 40, forward / 2, 0)
        )
    turns = [1.0]
    if entry.kind == "link":
        # A link is the same turned half round, so its angle counts double.
        doubled = cmath.rect(1, 2 * entry.angle)
        turns += [doubled.real, doubled.imag]
    for number, turn in enumerate(turns):
        for name, spread, share in (
            *_smooth(("shape", shape, kind, number), 5, forward / 2, aside / 1.5),
            *_smooth(("family", family, kind, number), 10, forward / 1.5, aside),
            *_smooth(("all", kind, number), 10, forward / 3, aside / 2),
        ):
            yield name, spread, share * turn


def _smooth(name: tuple[object, ...], spread: float, y: float, x: float) -> Iterator[Part]:
    """The parameters at the four corners of a grid's cell, each by how near it is."""
    for row in math.floor(y), math.floor(y) + 1:
        for column in math.floor(x), math.floor(x) + 1:
            share = (1 - abs(y - row)) * (1 - abs(x - column))
            if share > 1e-6:
                yield (*name, row, column), spread, share
