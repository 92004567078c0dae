"""Twixt. A hole is a column and a row, from 0."""

from collections import defaultdict
from functools import partial
from itertools import combinations, product
from math import dist

from support.reasons import options, points, rings, some_of
from support.twixt_reference import KNIGHT, Reference

SET_UPS = {"beam": [0, 4], "tilt": [3, 3], "coign": [1, 3], "mesh": [0, 2], "short": [1, 1]}


def start(spec):
    chosen = options(spec)
    return Position(int(chosen["size"]), chosen["rules"], int(chosen.get("rows", 0)))


def link(one, other):
    return tuple(sorted((one, other)))


def around(hole):
    return [(hole[0] + x, hole[1] + y) for x, y in KNIGHT]


class Position(Reference):
    side, sides = 1, 2

    def after(self, turn):
        after = Position(self.size, self.rules, self.rows)
        after.pegs, after.links, after.side = dict(self.pegs), dict(self.links), 3 - self.side
        for step in turn.split(","):
            holes = points(step)
            if step == "swap":
                after.pegs = {hole[::-1]: 2 for hole in self.pegs}
            elif step[0] == "+":
                after.links[link(*holes)] = self.side
            elif step[0] != "-":
                after.place(holes[0], self.side, bare=step[-1] == "!")
            elif len(holes) == 2:
                del after.links[link(*holes)]
            else:
                after.lift(holes[0])
        return after

    def linked(self, peg):
        return [end for end in around(peg) if link(peg, end) in self.links]

    def group(self, peg):
        group = [peg]
        for member in group:
            group += [end for end in self.linked(member) if end not in group]
        return group

    def borders(self, side):
        """The coordinate that the side travels along, and its values in the two borders."""
        return 2 - side, (0, (self.rows if side == 1 else self.size) - 1)

    def reached(self, holes, side):
        axis, borders = self.borders(side)
        return {hole[axis] for hole in holes} & set(borders)

    def spans(self, holes, side):
        return len(self.reached(holes, side)) == 2

    def would_link(self, side):
        """By empty hole, the pegs that one there would link to."""
        empty, found = set(self.open_to(side)), defaultdict(list)
        for peg in self.own(side):
            for hole in around(peg):
                if hole in empty and not self.barred(link(peg, hole), side):
                    found[hole].append(peg)
        return found

    def winning_holes(self, side):
        groups = {peg: self.group(peg) for peg in self.own(side)}
        return [
            hole
            for hole, pegs in self.would_link(side).items()
            if self.spans([hole, *(member for peg in pegs for member in groups[peg])], side)
        ]

    def joining_holes(self, side):
        """By pair of pegs."""
        found = defaultdict(list)
        for hole, pegs in self.would_link(side).items():
            for pair in combinations(sorted(pegs), 2):
                found[pair].append(hole)
        return found

    def is_beyond(self, hole, peg):
        """Beyond all of the peg's group, towards a border that it has not reached."""
        axis, (near, far) = self.borders(self.pegs[peg])
        lines = [member[axis] for member in self.group(peg)]
        return near <= hole[axis] < min(lines) or max(lines) < hole[axis] <= far


def peg(move):
    if move.turn == "swap":
        return next(iter(move.after.pegs))
    return [points(step)[0] for step in move.turn.split(",") if step[0] not in "+-"][-1]


def others(move):
    return [hole for hole in move.after.pegs if hole != peg(move)]


def apart(one, other):
    return [abs(a - b) for a, b in zip(one, other)]


def new_wins(move):
    if move.before.winning_holes(move.you) or move.after.winning_holes(move.they):
        return 0
    return len(move.after.winning_holes(move.you))


def parted(move, holes):
    still = move.after.joining_holes(move.they)
    return [
        pair
        for pair, joining in move.before.joining_holes(move.they).items()
        if len(joining) == holes and pair not in still and pair[0] not in move.before.group(pair[1])
    ]


def joins_groups(move):
    pairs = combinations(move.after.linked(peg(move)), 2)
    return any(one not in move.before.group(other) for one, other in pairs)


def barred_links(move):
    after = move.after
    return [
        (start, hole)
        for hole, pegs in move.before.would_link(move.they).items()
        for start in pegs
        if start in after.pegs
        and hole not in after.pegs
        and after.barred(link(start, hole), move.they)
        and after.is_beyond(hole, start)
    ]


def reaches_border(move):
    border = move.after.reached([peg(move)], move.you)
    return any(
        border - move.before.reached(move.before.group(end), move.you)
        for end in move.after.linked(peg(move))
    )


def set_up(move, shape):
    return {
        pair: holes
        for pair, holes in move.after.joining_holes(move.you).items()
        if peg(move) in pair and len(holes) == 2 and sorted(apart(*pair)) == shape
    }


def hindered(move):
    axis, found = move.after.borders(move.they)[0], []
    for theirs in move.after.own(move.they):
        ahead, aside = apart(theirs, peg(move))[axis], apart(theirs, peg(move))[1 - axis]
        if ahead <= 6 and aside <= min(ahead / 2, 2) and move.after.is_beyond(peg(move), theirs):
            found.append(theirs)
    return found


def nearest(move, side):
    least = min((dist(hole, peg(move)) for hole in others(move)), default=0)
    return [
        hole
        for hole in move.after.own(side)
        if 0 < dist(hole, peg(move)) == least and max(apart(hole, peg(move))) <= 4
    ]


def is_in_the_middle(move):
    counts = (move.after.size, move.after.rows)
    return all(count / 4 <= line + 0.5 <= 3 * count / 4 for line, count in zip(peg(move), counts))


FACTS = {
    "Joins your borders": lambda move: move.after.has_chain(move.you),
    "Stops their win": lambda move: (
        move.before.winning_holes(move.they) and not move.after.winning_holes(move.they)
    ),
    "Threatens to win": lambda move: new_wins(move) == 1,
    "Threatens two wins": lambda move: new_wins(move) > 1,
    "Cuts a set-up": partial(parted, holes=2),
    "Keeps two pegs apart": partial(parted, holes=1),
    "Joins two groups": joins_groups,
    "Bars their next link": barred_links,
    "Reaches your border": reaches_border,
    "Extends your chain": lambda move: move.after.linked(peg(move)),
    **{f"Makes a {name} set-up": partial(set_up, shape=shape) for name, shape in SET_UPS.items()},
    "Stands in their way": hindered,
    "Holds your border": lambda move: move.after.reached([peg(move)], move.you),
    "Backs up your peg": lambda move: nearest(move, move.you),
    "Crowds their peg": lambda move: nearest(move, move.they),
    "Takes the middle": is_in_the_middle,
    "Claims open ground": lambda move: all(dist(hole, peg(move)) > 4 for hole in others(move)),
    "Takes over their peg": lambda move: move.turn == "swap",
}


def spokes(position, side, holes):
    """A ring on each hole, and a line to each peg that it would link to."""
    pegs = position.would_link(side)
    return {(hole, end) for hole in holes for end in [hole, *pegs[hole]]}


def is_one_of(marks, set_ups):
    return any(set(marks) == set(product(holes, pair)) for pair, holes in set_ups.items())


def shows(move, text, gains, threats):
    before, after, hole, fact = move.before, move.after, peg(move), FACTS[text](move)
    is_threat = text.split()[0] in ("Stops", "Cuts", "Keeps", "Bars", "Stands", "Crowds")
    marks, others = (threats, gains) if is_threat else (gains, threats)
    if others:
        return False
    if text == "Joins your borders":
        chain = [each for each in after.own(move.you) if after.spans(after.group(each), move.you)]
        return some_of(marks, product(chain, repeat=2))
    if text == "Stops their win":
        return some_of(marks, spokes(before, move.they, before.winning_holes(move.they)))
    if text.startswith("Threatens"):
        wins = after.winning_holes(move.you)
        is_enough = len(rings(wins) & set(marks)) == min(len(wins), 2)
        return is_enough and some_of(marks, spokes(after, move.you, wins))
    if text in ("Cuts a set-up", "Keeps two pegs apart"):
        return is_one_of(marks, {pair: before.joining_holes(move.they)[pair] for pair in fact})
    if text.startswith("Makes"):
        return is_one_of(marks, fact)
    if text == "Bars their next link":
        return some_of(marks, fact)
    if text in ("Stands in their way", "Backs up your peg", "Crowds their peg"):
        return some_of(marks, product(fact, [hole]))
    if text in ("Joins two groups", "Reaches your border", "Extends your chain"):
        return set(marks) == set(product([hole], after.linked(hole)))
    return set(marks) == rings(before.pegs if move.turn == "swap" else [hole])
