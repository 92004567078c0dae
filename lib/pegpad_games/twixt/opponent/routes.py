"""Finds each side's cheapest route over its gaps, and from the two who is ahead."""

from pegpad_games.kernel import const, kernel, ptr8, ptr16
from pegpad_games.twixt.opponent.memory import (
    CEILING,
    CHAIN,
    COST,
    DEAREST,
    DICE,
    ENDS,
    FAR_BORDER,
    FAR_LINE,
    GAP_END,
    GAP_SIZE,
    GAPS,
    HAZE,
    KEY,
    LONGEST_ROUTE,
    LOYALTY,
    MOVER,
    NEAR_BORDER,
    NO_ROUTE,
    NODE_COUNT,
    OFFER,
    PARENT,
    PEG_COUNT,
    RANK,
    ROUTE,
    SECOND_OFFER,
    SECOND_VIA,
    SIDE_SIZE,
    SIDES,
    VIA,
    WORK,
)
from pegpad_games.twixt.opponent.weights_layout import (
    CHOICE_CAP,
    CHOICE_FADE,
    CHOICE_SHARE,
    ENEMY_DEAREST,
    ENEMY_ROUTE,
    OWN_DEAREST,
    OWN_ROUTE,
    SIGN_BIAS,
    STAGES,
    SURE,
    SURE_FADE,
    TEMPO,
    TRUST,
)

# Beyond what is sure, a lead counts for so many halvings less.
UNSURE_SHIFT = const(3)


@kernel
def judge(memory: ptr16, weights: ptr8) -> int:
    """The value of the position to the mover."""
    side = memory[MOVER]
    own_block = side * SIDE_SIZE + SIDES
    enemy_block = SIDES * 2 + SIDE_SIZE - own_block
    enemy = int(best_route(memory, weights, enemy_block))
    if not enemy:
        return 0 - CHAIN
    own = int(best_route(memory, weights, own_block))
    value = (weights[OWN_ROUTE] - SIGN_BIAS) * own
    value += (weights[ENEMY_ROUTE] - SIGN_BIAS) * enemy
    value += (weights[OWN_DEAREST] - SIGN_BIAS) * memory[own_block + DEAREST]
    value += (weights[ENEMY_DEAREST] - SIGN_BIAS) * memory[enemy_block + DEAREST]
    phase = int(phase_of(memory))
    value = (value >> 5) * (weights[phase + TRUST] - SIGN_BIAS) >> 6
    value += (weights[phase + TEMPO] - SIGN_BIAS) * 2
    # Heading for home bends the costs, so then only the search's result is tempered.
    if not memory[LOYALTY]:
        value = int(tempered(weights, value, own if value > 0 else enemy))
    luck = ((memory[KEY] ^ memory[DICE]) * 9973 >> 11 & 255) - 128
    return value + (luck * memory[HAZE] >> 7)


@kernel
def tempered(weights: ptr8, value: int, leaders_cost: int) -> int:
    """The value, given that the side ahead may never get through."""
    sure = weights[SURE] * 4 - (leaders_cost * weights[SURE_FADE] >> 5)
    if sure < 0:
        sure = 0
    if value > sure:
        return sure + (value - sure >> UNSURE_SHIFT)
    if value + sure < 0:
        return (value + sure >> UNSURE_SHIFT) - sure
    return value


@kernel
def phase_of(memory: ptr16) -> int:
    """The place in the tables TEMPO and TRUST."""
    size = memory[SIDES + FAR_LINE] + memory[SIDES + SIDE_SIZE + FAR_LINE] >> 3
    stage = memory[PEG_COUNT] >> 1
    return size * STAGES + (stage if stage < STAGES else STAGES - 1)


@kernel
def best_route(memory: ptr16, weights: ptr8, block: int) -> int:
    """Dijkstra's search from border to border. It returns the cost, and lists the gaps in ROUTE."""
    count = memory[block + NODE_COUNT]
    node = 0
    while node < count:
        memory[node + OFFER] = NO_ROUTE
        memory[node + SECOND_OFFER] = NO_ROUTE
        memory[node + RANK] = 0
        node += 1
    memory[NEAR_BORDER + OFFER] = 0
    memory[NEAR_BORDER + RANK] = 1
    end = memory[block + GAP_END]
    node = NEAR_BORDER
    most_bonus = weights[CHOICE_CAP] * weights[CHOICE_SHARE]
    rank = 1
    cost = 0
    while node != FAR_BORDER and cost < NO_ROUTE:
        gap = block + GAPS
        while gap < end:
            ends = memory[gap + ENDS]
            if ends & 255 == node or ends >> 8 == node:
                other = (ends ^ ends >> 8 ^ node) & 255
                offer = memory[gap + COST] + cost
                if offer < memory[other + SECOND_OFFER] and not memory[other + RANK]:
                    if offer < memory[other + OFFER]:
                        memory[other + SECOND_OFFER] = memory[other + OFFER]
                        memory[other + SECOND_VIA] = memory[other + VIA]
                        memory[other + OFFER] = offer
                        memory[other + VIA] = gap
                        memory[other + PARENT] = node
                    else:
                        memory[other + SECOND_OFFER] = offer
                        memory[other + SECOND_VIA] = gap
            gap += GAP_SIZE
        cost = NO_ROUTE
        other = count
        while other > FAR_BORDER:
            other -= 1
            if memory[other + OFFER] <= cost and not memory[other + RANK]:
                cost = memory[other + OFFER]
                node = other
        rank += 1
        memory[node + RANK] = rank
        # A choice of two ways is worth more than the better one.
        fade = (memory[node + SECOND_OFFER] - cost) * weights[CHOICE_FADE]
        if memory[node + SECOND_OFFER] < NO_ROUTE and fade < most_bonus:
            apart = cost - memory[int(fork_of(memory, node)) + OFFER]
            if apart > weights[CHOICE_CAP]:
                apart = weights[CHOICE_CAP]
            if apart * weights[CHOICE_SHARE] > fade:
                cost -= apart * weights[CHOICE_SHARE] - fade >> 6
                memory[node + OFFER] = cost
    memory[WORK] += ((end - block - GAPS >> 4) + count + 12) * rank

    at = block + ROUTE
    dearest = 0
    while node != NEAR_BORDER and cost < NO_ROUTE:
        gap = memory[node + VIA]
        if memory[gap + COST] > dearest:
            dearest = memory[gap + COST]
        if memory[gap + COST] and at < block + (ROUTE + LONGEST_ROUTE):
            memory[at] = gap
            at += 1
        node = memory[node + PARENT]
    memory[at] = 0
    if cost >= memory[block + CEILING]:
        cost = memory[block + CEILING]
        dearest = cost >> 1
    memory[block + DEAREST] = dearest
    return cost


@kernel
def fork_of(memory: ptr16, node: int) -> int:
    """Where the best two ways to the node part."""
    ends = memory[memory[node + SECOND_VIA] + ENDS]
    second = (ends ^ ends >> 8 ^ node) & 255
    first = memory[node + PARENT]
    while first != second:
        if memory[first + RANK] > memory[second + RANK]:
            first = memory[first + PARENT]
        else:
            second = memory[second + PARENT]
    return first
