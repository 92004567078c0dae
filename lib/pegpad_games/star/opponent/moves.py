"""Lists a side's most promising moves. Nearly all of the opponent's time is spent here."""

from pegpad_games.kernel import kernel, ptr8, ptr32
from pegpad_games.star.layout import DOWN_LEFT, DOWN_RIGHT, RIGHT
from pegpad_games.star.opponent.memory import (
    CLOSED,
    COSTS,
    ENOUGH,
    FAVOURITES,
    GAIN_SHIFT,
    MARBLE,
    MARBLES,
    NO_GAIN,
    NODES,
    OWNERS,
    PLACES,
    QUEUE,
    SIDE_SHIFT,
    SWAPS,
    TARGETS,
    WIDTH,
    WINS,
    WORK,
)
from pegpad_games.star.tables import DIRECTIONS


@kernel
def list_moves(board: ptr8, state: ptr32, side: int, first: int) -> int:
    """Put up to `state[WIDTH]` moves, best first, at `state[first]`, and return their end."""
    here = 0  # Viper gives a register to the first local.
    directions = ptr8(DIRECTIONS)
    count = state[MARBLES]
    swaps = state[SWAPS]
    costs = COSTS + (side << 8)
    targets = TARGETS + (side << SIDE_SHIFT)

    # Find the last hole to fill, if only one is left. Open those that a swap may land in.
    unfilled = 0
    last_hole = 0
    index = targets + count
    while index > targets:
        index -= 1
        here = board[index]
        if swaps and (board[here] & MARBLE) >> SIDE_SHIFT != side:
            board[here] &= MARBLE
        if board[here] < CLOSED:
            last_hole = here
            unfilled += 1
            if unfilled > 1 and not swaps:
                break

    end = first
    full = first + state[WIDTH]
    floor = 0
    number = state[FAVOURITES + side]
    left = count
    while left:
        left -= 1
        origin = board[targets + (PLACES + CLOSED - TARGETS) + number]
        locked = board[OWNERS + origin] == side
        winning = last_hole if unfilled == 1 and not locked else 0
        standing = (NO_GAIN + board[costs + origin]) << GAIN_SHIFT | origin << 8

        # The queue holds the steps, then the origin, then the hops as they are found.
        head = QUEUE
        tail = head
        index = 6
        while index:
            here = origin + directions[index] - DOWN_RIGHT
            index -= 1
            if board[here] < CLOSED:
                board[tail] = here
                tail += 1
        steps = tail
        board[tail] = origin
        tail += 1
        marble = board[origin]
        board[origin] = 0
        while head < tail:
            here = board[head]
            head += 1
            held = board[here]
            if held >= CLOSED:
                continue
            board[here] = held | CLOSED
            move = standing - (board[costs + here] << GAIN_SHIFT) + here
            if here == winning:
                move += WINS
            if move > floor and here != origin and (not locked or board[OWNERS + here] == side):
                if end < full:
                    end += 1
                index = end - 1
                while index > first and state[index - 1] < move:
                    state[index] = state[index - 1]
                    index -= 1
                state[index] = move
                if end == full:
                    floor = state[end - 1]
            if held or head <= steps:
                continue
            # Written out, because a loop over the directions doubles the time.
            if board[here + RIGHT] & MARBLE and board[here + 2 * RIGHT] < CLOSED:
                board[tail] = here + 2 * RIGHT
                tail += 1
            if board[here - RIGHT] & MARBLE and board[here - 2 * RIGHT] < CLOSED:
                board[tail] = here - 2 * RIGHT
                tail += 1
            if board[here + DOWN_LEFT] & MARBLE and board[here + 2 * DOWN_LEFT] < CLOSED:
                board[tail] = here + 2 * DOWN_LEFT
                tail += 1
            if board[here - DOWN_LEFT] & MARBLE and board[here - 2 * DOWN_LEFT] < CLOSED:
                board[tail] = here - 2 * DOWN_LEFT
                tail += 1
            if board[here + DOWN_RIGHT] & MARBLE and board[here + 2 * DOWN_RIGHT] < CLOSED:
                board[tail] = here + 2 * DOWN_RIGHT
                tail += 1
            if board[here - DOWN_RIGHT] & MARBLE and board[here - 2 * DOWN_RIGHT] < CLOSED:
                board[tail] = here - 2 * DOWN_RIGHT
                tail += 1

        head = QUEUE
        state[WORK] += tail - head + 2
        while head < tail:
            board[board[head]] &= MARBLE
            head += 1
        board[origin] = marble
        if floor >= state[ENOUGH]:
            state[FAVOURITES + side] = number
            break
        number = (number if number else count) - 1

    index = targets + count if swaps else targets
    while index > targets:
        index -= 1
        here = board[index]
        if board[here]:
            board[here] |= CLOSED
    state[NODES] += 1
    state[WORK] += 10
    return end
