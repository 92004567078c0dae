"""What a pawns8 position is worth, and which races are already decided.

With no king to chase it, a pawn with a free path wins unless another is quicker. Short of that the
game is about spare moves: the side that runs out of safe steps has to give a pawn away.
"""

from pegpad_games.kernel import const, kernel, ptr8, ptr32
from pegpad_games.pawns.chessboard.frames import EVEN, NOISE, OTHER_SIDE, ROOT_ROW, SALT, TOP
from pegpad_games.pawns.frames import PROVED

_PAWN = const(92)
# For a pawn that can step safely now; and for each square that pawns can reach, alone or escorted.
_SAFE_STEP = const(23)
_LONE_REACH = const(6)
_ESCORTED_REACH = const(9)
# For each rank: a pawn beside another, and one whose next square is guarded.
_ABREAST = const(4)
_HOLDING = const(3)
# Pawns that will force one of their number through, and a pawn whose path is free already.
_MAJORITY = const(25)
_FREE_PAWN = const(280)
_RACE_STEP = const(25)
# For the free pawn that will arrive first.
_RACE_LEAD = const(60)
_NEVER = const(7)


@kernel
def evaluate(state: ptr32, counts: ptr8, ply: int) -> int:
    """The value for the side to move. Within `PROVED` of an end, the game ends at least so soon.

    Each side's pawns are swept up the board, all files at once, and drop out as they are stopped.
    """
    first = state[ROOT_ROW] ^ (ply & 1) << 3
    start = first
    # In moves from the far rank: a side's foremost pawn, and its foremost free one.
    total = nearest = race = own_nearest = own_race = 0
    while True:
        free = escorted = 0
        nearest = race = _NEVER
        facing = state[(start + 2) ^ OTHER_SIDE]
        rank = 1
        while rank < 7:
            pawns = state[start + rank]
            guards = state[(start + rank + 2) ^ OTHER_SIDE] if rank < 5 else 0
            if pawns | escorted:
                guarded = guards << 1 | guards >> 1
                safe = (facing | guarded) ^ 255
                if pawns:
                    nearest = 7 - rank
                    total += counts[pawns] * _PAWN + counts[pawns & safe] * _SAFE_STEP
                    total += rank * (
                        counts[pawns & (pawns << 1 | pawns >> 1)] * _ABREAST
                        + counts[pawns & guarded] * _HOLDING
                    )
                    escorted |= pawns
                    # An attacked pawn gets away only if it is its turn.
                    free |= pawns if start == first else pawns & ((facing << 1 | facing >> 1) ^ 255)
                free &= safe
                if guards:
                    # A guarded square takes a neighbour for each of its guards.
                    left = escorted << 1
                    right = escorted >> 1
                    safe |= (left & right | (left | right) & (guards << 1 ^ guards >> 1)) & (
                        facing ^ 255
                    )
                escorted &= safe
                total += counts[free] * _LONE_REACH + counts[escorted] * _ESCORTED_REACH
            facing = guards
            rank += 1
        if free:
            race = nearest
            while not state[start + 7 - race] & free:
                race += 1
            total += _FREE_PAWN - race * _RACE_STEP
        elif escorted:
            total += _MAJORITY
        # A pawn at home has the double step.
        if nearest == 6:
            nearest = 5
        if race == 6:
            race = 5
        total = 0 - total
        if start != first:
            break
        own_nearest = nearest
        own_race = race
        start ^= 8
    # Only a side's foremost pawn is safe from one that captures its way into its path.
    if own_race < _NEVER and own_race <= race:
        if own_race == own_nearest and own_race <= nearest:
            return TOP + 1 - ply - 2 * own_race
        total += _RACE_LEAD
    elif race < _NEVER:
        if race == nearest and race < own_nearest:
            return ply + 2 * race
        total -= _RACE_LEAD
    total += EVEN - (state[NOISE] >> 1) + ((total & 0xFFF) * state[SALT] >> 9 & state[NOISE])
    if total < PROVED:
        return PROVED
    return total if total < TOP - PROVED else TOP - PROVED
