"""Twixt with automatic links: the simple, paper-and-pencil and two-peg rules."""

from array import array

from pegpad_games.game import DRAW, MORE, PLAYING, Game, IllegalMove
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import (
    BACK,
    BIAS,
    CROSSINGS,
    HOLE_MASK,
    HOLES,
    KIND_MASK,
    MARGIN,
    MOST_LINES,
    NO_HOLE,
    SPAN,
    STRIDE,
    SWAP,
)
from pegpad_games.twixt.routes import BY_LINKS, COLUMNS, OVER_OWN_LINKS, QUESTION, ROWS, connects
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pegpad_games.search import Search, Workspace

# A board's buffers are filled so many bytes at a time.
_PIECE = const(224)


def create(spec: str, size: int, rules: str, swap: str, players: int, rows: int = 0) -> Game:
    kind, is_large = Twixt, max(size, rows) > MOST_LINES
    if is_large and rules == "standard":
        from pegpad_games.twixt.large_standard import LargeStandardTwixt

        kind = LargeStandardTwixt
    elif is_large:
        from pegpad_games.twixt.large import LargeTwixt

        kind = LargeTwixt
    elif rules == "standard":
        from pegpad_games.twixt.standard import StandardTwixt

        kind = StandardTwixt
    game = kind(spec, size, rules, swap == "on", players, rows)
    # This claims its trail before a view takes the room.
    game.dead()
    return game


def hole_name(hole: int, stride: int = STRIDE) -> str:
    column = hole % stride - MARGIN
    return ("%c%d" if column < 26 else "a%c%d") % (97 + column % 26, hole // stride - (MARGIN - 1))


def mirrored(hole: int, stride: int = STRIDE) -> int:
    """The hole with row and column exchanged, where a swap takes the first peg."""
    return hole % stride * stride + hole // stride


class Twixt(Game):
    """`size` columns by `rows`. `pegs` and `links` are indexed by hole, as layout.py describes."""

    # The stride, the steps and the span: without MORE, a move's remainder by that is its hole.
    _numbering: "tuple[int, Any, int]" = (STRIDE, STEPS, SPAN)

    def __init__(
        self, spec: str, size: int, rules: str, swap: bool, seats: int, rows: int = 0
    ) -> None:
        super().__init__(spec, seats)
        # MicroPython finds them much sooner here than on the class.
        self.stride, self.steps, self.span = self._numbering
        self.size = size
        self.rows = rows = rows or size
        self.rules = rules
        self.swap = swap
        self.max_moves = size * rows - 2 * min(size, rows) + 1
        # Of the holes open to a side.
        self.fewest_holes = size * rows - 2 * max(size, rows)
        self.links = bytearray(max(HOLES, (rows + 2 * MARGIN) * self.stride))
        self.pegs = bytearray(len(self.links))
        # In pieces, or it would take twice its room for a moment.
        no_holes = bytes((NO_HOLE,)) * _PIECE
        for start in range(0, len(self.pegs), _PIECE):
            self.pegs[start : start + _PIECE] = no_holes[: len(self.pegs) - start]
        for row in range(rows):
            corner = 0 if 0 < row < rows - 1 else 1
            left = (row + MARGIN) * self.stride + MARGIN
            self.pegs[left + corner : left + size - corner] = bytes(size - 2 * corner)
        # What `result` found, until the board changes.
        self._result: int | None = None
        # What `dead` found. It holds only while `_result` does.
        self._is_dead: bool | None = None

    def copy(self) -> "Twixt":
        """The same position and moves, to change apart. A handheld has no `copy` module."""
        twin = type(self)(self.spec, self.size, self.rules, self.swap, self.seats, self.rows)
        for name, value in self.__dict__.items():
            if name in ("pegs", "links"):
                getattr(twin, name)[:] = value
            elif name != "scratch":
                setattr(twin, name, value[:] if isinstance(value, (array, bytearray)) else value)
        return twin

    def hole_at(self, column: int, row: int) -> int:
        """Both count from 0."""
        return (row + MARGIN) * self.stride + column + MARGIN

    def place_of(self, hole: int) -> tuple[int, int]:
        """Its column and row."""
        return hole % self.stride - MARGIN, hole // self.stride - MARGIN

    def split(self, move: int) -> tuple[int, int]:
        """Its action and its hole."""
        return move & KIND_MASK, move & HOLE_MASK

    def join(self, action: int, hole: int) -> int:
        """The move that does this there."""
        return action | hole

    def result(self) -> int:
        if self._result is None:
            self._result, self._is_dead = self._ending(), None
            if not (self._result or self.rules == "standard" or self.mid_turn()) and self.dead():
                self._result = DRAW
        return self._result

    def dead(self) -> bool:
        """Whether neither side has a route left. Under the standard rules that ends nothing."""
        if self._result is None or self._is_dead is None:
            self._is_dead = not (self.has_route(1) or self.has_route(2))
        return self._is_dead

    def has_route(self, side: int) -> int:
        """Whether the side could join its borders, given all the moves."""
        return self._connects(side | (OVER_OWN_LINKS if self.rules == "pp" else 0))

    def mid_turn(self) -> bool:
        """Whether some steps of a turn are made, but not its last."""
        return self.moves_made > 0 and self.history[self.moves_made - 1] >= MORE

    def can_swap(self) -> bool:
        return self.swap and self.ply == self.moves_made == 1

    def open_holes(self) -> "Iterator[int]":
        """The empty holes outside the borders of the side that is not to move, row by row."""
        pegs, size, stride = self.pegs, self.size, self.stride
        rows = self.side() - 1
        columns = 1 - rows
        first = MARGIN * stride + MARGIN
        for left in range(first + rows * stride, first + (self.rows - rows) * stride, stride):
            for hole in range(left + columns, left + size - columns):
                if not pegs[hole]:
                    yield hole

    def hole_objection(self, hole: int) -> str:
        """Why the side to move cannot put a peg here; empty if it can."""
        stride = self.stride
        row, column = hole // stride - MARGIN, hole % stride - MARGIN
        if not (0 <= row < self.rows and 0 <= column < self.size):
            return "that is off the board"
        if self.pegs[hole] == NO_HOLE:
            return "nobody plays in a corner"
        if self.pegs[hole]:
            return "that hole is taken"
        if not (0 < column < self.size - 1 if self.side() == 1 else 0 < row < self.rows - 1):
            return "that is the other side's border"
        return ""

    def links_for(self, hole: int) -> int:
        """A mask of the ways in which the side to move could link from a peg in this hole."""
        pegs, side, steps = self.pegs, self.side(), self.steps
        ways, origin = 0, hole - BIAS
        for way in range(8):
            if pegs[origin + steps[way]] == side and not self.barred(hole, way, side):
                ways |= 1 << way
        return ways

    def barred(self, hole: int, way: int, side: int) -> bool:
        """Whether a link on the board keeps the side from having this one."""
        links, steps = self.links, self.steps
        first, origin = CROSSINGS + way * 8, hole - BIAS
        for pair in range(first, first + 8, 2):
            beside = origin + steps[pair]
            crossed = links[beside] & steps[pair + 1]
            if crossed and (self.rules != "pp" or self.pegs[beside] != side):
                return True
        return False

    def legal_moves(self, moves: "array[int]") -> int:
        count = 0
        if self.result() == PLAYING:
            for hole in self.open_holes():
                moves[count] = hole
                count += 1
            if self.can_swap():
                moves[count] = SWAP
                count += 1
        return count

    def check(self, move: int) -> None:
        if self._ending() if self.replaying else self.result():
            reason = "the game is over"
        elif not 0 <= move <= 0xFFFF:
            reason = "that is not a move"
        elif move & ~MORE != SWAP:
            reason = self._objection(move)
        elif not self.swap:
            reason = "this game has no swap"
        elif move != SWAP or not self.can_swap():
            reason = "swap only after the first peg"
        else:
            return
        if reason:
            raise IllegalMove(reason)

    def parse(self, text: str) -> list[int]:
        from pegpad_games.twixt.notation import parse_turn

        return parse_turn(text, self)

    def format(self, turn: "Sequence[int]") -> str:
        return ",".join([self._step_name(move & ~MORE) for move in turn])

    def link_names(self) -> list[str]:
        """Every link, as `c3d5`: its left end first."""
        from pegpad_games.twixt.notation import link_names

        return link_names(self)

    def winning_chain(self) -> list[int]:
        """The holes of a shortest chain between the winner's borders; none if nobody has won."""
        from pegpad_games.twixt.chain import shortest_chain

        winner = self.result()
        return shortest_chain(self, winner, self._blank_trail()) if winner in (1, 2) else []

    def new_search(self, workspace: "Workspace" = None, spare: "Workspace" = None) -> "Search":
        """`spare` is another name for `workspace`. If that is too small, the heap is used."""
        from pegpad_games.search import WORKSPACE_BYTES

        # Its largest blocks come first, while a worn heap still has gaps for them.
        from pegpad_games.twixt.opponent import weights  # noqa: F401

        workspace = workspace or spare
        if workspace and len(workspace) * getattr(workspace, "itemsize", 1) < WORKSPACE_BYTES:
            workspace = None
        if self.rules == "standard":
            from pegpad_games.twixt.opponent.standard import StandardSearch

            return StandardSearch(self, workspace)
        if self.rules == "twopeg":
            from pegpad_games.twixt.opponent.twopeg import TwoPegSearch

            return TwoPegSearch(self, workspace)
        from pegpad_games.twixt.opponent.proving import ProvingSearch

        return ProvingSearch(self, workspace)

    def _ending(self) -> int:
        """The result, dead positions aside."""
        last = self.history[self.moves_made - 1] if self.moves_made else MORE
        if last < MORE:
            if self.links[last % self.span] and self._connects(BY_LINKS | 3 - self.side()):
                return 3 - self.side()
            if self.moves_made >= self.fewest_holes:
                for _ in self.open_holes():
                    return PLAYING
                return DRAW
        return PLAYING

    def _blank_trail(self) -> bytearray:
        """A zero for each hole, to use within one call."""
        length = -(-len(self.pegs) // _PIECE) * _PIECE
        # It is kept, since a worn heap may have no gap for another.
        trail = self.scratch = self.scratch or bytearray(length)
        zeros = bytes(_PIECE)
        for start in range(0, length, _PIECE):
            trail[start : start + _PIECE] = zeros
        return trail

    def _connects(self, question: int) -> int:
        trail = self._blank_trail()
        trail[QUESTION] = question
        trail[ROWS] = self.rows
        trail[COLUMNS] = self.size
        return connects(self.pegs, self.links, trail, self.steps)

    def _objection(self, move: int) -> str:
        """Why this move, which is not a swap, cannot be made; empty if it can."""
        hole = move & ~MORE
        if hole >= self.span:
            return "that needs the standard rules"
        reason = self.hole_objection(hole)
        if reason or not (move >= MORE or self.mid_turn()):
            return reason
        if self.rules != "twopeg":
            return "one peg a turn"
        if move >= MORE and self.mid_turn():
            return "two pegs a turn at most"
        return "two pegs only if neither links" if self.links_for(hole) else ""

    def _step_name(self, move: int) -> str:
        return "swap" if move == SWAP else hole_name(move, self.stride)

    def _apply(self, move: int) -> None:
        self._result = None
        hole = move & ~MORE
        if move == SWAP:
            self._move_first_peg(0, 2)
        else:
            self.pegs[hole] = self.side()
            ways = self.links_for(hole)
            if ways:
                self._toggle_links(hole, ways)

    def _revert(self, move: int) -> None:
        self._result = None
        hole = move & ~MORE
        if move == SWAP:
            self._move_first_peg(1, 0)
        else:
            self.pegs[hole] = 0
            if self.links[hole]:
                self._toggle_links(hole, self.links[hole])

    def _move_first_peg(self, here: int, in_mirror: int) -> None:
        hole = self.history[0] % self.span
        image = mirrored(hole, self.stride)
        self.pegs[image] = in_mirror
        # A peg on the diagonal is its own mirror image.
        if here or hole != image:
            self.pegs[hole] = here

    def _toggle_links(self, hole: int, ways: int) -> None:
        links, steps = self.links, self.steps
        links[hole] ^= ways
        for way in range(8):
            if ways >> way & 1:
                links[hole + steps[way] - BIAS] ^= 1 << (way ^ BACK)
