"""A small picture of a board, by column and row: for covers, thumbnails and diagrams."""

from pegpad.theme import BOARD, BOARD_LIGHT, SHADOW, SIDE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme
    from pegpad.widgets.view import Area

# Distances between places are in sixteenths of a pixel.
_FINE = const(16)
_DISC = const(1)
_PEAK = const(3)


class Miniature:
    """As large as fits, in the middle of `area`, which has been filled with `BOARD`."""

    def __init__(self, theme: "Theme", area: "Area", columns: int, rows: int) -> None:
        x, y, width, height = area
        self.theme, self.canvas = theme, theme.canvas
        self.columns, self.rows = columns, rows
        step = min(width * _FINE // columns, height * _FINE // rows)
        self.pitch = step // _FINE
        # Where holes are drawn, they must be evenly spaced.
        self._step = step = self.pitch * _FINE if self.pitch > 2 else step
        self.left = x + (width - columns * step // _FINE) // 2
        self.top = y + (height - rows * step // _FINE) // 2
        # Of a piece, and of a line.
        self.size = self.pitch * 3 // 4 | 1 if self.pitch > 2 else 1 + (self.pitch > theme.mono)
        self.pen = self.pitch // 10 + 1

    def at(self, column: int, row: int) -> tuple[int, int]:
        step = self._step
        return (
            self.left + (column * step + step // 2) // _FINE,
            self.top + (row * step + step // 2) // _FINE,
        )

    def squares(self) -> None:
        canvas, pitch, left, top = self.canvas, self.pitch, self.left, self.top
        if self.theme.mono:
            dot = canvas.mask(b"\x80", 1, 1)
            corners = [(1 << self.columns - 1) - 1] * (self.rows - 1) * (pitch > 4)
            canvas.stamp_grid(dot, left + pitch, top + pitch, BOARD, corners, pitch)
            self.theme.frame(left, top, self.columns * pitch + 1, self.rows * pitch + 1, BOARD)
            return
        for row in range(self.rows):
            for column in range(row + self.rows & 1, self.columns, 2):
                canvas.fill_rect(
                    left + column * pitch, top + row * pitch, pitch, pitch, BOARD_LIGHT
                )

    def holes(self) -> None:
        """Where they would touch, every second pixel stands for them."""
        pitch, (x, y) = max(self.pitch, 2), self.at(0, 0)
        right, bottom = self.at(self.columns - 1, self.rows - 1)
        pen = self.pen + (5 < pitch < 10 and not self.theme.mono)
        dot = self.canvas.mask(b"\xff" * pen, pen, pen)
        colour, count = SHADOW if pitch > 3 else BOARD_LIGHT, (right - x) // pitch + 1
        for top in range(y, bottom + 1, pitch):
            self.canvas.stamp_row(dot, x - pen // 2, top - pen // 2, colour, count, pitch)

    def piece(self, side: int, column: int, row: int) -> None:
        (x, y), size = self.at(column, row), self.size
        # Two pixels make no shape, so in one colour the sizes tell the sides apart.
        size -= self.theme.mono and size == side == 2
        x, y = x - size // 2, y - size // 2
        if size < 5 and not (self.theme.mono and size == 3):
            self.canvas.fill_rect(x, y, size, size, SIDE + side)
            return
        if side == 2:
            self.canvas.stamp(self.theme.shape(_DISC, size), x, y, self.theme.ground(BOARD))
        self.theme.piece(side, x, y, size)

    def figure(self, side: int, column: int, row: int) -> None:
        """A piece that stands up, where there is room for that."""
        if self.pitch < (8 if self.theme.mono else 12):
            self.piece(side, column, row)
            return
        (x, y), size, head = self.at(column, row), self.size, self.pitch * 2 // 5 | 1
        canvas, theme, top = self.canvas, self.theme, y - self.size // 2 - 1
        canvas.stamp(theme.shape(_PEAK, size - 2), x - size // 2 + 1, top + 3, SIDE + side)
        canvas.stamp(theme.shape(_DISC, head), x - head // 2, top, theme.ground(BOARD))
        theme.piece(side, x - head // 2, top, head)

    def link(self, colour: int, start: tuple[int, int], end: tuple[int, int]) -> None:
        """Between two points of the screen."""
        (x, y), (to_x, to_y), pen = start, end, self.pen
        across = abs(to_x - x) < abs(to_y - y)
        for offset in range(-(pen >> 1), pen + 1 >> 1):
            right, down = offset * across, offset * (not across)
            self.canvas.line(x + right, y + down, to_x + right, to_y + down, colour)

    def borders(self, inset: int) -> None:
        """Side 1's at the top and bottom and side 2's at left and right, so many places in."""
        left, top = self.at(inset, inset)
        right, bottom = self.at(self.columns - 1 - inset, self.rows - 1 - inset)
        fill, pen, gap = self.canvas.fill_rect, self.pen, self.pitch + 1 >> 1
        reach = max(gap - pen - 1, 0)
        for y in (top - gap - pen // 2, bottom + gap):
            fill(left - reach, y, right - left + 2 * reach + 1, pen, SIDE + 1)
        for x in (left - gap - pen // 2, right + gap):
            fill(x, top - reach, pen, bottom - top + 2 * reach + 1, SIDE + 2)
