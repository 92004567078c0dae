"""What every opponent offers, and the simplest way to run one."""

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Search(Protocol):
        """Chooses turns for the game that made it, and never changes that game."""

        # Positions visited since `start`.
        nodes: int
        # The plies of the deepest finished pass.
        depth: int

        def start(self, level: int, seed: int) -> None:
            """Begin on the game's position, which must not be over.

            The level (1 to 5) is a budget of work. Level, seed (0 to 2**30 - 1) and the moves
            played decide the answer: not the runtime, the slices or any earlier search.
            """

        def step(self) -> bool:
            """Work for about 20 ms of a handheld's time, allocating nothing. True when done."""

        def best(self) -> list[int]:
            """The best turn so far: a legal one at any moment after `start`."""

        def score(self) -> int:
            """How the side to move stands, from -WON to WON; those two only when proved."""


LEVELS = const(5)
WON = const(1000)
SEEDS = const(1 << 30)


def choose(search: "Search", level: int, seed: int = 0) -> list[int]:
    """Search to the end of the level's budget, and return the turn."""
    search.start(level, seed)
    while not search.step():
        pass
    return search.best()
