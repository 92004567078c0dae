"""What a pawns8 position is worth, and which races are already decided."""

from pegpad_games.kernel import const, kernel, ptr8, ptr32
from pegpad_games.pawns.chessboard.frames import EVEN, NOISE, OTHER_SIDE, ROOT_ROW, SALT, TOP
from pegpad_games.pawns.frames import PROVED

_PAWN = const(70)
# For each rank that a pawn has gained, times itself.
_ADVANCE = const(2)
_INNER_FILE = const(10)
_INNER_FILES = const(0x7E)
# Beside a pawn of its own, or guarded by one.
_CONNECTED = const(4)
# For each step that can be made safely. The side that runs out of them must give up a pawn.
_SPARE_STEP = const(8)
# A file on which pawns that advance together will force one of them through.
_MAJORITY = const(50)
_FREE_PAWN = const(200)
_RACE_STEP = const(25)
# For the free pawn that will arrive first.
_RACE_LEAD = const(100)
_NEVER = const(7)


@kernel
def evaluate(state: ptr32, counts: ptr8, ply: int) -> int:
    """The value for the side to move. Within `PROVED` of an end, the game ends at least so soon.

    Each side's pawns are swept up the board together, all files at once.
    """
    first = state[ROOT_ROW] ^ (ply & 1) << 3
    total = 0
    # For each side, in steps from the far rank: the foremost pawn, and the foremost free one.
    nearest = race = own_nearest = own_race = 0
    start = first
    while True:
        # Pawns that nothing has stopped so far: going alone, and going with their neighbours.
        free = escorted = behind = 0
        nearest = _NEVER
        facing = state[(start + 2) ^ OTHER_SIDE]
        rank = 1
        while rank < 7:
            pawns = state[start + rank]
            if pawns:
                nearest = 7 - rank
                behind |= pawns
                total += (
                    counts[pawns] * (_PAWN + _ADVANCE * rank * rank)
                    + counts[pawns & _INNER_FILES] * _INNER_FILE
                    + counts[pawns & (behind << 1 | behind >> 1)] * _CONNECTED * rank
                )
                escorted |= pawns
                # An attacked pawn gets away only if it is its turn.
                free |= pawns if start == first else pawns & ((facing << 1 | facing >> 1) ^ 255)
            behind = pawns
            guards = state[(start + rank + 2) ^ OTHER_SIDE] if rank < 5 else 0
            if escorted:
                attacked = guards << 1 | guards >> 1
                free &= (facing | attacked) ^ 255
                left, right = escorted << 1, escorted >> 1
                outnumbered = attacked & ((left | right) ^ 255)
                outnumbered |= guards << 1 & guards >> 1 & ((left & right) ^ 255)
                escorted &= (facing | outnumbered) ^ 255
                total += counts[free] * _SPARE_STEP
            facing = guards
            rank += 1
        race = _NEVER
        if free:
            race = nearest
            while not state[start + 7 - race] & free:
                race += 1
            total += _FREE_PAWN - race * _RACE_STEP
        elif escorted:
            total += _MAJORITY
        # The double step.
        if nearest == 6:
            nearest = 5
        if race == 6:
            race = 5
        if start != first:
            break
        own_nearest = nearest
        own_race = race
        total = 0 - total
        start ^= 8
    total = 0 - total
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
