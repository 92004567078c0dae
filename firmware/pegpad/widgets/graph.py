"""The graph of a review: a bar for each move, and a flag over each fault.

Of two sides, the first is always above the line. Of more, each bar is its own mover's chance.
"""

from pegpad.theme import ACCENT, BOARD_LIGHT, DIM, PANEL, SIDE, TEXT, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.coach.review import Review
    from pegpad.theme import Theme

# By grade.
GRADE_COLOURS = (TEXT, DIM, ACCENT, WARNING)


class Graph:
    """As wide as the screen. Each of two sides' shapes stands at the left of its half."""

    def __init__(self, theme: "Theme", review: "Review", y: int, height: int) -> None:
        self._theme, self._review = theme, review
        self._y, self._height = y, height
        self._flag = 7 if theme.canvas.height >= 200 else 3
        self._left = theme.margin + self._flag + 4
        self._width = theme.canvas.width - self._left - max(2, theme.margin)
        self._half = (height - self._flag - 3) // 2
        self._flagged = 0
        self._middle = y + self._flag + 1 + self._half

    def draw(self) -> None:
        theme, review = self._theme, self._review
        canvas, size = theme.canvas, min(self._flag + 2, self._half - 1 | 1)
        canvas.fill_rect(0, self._y, canvas.width, self._height, theme.ground(PANEL))
        if review.game.sides == 2:
            canvas.fill_rect(self._left, self._middle, self._width, 1, BOARD_LIGHT)
            theme.piece(1, theme.margin, self._middle - size, size)
            theme.piece(2, theme.margin, self._middle + 1, size)
        else:
            canvas.fill_rect(self._left, self._middle + self._half + 1, self._width, 1, BOARD_LIGHT)
        for turn in range(1, review.judged + 1):
            self._draw_bar(turn)
        self._draw_flags()

    def grow(self) -> None:
        """Another turn has been judged."""
        self._draw_bar(self._review.judged)
        self._draw_flags()

    def _draw_bar(self, turn: int) -> None:
        review = self._review
        side, chance = review.movers[turn], review.chance(turn)
        if not side:
            return
        x = self._edge(turn - 1)
        if review.game.sides == 2:
            width, height = self._edge(turn) - x, abs(chance - 50) * self._half // 50
            side = side if chance > 50 else 3 - side
            y = self._middle - height if side == 1 else self._middle + 1
        else:
            share = review.game.sides // len(review.sides)
            width = self._edge(min(turn - 1 + share, review.length)) - x
            height = chance * self._half // 50 + 1
            y = self._middle + self._half + 1 - height
        self._theme.canvas.fill_rect(x, y, max(width - (width > 3), 1), height, SIDE + side)

    def _draw_flags(self) -> None:
        theme, size = self._theme, self._flag
        for turn in self._review.settled_faults()[self._flagged :]:
            self._flagged += 1
            x = (self._edge(turn - 1) + self._edge(turn) - size) // 2
            colour = GRADE_COLOURS[self._review.grade(turn)]
            theme.canvas.stamp(theme.shape(6, size), x, self._y + (size > 3), colour)

    def _edge(self, ply: int) -> int:
        return self._left + ply * self._width // self._review.length
