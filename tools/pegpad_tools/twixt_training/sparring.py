"""The partner that the 8x8 book is tuned against. A game is its holes, each `row * 8 + column`."""

import ctypes
from functools import cache
from itertools import product
from math import log, sqrt

from pegpad_tools.match.mcts import SIMULATIONS
from pegpad_tools.tables.twixt import WAYS, cross
from pegpad_tools.twixt_training import native

SIZE = 8

# As in sparring.c.
DRAWN, WON, UNSOLVED = range(3)
_MOST_SIMULATIONS = 1 << 14
_ONE = 1 << 10


def reply(holes: bytes, seed: int) -> tuple[int, bool]:
    """The hole that it plays next, and whether it has proved that it wins."""
    hole = _library().reply(holes, len(holes), SIMULATIONS, ctypes.c_uint64(seed))
    return hole, bool(_library().is_sure())


def outcome(holes: bytes) -> int:
    """How the game stands for the side that played last. A dead position is UNSOLVED."""
    found: int = _library().outcome_of(holes, len(holes))
    return found


@cache
def _library() -> ctypes.CDLL:
    counts = range(1, _MOST_SIMULATIONS + 1)
    roots = (f"{{{round(16 * _ONE / sqrt(n))}, {round(_ONE * sqrt(log(n)))}}}" for n in counts)
    prelude = f"#define ROOTS {{{{0}}, {', '.join(roots)}}}\n"
    return native.compiled(f"{prelude}#define CROSS(open, links) {_crossings()}\n", "sparring.c")


def _crossings() -> str:
    """No shift needs a mask: a step that wraps round the board's side was never open."""
    statements = []
    ways = list(enumerate(WAYS[:4]))
    for (way, end), (other, (right, down)) in product(ways, ways):
        for x, y in product(range(-3, 4), repeat=2):
            if cross((0, 0), end, (x, y), (x + right, y + down)):
                offset = y * SIZE + x
                shift = f"<< {offset}" if offset > 0 else f">> {-offset}"
                statements.append(f"open[{other}] &= ~(links[{way}] {shift})")
    return ", ".join(statements)
