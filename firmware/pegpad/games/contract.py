"""The modules in a family's folder. For readers and the type checker: never installed.

They are apart so that a screen loads only what it needs. Each folder's `__init__.py` names them to
`plug_in`, which is how mypy holds them to this.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

from pegpad.coach.judge import Judge, Watch
from pegpad.saves import Saves
from pegpad.session import Session
from pegpad.theme import Theme
from pegpad.widgets.stage import Stage
from pegpad.widgets.view import Area, View
from pegpad_games.game import Game
from pegpad_games.search import Workspace

G = TypeVar("G", bound=Game, contravariant=True)

# Something to draw on the board: a colour, two of the game's places, and a label. With one place
# twice it is a ring. Else it is a dotted line, or with any label an arrow. A digit is written.
Mark = tuple[int, int, int, str]
# How much it weighs beside the game's other reasons, from 1; 21 characters at most, that begin
# with a verb; and what shows it.
Reason = tuple[int, str, Sequence[Mark]]


class About(Protocol[G]):
    """`about.py`: what the shared screens need to know."""

    # Whether the pause menu has "Offer a draw".
    OFFERS_DRAWS: bool
    # The most sides. Any further seats are their partners.
    MOST_SIDES: int

    @property
    def PUZZLES(self) -> Sequence[str]:  # noqa: N802
        """The games that have a file of puzzles in the folder. With any, `puzzles.py` is needed."""

    def ending(self, game: G, /) -> str:
        """How the rules ended it, in 18 characters."""

    def ends(self, game: G, turn: Sequence[int], /) -> tuple[int, int] | None:
        """Where a turn leads from and to, for a `Mark`: one place twice if it adds a piece."""


class Scored(Protocol[G]):
    """An `about.py` may have either of these, for the screen after a game."""

    def margin(self, game: G, /) -> str:
        """By how much the rules' winner won, in lower case. Without it, the moves are counted."""

    def standings(self, game: G, /) -> list[tuple[int, str]]:
        """The sides from first to last, each with its score in 9 characters."""


class Art(Protocol):
    """`art.py`: pictures that need no rules. Each area is clipped, and filled with `BOARD`."""

    def cover(self, theme: Theme, area: Area, /) -> None:
        """What the family is known by, on the title."""

    def board(
        self, theme: Theme, area: Area, name: str, options: dict[str, Any], moves: Sequence[int], /
    ) -> None:
        """The whole board after these moves, as a save has them. Nothing has checked them.

        Among the `options` is also "viewer", the side from which its view would show it.
        """


class SetUp(Protocol):
    """`setup.py`: the rows of the set-up screen."""

    @property
    def ROWS(self) -> Sequence[str | int]:  # noqa: N802
        """In order: options, seats from 0, "toss", and "game" to choose among the family's."""

    def describe(self, option: str, value: Any, /) -> tuple[str, str, str]:
        """The label of an option or of "game", the value's name, and a line on it."""


class LinkedSetUp(SetUp, Protocol):
    """A `setup.py` whose rows depend on each other. It has all of these, or none."""

    def describe_linked(
        self, theme: Theme, options: dict[str, Any], option: str, /
    ) -> tuple[str, str, str] | None:
        """As `describe`, for an option whose words depend on the others; else None."""

    def change(self, options: dict[str, Any], option: str, step: int, /) -> None:
        """Step that option by 1 or -1, and bring the others into line."""

    def no_opponent(self, options: dict[str, Any], /) -> str:
        """What `Game.no_opponent` would say, as a note. Every seat is then a person."""

    def no_toss(self, options: dict[str, Any], /) -> str:
        """Why the seats must keep their sides, as a note; or ""."""


class ViewModule(Protocol[G]):
    """`view.py`."""

    def create(self, theme: Theme, game: G, area: Area, viewer: int, /) -> View:
        """`viewer` is the side that holds the handheld, for a view that can turn the board."""


class RulesPage(Protocol):
    """`rules.py`."""

    @property
    def paragraphs(self) -> Callable[..., Iterator[str]]:
        """Takes the theme, the game's name, and its options by keyword.

        A paragraph's first line may be a diagram, as widgets/diagram.py describes.
        """


class Reasons(Protocol[G]):
    """`reasons.py`."""

    # What the judge sees in a better move, for one whose reason weighs 2 or less.
    BETTER: str

    def reason(self, game: G, turn: Sequence[int], /) -> Reason:
        """The weightiest thing that a legal turn does, which must be a fact that it has checked."""


class JudgeModule(Protocol[G]):
    """`judge.py`."""

    def create(self, game: G, workspace: Workspace, watch: Watch, /) -> Judge: ...


class Lessons(Protocol):
    """`lessons.py`. screens/lessons/ describes the text."""

    @property
    def COURSE(self) -> Sequence[str]: ...  # noqa: N802


class Puzzles(Protocol):
    """`puzzles.py`."""

    # As in "Win in 2".
    GOAL: str

    @property
    def THEMES(self) -> Sequence[str]:  # noqa: N802
        """Up to 15 characters each. A file of puzzles names them by their places here."""

    def missed(self, moves_left: int, /) -> str:
        """What to say of a wrong move that did not end the game, with so many moves after it."""


class RivalSetUp(SetUp, Protocol):
    """The `setup.py` of a family with a game in `RIVALS`, whose own opponent learns."""

    # A line on it.
    RIVAL_NOTE: str

    def rival_progress(self, saves: Saves, /) -> str:
        """How much it has learnt, in 18 characters."""

    def reset_rival(self, saves: Saves, /) -> None:
        """Make it forget all that."""


class Rival(Protocol):
    """A `View` that also plays seat 2, and shows how it does."""

    def take_turn(self) -> list[int] | None:
        """Its turn, not yet played; or None, once it has resigned."""

    def show_lesson(self) -> str:
        """After the game, show what it learnt. Returns the key that cut that short, or ""."""


class RivalModule(Protocol):
    """`rival.py`, in such a family."""

    def create(self, stage: Stage, session: Session, /) -> Rival:
        """To take the place of the stage's view."""


def plug_in_rival(setup: RivalSetUp, rival: RivalModule) -> None: ...


def plug_in(
    about: About[G],
    setup: SetUp,
    view: ViewModule[G],
    rules: RulesPage,
    lessons: Lessons,
    reasons: Reasons[G],
    judge: JudgeModule[G],
    puzzles: Puzzles | None = None,
    *,
    art: Art,
) -> None: ...
