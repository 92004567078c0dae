"""Alpha-beta on an explicit stack. A likely move uses little depth, so forcing lines run long."""

from pegpad_games.kernel import const, kernel, ptr8, ptr16
from pegpad_games.twixt.opponent.board import place
from pegpad_games.twixt.opponent.candidates import propose
from pegpad_games.twixt.opponent.memory import (
    ADD,
    ALL_LINKS,
    ALPHA,
    BEST_INDEX,
    BEST_VALUE,
    BETA,
    BOTH_VIEWS,
    CHAIN,
    COUNT,
    DEPTH,
    ENEMY_SCALE,
    HASH,
    HINT_MASK,
    HINTS,
    HOLE,
    HOLE_BITS,
    IN_FULL,
    INDEX,
    LAST_MOVE,
    MOVES,
    NODES,
    PARENT,
    REMOVE,
    ROOT,
    TEMPO,
    TOP_FRAME,
    VIEW,
    WORDS_SIZE,
    WORK,
    ZERO,
)
from pegpad_games.twixt.opponent.routes import sweep
from pegpad_games.twixt.opponent.weights import WEIGHTS

_WIDTH = const(8)
# A move that would overdraw the depth by more than this is not tried.
_OVERDRAFT = const(12)
# The depth used up by a move that has been, or may be, the best.
_TRUSTED = const(7)


@kernel
def advance(cells: ptr8, words: ptr16, work: int) -> int:
    """Search until WORK reaches `work`. Returns 1 once the root's moves have all been tried."""
    frame = words[TOP_FRAME]
    weights = ptr8(WEIGHTS)
    while words[WORK] < work:
        index = words[frame + INDEX]
        move = words[frame + MOVES + index]
        used = move >> HOLE_BITS
        if used > _TRUSTED and (words[frame + IN_FULL] or not index):
            used = _TRUSTED
        depth = words[frame + DEPTH] - used
        if (
            index < words[frame + COUNT]
            and words[frame + ALPHA] < words[frame + BETA]
            and (depth > ZERO - _OVERDRAFT or frame == ROOT or not index)
        ):
            view = words[frame + VIEW]
            cell = view + (move & HOLE)
            place(cells, words, cell, ALL_LINKS | ADD)
            words[NODES] += 1
            words[WORK] += 8
            value = int(sweep(cells, words, view))
            if value:
                view = BOTH_VIEWS - view
                value = int(sweep(cells, words, view)) * 16 - value * weights[ENEMY_SCALE] >> 2
                value += ZERO + 128 - weights[TEMPO] * 2
                child = frame + MOVES + words[frame + COUNT]
                if depth > ZERO and child < WORDS_SIZE - MOVES - _WIDTH - 1:
                    words[child + VIEW] = view
                    words[child + LAST_MOVE] = cell
                    count = int(propose(cells, words, child, _WIDTH))
                    if count:
                        hint = cells[HINTS + (words[HASH] & HINT_MASK)]
                        slot = child + MOVES + count - 1
                        while slot > child + MOVES:
                            move = words[slot]
                            if move & 255 == hint:
                                words[slot] = words[slot - 1]
                                words[slot - 1] = move
                            slot -= 1
                        words[child + COUNT] = count
                        words[child + PARENT] = frame
                        words[child + DEPTH] = depth
                        words[child + ALPHA] = 2 * ZERO - words[frame + BETA]
                        words[child + BETA] = 2 * ZERO - words[frame + ALPHA]
                        words[child + BEST_VALUE] = 0
                        words[child + INDEX] = 0
                        words[child + IN_FULL] = 0
                        frame = child
                        continue
            else:
                value = ZERO + CHAIN - (words[ROOT + DEPTH] - depth)
        elif frame == ROOT:
            words[TOP_FRAME] = frame
            return 1
        else:
            best = words[frame + MOVES + words[frame + BEST_INDEX]]
            cells[HINTS + (words[HASH] & HINT_MASK)] = best & 255
            value = 2 * ZERO - words[frame + BEST_VALUE]
            cell = words[frame + LAST_MOVE]
            frame = words[frame + PARENT]
            index = words[frame + INDEX]
        place(cells, words, cell, ALL_LINKS | REMOVE)
        if value > words[frame + ALPHA]:
            if index and not words[frame + IN_FULL] and words[frame + DEPTH] > ZERO + _TRUSTED:
                # An unlikely move did well in a short search: look again.
                words[frame + IN_FULL] = 1
                continue
            words[frame + ALPHA] = value
        if value > words[frame + BEST_VALUE]:
            words[frame + BEST_VALUE] = value
            words[frame + BEST_INDEX] = index
        words[frame + IN_FULL] = 0
        words[frame + INDEX] = index + 1
    words[TOP_FRAME] = frame
    return 0
