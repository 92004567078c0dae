"""Draws the board at one scale, with whatever the view wants shown on it."""

from array import array

from pegpad.theme import ACCENT, BACK, BOARD, SHADOW, SIDE, TEXT
from pegpad_games.kernel import const, kernel, ptr8, ptr32
from pegpad_games.twixt.layout import BIAS, MARGIN, NO_HOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.games.twixt.placing import TwixtView
    from pegpad.theme import Theme
    from pegpad_games.twixt.rules import Twixt

    # A word for each row of holes, with a bit for each column.
    Grid = Sequence[int]

# A link grows in this many frames.
GROWN = const(4)

# Two of the theme's shapes.
DISC = const(1)
DIAMOND = const(4)

# The grids of `_survey`: links by way and side, and then each side's pegs.
_PEGS = const(8)
_KINDS = const(10)
_HOLE_BITS = const(12)
_HOLE_MASK = const(0xFFF)


@kernel
def _survey(pegs: ptr8, links: ptr8, table: ptr32, question: int) -> None:
    """Fill a grid of each kind with what touches a rectangle. They start two holes above and left.

    `question` is the stride, the hole at which the grids start, and one whose links to leave out.
    The grids follow `table[0]`, which is their rows times 256 plus the rectangle's columns.
    """
    stride = question >> 2 * _HOLE_BITS
    corner = question >> _HOLE_BITS & _HOLE_MASK
    hidden = question & _HOLE_MASK
    count = table[0] >> 8
    right = (table[0] & 255) + 1
    for row in range(_KINDS * count):
        table[row + 1] = 0
    for row in range(count):
        first = row * stride + corner
        for column in range(right + 3):
            hole = first + column
            side = pegs[hole]
            if side == 0 or side == NO_HOLE:
                continue
            if row >= 2 and column >= 2 and column <= right:
                table[(_PEGS + side - 1) * count + row + 1] |= 1 << column
            for way in range(4):
                if links[hole] >> way & 1:
                    # Ways 0 to 3 go 2, 1, -1 and -2 columns right, and 1, 2, 2 and 1 rows down.
                    other = column + 2 - way - (way >> 1)
                    down = (way + 1 >> 1 & 1) + 1
                    end = down * stride + first + other
                    beside = (column < 2 and other < 2) or (column > right and other > right)
                    if not (beside or row + down < 2 or hole == hidden or end == hidden):
                        table[(2 * way + side - 1) * count + row + 1] |= 1 << column


class Picture:
    """Holes are `pitch` apart, and hole 0 of the padded board has its centre at `x`, `y`.

    It paints rectangles of up to `height` pixels.
    """

    def __init__(self, theme: "Theme", pitch: int, game: "Twixt", height: int) -> None:
        self.theme = theme
        self.canvas = theme.canvas
        self.pitch = pitch
        self.stride = game.stride
        self.x = self.y = 0
        self.peg = 3 if pitch < 7 else (pitch + 2) * 3 // 5 | 1
        self.pen = 1 if theme.mono or pitch < 8 else (pitch + 7) >> 3
        # How far from a hole's centre its peg, rings and cursor can reach.
        self.reach = (self.peg >> 1) + 3
        self._shapes = (
            theme.shape(DIAMOND, 3),
            theme.shape(1, self.peg),
            theme.shape(2, self.peg),
        )
        # For `_survey`. It is kept, since a worn heap may have no gap for another.
        rows = min((height + 2 * self.reach) // pitch + 1, game.rows) + 2
        self._table = array("I", range(_KINDS * rows + 1))
        # Where there can be hundreds of links, one stamp each is much quicker than lines.
        self._links = [self._link_shape(way) for way in range(4 if pitch < 12 else 0)]

    def centre(self, hole: int) -> "tuple[int, int]":
        pitch, stride = self.pitch, self.stride
        return self.x + hole % stride * pitch, self.y + hole // stride * pitch

    def paint(self, view: "TwixtView", x: int, y: int, width: int, height: int) -> None:
        game, pitch, reach, stride = view.game, self.pitch, self.reach, self.stride
        left = max((x - reach - self.x) // pitch + 1, MARGIN)
        top = max((y - reach - self.y) // pitch + 1, MARGIN)
        right = min((x + width + reach - 1 - self.x) // pitch, game.size + (MARGIN - 1))
        bottom = min((y + height + reach - 1 - self.y) // pitch, game.rows + (MARGIN - 1))
        if not self.theme.mono:
            corner = MARGIN * pitch - (pitch >> 1)
            self.canvas.fill_rect(
                self.x + corner, self.y + corner, game.size * pitch, game.rows * pitch, BOARD
            )
        if view.markings:
            view.markings.paint(self, x, y, width, height)
        self._paint_board(game.size, game.rows, left, top, right, bottom)
        # A link is drawn from its upper end, which can lie outside the rectangle.
        count = max(bottom - top + 3, 0)
        new = view.last[-1] if view.growth < GROWN else 0
        count *= left <= right + 1
        table = self._table
        if count:
            table[0] = count << 8 | right + 1 - left
            question = stride << _HOLE_BITS | (top - 2) * stride + left - 2
            _survey(game.pegs, game.links, table, question << _HOLE_BITS | new)
        words = memoryview(table)
        grids = [words[kind * count + 1 : (kind + 1) * count + 1] for kind in range(_KINDS)]
        self._paint_links(grids, game.steps, left - 2, top - 2)
        for way in range(8 if new else 0):
            if game.links[new] >> way & 1:
                end = new + game.steps[way] - BIAS
                self.link(new, end, SIDE + game.pegs[new], self.pen, view.growth)
        for hole in view.last:
            if left <= hole % stride <= right and top <= hole // stride <= bottom:
                self.outline(DISC, hole, ACCENT, 4, 2)
        if view.overlay:
            view.overlay.paint(self)
        for line in view.previews:
            self.link(*line)
        self._paint_pegs(grids[_PEGS], grids[_PEGS + 1], left - 2, top - 2)
        if view.cursor:
            self._paint_cursor(view.cursor)

    def outline(self, shape: int, hole: int, colour: int, outer: int, inner: int) -> None:
        """Its outer and inner edges are so many pixels wider than a peg."""
        theme = self.theme
        x, y = self.centre(hole)
        for size in (self.peg + outer, self.peg + inner):
            self.canvas.stamp(theme.shape(shape, size), x - (size >> 1), y - (size >> 1), colour)
            colour = theme.ground(BOARD)

    def link(self, start: int, end: int, colour: int, pen: int, growth: int = GROWN) -> None:
        """It runs from rim to rim, which keeps it out of the middle of a ring."""
        pitch, stride, rim = self.pitch, self.stride, (self.peg + 3) // 6
        column, row = start % stride, start // stride
        right, down = end % stride - column, end // stride - row
        is_flat = down & 1
        x, y = self.x + column * pitch + right * rim, self.y + row * pitch + down * rim
        length = (pitch - 2 * rim) * growth // GROWN
        right, down = right * length, down * length
        for offset in range(-(pen >> 1), (pen + 1) >> 1):
            if is_flat:
                self.canvas.line(x, y + offset, x + right, y + offset + down, colour)
            else:
                self.canvas.line(x + offset, y, x + offset + right, y + down, colour)

    def _paint_links(self, grids: "Sequence[Grid]", steps: bytes, left: int, top: int) -> None:
        pitch = self.pitch
        for kind in range(_PEGS):
            way, colour, grid = kind >> 1, SIDE + 1 + (kind & 1), grids[kind]
            if not any(grid):
                continue
            if self._links:
                # Ways 2 and 3 end one and two columns to the left.
                x = self.x + (left - max(way - 1, 0)) * pitch
                self.canvas.stamp_grid(
                    self._links[way], x, self.y + top * pitch, colour, grid, pitch
                )
                continue
            for row, columns in enumerate(grid):
                hole = (top + row) * self.stride + left
                while columns:
                    if columns & 1:
                        self.link(hole, hole + steps[way] - BIAS, colour, self.pen)
                    columns >>= 1
                    hole += 1

    def _paint_pegs(self, first: "Grid", second: "Grid", left: int, top: int) -> None:
        stamp, pitch, peg = self.canvas.stamp_grid, self.pitch, self.peg
        x, y = self.x + left * pitch, self.y + top * pitch
        if self.theme.mono:
            stamp(self.theme.shape(DISC, 1), x, y, BACK, second, pitch)
        x, y = x - (peg >> 1), y - (peg >> 1)
        stamp(self._shapes[1], x, y, SIDE + 1, first, pitch)
        stamp(self._shapes[2], x, y, SIDE + 2, second, pitch)
        if peg > 9 and not self.theme.mono:
            # A glint.
            stamp(self._shapes[0], x + (peg >> 2), y + (peg >> 2), ACCENT, first, pitch)

    def _link_shape(self, way: int) -> "Any":
        """A link from rim to rim, within the box between the centres of its two holes."""
        pitch = self.pitch
        is_flat = way % 3 == 0
        width, height = (2 * pitch + 1, pitch + 1) if is_flat else (pitch + 1, 2 * pitch + 1)
        stride = width + 7 >> 3
        bits = bytearray(stride * height)
        for along in range(2, 2 * pitch - 1):
            # Two pixels thick, it straddles the true line.
            for aside in range(along + 2 - self.pen >> 1, along + 2 + self.pen >> 1):
                x, y = (along, aside) if is_flat else (aside, along)
                if way > 1:
                    x = width - 1 - x
                bits[y * stride + (x >> 3)] |= 0x80 >> (x & 7)
        return self.canvas.mask(bytes(bits), width, height)

    def _paint_board(
        self, size: int, rows: int, left: int, top: int, right: int, bottom: int
    ) -> None:
        theme, pitch = self.theme, self.pitch
        fill, mono = self.canvas.fill_rect, theme.mono
        x, y = self.x + MARGIN * pitch - (pitch >> 1), self.y + MARGIN * pitch - (pitch >> 1)
        width, height = size * pitch, rows * pitch
        last_column, last_row = size + (MARGIN - 1), rows + (MARGIN - 1)
        if min(left, top) <= MARGIN + 1 or right >= last_column - 1 or bottom >= last_row - 1:
            pen = 2 if pitch > 11 else 1
            # In one colour a line among the holes would pass for links, so it runs outside them.
            inset = 0 if mono else pitch - 1
            for is_far in (0, 1):
                at = y + (height - inset - pen if is_far else inset)
                fill(x + pitch, at, width - 2 * pitch, pen, SIDE + 1)
                at = x + (width - inset - pen if is_far else inset)
                if mono:
                    for row in range(max(top - MARGIN, 1), min(bottom, last_row - 1) - MARGIN + 1):
                        fill(at, y + row * pitch + (pitch >> 1) - 1, 1, 3, TEXT)
                else:
                    fill(at, y + pitch, pen, height - 2 * pitch, SIDE + 2)
        dot = 1 if mono or pitch < 8 else 3 if pitch < 16 else 5
        mask = theme.shape(DIAMOND if dot == 3 else DISC, dot)
        colour = TEXT if mono else SHADOW
        x, y = self.x - (dot >> 1), self.y - (dot >> 1)
        for row in range(top, bottom + 1):
            corner = 0 if MARGIN < row < last_row else 1
            first = max(left, MARGIN + corner)
            count = min(right, last_column - corner) + 1 - first
            if count > 0:
                self.canvas.stamp_row(
                    mask, x + first * pitch, y + row * pitch, colour, count, pitch
                )

    def _paint_cursor(self, hole: int) -> None:
        x, y = self.centre(hole)
        theme, out = self.theme, (self.peg >> 1) + 3
        if theme.mono or self.peg < 7:
            # Corners alone would be lost among small pegs.
            theme.frame(x - out + 1, y - out + 1, 2 * out - 1, 2 * out - 1, TEXT)
            return
        arm, fill = (out >> 1) + 2, self.canvas.fill_rect
        for right in (0, 1):
            for low in (0, 1):
                left, top = x + (out + 1 if right else -out), y + (out + 1 if low else -out)
                fill(left - right * arm, top - low * 2, arm, 2, TEXT)
                fill(left - right * 2, top - low * arm, 2, arm, TEXT)
