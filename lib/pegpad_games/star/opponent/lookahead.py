"""Alpha-beta over the plies of a plan, with the first mover against all the others."""

from pegpad_games.kernel import kernel, ptr8, ptr32
from pegpad_games.star.opponent.memory import (
    ALPHA,
    BETA,
    DELAY,
    END,
    ENOUGH,
    EVEN,
    FRAME,
    GAIN_SHIFT,
    LAST_PLY,
    MOVES,
    NEXT,
    NO_GAIN,
    PARENT,
    PLACES,
    PLAN,
    PLAN_SIDE,
    PLAN_STEP,
    PLAN_WEIGHT,
    PLAN_WIDTH,
    PLY,
    STOP,
    VICTORY,
    WIDTH,
    WINS,
    WORK,
)
from pegpad_games.star.opponent.moves import list_moves


@kernel
def look_ahead(state: ptr32, board: ptr8) -> bool:
    """Search on until the first frame's ALPHA is its value (True), or the work reaches STOP.

    A frame's value is what its mover's team gains from there on, less what the other team gains.
    """
    frame = state[FRAME]
    ply = state[PLY]
    me = board[PLAN + PLAN_SIDE]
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
        rivals = board[plan + PLAN_SIDE] == me or board[plan + PLAN_STEP + PLAN_SIDE] == me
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
