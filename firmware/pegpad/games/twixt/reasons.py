"""What a peg does. docs/coach.md defines each phrase.

These need the opponent, so the board is never a large one.
"""

from pegpad.games.twixt.about import ends
from pegpad.games.twixt.facts import borders_of, group, joins, partners, steps_from, winning_holes
from pegpad.theme import HINT, WARNING
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import NO_HOLE, STRIDE, SWAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.contract import Mark, Reason
    from pegpad_games.twixt.rules import Twixt

# By the square of the distance between their pegs.
_SET_UPS = {2: "short", 4: "mesh", 10: "coign", 16: "beam", 18: "tilt"}
# How many holes ahead of a peg another still stands in its way.
_AHEAD = const(6)
_NEAR = const(4)

BETTER = "leaves a better route"


def reason(game: "Twixt", turn: "Sequence[int]") -> "Reason":
    hole = ends(game, turn)[0]
    if turn[0] == SWAP:
        return 5, "Takes over their peg", [(HINT, hole, hole, "")]
    side = game.side()
    before = _Before(game, hole)
    for move in turn:
        game.make(move)
    found = (
        _of_winning(game, side, hole, before)
        or _of_cutting(game, 3 - side, before)
        or _of_linking(game, side, hole, before)
        or _of_placing(game, side, hole)
    )
    game.undo()
    return found


class _Before:
    """What could be done near a hole, before the turn."""

    def __init__(self, game: "Twixt", hole: int) -> None:
        side = game.side()
        rival = 3 - side
        self.threats = [(win, partners(game, win, rival)) for win in winning_holes(game, rival)]
        self.own_wins = winning_holes(game, side)
        # The mover's groups that the hole is a step from.
        self.groups: list[set[int]] = []
        for peg in steps_from(hole):
            if game.pegs[peg] == side and not any(peg in each for each in self.groups):
                self.groups.append(group(game, [peg]))
        # The links that the other side could make, and its pairs that one more peg would join.
        self.links: list[tuple[int, int]] = []
        self.pairs: list[tuple[int, int, list[int]]] = []
        for peg in _pegs_round(game, hole, _NEAR):
            if game.pegs[peg] == rival:
                self._look_round(game, peg)

    def _look_round(self, game: "Twixt", peg: int) -> None:
        linked = group(game, [peg])
        for step in steps_from(peg):
            others = partners(game, step, game.pegs[peg])
            if peg in others:
                self.links.append((peg, step))
                for other in others:
                    if other not in linked:
                        self.pairs.append((peg, other, joins(game, peg, other)))


def _of_winning(game: "Twixt", side: int, hole: int, before: _Before) -> "Reason | None":
    if game.result() == side:
        # A late link can win far from the peg.
        if borders_of(game, group(game, [hole]), side) != 3:
            return 20, "Joins your borders", [(HINT, at, at, "") for at in game.winning_chain()]
        return 20, "Joins your borders", _spokes(HINT, hole, steps_from(hole, game.links[hole]))
    if winning_holes(game, 3 - side):
        # Any threat would come too late.
        return None
    if before.threats:
        return 19, "Stops their win", _spokes(WARNING, *before.threats[0])
    wins = winning_holes(game, side)
    if not wins or before.own_wins:
        return None
    marks = [mark for win in wins[:2] for mark in _spokes(HINT, win, partners(game, win, side))]
    return (18, "Threatens two wins", marks) if len(wins) > 1 else (17, "Threatens to win", marks)


def _of_cutting(game: "Twixt", rival: int, before: _Before) -> "Reason | None":
    cut = [pair for pair in before.pairs if not joins(game, pair[0], pair[1])]
    if not cut:
        return None
    peg, other, holes = max(cut, key=lambda pair: len(pair[2]))
    marks = [mark for hole in holes for mark in _spokes(WARNING, hole, (peg, other))[1:]]
    return (16, "Cuts a set-up", marks) if len(holes) > 1 else (14, "Keeps two pegs apart", marks)


def _of_linking(game: "Twixt", side: int, hole: int, before: _Before) -> "Reason | None":
    linked = steps_from(hole, game.links[hole])
    if not linked:
        return None
    marks = _spokes(HINT, hole, linked)[1:]
    joined = [pegs for pegs in before.groups if not pegs.isdisjoint(linked)]
    if len(joined) > 1:
        return 15, "Joins two groups", marks
    barred: list[Mark] = []
    for peg, step in before.links:
        is_barred = not game.pegs[step] and peg not in partners(game, step, 3 - side)
        if is_barred and _leads_on(game, peg, step):
            barred.append((WARNING, peg, step, ""))
    if barred:
        return 12, "Bars their next link", barred[:3]
    if joined and borders_of(game, [hole], side) & ~borders_of(game, joined[0], side):
        return 11, "Reaches your border", marks
    return 6, "Extends your chain", marks


def _of_placing(game: "Twixt", side: int, hole: int) -> "Reason":
    """Of a peg without links."""
    pegs = _pegs_round(game, hole, _AHEAD)
    for peg in pegs:
        holes = joins(game, hole, peg) if game.pegs[peg] == side else []
        if len(holes) > 1:
            marks = [mark for join in holes for mark in _spokes(HINT, join, (hole, peg))[1:]]
            return 10, "Makes a %s set-up" % _SET_UPS[_square(hole, peg)], marks
    for peg in pegs:
        along, across = _offsets(peg, hole, 3 - side)
        is_ahead = abs(across) <= min(abs(along) // 2, 2)
        if game.pegs[peg] != side and is_ahead and _leads_on(game, peg, hole):
            return 8, "Stands in their way", [(WARNING, peg, hole, ">")]
    ring: list[Mark] = [(HINT, hole, hole, "")]
    if borders_of(game, [hole], side):
        return 3, "Holds your border", ring
    if pegs and _reach(pegs[0], hole) <= _NEAR:
        if game.pegs[pegs[0]] == side:
            return 2, "Backs up your peg", [(HINT, pegs[0], hole, "")]
        return 2, "Crowds their peg", [(WARNING, pegs[0], hole, "")]
    column, row = game.place_of(hole)
    is_central = (
        game.size <= 4 * column + 2 <= 3 * game.size and game.rows <= 4 * row + 2 <= 3 * game.rows
    )
    return 1, "Takes the middle" if is_central else "Claims open ground", ring


def _pegs_round(game: "Twixt", hole: int, reach: int) -> list[int]:
    """The others within so many rows and columns, nearest first."""
    pegs = [peg for peg in range(len(game.pegs)) if 0 < game.pegs[peg] < NO_HOLE]
    near = [peg for peg in pegs if 0 < _reach(peg, hole) <= reach]
    return sorted(near, key=lambda peg: _square(peg, hole))


def _leads_on(game: "Twixt", peg: int, hole: int) -> bool:
    """Whether the hole is beyond all of that peg's group, towards a border that it has not."""
    side, pegs = game.pegs[peg], group(game, [peg])
    ahead = [_offsets(each, hole, side)[0] for each in pegs]
    border = 1 if max(ahead) < 0 else 2 if min(ahead) > 0 else 0
    return bool(border & ~borders_of(game, pegs, side))


def _offsets(start: int, end: int, side: int) -> "tuple[int, int]":
    """Along that side's way, and across it."""
    down, right = end // STRIDE - start // STRIDE, end % STRIDE - start % STRIDE
    return (down, right) if side == 1 else (right, down)


def _reach(start: int, end: int) -> int:
    down, right = _offsets(start, end, 1)
    return max(abs(down), abs(right))


def _square(start: int, end: int) -> int:
    down, right = _offsets(start, end, 1)
    return down * down + right * right


def _spokes(colour: int, hole: int, pegs: "Sequence[int]") -> "list[Mark]":
    """A ring on the hole, and then a line to each peg."""
    return [(colour, hole, end, "") for end in [hole] + list(pegs)]
