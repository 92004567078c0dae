"""For a board that fits only with tiny pegs: the cursor's surroundings again, larger, beside it."""

from pegpad.games.twixt.picture import Picture
from pegpad.theme import BACK, DIM
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.twixt.placing import TwixtView

_LEAST_PITCH = const(8)
_GREATEST_PITCH = const(14)


class Magnifier:
    def __init__(self, view: "TwixtView", margin: int) -> None:
        """It moves the board to the left, but for a `margin`."""
        self._view = view
        whole = view.picture
        spare = view.width - margin - 1 - view.game.size * whole.pitch
        pitch = max(_LEAST_PITCH, min((spare - 9) // 5, _GREATEST_PITCH))
        self._width, self._height = 5 * pitch - 1, 9 * pitch - 1
        self._lens = Picture(view.theme, pitch, view.game, self._height)
        spare -= self._width
        whole.x = view.x + margin + spare // 3 + (whole.pitch >> 1) - MARGIN * whole.pitch
        self._x = view.x + view.width - self._width - spare // 3
        self._y = view.y + (view.height - self._height >> 1)

    def follow(self, hole: int) -> bool:
        """Centre the lens on the hole. The board itself never moves."""
        lens = self._lens
        x, y = lens.centre(hole)
        lens.x += self._x + (self._width >> 1) - x
        lens.y += self._y + (self._height >> 1) - y
        return False

    def refresh(self) -> None:
        self._view.repaint(self._x, self._y, self._width, self._height)

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        canvas = self._view.canvas
        canvas.fill_rect(self._x, self._y - 2, self._width, 1, DIM)
        canvas.fill_rect(self._x, self._y + self._height + 1, self._width, 1, DIM)
        left, top = max(x, self._x), max(y, self._y)
        width = min(x + width, self._x + self._width) - left
        height = min(y + height, self._y + self._height) - top
        if width > 0 and height > 0:
            canvas.clip(left, top, width, height)
            canvas.fill_rect(left, top, width, height, BACK)
            self._lens.paint(self._view, left, top, width, height)
