"""Twixt by the simple rules, for the provers.

A set of holes is a bit mask. Links need not be kept: two pegs of a side are linked unless a link
crosses the place between them, so it is enough to know which places are still open.
"""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, reduce
from itertools import product
from operator import or_

from pegpad_tools.bits import bits
from pegpad_tools.puzzles.proof import Move, Position

Point = tuple[int, int]
# Columns and rows: the four ways that lead down the board.
WAYS = ((2, 1), (1, 2), (-1, 2), (-2, 1))
NO_ROUTE = 12


class Board:
    """A place for a link is the bit of its upper hole, in its way's plane of one large mask."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.plane = size * size
        inner, whole = range(1, size - 1), range(size)
        self.holes = (self._mask(inner, whole), self._mask(whole, inner))
        self.borders = (
            [self._mask(inner, [edge]) for edge in (0, size - 1)],
            [self._mask([edge], inner) for edge in (0, size - 1)],
        )
        self.shifts = [down * size + across for across, down in WAYS]
        places = {
            self._mask([x], [y]) << way * self.plane: ((x, y), (x + across, y + down))
            for x, y in product(whole, whole)
            for way, (across, down) in enumerate(WAYS)
            if x + across in whole and y + down in whole
        }
        self.places = sum(places)
        # By hole: each place that ends there, its other end, and the places that cross it.
        self.links: dict[int, list[tuple[int, int, int]]] = {}
        for place, ends in places.items():
            crossed = sum(other for other, line in places.items() if cross(ends, line))
            one, two = (self._mask([x], [y]) for x, y in ends)
            self.links.setdefault(one, []).append((place, two, crossed))
            self.links.setdefault(two, []).append((place, one, crossed))

    def _mask(self, columns: "range | list[int]", rows: "range | list[int]") -> int:
        return sum(1 << y * self.size + x for x, y in product(columns, rows))


def cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    def parts(line: tuple[Point, Point], ends: tuple[Point, Point]) -> bool:
        (x, y), (to_x, to_y) = line
        first, second = ((to_x - x) * (row - y) - (to_y - y) * (column - x) for column, row in ends)
        return first * second < 0

    return parts(one, other) and parts(other, one)


class TwixtPosition(Position):
    """Sides are 0 and 1 here; `own` are the pegs of the side to move."""

    def __init__(self, board: Board, side: int, own: int, other: int, places: int) -> None:
        self.board, self.side, self.own, self.other = board, side, own, other
        self.places = places
        self.key = (side, own, other, places)
        self._ways = (
            places,
            places >> board.plane,
            places >> 2 * board.plane,
            places >> 3 * board.plane,
        )
        start, end = board.borders[1 - side]
        self.is_won = bool(other & end and self._chain(start & other, other) & end)

    def moves(self) -> list[Move]:
        return [] if self.is_won else list(bits(self._free(self.side)))

    def attempts(self, within: int) -> list[Move]:
        free = self._free(self.side)
        ahead, back = (list(self._reach(self.side, end, within)) for end in (0, 1))
        on_route = reduce(or_, (ahead[n] & back[within - 1 - n] for n in range(within))) & free
        has_time = any(ahead[n] & back[within - 2 - n] & free for n in range(within - 1))
        return [*bits(on_route), *bits(free & ~on_route if has_time else 0)]

    def can_finish(self) -> bool:
        return bool(next(self._reach(self.side, 0, 1)) & next(self._reach(self.side, 1, 1)))

    def after(self, move: Move) -> "TwixtPosition":
        places = self.places
        for place, end, crossed in self.board.links[move]:
            if end & self.own and place & places:
                places &= ~crossed
        return TwixtPosition(self.board, 1 - self.side, self.other, self.own | move, places)

    def name(self, move: Move) -> str:
        row, column = divmod(move.bit_length() - 1, self.board.size)
        return f"{chr(ord('a') + column)}{row + 1}"

    def appeal(self) -> float:
        return self.needs[self.side] - self.needs[1 - self.side]

    def lure(self) -> float:
        """Whatever shortens one's own route."""
        return -self._pegs_needed(1 - self.side)

    @cached_property
    def needs(self) -> list[int]:
        """By side: the pegs that it would need, left alone."""
        return [self._pegs_needed(side) for side in (0, 1)]

    def passed(self) -> "TwixtPosition":
        """The same pegs, with the other side to move."""
        return TwixtPosition(self.board, 1 - self.side, self.other, self.own, self.places)

    def hole(self, name: str) -> Move:
        return 1 << (int(name[1:]) - 1) * self.board.size + ord(name[0]) - ord("a")

    def joints(self, one: Move, other: Move) -> list[Move]:
        """The empty holes where one peg would link to both. Two of them make a set-up."""
        return list(bits(self.leap(one) & self.leap(other) & ~(self.own | self.other)))

    def _pegs_needed(self, side: int) -> int:
        pegs, end = self._pegs(side), self.board.borders[side][1]
        if side != self.side and self.is_won:
            return 0
        for count, holes in enumerate(self._reach(side, 0, NO_ROUTE), 1):
            if self._chain(holes, pegs) & end:
                return count
        return NO_ROUTE

    def _pegs(self, side: int) -> int:
        return self.own if side == self.side else self.other

    def _free(self, side: int) -> int:
        return self.board.holes[side] & ~(self.own | self.other)

    def _reach(self, side: int, border: int, most: int) -> Iterator[int]:
        """The empty holes that 1, 2 … new pegs can join to a border, the last standing there."""
        pegs, free = self._pegs(side), self._free(side)
        start = self.board.borders[side][border]
        joined = start & pegs
        for _ in range(most):
            joined = self._chain(joined, pegs)
            holes = (self.leap(joined) | start) & free
            yield holes
            joined |= holes

    def _chain(self, holes: int, pegs: int) -> int:
        """The holes, and the pegs that are or would be linked to them."""
        new = holes
        while new:
            new = self.leap(new) & pegs & ~holes
            holes |= new
        return holes

    def leap(self, holes: int) -> int:
        """The holes a knight's move from these, where no link lies across the way."""
        (one, two, three, four), (a, b, c, d) = self._ways, self.board.shifts
        down = (holes & one) << a | (holes & two) << b | (holes & three) << c | (holes & four) << d
        return down | holes >> a & one | holes >> b & two | holes >> c & three | holes >> d & four


_board = cache(Board)


def position_after(size: int, moves: Iterable[str] = ()) -> TwixtPosition:
    position = TwixtPosition(_board(size), 0, 0, 0, _board(size).places)
    for name in moves:
        position = position.after(position.hole(name))
    return position
