"""What every game offers.

A move is an integer of 16 bits. A turn is a list of moves: nearly always one, but Twixt can take
several, and then all but the last carry the `MORE` bit. Saves store these integers, so a game's
encoding of them never changes.
"""

from array import array

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from collections.abc import Sequence

    from pegpad_games.search import Search, Workspace

MORE = const(0x8000)

# `result()` gives one of these, or the side that won.
PLAYING = const(0)
DRAW = const(7)


class IllegalMove(ValueError):
    """The message says why, in a few words that fit a handheld's screen."""


class Game:
    """A position and the moves that led to it. Seats and sides count from 1."""

    # The most moves that `legal_moves` can list.
    max_moves: int
    # The package that holds its rules, as the registry names it.
    family: str
    # Why `new_search` would raise `ValueError`, as a note of two short lines; else empty.
    no_opponent = ""
    # Bytes that it may spoil within any one call. It makes its own, unless it is lent a workspace.
    scratch: "bytearray | None" = None
    # The sides that have finished and take no more turns, in the order of their places.
    passed_over: "Sequence[int]" = ()

    def __init__(self, spec: str, seats: int = 2, sides: int = 2) -> None:
        self.spec = spec
        self.seats = seats
        self.sides = sides
        self.ply = 0
        self.history = array("H")
        self.moves_made = 0
        # A record may play on past a dead position or a walled-in hole; set this to load one.
        self.replaying = False

    def seat(self) -> int:
        """The seat to move."""
        return self.ply % self.seats + 1

    def side(self) -> int:
        """The side to move."""
        return self.ply % self.sides + 1

    def seat_at(self, ply: int) -> int:
        """The seat that was to move after that many of the turns played."""
        return ply % self.seats + 1

    def racing(self) -> list[int]:
        """The sides that still take turns, from the one to move."""
        sides = [(self.side() + later - 1) % self.sides + 1 for later in range(self.sides)]
        return [side for side in sides if side not in self.passed_over]

    def make(self, move: int) -> None:
        """Make a move that is known to be legal."""
        self._apply(move)
        if self.moves_made == len(self.history):
            self.history.append(move)
        else:
            self.history[self.moves_made] = move
        self.moves_made += 1
        if move < MORE:
            self.ply += 1

    def unmake(self) -> int:
        """Take back the last move, and return it."""
        self.moves_made -= 1
        move = self.history[self.moves_made]
        if move < MORE:
            self.ply -= 1
        self._revert(move)
        return move

    def play(self, turn: "Sequence[int]") -> None:
        """Play a whole turn, or raise `IllegalMove` and change nothing."""
        start, ply = self.moves_made, self.ply
        try:
            for move in turn:
                if self.ply != ply:
                    raise IllegalMove("the turn is over")
                self.check(move)
                self.make(move)
            if self.ply == ply:
                raise IllegalMove("the turn is not finished")
        except IllegalMove:
            while self.moves_made > start:
                self.unmake()
            raise

    def last_turn(self) -> list[int]:
        """The moves of the turn just played; none at the start."""
        start = max(self.moves_made - 1, 0)
        while start and self.history[start - 1] >= MORE:
            start -= 1
        return list(self.history[start : self.moves_made])

    def undo(self) -> list[int]:
        """Take back a whole turn, and return it."""
        turn = self.last_turn()
        if not turn:
            raise IllegalMove("nothing to undo")
        for _ in turn:
            self.unmake()
        return turn

    def undo_to(self, ply: int) -> None:
        """Take back whatever turns came after so many."""
        while self.ply > ply:
            self.undo()

    # The rest is each game's own. It is declared for the type checker alone, to spare the heap.
    if TYPE_CHECKING:

        @abstractmethod
        def result(self) -> int:
            """`PLAYING`, `DRAW`, or the side that won."""

        @abstractmethod
        def legal_moves(self, moves: "array[int]") -> int:
            """List the one-move turns into an array("H") of `max_moves`; return how many."""

        @abstractmethod
        def check(self, move: int) -> None:
            """Raise `IllegalMove` unless this integer, whatever it is, may be made now."""

        @abstractmethod
        def parse(self, text: str) -> list[int]:
            """Read a turn in lower-case notation, or raise `IllegalMove`. Plays nothing."""

        @abstractmethod
        def format(self, turn: "Sequence[int]") -> str:
            """Write a turn in notation. The position does not matter."""

        @abstractmethod
        def new_search(self, workspace: "Workspace" = None) -> "Search":
            """Load the opponent for this game, and claim its buffers.

            Given a workspace of `search.WORKSPACE_BYTES`, whatever it holds, the opponent keeps its
            large buffers there. An earlier search in the same workspace must not be used again.
            """

        @abstractmethod
        def _apply(self, move: int) -> None:
            """Change the board. `ply` and `history` are as they were before the move."""

        @abstractmethod
        def _revert(self, move: int) -> None:
            """Change it back. `ply` and `history` are again as they were before the move."""
