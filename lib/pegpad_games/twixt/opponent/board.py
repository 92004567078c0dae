"""The opponent's own board: pegs, links and the groups that they form."""

from pegpad_games.kernel import const, kernel, ptr8, ptr16
from pegpad_games.twixt.layout import (
    BACK,
    BIAS,
    COLUMN_MASK,
    CROSSINGS,
    HOLES,
    MARGIN,
    NO_HOLE,
    ROW_SHIFT,
)
from pegpad_games.twixt.opponent.memory import (
    BOARD,
    CLOSED,
    FAR_BORDER,
    FAR_LINE,
    GAP_END,
    GAPS,
    LINKS,
    MOST_NODES,
    NEAR_BORDER,
    NO_NODE,
    NODE_COUNT,
    NODE_SHIFT,
    OWN_LINKS_BAR,
    OWNER,
    OWNERS,
    PEG_COUNT,
    SCRATCH,
    SIDE_SIZE,
    SIDES,
    SPOT_END,
    SPOTS,
    SPOTS_FULL,
    WAYS,
)

# What a game's position leaves to the search.
_SPARE_NODES = const(6)
_SPARE_SPOTS = const(20)
_BOTH_BORDERS = const(3)


@kernel
def clear(memory: ptr16, at: int, end: int) -> None:
    while at < end:
        memory[at] = 0
        at += 1


@kernel
def is_barred(memory: ptr16, hole: int, way: int, owners: int) -> int:
    """Whether a link of one of these owners crosses that step from the hole."""
    pair = way * 8 + (WAYS + CROSSINGS)
    end = pair + 8
    while pair < end:
        beside = memory[memory[pair] + hole + (BOARD - BIAS)]
        if beside & memory[pair + 1] and beside & owners:
            return 1
        pair += 2
    return 0


@kernel
def links_for(memory: ptr16, hole: int, side: int) -> int:
    """A mask of the ways in which a peg of the side would link from the hole."""
    own = OWNER << side
    barring = OWNERS if memory[OWN_LINKS_BAR] else OWNERS - own
    ways = 0
    way = 0
    while way < 8:
        if memory[memory[way + WAYS] + hole + (BOARD - BIAS)] & OWNERS == own:
            ways |= (int(is_barred(memory, hole, way, barring)) ^ 1) << way
        way += 1
    return ways


@kernel
def add_spots(memory: ptr16, hole: int, side: int, ways: int) -> None:
    """List a peg and these links of it among the side's spots, if there is room."""
    block = side * SIDE_SIZE + SIDES
    at = memory[block + SPOT_END]
    spot = (hole >> ROW_SHIFT << 8) + ((hole & COLUMN_MASK) << 1)
    if at + 9 > block + SPOTS_FULL:
        return
    memory[at] = spot * 2
    at += 1
    way = 0
    while ways >> way:
        if ways >> way & 1:
            end = memory[way + WAYS] + hole - BIAS
            memory[at] = (end >> ROW_SHIFT << 8) + ((end & COLUMN_MASK) << 1) + spot | way >> 1 & 1
            at += 1
        way += 1
    memory[block + SPOT_END] = at


@kernel
def toggle_far_ends(memory: ptr16, hole: int, ways: int) -> None:
    """Make or remove the links in these ways from the hole, at their other ends."""
    way = 0
    while ways >> way:
        if ways >> way & 1:
            memory[memory[way + WAYS] + hole + (BOARD - BIAS)] ^= 1 << (way ^ BACK)
        way += 1


@kernel
def border_at(memory: ptr16, hole: int, side: int) -> int:
    """The side's border that the hole lies on, or NO_NODE."""
    line = hole & COLUMN_MASK if side else hole >> ROW_SHIFT
    if line == MARGIN:
        return NEAR_BORDER
    if line == memory[side * SIDE_SIZE + (SIDES + FAR_LINE)]:
        return FAR_BORDER
    return NO_NODE


@kernel
def copy_board(memory: ptr16, pegs: ptr8, links: ptr8) -> None:
    """Take a game's position, as yet without nodes or gaps."""
    side = 0
    while side < 2:
        block = side * SIDE_SIZE + SIDES
        memory[block + SPOT_END] = block + SPOTS
        memory[block + GAP_END] = block + GAPS
        side += 1
    last_row = memory[SIDES + FAR_LINE]
    last_column = memory[SIDES + SIDE_SIZE + FAR_LINE]
    memory[PEG_COUNT] = 0
    hole = 0
    while hole < HOLES:
        peg = pegs[hole]
        cell = peg * OWNER
        if not peg:
            if hole & COLUMN_MASK == MARGIN or hole & COLUMN_MASK == last_column:
                cell = CLOSED
            elif hole >> ROW_SHIFT == MARGIN or hole >> ROW_SHIFT == last_row:
                cell = CLOSED << 1
        elif peg != NO_HOLE:
            cell += links[hole] + (NO_NODE << NODE_SHIFT)
            memory[PEG_COUNT] += 1
            block = (peg - 1) * SIDE_SIZE + SIDES
            if memory[block + SPOT_END] < block + (SPOTS_FULL - _SPARE_SPOTS):
                # Each link is listed by its lower end.
                add_spots(memory, hole, peg - 1, cell & 0xF0)
        memory[hole + BOARD] = cell
        hole += 1


@kernel
def find_groups(memory: ptr16, side: int) -> None:
    """Give the side's pegs their nodes: those joined to a border first, as wins depend on them."""
    unnamed = (NO_NODE << NODE_SHIFT) + (OWNER << side)
    count = FAR_BORDER + 1
    inland = 0
    while inland < 2:
        hole = 0
        while hole < HOLES:
            if memory[hole + BOARD] & (0xFFFF - LINKS) == unnamed:
                node = int(border_at(memory, hole, side))
                if inland and count < MOST_NODES - _SPARE_NODES:
                    node = count
                    count += 1
                if node != NO_NODE:
                    _spread(memory, hole, node)
            hole += 1
        inland += 1
    memory[side * SIDE_SIZE + (SIDES + NODE_COUNT)] = count


@kernel
def _spread(memory: ptr16, hole: int, node: int) -> None:
    """Give the node to this peg and to all that are linked to it."""
    change = (NO_NODE ^ node) << NODE_SHIFT
    memory[hole + BOARD] ^= change
    memory[SCRATCH] = hole
    top = SCRATCH
    while top >= SCRATCH:
        hole = memory[top]
        memory[top] = 0
        top -= 1
        way = 0
        while way < 8:
            end = memory[way + WAYS] + hole - BIAS
            if memory[hole + BOARD] >> way & 1 and memory[end + BOARD] >> NODE_SHIFT == NO_NODE:
                memory[end + BOARD] ^= change
                top += 1
                memory[top] = end
            way += 1


@kernel
def winning_hole(memory: ptr16, side: int) -> int:
    """A hole in which a peg of the side would finish a chain, or 0. It needs `find_groups`."""
    peg = 0
    while peg < HOLES:
        cell = memory[peg + BOARD]
        way = 0 if cell & OWNERS == OWNER << side and cell >> NODE_SHIFT <= FAR_BORDER else 8
        while way < 8:
            hole = memory[way + WAYS] + peg - BIAS
            is_open = int(memory[hole + BOARD] & (CLOSED << side | OWNERS) == 0)
            if is_open and int(_borders_joined(memory, hole, side)) == _BOTH_BORDERS:
                return hole
            way += 1
        peg += 1
    return 0


@kernel
def _borders_joined(memory: ptr16, hole: int, side: int) -> int:
    """A mask of the borders to which a new peg would be joined."""
    node = int(border_at(memory, hole, side))
    borders = 1 << node if node <= FAR_BORDER else 0
    ways = int(links_for(memory, hole, side))
    way = 0
    while ways >> way:
        node = memory[memory[way + WAYS] + hole + (BOARD - BIAS)] >> NODE_SHIFT
        if ways >> way & 1 and node <= FAR_BORDER:
            borders |= 1 << node
        way += 1
    return borders
