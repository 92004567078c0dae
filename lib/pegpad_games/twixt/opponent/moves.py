"""Plays a peg and takes it back, keeping both sides' gaps up to date."""

from pegpad_games.kernel import const, kernel, ptr8, ptr16
from pegpad_games.twixt.layout import BIAS
from pegpad_games.twixt.opponent.board import add_spots, border_at, toggle_far_ends
from pegpad_games.twixt.opponent.gaps import open_gaps
from pegpad_games.twixt.opponent.lanes import weigh
from pegpad_games.twixt.opponent.memory import (
    BOARD,
    COST,
    ENDS,
    GAP_END,
    GAP_SIZE,
    GAPS,
    GAPS_FULL,
    HIGH,
    KEY,
    LAST,
    LINKS,
    LOW,
    MOST_NODES,
    MOVER,
    NO_NODE,
    NODE_COUNT,
    NODE_SHIFT,
    OLD_CELL,
    OLD_GAP_END,
    OLD_NODE_COUNT,
    OLD_SPOT_END,
    OUTSIDE,
    OWNER,
    PEG_COUNT,
    PLAYED_SIZE,
    SIDE_SIZE,
    SIDES,
    SPOT_END,
    WAYS,
    WORK,
)

_MOVE_WORK = const(300)


@kernel
def play(memory: ptr16, weights: ptr8, hole: int, ways: int) -> None:
    """Put the mover's peg in the hole, with links in these ways."""
    side = memory[MOVER]
    block = side * SIDE_SIZE + SIDES
    record = memory[LAST] + PLAYED_SIZE
    first_spot = memory[block + SPOT_END]
    memory[LAST] = record
    memory[record] = hole
    memory[record + OLD_CELL] = memory[hole + BOARD]
    memory[record + OLD_NODE_COUNT] = memory[block + NODE_COUNT]
    memory[record + OLD_SPOT_END] = first_spot
    memory[record + OLD_GAP_END] = memory[block + GAP_END]
    memory[MOVER] = 1 - side
    memory[PEG_COUNT] += 1
    memory[KEY] ^= (hole * 2 + side) * (hole * 40 + 21_011) >> 5 & 0xFFFF
    memory[WORK] += _MOVE_WORK

    node = int(border_at(memory, hole, side))
    way = 0
    while ways >> way:
        linked = memory[memory[way + WAYS] + hole + (BOARD - BIAS)] >> NODE_SHIFT
        if ways >> way & 1 and linked != NO_NODE:
            gap = memory[block + GAP_END]
            if node == NO_NODE:
                node = linked
            elif node != linked and gap < block + GAPS_FULL:
                # A gap that costs nothing and has no box is easier to undo than merged nodes.
                memory[gap + ENDS] = (linked << 8) + node
                memory[gap + COST] = 0
                memory[gap + LOW] = 0
                memory[gap + HIGH] = 0
                memory[block + GAP_END] = gap + GAP_SIZE
        way += 1
    if node == NO_NODE and memory[block + NODE_COUNT] < MOST_NODES:
        node = memory[block + NODE_COUNT]
        memory[block + NODE_COUNT] = node + 1
    memory[hole + BOARD] = (node << NODE_SHIFT) + (OWNER << side) + ways
    toggle_far_ends(memory, hole, ways)
    add_spots(memory, hole, side, ways)
    if memory[block + SPOT_END] > first_spot:
        _obstruct(memory, weights, first_spot, 1)
        open_gaps(memory, weights, first_spot)


@kernel
def take_back(memory: ptr16, weights: ptr8) -> None:
    side = 1 - memory[MOVER]
    block = side * SIDE_SIZE + SIDES
    record = memory[LAST]
    hole = memory[record]
    _obstruct(memory, weights, memory[record + OLD_SPOT_END], -1)
    toggle_far_ends(memory, hole, memory[hole + BOARD] & LINKS)
    memory[hole + BOARD] = memory[record + OLD_CELL]
    memory[block + NODE_COUNT] = memory[record + OLD_NODE_COUNT]
    memory[block + SPOT_END] = memory[record + OLD_SPOT_END]
    memory[block + GAP_END] = memory[record + OLD_GAP_END]
    memory[LAST] = record - PLAYED_SIZE
    memory[MOVER] = side
    memory[PEG_COUNT] -= 1
    memory[KEY] ^= (hole * 2 + side) * (hole * 40 + 21_011) >> 5 & 0xFFFF


@kernel
def _obstruct(memory: ptr16, weights: ptr8, first_spot: int, sign: int) -> None:
    """Add a side's newest spots to the other side's gaps, or with a sign of -1 take them off."""
    block = SIDES if first_spot <= SIDES + SIDE_SIZE else SIDES + SIDE_SIZE
    enemy = SIDES * 2 + SIDE_SIZE - block
    end = memory[block + SPOT_END]
    gap = enemy + GAPS
    gap_end = memory[enemy + GAP_END]
    memory[WORK] += (gap_end - gap >> 3) * (end - first_spot + 1)
    while gap < gap_end:
        at = first_spot
        while at < end:
            if not (memory[at] - memory[gap + LOW] | memory[gap + HIGH] - memory[at]) & OUTSIDE:
                weigh(memory, weights, gap, at * sign)
                break
            at += 1
        gap += GAP_SIZE
