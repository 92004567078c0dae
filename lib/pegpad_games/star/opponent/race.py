"""A beam search for the quickest way home, as if nobody else moved."""

from pegpad_games.kernel import kernel, ptr8, ptr32
from pegpad_games.star.opponent.memory import (
    BEAM,
    CHILDREN,
    CHILDREN_END,
    CLOSED,
    COST_SHIFT,
    FIRST_MOVE,
    GAIN_SHIFT,
    HASH_MASK,
    HASH_SHIFT,
    LAYERS,
    MARBLES,
    NO_GAIN,
    PARENTS,
    PLACES,
    SIDE_SHIFT,
    SLOT_MASK,
    SLOT_SIZE,
    STACK,
    WINS,
    WORK,
)
from pegpad_games.star.opponent.moves import list_moves


@kernel
def widen(state: ptr32, board: ptr8, slots: ptr8, side: int) -> int:
    """Offer the positions one move from the next parent to the layer of children.

    The side's marbles must be off the board. Returns 1 if one of the moves wins.
    """
    parent = state[state[PARENTS]]
    source = (parent & SLOT_MASK) * SLOT_SIZE
    count = state[MARBLES]
    marbles = CLOSED + (side << SIDE_SHIFT)
    # Whatever a marble has swapped out waits among the places of the side that does not exist.
    number = 0
    while number < count:
        cell = slots[source + number]
        board[PLACES + CLOSED + number] = board[cell]
        board[PLACES + marbles + number] = cell
        board[cell] = marbles + number
        number += 1

    listed = STACK
    end = int(list_moves(board, state, side, listed))
    first = state[CHILDREN]
    while listed < end:
        move = state[listed]
        listed += 1
        if move >= WINS:
            return 1
        origin = move >> 8 & 0xFF
        target = move & 0xFF
        mix = (target * target * target >> 4) - (origin * origin * origin >> 4)
        key = (parent >> COST_SHIFT) + NO_GAIN - (move >> GAIN_SHIFT)
        key = key << (COST_SHIFT - HASH_SHIFT) | ((parent >> HASH_SHIFT) + mix) & HASH_MASK

        last = state[CHILDREN_END]
        index = last
        while index > first and state[index - 1] >> HASH_SHIFT > key:
            index -= 1
        state[WORK] += 1 + ((last - index) >> 2)
        if index > first and state[index - 1] >> HASH_SHIFT == key:
            continue
        if last < first + state[BEAM]:
            slot = last - LAYERS
            state[CHILDREN_END] = last + 1
        elif index == last:
            continue
        else:
            last -= 1
            slot = state[last] & SLOT_MASK
        while last > index:
            state[last] = state[last - 1]
            last -= 1
        state[index] = key << HASH_SHIFT | slot

        slot *= SLOT_SIZE
        number = 0
        while number <= FIRST_MOVE:
            slots[slot + number] = slots[source + number]
            number += 1
        slots[slot + board[origin] - marbles] = target

    number = 0
    while number < count:
        board[slots[source + number]] = board[PLACES + CLOSED + number]
        number += 1
    return 0
