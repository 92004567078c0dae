"""What every view offers.

A view draws one game within a rectangle and turns keys into a turn. Its methods repaint whatever
they change, and nothing more, through `repaint`. It never calls `canvas.show`, reads a button or
changes the game: it shows a half-made turn on a draft of its own. Each game's `view.py` makes one.
"""

from pegpad.theme import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.sketch import Sketch

    # x, y, width, height
    Area = tuple[int, int, int, int]


class View:
    game: "Any"
    # The screen row of the cursor, or else of the last move, which messages keep clear of.
    focus_y = 0
    # True where only a part of the board fits, so that which part is on show depends on the past.
    scrolls = False
    # True where the board can be shown either whole or close up. `theme.rescaled` says which.
    zooms = False
    # Set once a press has cut `frames` short, so that it may go straight to its last picture.
    is_skipping = False
    # The place that it last followed.
    focus = 0
    # The one of its `actions` that Y does, if any.
    short_cut = ""
    # What the coach has drawn over the board.
    sketch: "Sketch | None" = None

    def __init__(self, theme: "Theme", area: "Area") -> None:
        self.theme = theme
        self.canvas = theme.canvas
        self.x, self.y, self.width, self.height = area

    def draw(self) -> None:
        self.repaint(self.x, self.y, self.width, self.height)

    def repaint(self, x: int, y: int, width: int, height: int) -> None:
        """Clear and paint as much of this rectangle as is the view's."""
        left, top = max(x, self.x), max(y, self.y)
        width = min(x + width, self.x + self.width) - left
        height = min(y + height, self.y + self.height) - top
        if width > 0 and height > 0:
            canvas = self.canvas
            canvas.clip(left, top, width, height)
            canvas.fill_rect(left, top, width, height, BACK)
            self.paint(left, top, width, height)
            if self.sketch:
                self.sketch.paint(left, top, width, height)
            canvas.unclip()

    def follow(self, place: int) -> bool:
        """Keep messages clear of a place, and bring it into sight. True if the board moved."""
        self.focus_y = self.spot(place)[1]
        return False

    def paint_badge(self, x: int, y: int) -> None:
        """In one colour, the status leaves it the seven by seven pixels round this point."""

    def zoom(self) -> None:
        """Where it `zooms`, go over to the other scale."""
        self.theme.rescaled = "" if self.theme.rescaled == self.game.spec else self.game.spec
        self.lay_out()
        self.follow(self.focus)
        self.draw()

    def lay_out(self) -> None:
        """Where it `zooms`, take up the scale that the theme asks for. Draws nothing."""

    def pan(self, right: int, down: int) -> None:
        """Where it `scrolls`, look a little further that way. Each is -1, 0 or 1."""

    def cancel(self) -> bool:
        """B was pressed. True if that took a step back; False opens the pause menu."""
        return False

    def actions(self) -> "Sequence[str]":
        """Extra rows for the pause menu during a turn, such as "Swap": 16 characters at most."""
        return (("Whole board" if self.scrolls else "Close up"),) if self.zooms else ()

    def prompt(self) -> str:
        """What to do now, in 16 characters, where "Your move" is not enough."""
        return ""

    def label(self) -> str:
        """The name of the place under the cursor, in 4 characters at most."""
        return ""

    def offers_draw(self) -> bool:
        """True in a position that nobody can win but which the rules do not end."""
        return False

    def look_at_goal(self) -> None:
        """Where only a part of the board fits, show the part that a puzzle is about."""

    def honour(self, side: int) -> bool:
        """Until the next `sync`, a side that has finished stands out, or with 0 none does.

        Its rules may not know that the game is over. True if the board has to be drawn again.
        """
        return False

    def act(self, action: str) -> list[int] | None:
        """Do one of `actions`, with the outcomes of `press`."""
        self.zoom()
        return None

    # The rest is each view's own. It is declared for the type checker alone, to spare the heap.
    if TYPE_CHECKING:

        @abstractmethod
        def paint(self, x: int, y: int, width: int, height: int) -> None:
            """Paint all that touches this cleared and clipped rectangle.

            That includes the last move and, once `game.result()` is a win, what won.
            """

        @abstractmethod
        def spot(self, place: int) -> tuple[int, int, int]:
            """The middle of one of the game's holes or squares, and the radius of a piece there."""

        @abstractmethod
        def sync(self) -> None:
            """The game is new or has jumped: forget cursor, hint and marks. Draws nothing."""

        @abstractmethod
        def begin_turn(self) -> None:
            """A person is to move: show the cursor, on a legal choice."""

        @abstractmethod
        def end_turn(self) -> None:
            """Hide cursor and hint, and forget a turn left half done."""

        @abstractmethod
        def press(self, key: str) -> list[int] | None:
            """Take one of UDLRAY, and return the turn once it is whole, not yet played.

            Raise `IllegalMove` to refuse with a reason. Y may only be a short cut.
            """

        @abstractmethod
        def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
            """Show the turn just played, yielding after each frame of about 30 ms.

            It is always run to its end, without the waits if skipped, and by then the area shows
            the new position.
            """

        @abstractmethod
        def hint(self, turn: "Sequence[int]", step: int) -> None:
            """Step 1 shows the piece or area. Step 2 shows the move, so that A alone plays it."""

        @abstractmethod
        def mark(self, names: "Sequence[str]") -> None:
            """Point at these squares or holes, named as in notation, in place of earlier marks."""
