"""The walk through the pawns8 tree: alpha-beta on an explicit stack, with a memory of positions."""

from pegpad_games.kernel import const, kernel, ptr8, ptr32
from pegpad_games.pawns.chessboard.evaluate import evaluate
from pegpad_games.pawns.chessboard.frames import (
    BEST,
    CEILING_SHIFT,
    DEPTH_SHIFT,
    DOUBLE_SHIFT,
    END,
    FLOOR_SHIFT,
    GLANCING,
    KEY,
    KILLER,
    LAST,
    LEFT,
    MEMORY,
    MOST_MOVES,
    ORDER_SHIFT,
    ROW_SHIFT,
    SLOT,
    SLOTS,
    SQUARE_MASK,
    TARGET_SHIFT,
    TOP,
    VALUE_SHIFT,
)
from pegpad_games.pawns.chessboard.moves import PROMISING, list_moves, toggle
from pegpad_games.pawns.frames import ALPHA, CURRENT, DEPTH, PLIES, PLY, PROVED

# Two hashes of this many bits keep their products within 30.
_HASH_BITS = const(21)
_HASH_MASK = const((1 << _HASH_BITS) - 1)


@kernel
def explore(state: ptr32, counts: ptr8, work: int) -> int:
    """Go on with the root's current move, for at most `work` nodes; return how many are left."""
    ply = state[PLY]
    while work:
        at = state[CURRENT + ply]
        alpha = state[ALPHA + ply]
        beta = TOP - state[ALPHA - 1 + ply]
        if at < state[END + ply] and alpha < beta:
            move = state[at]
            left = state[LEFT + ply] if ply else state[DEPTH]
            tried = at - state[END - 1 + ply] if ply else alpha
            floor = state[ALPHA - 1 + ply]
            if state[GLANCING + ply]:
                state[GLANCING + ply] = 0
            elif ply:
                other = at + 1
                while other < state[END + ply]:
                    if state[other] > move:
                        state[at] = state[other]
                        state[other] = move
                        move = state[at]
                    other += 1
                if left > 1 and tried:
                    if alpha + 1 < beta:
                        state[GLANCING + ply] = 1
                    # Not where that could hide a win in one, or a quicker win than is known.
                    if (
                        tried > 1
                        and move >> ORDER_SHIFT < PROMISING
                        and ply + left > 4
                        and alpha < TOP - PROVED
                    ):
                        left -= 2 if left > 2 else 1
                        state[GLANCING + ply] = 1
            elif tried:
                state[GLANCING] = 1
            if state[GLANCING + ply]:
                floor = TOP - 1 - alpha
            toggle(state, move)
            ply += 1
            state[LAST + ply] = move
            state[LEFT + ply] = left - 1 if left else 0
            state[ALPHA + ply] = floor if floor > ply else ply
            state[BEST + ply] = state[SLOT + ply] = 0
            state[CURRENT + ply] = state[END + ply] = state[END - 1 + ply]
            if move >> ROW_SHIFT & 7 != 7:
                _open(state, counts, ply)
            work -= 1
            continue
        slot = state[SLOT + ply]
        left = state[LEFT + ply]
        if alpha >= beta and slot:
            state[KILLER + ply] = state[BEST + ply]
        # The table is small, so it keeps what took longest to find.
        if slot and state[slot + 1] >> DEPTH_SHIFT & 31 <= left:
            entry = state[BEST + ply] | alpha << VALUE_SHIFT | left << DEPTH_SHIFT
            if state[BEST + ply]:
                entry |= 1 << FLOOR_SHIFT
            if alpha < beta:
                entry |= 1 << CEILING_SHIFT
            state[slot] = state[KEY + ply]
            state[slot + 1] = entry
        move = state[LAST + ply]
        toggle(state, move)
        ply -= 1
        if TOP - alpha > state[ALPHA + ply]:
            if state[GLANCING + ply]:
                # Better than it seemed: the same move again, in full.
                continue
            state[ALPHA + ply] = TOP - alpha
            state[BEST + ply] = move >> TARGET_SHIFT & SQUARE_MASK
        state[GLANCING + ply] = 0
        state[CURRENT + ply] += 1
        if not ply:
            break
    state[PLY] = ply
    return work


@kernel
def _open(state: ptr32, counts: ptr8, ply: int) -> None:
    """Settle a new position by raising its alpha, or else list its moves."""
    beta = TOP - state[ALPHA - 1 + ply]
    left = state[LEFT + ply]
    favourite = slot = 0
    if state[ALPHA + ply] >= beta:
        return
    if left:
        # Values count plies from the root, so the ply is part of the position.
        spread = ply
        key = state[LAST + ply] & 255 if state[LAST + ply] >> DOUBLE_SHIFT & 1 else 0
        row = 1
        while row < 16:
            spread = (spread + state[row]) * 397 & _HASH_MASK
            key = (key * 499 + state[row]) & _HASH_MASK
            row += 1
        slot = MEMORY + 2 * (spread * SLOTS >> _HASH_BITS)
        key = key << 9 | spread & 511
        state[KEY + ply] = key
        if state[slot] == key:
            entry = state[slot + 1]
            favourite = entry & SQUARE_MASK
            value = entry >> VALUE_SHIFT & 2047
            if entry >> DEPTH_SHIFT & 31 >= left:
                if entry >> FLOOR_SHIFT & 1 and (value >= beta or entry >> CEILING_SHIFT):
                    if value > state[ALPHA + ply]:
                        state[ALPHA + ply] = value
                    return
                if entry >> CEILING_SHIFT and value <= state[ALPHA + ply]:
                    return
    value = int(evaluate(state, counts, ply))
    is_full = int(ply == PLIES - 1 or state[END + ply] > MEMORY - MOST_MOVES)
    if value <= state[ALPHA + ply]:
        if value < PROVED or is_full:
            return
    elif value > TOP - PROVED or is_full or not left:
        state[ALPHA + ply] = value
        if value >= beta or value < PROVED or is_full:
            return
    state[SLOT + ply] = slot
    list_moves(state, ply, favourite)
