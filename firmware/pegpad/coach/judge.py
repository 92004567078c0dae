"""What a position is worth, as a chance to win in percent. Each game's `judge.py` makes one."""

from pegpad_games.game import DRAW
from pegpad_games.kernel import VIPER, const
from pegpad_games.search import LEVELS, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from pegpad_games.game import Game
    from pegpad_games.search import Search

    class Watch(Protocol):
        """Whoever waits for the judge. To stop it, raise an exception from either method."""

        def begin(self) -> None:
            """A search starts."""

        def is_late(self) -> bool:
            """Called between its steps. True ends it early."""

    # A turn, and its mover's chance.
    Choice = tuple[list[int], int]

SURE = const(100)

# The efforts of a handheld's first and second look, in percent of level 5's.
VIPER_EFFORTS = (12, 25)
QUICK, DEEP = VIPER_EFFORTS if VIPER else (1, 2)

# The odds fall by a factor of e in this many steps of `shares`.
STEPS = const(16)


class Judge:
    """It leaves the game as it found it, unless its watch stops it."""

    # The least losses of chance that make an inaccuracy, a mistake and a blunder.
    slips = (10, 20, 30)
    # If so, every chance is 0 or SURE.
    is_exact = False

    def __init__(self, game: "Game", search: "Search", watch: "Watch") -> None:
        self.game = game
        self.search = search
        self.watch = watch

    def choose(self, effort: int, avoided: "Sequence[int]" = ()) -> "Choice":
        """The best turn, apart from some that have been named already."""
        search = self.search
        search.effort, search.avoided = effort, avoided
        self.watch.begin()
        search.start(LEVELS, len(avoided))
        while not search.step():
            if self.watch.is_late() and not self.is_exact:
                break
        score = search.score()
        if abs(score) == WON:
            return search.best(), SURE * (score > 0)
        return search.best(), unproved(self.chance_of(score))

    def after(self, turn: "Sequence[int]", effort: int) -> "tuple[int, Choice | None]":
        """The mover's chance after this turn; and the best reply, if that was found on the way."""
        game = self.game
        side, placed = game.side(), len(game.passed_over)
        for move in turn:
            game.make(move)
        # Where every place is played for, a chance is that of the best one still open.
        result = game.passed_over[placed] if len(game.passed_over) > placed else game.result()
        final = SURE // game.sides if result == DRAW else SURE * (result == side)
        found = (final, None) if result else self.weigh(side, effort)
        game.undo()
        return found

    def weigh(self, side: int, effort: int) -> "tuple[int, Choice | None]":
        """As `after`, for the side that has just moved in a game that goes on."""
        reply = self.choose(effort)
        return SURE - reply[1], reply

    def chance_of(self, score: int) -> int:
        return (score + WON + 10) // 20


def unproved(chance: int) -> int:
    """Only what is proved is certain."""
    return max(1, min(chance, SURE - 1))


def shares(lags: "Sequence[int]") -> list[int]:
    """Each side's chance, from how many steps it lags behind the leader."""
    weights = []
    for lag in lags:
        weight = 1 << 16
        for _ in range(min(lag, 8 * STEPS)):
            weight -= weight // STEPS
        weights.append(weight)
    return [(SURE * weight + sum(weights) // 2) // sum(weights) for weight in weights]
