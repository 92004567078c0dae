"""Lists the few moves that are worth a search, by patterns laid along both sides' best routes."""

from pegpad_games.kernel import const, kernel, ptr8, ptr16
from pegpad_games.twixt.opponent.board import links_of, stamp, turned
from pegpad_games.twixt.opponent.geometry import CROSSED, TURNED, WAYS
from pegpad_games.twixt.opponent.memory import (
    APPEAL,
    BARRED,
    BOTH_VIEWS,
    BY_COLUMN,
    BY_LINKS,
    BY_ROW,
    CLIMB,
    CROSSED_SHIFT,
    CUT,
    ENEMY_ROUTE,
    FLAT_STEP,
    GAP_FOOT,
    GAP_HEAD,
    GOAL,
    HOLE_BITS,
    LAST_MOVE,
    LAST_PEG,
    MOVES,
    NO_APPEAL,
    NO_ROUTE,
    OWN,
    OWN_ROUTE,
    ROUTE_HOLE,
    ROW,
    SIZE,
    VIEW,
    VIEW_SHIFT,
    WAY_BIAS,
    WORK,
)
from pegpad_games.twixt.opponent.weights import WEIGHTS

_DEAR_HOLE = const(10)
_DEAR_GAP = const(12)
_PLY = const(4)
_RIVAL = const(16)


@kernel
def mark_cuts(cells: ptr8, words: ptr16, cell: int, way: int) -> None:
    """Add appeal to the holes from which a new link would cross this step."""
    ways = ptr8(WAYS)
    crossed = ptr8(CROSSED)
    if way > 3:
        cell += ways[way] - WAY_BIAS
    pair = (way & 3) * 18
    end = pair + 18
    words[WORK] += 2
    while pair < end:
        lower = cell + crossed[pair] - WAY_BIAS
        shift = crossed[pair + 1]
        upper = lower + ways[(shift - CROSSED_SHIFT) * 11 >> 5] - WAY_BIAS
        if upper > 0 and (words[lower] ^ words[upper]) & OWN and not words[lower] >> shift & 7:
            hole = upper if words[lower] & OWN else lower
            if not words[hole] & BARRED:
                stamp(cells, words, hole, CUT << 8)
        pair += 2


@kernel
def mark_route(cells: ptr8, words: ptr16, view: int, patterns: int) -> None:
    """Follow the view's best route back to the top, adding appeal along it."""
    ways = ptr8(WAYS)
    weights = ptr8(WEIGHTS)
    cell = words[GOAL + (view >> VIEW_SHIFT)]
    came_from = 0
    # The peg below the gap that is being crossed, and the cost there.
    foot = 0
    foot_cost = cells[cell]
    steps = 40
    while cell and steps:
        steps -= 1
        words[WORK] += 3
        own = words[cell] & OWN
        best = NO_ROUTE
        best_way = 0
        way = 0
        while way < 8:
            other = cell + ways[way] - WAY_BIAS
            cost = cells[other]
            if own & words[other]:
                cost = -1 if cost + (way >> 2) <= cells[cell] else NO_ROUTE
            elif way > 3:
                cost += weights[CLIMB]
                if not (own | words[other]) & OWN or (not cells[other] and words[other] & BARRED):
                    cost = NO_ROUTE
            elif way > 1:
                cost += weights[FLAT_STEP]
            if cost < best and other != came_from:  # noqa: SIM102
                if not words[cell if way < 4 else other] >> CROSSED_SHIFT + 3 * (way & 3) & 7:
                    best = cost
                    best_way = way
            way += 1
        other = cell + ways[best_way] - WAY_BIAS
        if best == NO_ROUTE or other < view or not cells[cell]:
            other = 0
        seen = cell if patterns == OWN_ROUTE else int(turned(cell))
        if not own:
            dear = 1 if cells[cell] - best > _DEAR_HOLE else 0
            stamp(cells, words, seen, patterns + ROUTE_HOLE + dear << 8)
        if patterns == ENEMY_ROUTE and other and not own & words[other]:
            mark_cuts(cells, words, seen, ptr8(TURNED)[best_way])
        if own or not other:
            if not own or (came_from and not words[came_from] & OWN):
                dear = 1 if foot_cost - own * cells[cell] > _DEAR_GAP else 0
                if own:
                    stamp(cells, words, seen, patterns + GAP_HEAD + dear << 8)
                if foot:
                    stamp(cells, words, foot, patterns + GAP_FOOT + dear << 8)
            foot = seen
            foot_cost = cells[cell]
        came_from = cell
        cell = other


@kernel
def propose(cells: ptr8, words: ptr16, frame: int, width: int) -> int:
    """List up to `width` moves in the frame, best first, and return how many."""
    at = APPEAL
    weights = ptr8(WEIGHTS)
    view = words[frame + VIEW]
    size = words[SIZE]
    end = APPEAL + size * ROW
    while at < end:
        cells[at] = NO_APPEAL
        cells[at + 1] = NO_APPEAL
        cells[at + 2] = NO_APPEAL
        at += 3
    mark_route(cells, words, view, OWN_ROUTE)
    mark_route(cells, words, BOTH_VIEWS - view, ENEMY_ROUTE)
    if words[frame + LAST_MOVE]:
        stamp(cells, words, turned(words[frame + LAST_MOVE]), LAST_PEG << 8)
    if not width:
        return 0
    first = frame + MOVES
    count = 0
    least = NO_APPEAL
    work = size * size >> 3
    row = 0
    while row < size:
        at = APPEAL + row * ROW + 1
        end = at + size - 2
        while at < end:
            if cells[at] > least and not words[at - APPEAL + view] & (OWN | BARRED):
                work += 3
                links = int(links_of(words, at - APPEAL + view))
                appeal = (
                    cells[at] - weights[BY_LINKS + (2 if links & links - 1 else 1 if links else 0)]
                )
                away = end - at
                if 2 * away >= size:
                    away = size - 1 - away
                appeal -= weights[BY_COLUMN + (away if away < 7 else 7)]
                away = row if 2 * row < size else size - 1 - row
                appeal -= weights[BY_ROW + (away if away < 7 else 7)]
                if appeal > least or (count < width and appeal > 0):
                    cells[at] = appeal
                    slot = first + count
                    while slot > first and cells[words[slot - 1]] < appeal:
                        words[slot] = words[slot - 1]
                        slot -= 1
                    words[slot] = at
                    if count < width:
                        count += 1
                    if count == width and cells[words[first + count - 1]] > least:
                        least = cells[words[first + count - 1]]
            at += 1
        row += 1
    words[WORK] += work
    # A move uses up more depth the less it appeals, and the more rivals the first one has.
    doubt = 0
    slot = first
    top = cells[words[first]] if count else 0
    while slot < first + count:
        appeal = cells[words[slot]] + _RIVAL - top
        if appeal > 0:
            doubt += appeal
        slot += 1
    while slot > first:
        slot -= 1
        appeal = _PLY + (doubt >> 3) + top - cells[words[slot]]
        words[slot] = (appeal if appeal < 63 else 63) << HOLE_BITS | words[slot] - APPEAL
    return count
