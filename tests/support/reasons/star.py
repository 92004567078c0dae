"""Chinese Checkers. A hole is three coordinates that add up to 0, the first being its row."""

from copy import copy
from functools import cache
from itertools import pairwise, permutations

from support.reasons import options, rings

DIRECTIONS = list(permutations((1, 0, -1)))
SEATS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
# Clockwise from the bottom: the coordinate that is greatest or least in that point.
POINTS = ((0, 1), (2, -1), (1, 1), (0, -1), (2, 1), (1, -1))


def start(spec):
    chosen = options(spec)
    return Position(4 if chosen["marbles"] == "10" else 3, int(chosen["players"]), chosen["block"])


def steps(one, other):
    return max(abs(a - b) for a, b in zip(one, other))


@cache
def holes_by_name(edge):
    """Two triangles, one over the other. To the right, the second coordinate falls."""
    named, span = {}, range(-2 * edge, 2 * edge + 1)
    for letter, row in zip("abcdefghijklmnopq", span):
        line = [(row, -right - row, right) for right in span]
        line = [hole for hole in line if min(hole) >= -edge or max(hole) <= edge]
        named |= {f"{letter}{place}": hole for place, hole in enumerate(line, 1)}
    return named


@cache
def neighbours(edge):
    """By hole, in each direction: the next hole, and the one behind that or None."""
    holes, found = set(holes_by_name(edge).values()), {}
    for hole in holes:
        rays = [
            [tuple(a + far * b for a, b in zip(hole, way)) for far in (1, 2)] for way in DIRECTIONS
        ]
        found[hole] = [(one, two if two in holes else None) for one, two in rays if one in holes]
    return found


class Position:
    def __init__(self, edge, sides, block):
        self.edge, self.sides, self.swaps, self.side = edge, sides, block == "swap", 1
        self.names, self.near = holes_by_name(edge), neighbours(edge)
        self.marbles, self.targets, self.tips = {}, {}, {}
        for side, seat in enumerate(SEATS[sides], 1):
            axis, sign = POINTS[seat]
            self.marbles |= {hole: side for hole in self.near if hole[axis] * sign > edge}
            self.targets[side] = {hole for hole in self.near if hole[axis] * sign < -edge}
            self.tips[side] = min(self.near, key=lambda hole: hole[axis] * sign)

    def ends(self, turn):
        return [self.names[name] for name in turn.split("-")]

    def after(self, turn):
        after = copy(self)
        after.side, after.marbles = self.side % self.sides + 1, dict(self.marbles)
        if turn != "pass":
            origin, landing = self.ends(turn)
            del after.marbles[origin]
            if landing in self.marbles:
                after.marbles[origin] = self.marbles[landing]
            after.marbles[landing] = self.side
        return after

    def own(self, side):
        return [hole for hole, owner in self.marbles.items() if owner == side]

    def to_go(self, hole, side):
        return steps(hole, self.tips[side])

    def landings(self, origin):
        """The fewest hops to each, which are none for a step."""
        marbles, side = self.marbles, self.marbles[origin]
        target = self.targets[side]

        def is_open(hole):
            return hole not in marbles or (self.swaps and hole in target and marbles[hole] != side)

        hops, queue = {origin: 0}, [origin]
        for hole in queue:
            for over, end in self.near[hole]:
                if end and over in marbles and over != origin and end not in hops and is_open(end):
                    hops[end] = hops[hole] + 1
                    queue += [end] * (end not in marbles)
        del hops[origin]
        hops |= {step: 0 for step, _ in self.near[origin] if is_open(step)}
        return {end: count for end, count in hops.items() if end in target or origin not in target}

    def best(self, side):
        """The most that a move gains, and the hops of each such move by its ends."""
        gains = {}
        for origin in self.own(side):
            for end, hops in self.landings(origin).items():
                gain = self.to_go(origin, side) - self.to_go(end, side)
                gains.setdefault(gain, {})[origin, end] = hops
        return max(gains.items(), default=(0, {}))

    def has_won(self, side):
        target, own = self.targets[side], self.own(side)
        if self.swaps:
            return set(own) == target
        others = self.marbles.keys() - own
        reached = set(own)
        for hole in own:
            for step, behind in self.near[hole]:
                end = behind if step in others else step
                if end and end not in others and end not in reached:
                    reached.add(end)
                    own.append(end)
        return target & set(self.own(side)) and not (target - self.marbles.keys()) & reached


def ends(move):
    return move.before.ends(move.turn)


def gain(move):
    """A pass has none, and fails every comparison."""
    if move.turn == "pass":
        return float("nan")
    origin, landing = ends(move)
    return move.before.to_go(origin, move.you) - move.before.to_go(landing, move.you)


def takes_ladder(move, hops):
    return gain(move) >= 4 and move.before.landings(ends(move)[0])[ends(move)[1]] == hops


def opens_ladder(move, hops):
    most, ladders = move.after.best(move.you)
    return most >= 4 and hops in ladders.values() and most > move.before.best(move.you)[0]


def stops_ladder(move, hops):
    most, ladders = move.before.best(move.they)
    return most >= 4 and hops in ladders.values() and move.after.best(move.they)[0] <= most - 2


def at_home(move):
    return [hole in move.before.targets[move.you] for hole in ends(move)]


def is_last(move):
    before = move.before
    furthest = max(before.to_go(hole, move.you) for hole in before.own(move.you))
    return before.to_go(ends(move)[0], move.you) == furthest


FACTS = {
    "Fills your target": lambda move: move.after.has_won(move.you),
    "Takes a #-hop ladder": takes_ladder,
    "Opens a #-hop ladder": opens_ladder,
    "Stops a #-hop ladder": stops_ladder,
    "Gets a marble home": lambda move: gain(move) > 0 and at_home(move) == [False, True],
    "Goes deeper home": lambda move: gain(move) > 0 and at_home(move) == [True, True],
    "Brings up the rear": lambda move: gain(move) > 0 and is_last(move),
    "Gains # step": lambda move, count: gain(move) == count == 1,
    "Gains # steps": lambda move, count: gain(move) == count > 1,
    "Moves aside": lambda move: gain(move) == 0,
    "Steps back": lambda move: gain(move) < 0,
    "Has to pass": lambda move: move.turn == "pass",
}


def is_way(position, arrows):
    """Whether they follow a legal move, one step or its fewest hops."""
    origin, landing = arrows[0][0], arrows[-1][1]
    hops = position.landings(origin).get(landing) if origin in position.marbles else None
    if hops is None or len(arrows) != max(hops, 1):
        return False
    return all(one[1] == other[0] for one, other in pairwise(arrows)) and all(
        (hops, steps(start, end)) == (0, 1)
        or any(behind == end and over in position.marbles for over, behind in position.near[start])
        for start, end in arrows
    )


def shows(move, text, gains, threats):
    if text == "Has to pass":
        return not gains + threats
    if text == "Fills your target":
        return not threats and set(gains) == rings(ends(move)[1:])
    if text.startswith(("Opens", "Stops")):
        is_own = text.startswith("Opens")
        position, side = (move.after, move.you) if is_own else (move.before, move.they)
        arrows, others = (gains, threats) if is_own else (threats, gains)
        hops = arrows and position.best(side)[1].get((arrows[0][0], arrows[-1][1]))
        return not others and f" {hops}-hop" in text and is_way(position, arrows)
    return (
        set(threats) == rings(ends(move)[: text == "Brings up the rear"])
        and gains
        and [gains[0][0], gains[-1][1]] == ends(move)
        and is_way(move.before, gains)
    )
