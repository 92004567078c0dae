"""For a board that is larger than the panel: a window that follows the cursor, with scroll bars."""

from pegpad.theme import BACK, DIM
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.twixt.placing import TwixtView

# A larger view is slow to draw, so there a hole near the edge comes to the middle too.
_QUICK_ROOM = const(110)
# What a scroll bar takes of the view.
_BAR = const(2)


class Window:
    def __init__(self, view: "TwixtView") -> None:
        self._view = view
        # Of the whole board.
        self._width = view.game.size * view.picture.pitch
        self._height = view.game.rows * view.picture.pitch

    def follow(self, hole: int) -> bool:
        """Scroll until the hole and its links are in sight. True if that moved the board."""
        view = self._view
        picture = view.picture
        x, y = picture.centre(hole)
        left, top = self._hidden()
        right = self._scroll(x - view.x, left, view.width, self._width)
        down = self._scroll(y - view.y, top, view.height, self._height)
        picture.x -= right
        picture.y -= down
        return bool(right or down)

    def pan(self, right: int, down: int) -> bool:
        """Scroll a third of the view that way. True if that moved the board."""
        view = self._view
        left, top = self._hidden()
        right = _within(right * view.width // 3, left, view.width, self._width)
        down = _within(down * view.height // 3, top, view.height, self._height)
        view.picture.x -= right
        view.picture.y -= down
        return bool(right or down)

    def refresh(self) -> None:
        """The bars change only when the whole view does."""

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        view = self._view
        fill = view.canvas.fill_rect
        left, top = self._hidden()
        width, height = view.width, view.height
        x, y = view.x + width - 1, view.y + height - 1
        if self._width > width:
            fill(view.x, y - 1, width, 2, BACK)
            fill(view.x + left * (width - 7) // (self._width - width + 2), y, 7, 1, DIM)
        if self._height > height:
            fill(x - 1, view.y, 2, height, BACK)
            fill(x, view.y + top * (height - 7) // (self._height - height + 2), 1, 7, DIM)

    def _hidden(self) -> "tuple[int, int]":
        """How many pixels of the board lie left of the view, and above it."""
        view = self._view
        picture = view.picture
        edge = MARGIN * picture.pitch - (picture.pitch >> 1)
        return view.x - picture.x - edge, view.y - picture.y - edge

    def _scroll(self, at: int, hidden: int, room: int, span: int) -> int:
        """How far to scroll along one axis, for a hole `at` pixels into the view."""
        whole, room = room, room - _BAR
        # A hole that was out of sight comes to the middle; any other only away from the edge.
        keep = 2 * self._view.picture.pitch + 2
        inset = keep if room > _QUICK_ROOM else 0
        keep = min(keep if inset <= at < room - inset else room, room - 1 >> 1)
        return _within(min(at - keep, 0) + max(at - (room - 1 - keep), 0), hidden, whole, span)


def _within(step: int, hidden: int, room: int, span: int) -> int:
    """As much of a step as keeps the view on the board."""
    return min(max(hidden + step, 0), span - room + _BAR) - hidden if span > room else 0
