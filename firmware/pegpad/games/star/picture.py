"""Paints the star, its marbles, and what is marked on it."""

from pegpad.games.star.geometry import BIAS, Geometry, is_hop
from pegpad.theme import ACCENT, BACK, BOARD, HINT, SHADOW, SIDE, TEXT
from pegpad.widgets.view import View
from pegpad_games.star.layout import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.star.rules import Star

# The six sides' shapes in 5x4 pixels, where the theme's own would look alike.
_TINY_SHAPES = (
    b"\x70\xf8\xf8\x70\x70\x88\x88\x70\x20\x70\x70\xf8"
    b"\x20\xf8\xf8\x20\xd8\x70\x70\xd8\xf8\x70\x70\x20"
)
_CORNERS = b"\xc1\x80\x80\x80\0\0\0\0\0\0\0\0\x80\x80\xc1\x80"


class StarPicture(View):
    """It paints the attributes that `sync` sets. Holes are the game's cells, and 0 is none."""

    def __init__(self, theme: "Theme", game: "Star", area: "Area", viewer: int) -> None:
        super().__init__(theme, area)
        self.game = game
        self.geometry = geometry = Geometry(game, viewer, area[2], area[3])
        # Where the places of `geometry` count from. It moves if the star does not fit.
        self.left = self.x + self.width // 2 - BIAS
        self.top = self.y + self.height // 2 - BIAS
        pitch = min(geometry.pitch, geometry.row_pitch + 2)
        size = max(5, pitch - (3 if pitch > 10 else 2) | 1)
        # Half the size of a marble, and of the ring around one.
        self._radius, self.reach = size // 2, size // 2 + 2
        self._shapes = [
            self.canvas.mask(_TINY_SHAPES[4 * side : 4 * side + 4], 5, 4)
            if pitch == 5
            else theme.shape(side + 1, size)
            for side in range(game.sides)
        ]
        self._is_tiny = pitch == 5
        self._dot_radius = 0 if theme.mono else size // 5
        self._dot = self._round(self._dot_radius, -1)
        self._pip = self._round(1, -1)
        self._spot_radius = max(1, size // 3)
        self._spot = self._round(self._spot_radius, -1)
        self._ring = self._round(self.reach, self.reach - 1)
        self._bold_ring = self._round(self.reach, self.reach - 2)
        self._last_mark = self.canvas.mask(_CORNERS, 9, 8) if pitch == 5 else self._ring

    def sync(self) -> None:
        self.cursor = self.picked = 0
        # Of the marble under the cursor or picked, and the way to the one under the cursor.
        self.landings: Sequence[int] = ()
        self.path: Sequence[int] = ()
        # The holes of the last move.
        self.trail: Sequence[int] = ()
        self.marks: Sequence[int] = ()
        self.winners: Sequence[int] = ()
        # While a marble is in the air: its side and place, and what its two holes show.
        self.flying: tuple[int, int, int] | None = None
        self.vacated: dict[int, int] = {}

    def place(self, cell: int) -> tuple[int, int]:
        return self.left + self.geometry.xs[cell], self.top + self.geometry.ys[cell]

    def spot(self, place: int) -> tuple[int, int, int]:
        x, y = self.place(place)
        return x, y, self._radius + 1

    def repaint_holes(self, cells: "Sequence[int]", lift: int = 0) -> None:
        """Repaint the one box that holds all of these, and `lift` pixels above it."""
        xs = [self.geometry.xs[cell] for cell in cells if cell]
        ys = [self.geometry.ys[cell] for cell in cells if cell]
        if xs:
            left, top = min(xs) - self.reach, min(ys) - self.reach - lift
            width, height = max(xs) + self.reach + 1 - left, max(ys) + self.reach + 1 - top
            self.repaint(self.left + left, self.top + top, width, height)

    def follow(self, cell: int) -> bool:
        """Bring a hole well into a window that is smaller than the star. True if that moved it."""
        geometry, before = self.geometry, (self.left, self.top)
        if geometry.sideways:
            long, short = (
                2 * self.game.rank * geometry.row_pitch,
                3 * self.game.rank * geometry.pitch,
            )
            x, y = geometry.xs[cell], geometry.ys[cell]
            self.left = self.x + _scroll(self.left - self.x, self.width, long, x)
            self.top = self.y + _scroll(self.top - self.y, self.height, short // 2, y)
        self.focus_y = self.place(cell)[1]
        return before != (self.left, self.top)

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        if not self.theme.mono:
            self._paint_board(x, y, width, height)
        if not self.picked:
            self._paint_line(self.trail, ACCENT)
        left, top, reach = x - self.left, y - self.top, self.reach
        box = (left - reach, top - reach, left + width + reach, top + height + reach)
        for cell in self.geometry.within(*box):
            self._paint_hole(cell)
        self._paint_overlay()

    def retouch(self, old_line: "Sequence[int]", cells: "Sequence[int]") -> None:
        """Rub out a line and repaint holes whose marks have not shrunk, faster than `repaint`."""
        self.canvas.clip(self.x, self.y, self.width, self.height)
        self._paint_line(old_line, self.theme.ground(BOARD), 2)
        for cell in cells:
            self._paint_hole(cell)
        for index, cell in enumerate(old_line):
            self._paint_hole(cell)
            # A hop's middle is the marble that it went over.
            if index and is_hop(old_line[index - 1], cell):
                self._paint_hole((cell + old_line[index - 1]) >> 1)
        self._paint_overlay()
        if self.sketch:
            self.sketch.paint(self.x, self.y, self.width, self.height)
        self.canvas.unclip()

    def _paint_board(self, x: int, y: int, width: int, height: int) -> None:
        """The star under the holes, in strips two pixels thick that run along its rows."""
        geometry, fill = self.geometry, self.canvas.fill_rect
        pitch, row_pitch, rim = geometry.pitch, geometry.row_pitch, self.reach + 1
        shoulder = self.game.rank * row_pitch + rim
        tip = 2 * shoulder
        centre_x, centre_y = self.left + BIAS, self.top + BIAS
        start, length = (x - centre_x, width) if geometry.sideways else (y - centre_y, height)
        for strip in range(start & ~1, start + length, 2):
            far = abs(strip + 1)
            half = (tip + far if far <= shoulder else tip - far) * pitch // (2 * row_pitch)
            if geometry.sideways:
                fill(centre_x + strip, centre_y - half, 2, 2 * half + 1, BOARD)
            else:
                fill(centre_x - half, centre_y + strip, 2 * half + 1, 2, BOARD)

    def _paint_hole(self, cell: int) -> None:
        x, y = self.left + self.geometry.xs[cell], self.top + self.geometry.ys[cell]
        canvas, board = self.canvas, self.game.board
        side = self.vacated.get(cell, board[cell])
        is_landing = cell in self.landings
        if side:
            if side > 1 and self.trail and self.theme.mono:
                # Keep the last move's line out of a hollow shape.
                canvas.stamp(self._shapes[0], x - self._radius, y - self._radius, BACK)
            self._paint_marble(side, x, y, SIDE + side)
        if is_landing and self.picked:
            radius = self._spot_radius
            canvas.stamp(self._spot, x - radius, y - radius, BACK if side else HINT)
        elif not side:
            radius, owner = self._dot_radius, board[CELLS + cell]
            was_left = self.trail and cell == self.trail[0]
            colour = HINT if is_landing else ACCENT if was_left else SHADOW
            canvas.stamp(self._dot, x - radius, y - radius, colour)
            if owner and radius and colour == SHADOW:
                canvas.stamp(self._pip, x - 1, y - 1, SIDE + owner)

    def _paint_marble(self, side: int, x: int, y: int, colour: int) -> None:
        radius = self._radius
        self.canvas.stamp(self._shapes[side - 1], x - radius, y - radius, colour)
        if side == 1 and radius > 3:
            self.canvas.fill_rect(x - radius // 2, y - radius // 2 - 1, 2, 2, TEXT)

    def _paint_overlay(self) -> None:
        mono = self.theme.mono
        for cell in self.winners:
            self._paint_ring(cell, self._ring, ACCENT)
        if self.trail and not (self.flying or self.winners):
            x, y = self.place(self.trail[-1])
            self.canvas.stamp(self._last_mark, x - self.reach, y - self.reach, ACCENT)
        self._paint_line(self.path, TEXT, 2)
        if self.picked:
            self._paint_ring(self.picked, self._ring, TEXT)
        if self.cursor and mono:
            self._paint_square(self.cursor, self.reach, TEXT)
            self._paint_square(self.cursor, self.reach - 1, BACK)
            self._paint_hole(self.cursor)
        elif self.cursor:
            self._paint_ring(self.cursor, self._bold_ring, TEXT)
        for cell in self.marks:
            self._paint_ring(cell, self._bold_ring, HINT)
        if self.flying:
            side, x, y = self.flying
            self._paint_marble(side, self.left + x, self.top + y, SIDE + side)

    def _paint_ring(self, cell: int, ring: "Any", colour: int) -> None:
        x, y = self.place(cell)
        if not self.theme.mono:
            self.canvas.stamp(ring, x - self.reach, y - self.reach, colour)
            return
        # A ring would run into the marble, so one colour shows the hole in reverse.
        self._paint_square(cell, self.reach - 1, colour)
        side = self.game.board[cell]
        if side:
            self._paint_marble(side, x, y, BACK)
        else:
            self.canvas.stamp(self._spot, x - 1, y - 1, BACK)

    def _paint_square(self, cell: int, radius: int, colour: int) -> None:
        x, y = self.place(cell)
        size = 2 * radius + 1
        self.canvas.fill_rect(x - radius, y - radius, size, size - self._is_tiny, colour)

    def _paint_line(self, cells: "Sequence[int]", colour: int, pen: int = 1) -> None:
        for index in range(1, len(cells)):
            x1, y1 = self.place(cells[index - 1])
            x2, y2 = self.place(cells[index])
            self.canvas.line(x1, y1, x2, y2, colour)
            if pen > 1 and self._radius > 3:
                across, down = (0, 1) if abs(y2 - y1) < abs(x2 - x1) else (1, 0)
                self.canvas.line(x1 + across, y1 + down, x2 + across, y2 + down, colour)

    def _round(self, radius: int, hollow: int) -> "Any":
        """The mask of a disc, less one of radius `hollow`."""
        size = 2 * radius + 1
        stride = (size + 7) >> 3
        outer, inner = (
            radius * (radius + 1) - (radius == 1),
            hollow * abs(hollow + 1) - (hollow < 0),
        )
        bits = bytearray(stride * size)
        for y in range(size):
            for x in range(size):
                if inner < (x - radius) ** 2 + (y - radius) ** 2 <= outer:
                    bits[y * stride + (x >> 3)] |= 0x80 >> (x & 7)
        return self.canvas.mask(bytes(bits), size, size)


def _scroll(offset: int, window: int, extent: int, place: int) -> int:
    """Along one axis, where biased places count from, for holes within `extent` of the centre."""
    if 2 * extent + 4 <= window:
        return offset
    margin = window // 3
    offset = max(margin - place, min(window - margin - place, offset))
    return max(window - 4 - BIAS - extent, min(3 - BIAS + extent, offset))
