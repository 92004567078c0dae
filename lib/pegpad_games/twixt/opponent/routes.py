"""Finds the cost of a side's best route from border to border.

Rows are swept from the top. A hole costs its toll plus the cheapest of the four holes that lead
down to it, less a bonus when there is a choice: that is what makes a set-up nearly as good as a
link. A route may also climb to or from an own peg, and the sweep then goes back for a row or two.
"""

from pegpad_games.kernel import kernel, ptr8, ptr16
from pegpad_games.twixt.opponent.geometry import WAYS
from pegpad_games.twixt.opponent.memory import (
    BARRED,
    BELOW_OWN,
    CLIMB,
    CROSSED_SHIFT,
    EITHER,
    FLAT_STEP,
    GOAL,
    HOPELESS,
    LIFTED,
    NO_ROUTE,
    OWN,
    PEG_TOLL,
    ROW,
    SIZE,
    STALE,
    TOLL,
    TOLL_BIAS,
    VIEW_SHIFT,
    WAY_BIAS,
    WORK,
)
from pegpad_games.twixt.opponent.weights import WEIGHTS


@kernel
def sweep(cells: ptr8, words: ptr16, view: int) -> int:
    """Bring the view's costs up to date, and return that of the whole route."""
    cell = 0
    weights = ptr8(WEIGHTS)
    ways = ptr8(WAYS)
    flat_step = weights[FLAT_STEP]
    size = words[SIZE]
    last_row = view + (size - 1) * ROW
    row = words[STALE + (view >> VIEW_SHIFT)]
    words[STALE + (view >> VIEW_SHIFT)] = last_row + ROW
    while (words[row - ROW] | words[row - 2 * ROW]) & LIFTED:
        row -= ROW
    unswept = row
    left = 0
    right = 0
    work = 0
    while row <= last_row:
        cell = row + 1
        end = row + size - 1
        again = unswept - row
        if again:
            # Only the columns that a climb can have changed.
            if left > 1:
                cell = row + left
            if row + right < end:
                end = row + right
        else:
            unswept += ROW
            words[row] &= 0xFFFF - LIFTED
            left = ROW
            right = 0
        work += end - cell + 2
        next_row = row + ROW
        while cell < end:
            cost = cells[cell - (2 * ROW + 1)]
            steep = cells[cell - (2 * ROW - 1)]
            flat = cells[cell - (ROW + 2)]
            other = cells[cell - (ROW - 2)]
            flags = words[cell]
            if flags:
                if flags & BARRED:
                    cells[cell] = NO_ROUTE
                    cell += 1
                    continue
                if flags & 7 << CROSSED_SHIFT:
                    cost = NO_ROUTE
                if flags & 7 << CROSSED_SHIFT + 3:
                    steep = NO_ROUTE
                if flags & 7 << CROSSED_SHIFT + 6:
                    flat = NO_ROUTE
                if flags & 7 << CROSSED_SHIFT + 9:
                    other = NO_ROUTE
            cost -= weights[cost - steep + EITHER]
            flat += flat_step - weights[flat - other + EITHER]
            cost += cells[cell + TOLL] - TOLL_BIAS - weights[cost - flat + EITHER]
            if flags & OWN:
                cost += weights[PEG_TOLL] + TOLL_BIAS - cells[cell + TOLL]
            if cost >= HOPELESS:
                cost = NO_ROUTE
            elif cost < 1:
                cost = 1
            if again and cells[cell] < cost:
                cost = cells[cell]
            if flags & (OWN | BELOW_OWN):
                work += 2
                if flags & OWN:
                    work += 2
                    way = 0
                    while way < 4:
                        above = cell + ways[way] - WAY_BIAS
                        if not flags >> CROSSED_SHIFT + 3 * way & 7 and cells[above] < cost:  # noqa: SIM102
                            if words[above] & OWN or not cells[above]:
                                cost = cells[above]
                        way += 1
                pegs_above = 0
                way = 0
                while way < 4:
                    above = cell + ways[way] - WAY_BIAS
                    other = words[above]
                    pegs_above |= other
                    if (flags | other) & OWN:
                        offer = cost + weights[CLIMB]
                        if flags & other & OWN:
                            offer = cost + 1 if cost else 0
                        elif flags & OWN:
                            offer += cells[above + TOLL] - TOLL_BIAS
                            if offer <= cost:
                                offer = cost + 1
                        if offer < cells[above] and offer < HOPELESS:  # noqa: SIM102
                            if not other & BARRED | flags >> CROSSED_SHIFT + 3 * way & 7:
                                cells[above] = offer
                                above = row - 2 * ROW if way < 2 else row - ROW
                                words[above] |= LIFTED
                                if above < next_row:
                                    next_row = above
                                if cell - row < left:
                                    left = cell - row
                                if cell - row >= right:
                                    right = cell - row + 1
                    way += 1
                if not pegs_above & OWN:
                    words[cell] = flags & 0xFFFF - BELOW_OWN
            cells[cell] = cost
            cell += 1
        left -= 2
        right += 2
        row = next_row
    words[WORK] += work + size >> 2
    cost = NO_ROUTE
    other = NO_ROUTE
    cell = last_row + 1
    while cell < last_row + size - 1:
        if cells[cell] < other:
            other = cells[cell]
            if other < cost:
                other = cost
                cost = cells[cell]
                words[GOAL + (view >> VIEW_SHIFT)] = cell
        cell += 1
    if cost == 0 or cost == NO_ROUTE:
        words[GOAL + (view >> VIEW_SHIFT)] = 0
        return cost
    cost -= weights[cost - other + EITHER]
    return cost if cost > 1 else 1
