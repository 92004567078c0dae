"""What every opponent offers, and the simplest way to run one."""

from array import array

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from collections.abc import Sequence
    from typing import Any

    from pegpad_games.game import Game
    from pegpad_games.kernel import ptr8, ptr32

    Workspace = bytearray | memoryview | None

LEVELS = const(5)
WON = const(1000)
SEEDS = const(1 << 30)

# Enough for the hungriest opponent, which is Twixt's.
WORKSPACE_BYTES = const(8400)


class Search:
    """Chooses turns for the game that made it, and leaves that game as it found it."""

    # Set these before `start`. The percentage of the level's work to do, from 1 to 10,000.
    effort = 100
    # Moves to pass over, for a second or third choice. With no other worth naming, it gives one.
    avoided: "Sequence[int]" = ()

    def __init__(self, game: "Game", workspace: "Workspace" = None) -> None:
        self._game = game
        self._workspace = workspace
        self._claimed = 0
        # Positions visited since `start`, and the plies of the deepest finished pass.
        self.nodes = self.depth = 0

    def start(self, level: int, seed: int) -> None:
        """Begin on the game's position, which must not be over.

        The level (1 to 5) is a budget of work. Level, seed (0 to 2**30 - 1) and the moves
        played decide the answer: not the runtime, the slices or any earlier search.
        """
        if not (isinstance(level, int) and 1 <= level <= LEVELS):
            raise ValueError("level must be 1 to %d" % LEVELS)
        self.nodes = self.depth = 0
        self._begin(level, seed)

    def __reduce__(self) -> "tuple[type[Search], tuple[Game]]":
        """A copy has memory of its own, and waits for `start`: a generator cannot be copied."""
        return type(self), (self._game,)

    def _claim_bytes(self, count: int) -> "ptr8":
        """Zeros: the next part of the workspace, or of the heap if there is no workspace."""
        if self._workspace is None:
            return bytearray(count)
        part: Any = memoryview(self._workspace)
        if hasattr(part, "cast"):
            part = part.cast("B")
        part = part[self._claimed : self._claimed + count]
        if len(part) < count:
            raise ValueError("a workspace needs %d bytes" % WORKSPACE_BYTES)
        self._claimed += count
        wipe(part)
        return part

    def _claim_words(self, count: int, size: int = 4) -> "ptr32":
        """The same in words of 4 or 2 bytes. Claim these first, so that they are aligned."""
        code = "I" if size == 4 else "H"
        if self._workspace is None:
            # From `bytes`, it would take twice its room for a moment.
            words: Any = array(code, range(count))
            wipe(words)
            return words
        part: Any = self._claim_bytes(size * count)
        if hasattr(part, "cast"):
            return part.cast(code)
        # MicroPython's memoryview has no cast.
        import uctypes

        address = uctypes.addressof(part)
        if address % size:
            raise ValueError("a workspace must begin on a word")
        word = uctypes.UINT32 if size == 4 else uctypes.UINT16
        return uctypes.struct(address, {"words": (uctypes.ARRAY, word | count)}).words

    # The rest is each opponent's own. It is declared for the type checker alone, to spare the heap.
    if TYPE_CHECKING:

        @abstractmethod
        def _begin(self, level: int, seed: int) -> None:
            """Take the game's position, and make all that `step` will need."""

        @abstractmethod
        def step(self) -> bool:
            """Do a small part of the work, allocating nothing. True when done.

            Buttons are read between steps, so keep each short. docs/figures.md has their times.
            """

        @abstractmethod
        def best(self) -> list[int]:
            """The best turn so far: a legal one at any moment after `start`."""

        @abstractmethod
        def score(self) -> int:
            """How the side to move stands, from -WON to WON; those two only when proved."""


def wipe(buffer: "ptr8") -> None:
    """Fill it with zeros. Each copy doubles them, so this needs no second buffer."""
    view = memoryview(buffer)
    view[0] = 0
    wiped = 1
    while wiped < len(view):
        view[wiped : 2 * wiped] = view[: min(wiped, len(view) - wiped)]
        wiped *= 2


def choose(search: Search, level: int, seed: int = 0) -> list[int]:
    """Search to the end of the level's budget, and return the turn."""
    search.start(level, seed)
    while not search.step():
        pass
    return search.best()
