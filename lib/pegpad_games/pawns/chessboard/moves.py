"""Lists and makes pawns8 moves, on the rows that frames.py describes."""

from pegpad_games.kernel import const, kernel, ptr32
from pegpad_games.pawns.chessboard.frames import (
    CAPTURE_SHIFT,
    DOUBLE_SHIFT,
    END,
    KILLER,
    LAST,
    LEFT,
    ORDER_SHIFT,
    OTHER_SIDE,
    PASSING_SHIFT,
    ROOT_ROW,
    ROW_SHIFT,
    SQUARE_MASK,
    TARGET_SHIFT,
)

# The ways to move.
_LEFTWARDS = const(0)
_RIGHTWARDS = const(1)
_STEP = const(2)
_DOUBLE_STEP = const(3)

# How early to try a move; half its rank is added. Late ones below PROMISING get less depth.
_FAVOURITE = const(48)
_CAPTURE = const(32)
_KILLER = const(24)
PROMISING = const(16)
_SAFE = const(8)
_ABREAST = const(4)


@kernel
def list_moves(state: ptr32, ply: int, favourite: int) -> None:
    """Add the ply's moves at its end; only captures if it has no depth left."""
    first = state[ROOT_ROW] ^ (ply & 1) << 3
    end = state[END + ply]
    last = state[LAST + ply]
    rank = 2
    while rank < 8:
        row = first + rank
        pawns = state[row - 1]
        if pawns:
            victims = state[row ^ OTHER_SIDE]
            skipped = last >> TARGET_SHIFT & 255 if rank == 5 and last >> DOUBLE_SHIFT & 1 else 0
            ways = _STEP
            if state[LEFT + ply]:
                ways = _DOUBLE_STEP + 1 if rank == 2 else _DOUBLE_STEP
            targets = unsafe = way = 0
            while way < ways:
                if way < _STEP:
                    targets = (pawns << 1 if way else pawns >> 1) & (victims | skipped)
                else:
                    if way == _DOUBLE_STEP:
                        pawns &= (state[row] | victims) ^ 255
                        row += 1
                    targets = pawns & ((state[row] | state[row ^ OTHER_SIDE]) ^ 255)
                    guards = state[(row + 1) ^ OTHER_SIDE] if rank < 7 else 0
                    helpers = state[row - 1]
                    unsafe = (guards << 1 | guards >> 1) & ((helpers << 1 | helpers >> 1) ^ 255)
                while targets:
                    target = targets & (256 - targets)
                    targets ^= target
                    move = row << ROW_SHIFT | target << TARGET_SHIFT
                    order = 0
                    if way < _STEP:
                        order = _CAPTURE
                        move |= (target >> 1 if way else target << 1) | 1 << CAPTURE_SHIFT
                        if target == skipped:
                            move |= 1 << PASSING_SHIFT
                    else:
                        if move >> TARGET_SHIFT == state[KILLER + ply]:
                            order = _KILLER
                        elif not target & unsafe:
                            order = _SAFE
                            if (target << 1 | target >> 1) & state[row]:
                                order += _ABREAST
                        move |= target | (way - _STEP) << DOUBLE_SHIFT
                    if move >> TARGET_SHIFT & SQUARE_MASK == favourite:
                        order = _FAVOURITE
                    state[end] = move | (order + (rank >> 1)) << ORDER_SHIFT
                    end += 1
                way += 1
        rank += 1
    state[END + ply] = end


@kernel
def toggle(state: ptr32, move: int) -> None:
    """Make a move, or take it back."""
    row = move >> ROW_SHIFT & 15
    target = move >> TARGET_SHIFT & 255
    state[row] ^= target
    state[row - 1 - (move >> DOUBLE_SHIFT & 1)] ^= move & 255
    if move >> CAPTURE_SHIFT & 1:
        state[(row - (move >> PASSING_SHIFT & 1)) ^ OTHER_SIDE] ^= target
