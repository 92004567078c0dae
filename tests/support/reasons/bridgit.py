"""Bridg-it. A place or a post is a column and a row, from 0."""

from collections import defaultdict, deque
from itertools import permutations, product
from math import inf

from support.reasons import options, points, rings


def start(spec):
    return Position(2 * int(options(spec)["size"]) - 1, {}, 1)


class Position:
    sides = 2

    def __init__(self, width, bridges, side):
        self.width, self.bridges, self.side = width, bridges, side
        self.places = [place for place in product(range(width), repeat=2) if sum(place) % 2 == 0]

    def after(self, turn):
        return self.built(points(turn)[0], self.side)

    def built(self, place, side):
        return Position(self.width, self.bridges | {place: side}, 3 - side)

    def posts(self, place, side):
        x, y = place
        is_upright = (x % 2 == 0) == (side == 1)
        ends = [(x, y - 1), (x, y + 1)] if is_upright else [(x - 1, y), (x + 1, y)]
        return ["near" if -1 in end else "far" if self.width in end else end for end in ends]

    def costs(self, side, border):
        """By post, the fewest new bridges that lead to it from that border."""
        roads = defaultdict(list)
        for place in self.places:
            if self.bridges.get(place, side) == side:
                one, other = self.posts(place, side)
                roads[one].append((other, place not in self.bridges))
                roads[other].append((one, place not in self.bridges))
        costs, queue = {}, deque([(border, 0)])
        while queue:
            post, cost = queue.popleft()
            if post not in costs:
                costs[post] = cost
                for end, is_new in roads[post]:
                    (queue.append if is_new else queue.appendleft)((end, cost + is_new))
        return defaultdict(lambda: inf, costs)

    def way(self, side):
        return self.costs(side, "near")["far"]

    def on_shortest_ways(self, side):
        near, far = self.costs(side, "near"), self.costs(side, "far")
        return [
            place
            for place in self.places
            if place not in self.bridges
            for one, other in permutations(self.posts(place, side))
            if near[one] + 1 + far[other] == near["far"]
        ]

    def winning_places(self, side):
        free = [place for place in self.places if place not in self.bridges]
        is_near = self.way(side) == 1
        return [place for place in free if is_near and not self.built(place, side).way(side)]


def ways(move, side):
    return move.before.way(side), move.after.way(side)


def change(move, side):
    return move.after.way(side) - move.before.way(side)


FACTS = {
    "Joins your borders": lambda move: move.after.way(move.you) == 0,
    "Stops their win": lambda move: move.before.way(move.they) == 1 < move.after.way(move.they),
    "Threatens two wins": lambda move: (
        move.before.way(move.you) > 1 and len(move.after.winning_places(move.you)) > 1
    ),
    "Threatens to win": lambda move: (
        min(move.before.way(move.you), move.after.way(move.they)) > 1
        and len(move.after.winning_places(move.you)) == 1
    ),
    "Lengthens their way": lambda move: change(move, move.they) > 0,
    "Cuts your way to #": lambda move, way: ways(move, move.you) == (way + 1, way),
    "Narrows their way": lambda move: (
        points(move.turn)[0] in move.before.on_shortest_ways(move.they)
    ),
    "Builds a side road": lambda move: change(move, 1) == change(move, 2) == 0,
}


def shows(move, text, gains, threats):
    """A way's places are ringed only while they are few."""
    before, after, place = move.before, move.after, points(move.turn)[0]
    if text == "Stops their win":
        return not gains and set(threats) == rings([place])
    if text in ("Joins your borders", "Builds a side road"):
        return not threats and set(gains) == rings([place])
    is_theirs = "their" in text
    marks, others = (threats, gains) if is_theirs else (gains, threats)
    position, side = (before, move.they) if is_theirs else (after, move.you)
    way = rings(position.on_shortest_ways(side))
    return not others and set(marks) == (way if len(way) < 10 else set())
