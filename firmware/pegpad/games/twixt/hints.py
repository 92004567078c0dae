"""What a hint or a lesson points at: an area, a turn, or some holes.

These need the opponent, so the board is never a large one.
"""

from pegpad.games.twixt.picture import DIAMOND, DISC
from pegpad.theme import HINT, TEXT
from pegpad_games.twixt.layout import (
    A1,
    BIAS,
    HOLE_MASK,
    LINK,
    STRIDE,
    SWAP,
    UNLINK,
    WAY_SHIFT,
)
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.twixt.picture import Picture
    from pegpad.games.twixt.placing import TwixtView


class Hints:
    """A on `hole` plays all of `turn`."""

    def __init__(self, view: "TwixtView") -> None:
        self._view = view
        self._span = 3 if min(view.game.size, view.game.rows) < 12 else 4
        self._corner = self.hole = 0
        self._marks: list[int] = []
        self.turn: Sequence[int] = ()

    def mark(self, names: "Sequence[str]") -> None:
        self._marks = [A1 + (int(name[1:]) - 1) * STRIDE + ord(name[0]) - 97 for name in names]
        view = self._view
        if names and view.cursor:
            view.focus_y = view.picture.centre(self._marks[0])[1]
        elif names:
            view.follow(self._marks[0])

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        view, span = self._view, self._span
        hole = view.last[0] if turn[0] == SWAP else view.pegs_of(turn)[0]
        if step == 1:
            # The area is a square of a fixed grid, so that its middle gives nothing away.
            column, row = view.game.place_of(hole)
            column = min(column // span * span, view.game.size - span)
            row = min(row // span * span, view.game.rows - span)
            self._corner = A1 + row * STRIDE + column
            hole = view.open_hole_near(self._corner + STRIDE + 1)
        else:
            self.hole, self.turn = hole, turn
            self._marks = [move & HOLE_MASK or hole for move in turn if not move & (LINK | UNLINK)]
        view.point_at(hole)

    def paint(self, picture: "Picture") -> None:
        for move in self.turn:
            if move & (LINK | UNLINK):
                hole, colour = move & HOLE_MASK, HINT if move & LINK else TEXT
                end = hole + STEPS[move >> WAY_SHIFT & 7] - BIAS
                picture.link(hole, end, colour, picture.pen + 1)
        for hole in self._marks:
            if self._view.game.pegs[hole]:
                picture.outline(DISC, hole, HINT, 6, 2)
            else:
                picture.outline(DIAMOND, hole, HINT, 4, 2 if picture.peg < 9 else 0)
        if self._corner:
            x, y = picture.centre(self._corner)
            right, bottom = picture.centre(self._corner + (self._span - 1) * (STRIDE + 1))
            pitch = picture.pitch
            x, y, width, height = x - (pitch >> 1), y - (pitch >> 1), right - x, bottom - y
            picture.theme.frame(x, y, width + pitch, height + pitch, HINT, picture.pen)
