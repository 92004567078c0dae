"""Proves that a peg wins against every defence: ladders, edge templates and double threats.

The attacker tries only a few likely pegs, so a win can be missed, but one that is found is certain.
The defender first passes. The proof that follows has a zone: the holes where a peg of his could
matter, by taking a hole that it needs or by helping to cross one of its links. Only pegs in that
zone need an answer, and of those only the ones that lie in the zone of each answer too.
"""

from pegpad_games.kernel import const, kernel, ptr8, ptr16
from pegpad_games.twixt.layout import BIAS, CROSSINGS
from pegpad_games.twixt.opponent.board import links_for
from pegpad_games.twixt.opponent.candidates import list_moves
from pegpad_games.twixt.opponent.lanes import pegs_lacking
from pegpad_games.twixt.opponent.memory import (
    BOARD,
    CHAIN,
    CLOSED,
    FRAME,
    FRAMES,
    HOLE,
    LAST,
    MEMORY_SIZE,
    MOST_PEGS,
    MOVER,
    OWN_LINKS_BAR,
    OWNER,
    OWNERS,
    PROOF_FRAME_SIZE,
    PROOF_STEP,
    ROUTE,
    SCRATCH,
    SIDE_SIZE,
    SIDES,
    WAYS,
    WORK,
    ZONES,
)
from pegpad_games.twixt.opponent.moves import play, take_back
from pegpad_games.twixt.opponent.routes import judge
from pegpad_games.twixt.opponent.walk import value_of

# The proof takes the place of the search's stack. It has a frame for each of the attacker's pegs:
# the pegs that he has left, where the frame's zone begins and ends, the defence in hand (0 is the
# pass), the next attack, and the list of attacks, which with its 0 fills the frame.
_PEGS = const(0)
_ZONE = const(1)
ZONE_END = const(2)
_DEFENCE = const(3)
_SLOT = const(4)
_ATTACKS = const(5)
_WIDTH = const(3)
# Marks the holes of a zone that still need an answer.
_OPEN = const(1024)

# The steps. The last two are how a frame ends, and with FRAME at 0 how the proof ended.
_LIST = const(0)
_ATTACK = const(1)
_ALL_ANSWERED = const(2)
_FAILED = const(3)
SUCCEEDED = const(4)

# An attack that leaves less than this is not followed.
_LEAST_VALUE = const(-32)


@kernel
def begin_proof(memory: ptr16, hole: int, pegs: int) -> None:
    """That the mover wins within so many pegs, the first in this hole; or in any, if that is 0."""
    memory[FRAME] = FRAMES
    memory[FRAMES + _PEGS] = pegs
    memory[FRAMES + _ZONE] = ZONES
    memory[FRAMES + _SLOT] = FRAMES + _ATTACKS
    memory[FRAMES + _ATTACKS] = hole
    memory[FRAMES + _ATTACKS + 1] = 0
    memory[PROOF_STEP] = _ATTACK if hole else _LIST


@kernel
def prove(memory: ptr16, weights: ptr8, allowance: int) -> int:
    """Go on until the proof ends or that much work is done. Returns the work."""
    work = 0
    while memory[FRAME] and work < allowance:
        frame = memory[FRAME]
        step = memory[PROOF_STEP]
        if step == _LIST:
            step = _FAILED
            if int(judge(memory, weights)) > _LEAST_VALUE:  # noqa: SIM102
                if int(_pegs_to_go(memory, memory[MOVER])) <= memory[frame + _PEGS]:
                    list_moves(memory, weights, frame + _ATTACKS, _WIDTH)
                    memory[frame + _SLOT] = frame + _ATTACKS
                    step = _ATTACK
        elif step == _ATTACK:
            step = int(_attack(memory, weights, frame))
        elif step == _ALL_ANSWERED:
            step = SUCCEEDED if int(_add_attack_to_zone(memory, frame)) else _ATTACK
            take_back(memory, weights)
        elif frame == FRAMES:
            memory[FRAME] = 0
        else:
            frame -= PROOF_FRAME_SIZE
            memory[FRAME] = frame
            if memory[frame + _DEFENCE]:
                take_back(memory, weights)
            else:
                memory[MOVER] ^= 1
            if step == SUCCEEDED:
                step = int(_defend(memory, weights, frame, int(_next_defence(memory, frame))))
            else:
                take_back(memory, weights)
                step = _ATTACK
        memory[PROOF_STEP] = step
        work += memory[WORK] + 20
        memory[WORK] = 0
    return work


@kernel
def _attack(memory: ptr16, weights: ptr8, frame: int) -> int:
    """Play the next attack, and return the next step."""
    side = memory[MOVER]
    hole = memory[memory[frame + _SLOT]] & HOLE
    if not hole:
        return _FAILED
    memory[frame + _SLOT] += 1
    memory[frame + ZONE_END] = memory[frame + _ZONE]
    value = int(value_of(memory, weights, hole))
    if value == CHAIN:
        return _ALL_ANSWERED
    if value > _LEAST_VALUE and int(_pegs_to_go(memory, side)) < memory[frame + _PEGS]:
        return int(_defend(memory, weights, frame, 0))
    take_back(memory, weights)
    return _ATTACK


@kernel
def _defend(memory: ptr16, weights: ptr8, frame: int, hole: int) -> int:
    """Play a defence, and return the next step. 0 is the pass, and -1 says that none is left."""
    if hole < 0:
        return _ALL_ANSWERED
    memory[frame + _DEFENCE] = hole
    if hole:
        # The answer must also hold with fewer of his pegs about, so none of his links may bar him.
        own_links_bar = memory[OWN_LINKS_BAR]
        memory[OWN_LINKS_BAR] = 0
        ways = int(links_for(memory, hole, memory[MOVER]))
        memory[OWN_LINKS_BAR] = own_links_bar
        play(memory, weights, hole, ways)
    else:
        memory[MOVER] ^= 1
    below = frame + PROOF_FRAME_SIZE
    memory[FRAME] = below
    memory[below + _PEGS] = memory[frame + _PEGS] - 1
    memory[below + _ZONE] = memory[frame + ZONE_END]
    return _LIST


@kernel
def _pegs_to_go(memory: ptr16, side: int) -> int:
    """The fewest that its best route needs; with no route, more than any proof has."""
    pegs = 0
    at = side * SIDE_SIZE + (SIDES + ROUTE)
    while memory[at]:
        pegs += int(pegs_lacking(memory, memory[at]))
        at += 1
    return pegs if pegs else MOST_PEGS + 1


@kernel
def _next_defence(memory: ptr16, frame: int) -> int:
    """Take in the zone of the answer just proved. Returns a hole that still needs one, or -1."""
    end = memory[frame + ZONE_END]
    answer_end = memory[frame + (PROOF_FRAME_SIZE + ZONE_END)]
    memory[WORK] += (answer_end - memory[frame + _ZONE]) * 3
    at = end
    while at < answer_end:
        memory[memory[at] + SCRATCH] = 1
        at += 1
    defence = -1
    at = memory[frame + _ZONE]
    while at < end:
        hole = memory[at] & HOLE
        if not memory[hole + SCRATCH] or hole == memory[frame + _DEFENCE]:
            memory[at] = hole
        elif memory[at] & _OPEN:
            defence = hole
        memory[hole + SCRATCH] = 0
        at += 1
    while at < answer_end:
        hole = memory[at]
        if memory[hole + SCRATCH]:
            memory[hole + SCRATCH] = 0
            memory[end] = hole
            if not memory[frame + _DEFENCE] and not memory[hole + BOARD] & CLOSED << memory[MOVER]:
                memory[end] += _OPEN
                defence = hole
            end += 1
        at += 1
    memory[frame + ZONE_END] = end
    return defence


@kernel
def _add_attack_to_zone(memory: ptr16, frame: int) -> int:
    """Add the peg just played and what could cross its links. False if it cannot be relied on."""
    peg = memory[memory[LAST]]
    defender = OWNER << memory[MOVER]
    unusable = CLOSED << memory[MOVER] | OWNERS
    end = memory[frame + ZONE_END]
    memory[WORK] += 100
    way = 0
    while way < 8:
        pair = way * 8 + (WAYS + CROSSINGS)
        last_pair = pair + 8 if memory[peg + BOARD] >> way & 1 else pair
        while pair < last_pair:
            if end + 6 > MEMORY_SIZE:
                return 0
            # Every crossing link has an end beside this link. Without that end there is none.
            beside = memory[pair] + peg - BIAS
            owner = memory[beside + BOARD] & OWNERS
            if not memory[beside + BOARD] & unusable:
                memory[end] = beside
                end += 1
            crossing = 0 if owner and owner != OWNERS else 8
            while crossing < 8:
                other = memory[crossing + WAYS] + beside - BIAS
                if memory[pair + 1] >> crossing & 1:
                    if owner == defender and not memory[other + BOARD] & unusable:
                        memory[end] = other
                        end += 1
                    elif owner != defender and memory[other + BOARD] & OWNERS == owner:  # noqa: SIM102
                        # Against another defence these two pegs might be linked, and in the way.
                        if memory[OWN_LINKS_BAR]:
                            return 0
                crossing += 1
            pair += 2
        way += 1
    if end == MEMORY_SIZE:
        return 0
    memory[end] = peg
    memory[frame + ZONE_END] = end + 1
    return 1
