"""The opponent's hot loops, in one module because each module costs a handheld memory.

`list_moves` takes nearly all of the time. `look_ahead` is alpha-beta over the plies of a plan, with
the first mover against all the others. `widen` is one step of a beam search for the way home.
"""

from pegpad_games.kernel import kernel, ptr8, ptr32
from pegpad_games.star.layout import DOWN_LEFT, DOWN_RIGHT, RIGHT
from pegpad_games.star.memory import (
    ALPHA,
    BEAM,
    BETA,
    CHILDREN,
    CHILDREN_END,
    CLOSED,
    COST_SHIFT,
    COSTS,
    DELAY,
    END,
    ENOUGH,
    EVEN,
    FAVOURITES,
    FIRST_MOVE,
    FRAME,
    GAIN_SHIFT,
    HASH_MASK,
    HASH_SHIFT,
    LAST_PLY,
    LAYERS,
    MARBLE,
    MARBLES,
    ME,
    MOVES,
    NEXT,
    NO_GAIN,
    NODES,
    OWNERS,
    PARENT,
    PLACES,
    PLAN,
    PLAN_SIDE,
    PLAN_STEP,
    PLAN_WEIGHT,
    PLAN_WIDTH,
    PLY,
    QUEUE,
    SIDE_SHIFT,
    SLOT_MASK,
    SLOT_SIZE,
    SLOTS,
    STACK,
    STOP,
    SWAPS,
    TARGETS,
    VICTORY,
    WIDTH,
    WINS,
    WORK,
)
from pegpad_games.star.tables import DIRECTIONS


@kernel
def list_moves(board: ptr8, state: ptr32, side: int, first: int) -> int:
    """Put up to `state[WIDTH]` moves, best first, at `state[first]`, and return their end."""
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
        if not board[here] & CLOSED:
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

        # The queue holds the steps worth listing, then the origin, then the hops.
        worth = (standing - floor) >> GAIN_SHIFT
        head = QUEUE
        tail = head
        index = 6
        while index:
            here = origin + directions[index] - DOWN_RIGHT
            index -= 1
            if not board[here] & CLOSED and (winning or board[costs + here] <= worth):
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
            if held & CLOSED:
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
            # Written out, as a loop over the directions slows the whole search by a fifth.
            if board[here + RIGHT] & MARBLE and not board[here + 2 * RIGHT] & CLOSED:
                board[tail] = here + 2 * RIGHT
                tail += 1
            if board[here - RIGHT] & MARBLE and not board[here - 2 * RIGHT] & CLOSED:
                board[tail] = here - 2 * RIGHT
                tail += 1
            if board[here + DOWN_LEFT] & MARBLE and not board[here + 2 * DOWN_LEFT] & CLOSED:
                board[tail] = here + 2 * DOWN_LEFT
                tail += 1
            if board[here - DOWN_LEFT] & MARBLE and not board[here - 2 * DOWN_LEFT] & CLOSED:
                board[tail] = here - 2 * DOWN_LEFT
                tail += 1
            if board[here + DOWN_RIGHT] & MARBLE and not board[here + 2 * DOWN_RIGHT] & CLOSED:
                board[tail] = here + 2 * DOWN_RIGHT
                tail += 1
            if board[here - DOWN_RIGHT] & MARBLE and not board[here - 2 * DOWN_RIGHT] & CLOSED:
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


@kernel
def look_ahead(state: ptr32, board: ptr8) -> bool:
    """Search on until the first frame's ALPHA is its value (True), or the work reaches STOP.

    A frame's value is what its mover's team gains from there on, less what the other team gains.
    """
    frame = state[FRAME]
    ply = state[PLY]
    while True:
        plan = PLAN + ply * PLAN_STEP
        leaf = ply == state[LAST_PLY]
        if not state[frame + NEXT]:
            if state[WORK] >= state[STOP]:
                state[FRAME] = frame
                state[PLY] = ply
                return False
            state[WIDTH] = board[plan + PLAN_WIDTH]
            state[ENOUGH] = WINS
            if leaf:
                state[WIDTH] = 1
                gain = (state[frame + BETA] - EVEN) // board[plan + PLAN_WEIGHT] + 1
                if gain < NO_GAIN:
                    state[ENOUGH] = (NO_GAIN + gain) << GAIN_SHIFT if gain > 0 - NO_GAIN else 1
            # With no move to list, this one from wall to wall is the pass.
            state[frame + MOVES] = NO_GAIN << GAIN_SHIFT
            end = int(list_moves(board, state, board[plan + PLAN_SIDE], frame + MOVES))
            state[frame + NEXT] = frame + MOVES
            state[frame + END] = end if end > frame + MOVES else end + 1

        # Either go down by this frame's next move, or back up by its parent's.
        child = 0
        if state[frame + NEXT] == state[frame + END] or state[frame + ALPHA] >= state[frame + BETA]:
            if not ply:
                return True
            child = frame
            frame = state[frame + PARENT]
            ply -= 1
            plan -= PLAN_STEP
        move = state[state[frame + NEXT]]
        gain = ((move >> GAIN_SHIFT) - NO_GAIN) * board[plan + PLAN_WEIGHT]
        rivals = board[plan + PLAN_SIDE] == ME or board[plan + PLAN_STEP + PLAN_SIDE] == ME
        if child:
            value = gain + (2 * EVEN - state[child + ALPHA] if rivals else state[child + ALPHA])
            if value > state[frame + ALPHA]:
                state[frame + ALPHA] = value
            state[frame + NEXT] += 1
        elif leaf or move >= WINS:
            value = EVEN + (VICTORY - ply * DELAY if move >= WINS else gain)
            if value > state[frame + ALPHA]:
                state[frame + ALPHA] = value
            state[frame + NEXT] = state[frame + END]
            continue
        else:
            child = state[frame + END]
            alpha = state[frame + ALPHA] - gain
            beta = state[frame + BETA] - gain
            state[child + ALPHA] = 2 * EVEN - beta if rivals else alpha
            state[child + BETA] = 2 * EVEN - alpha if rivals else beta
            state[child + NEXT] = 0
            state[child + PARENT] = frame
            frame = child
            ply += 1

        # Exchanging the two ends makes a move, and also takes it back.
        origin = move >> 8 & 0xFF
        target = move & 0xFF
        marble = board[origin]
        other = board[target]
        board[origin] = other
        board[target] = marble
        board[PLACES + marble] = target
        board[PLACES + other] = origin


@kernel
def widen(state: ptr32, board: ptr8, parent: int) -> bool:
    """Offer each position one move from `parent`, a key, to the layer of children.

    The mover's marbles must be off the board. With a WIDTH of 0 the only move is the one at
    `state[STACK]`. True if one of the moves wins.
    """
    source = SLOTS + (parent & SLOT_MASK) * SLOT_SIZE
    count = state[MARBLES]
    marbles = CLOSED + (ME << SIDE_SHIFT)
    # A marble that has been swapped out waits in the unused places of side 0.
    number = 0
    while number < count:
        cell = board[source + number]
        board[PLACES + CLOSED + number] = board[cell]
        board[PLACES + marbles + number] = cell
        board[cell] = marbles + number
        number += 1

    listed = STACK
    end = int(list_moves(board, state, ME, listed)) if state[WIDTH] else listed + 1
    first = state[CHILDREN]
    while listed < end:
        move = state[listed]
        listed += 1
        if move >= WINS:
            return True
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

        slot = SLOTS + slot * SLOT_SIZE
        number = 0
        while number <= FIRST_MOVE:
            board[slot + number] = board[source + number]
            number += 1
        board[slot + board[origin] - marbles] = target

    number = 0
    while number < count:
        board[board[source + number]] = board[PLACES + CLOSED + number]
        number += 1
    return False
