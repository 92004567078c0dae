"""Whether a side's borders are joined, or still could be."""

from pegpad_games.kernel import const, kernel, ptr8
from pegpad_games.twixt.layout import A1, BIAS, COLUMN_MASK, MARGIN, ROW_SHIFT, STRIDE
from pegpad_games.twixt.tables import CROSSINGS, FORWARD_FIRST, STEPS

# A question is `size << SIZE_SHIFT | side`, plus at most one of the two flags.
SIZE_SHIFT = const(4)
BY_LINKS = const(4)
OVER_OWN_LINKS = const(8)

_START = const(9)


@kernel
def connects(pegs: ptr8, links: ptr8, trail: ptr8, question: int) -> int:
    """1 if the side has a route, or with BY_LINKS a chain. `trail` must be all zeros.

    The walk is depth first and heads for the far border, so an open board takes a dozen steps.
    It needs no stack: `trail` says which try led to each hole, and so how to go back.
    """
    steps = ptr8(STEPS)
    crossings = ptr8(CROSSINGS)
    order = ptr8(FORWARD_FIRST)
    side = question & 3
    far = (question >> SIZE_SHIFT) + MARGIN - 1
    tries = side * 8 - 8
    along = ROW_SHIFT if side == 1 else 0
    across = ROW_SHIFT - along
    harmless = side if question & OVER_OWN_LINKS else 0
    start = A1
    while (start >> across & COLUMN_MASK) < far - 1:
        start += 1 if side == 1 else STRIDE
        if trail[start] or pegs[start] == 3 - side:
            continue
        hole = start
        trail[hole] = _START
        tried = 0
        while tried < 8 or hole != start:
            if tried == 8:
                tried = trail[hole]
                hole += BIAS - steps[order[tries + tried - 1]]
                continue
            way = order[tries + tried]
            tried += 1
            target = hole + steps[way] - BIAS
            if trail[target] or pegs[target] | side != side:
                continue
            if not links[hole] >> way & 1:
                lane = target >> across & COLUMN_MASK
                if question & BY_LINKS or lane == MARGIN or lane == far:
                    continue
                pair = way * 8
                while pair < way * 8 + 8:
                    beside = hole + crossings[pair] - BIAS
                    if links[beside] & crossings[pair + 1] and pegs[beside] != harmless:
                        break
                    pair += 2
                if pair < way * 8 + 8:
                    continue
            if target >> along & COLUMN_MASK == far:
                return 1
            trail[target] = tried
            hole = target
            tried = 0
    return 0
