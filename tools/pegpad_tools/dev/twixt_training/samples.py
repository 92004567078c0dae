"""Turns a position into what the learning needs: which weights had a say, and how they combine."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegpad_games.twixt.layout import HOLES
from pegpad_games.twixt.opponent import memory as place
from pegpad_games.twixt.opponent import weights_layout as at
from pegpad_tools.dev.twixt_training import shapes
from pegpad_tools.dev.twixt_training.native import Listener, NativeSearch

# A route that depends on more nodes than this is not learned from.
MOST_STEPS = 10
# A second way that costs this much more is as none.
_NO_CHOICE = 200

Indexes = NDArray[np.uint16]


@dataclass
class Route:
    """The nodes that its cost depends on, in order. Step 0 is the near border."""

    # A row for each: the step before and the gap of the best way, the same of the second way (or
    # -1 for the gap), and the step where they part.
    steps: list[tuple[int, int, int, int, int]] = field(default_factory=list)
    tolls: list[int] = field(default_factory=list)
    # The weights that each gap read: where its part ends, and all of them.
    ends: list[int] = field(default_factory=list)
    addresses: Indexes = field(default_factory=lambda: np.zeros(0, np.uint16))


class Position(NamedTuple):
    """As the mover has it. In its chance a draw counts half."""

    own: Route
    enemy: Route
    phase: int
    chance: float


@dataclass
class Choice:
    """For each weight that added to an open hole's appeal: its address, its urgency's, the hole."""

    addresses: Indexes
    urgencies: Indexes
    holes: Indexes
    # The holes are numbered from 1. Number 0 stands for all that no weight reached.
    count: int
    unreached: int
    best: int


@cache
def is_appeal() -> NDArray[np.bool_]:
    """By address."""
    flags = np.zeros(shapes.size(), bool)
    flags[at.NEAR_LAST : at.TABLES] = True
    flags[[entry.address for entry in shapes.entries() if entry.along & entry.across & 1]] = True
    return flags


def route_of(search: NativeSearch, listener: Listener, side: int) -> Route | None:
    """Of a search that has just loaded its position. The side is 0 or 1."""
    memory, kernels, route = search.memory, listener.kernels, Route()
    block = place.SIDES + side * place.SIDE_SIZE
    if kernels.best_route(memory, search.weights, block) >= place.NO_ROUTE:
        return route
    ways: dict[int, tuple[int, int, int]] = {}
    wanted = [place.FAR_BORDER]
    for node in wanted:
        second, parent = memory[place.SECOND_OFFER + node], memory[place.PARENT + node]
        if second < min(place.NO_ROUTE, memory[place.OFFER + node] + _NO_CHOICE):
            gap = memory[place.SECOND_VIA + node]
            ends = memory[gap + place.ENDS]
            ways[node] = gap, (ends ^ ends >> 8 ^ node) & 255, kernels.fork_of(memory, node)
        else:
            ways[node] = 0, parent, parent
        wanted += {parent, ways[node][1]} - {place.NEAR_BORDER, *wanted}
    if len(wanted) > MOST_STEPS:
        return None
    order = [place.NEAR_BORDER, *sorted(wanted, key=lambda node: memory[place.RANK + node])]
    listener.take()

    def add(gap: int) -> int:
        kernels.measure(memory, search.weights, gap)
        # The last weight that a gap reads is CURVE, which belongs to neither lane.
        route.ends.append(len(listener) - len(route.ends) - 1)
        route.tolls.append((memory[gap + place.SPAN] & 31) + 2)
        return len(route.ends) - 1

    for node in order[1:]:
        second_gap, second, fork = ways[node]
        best = order.index(memory[place.PARENT + node]), add(memory[place.VIA + node])
        other = order.index(second), add(second_gap) if second_gap else -1
        route.steps.append((*best, *other, order.index(fork)))
    addresses = listener.take()[:, 0]
    route.addresses = addresses[addresses != at.CURVE]
    return route


def choice_of(search: NativeSearch, listener: Listener, best: int) -> Choice:
    """The same for the appeal of each move, of which a search found this one best."""
    memory, kernels = search.memory, listener.kernels
    kernels.judge(memory, search.weights)
    listener.take()
    kernels.list_moves(memory, search.weights, place.ROOT_MOVES, place.ROOT_WIDTH)
    addresses, holes = listener.take().T
    # An urgency is read once, before the table that it multiplies.
    is_urgency = (addresses >= at.URGENCY) & (addresses < at.NEAR_LAST)
    urgencies = np.append(np.uint16(0), addresses[is_urgency])[np.cumsum(is_urgency)]
    urgencies[addresses < at.TABLES] = 0
    cells = np.ctypeslib.as_array(memory)[place.BOARD : place.BOARD + HOLES]
    is_open = cells & (place.OWNERS | place.CLOSED << memory[place.MOVER]) == 0
    counts = is_appeal()[addresses] & is_open[holes]
    is_reached = np.zeros(HOLES, bool)
    is_reached[holes[counts]] = True
    numbers = (np.cumsum(is_reached) * is_reached).astype(np.uint16)
    reached = int(is_reached.sum())
    return Choice(
        addresses[counts],
        urgencies[counts],
        numbers[holes[counts]],
        reached + 1,
        int(is_open.sum()) - reached,
        int(numbers[best]),
    )
