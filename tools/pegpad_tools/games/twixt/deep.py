"""A prover for long Twixt wins, which runs the kernels of zones.py as machine code."""

import ctypes
from collections import defaultdict
from functools import cache
from itertools import product
from math import dist
from random import Random
from typing import Any

from pegpad_tools.bits import bits
from pegpad_tools.build import in_c
from pegpad_tools.games.twixt import zones
from pegpad_tools.games.twixt.position import WAYS, Board, Point, TwixtPosition, cross
from pegpad_tools.puzzles.proof import Move, Position, Prover, UnsettledError

_LARGEST = 12
_WAYS = (*WAYS, *((-across, -down) for across, down in WAYS))
# So many earlier replies are tried against a wrong move, since a shared one needs no storing.
_REPLIES_KEPT = 3


class DeepProver(Prover):
    """It raises `UnsettledError` where one question takes more than `patience` positions."""

    def __init__(self, patience: int = 300_000) -> None:
        super().__init__()
        self._patience = patience
        self._replies: dict[int, list[Move]] = defaultdict(list)
        self._memory: Any = (ctypes.c_uint32 * zones.SIZE)(*[0] * zones.STEPS, *_tables())

    def wins(self, position: Position, within: int) -> bool:
        return bool(within) and not position.is_won and self._settle(position, within, True)

    def holds(self, position: Position, within: int) -> bool:
        return position.is_won or (bool(within) and self._settle(position, within, False))

    def surely_wins(self, position: Position, within: int) -> bool:
        """Much quicker than `wins`, but it misses a win that needs a peg off the direct routes."""
        return self._ask(position, within, True, zones.CAUTION | zones.NARROW)

    def surely_holds(self, position: Position, within: int) -> bool:
        """The same with the defender to move."""
        return self._ask(position, within, False, zones.CAUTION | zones.NARROW)

    def escapes(self, position: Position, within: int) -> list[Move]:
        """Not all of them: those that served lately, or else the one that looks best."""
        moves, earlier = list(position.moves()), self._replies[within]

        def works(move: Move) -> bool:
            return move in moves and not self.wins(position.after(move), within)

        found = [move for move in moves if position.after(move).is_won]
        found = found or list(filter(works, earlier[:_REPLIES_KEPT]))
        if moves and not found:
            moves.sort(key=lambda move: position.after(move).appeal(), reverse=True)
            found = [next(filter(works, moves))]
            earlier.insert(0, found[0])
        return found

    def _stubbornness(self, position: Position, move: Move, within: int) -> tuple[float, ...]:
        """Of the longest defences, the one that a player would try."""
        assert isinstance(position, TwixtPosition)
        after = position.after(move)
        if self.wins(after, within - 1):
            return (False,)
        size = position.board.size
        places = [divmod(peg.bit_length() - 1, size) for peg in bits(position.other)]
        here = divmod(move.bit_length() - 1, size)
        nearest = min(dist(here, place) for place in places)
        return True, after.appeal(), -len(self.solutions(after, within)), -nearest

    def _settle(self, position: Position, within: int, attacks: bool) -> bool:
        if not self._ask(position, within, attacks, 0):
            return False
        for manner in (zones.CAUTION | zones.NARROW, zones.CAUTION):
            if self._ask(position, within, attacks, manner):
                return True
        # It turns on links that are in their own side's way, so try each move by the rules.
        return super().wins(position, within) if attacks else super().holds(position, within)

    def _ask(self, position: Position, within: int, attacks: bool, manner: int) -> bool:
        assert isinstance(position, TwixtPosition) and position.board.size <= _LARGEST
        memory, size, kernels = self._memory, position.board.size, _kernels()
        cells = list(_empty_board(position.board, position.side ^ (not attacks)))
        owners = (zones.ATTACKER, zones.DEFENDER)[:: 1 if attacks else -1]
        for owner, pegs in zip(owners, (position.own, position.other), strict=True):
            for cell in (_cell(peg, size) for peg in bits(pegs)):
                cells[cell] = cells[cell] & (zones.NEAR | zones.FAR) | owner
        memory[zones.FRAMES : zones.FRAMES + len(cells)] = cells
        kernels.open_ways(memory, position.places.to_bytes(size * size, "little"), size)
        memory[zones.MANNER], memory[zones.PATIENCE] = manner, self._patience
        answer = (kernels.wins if attacks else kernels.holds)(memory, zones.FRAMES, within)
        if not memory[zones.PATIENCE]:
            raise UnsettledError
        return bool(answer)


@cache
def _kernels() -> ctypes.CDLL:
    return in_c.load(in_c.source([zones]))


def _cell(hole: int, size: int) -> int:
    row, column = divmod(hole.bit_length() - 1, size)
    return zones.FIRST + row * zones.STRIDE + column


@cache
def _empty_board(board: Board, attacker: int) -> list[int]:
    cells = [0] * zones.STRIDE**2
    flags = (zones.FOR_ATTACKER, zones.FOR_DEFENDER, zones.NEAR, zones.FAR)
    masks = (board.holes[attacker], board.holes[1 - attacker], *board.borders[attacker])
    for flag, holes in zip(flags, masks, strict=True):
        for hole in bits(holes):
            cells[_cell(hole, board.size)] |= flag
    return cells


@cache
def _tables() -> list[int]:
    """The memory from STEPS to the end of SALT."""

    def step(point: Point) -> int:
        return zones.BIAS + point[1] * zones.STRIDE + point[0]

    words = [step(way) for way in _WAYS]
    for across, down in _WAYS:
        # Every crossing link has an end in the link's own box. Few such ends make a small zone.
        box = product(*(range(min(0, end), max(0, end) + 1) for end in (across, down)))
        crossings: dict[frozenset[Point], tuple[int, int]] = {}
        nearest_first = sorted(box, key=lambda at: abs(2 * at[0] - across) + abs(2 * at[1] - down))
        for (x, y), (way, (right, below)) in product(nearest_first, enumerate(_WAYS)):
            link = ((x, y), (x + right, y + below))
            if cross(((0, 0), (across, down)), link):
                crossings.setdefault(frozenset(link), (step((x, y)), way))
        words += [word for crossing in crossings.values() for word in crossing]
    assert len(words) == zones.SALT - zones.STEPS
    dice = Random(0)
    return words + [dice.getrandbits(30) | 1 for _ in range(2 * zones.STRIDE**2)]
