"""The star in colour: each point in the colour of the side that must fill it, and a pit for a hole.

All but the rings stays within the pits, so one can be painted over without touching the board.
"""

from pegpad.games.star.geometry import BIAS
from pegpad.theme import ACCENT, BACK, BOARD, HINT, SIDE, TEXT
from pegpad_games.star.layout import CELLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    from pegpad.games.star.picture import StarPicture

# Which pixels of a point take its colour while another side moves, in even rows and in odd ones.
_FAINT = (b"\x88", b"\x22")


class ColourArt:
    def __init__(self, view: "StarPicture") -> None:
        self._view = view
        self._canvas = view.canvas
        geometry, game = view.geometry, view.game
        pitch = min(geometry.pitch, geometry.row_pitch + 2)
        # Of a pit.
        self.radius = radius = max(5, pitch - (3 if pitch > 10 else 2) | 1) // 2
        self._pit = self._round(radius)
        self._dot = self._round(radius // 2)
        self._ring = self._round(radius + 2, radius + 1)
        self._bold_ring = self._round(radius + 2, radius)
        self._corners = view.theme.symmetric(2 * radius + 7, 2 * radius + 7, self._corner_span)
        self._inset = (radius + 1) // 4
        size = 2 * (radius - self._inset) + 1
        self._shapes = [view.theme.shape(side + 1, size) for side in range(game.sides)]
        self._ball = self._round(radius - 1)
        # By the step to the neighbour that they point at.
        self._spokes: dict[int, Any] = {}
        self._lay_out_points()

    def _lay_out_points(self) -> None:
        """The board is six triangles, and a rectangle that holds the hexagon between them."""
        geometry, game = self._view.geometry, self._view.game
        # From the middle of a point to its base, and from the star's centre to that middle.
        base = (game.rank - 1) * geometry.row_pitch // 3 + self.radius + 3
        far = (4 * game.rank + 2) * geometry.row_pitch // 3
        wide = (4 * game.rank + 2) * geometry.pitch // 4
        half = 3 * base * geometry.pitch // (2 * geometry.row_pitch)
        # Half the rectangle's sides, and the box of a triangle.
        self._extents = (wide, far // 2 + base, 2 * half + 1, 3 * base + 1)
        if geometry.sideways:
            self._extents = (far // 2 + base, wide, 3 * base + 1, 2 * half + 1)
        owners = {}
        for side, target in enumerate(game.targets, 1):
            x, y = geometry.xs[target[0]] - BIAS, geometry.ys[target[0]] - BIAS
            owners[(x > 0) - (x < 0), (y > 0) - (y < 0)] = side
        # For each: its corner from the star's centre, its two masks, and whose target it is.
        self._points = []
        for is_turned in (False, True):
            solid, faint = self._triangles(half, 3 * base, is_turned)
            for across in (-1, 0, 1):
                along = 1 if is_turned != bool(across) else -1
                x = across * wide - half
                y = along * (far // 2 if across else far) - base * (2 - is_turned)
                if geometry.sideways:
                    self._points.append((y, x, solid, faint, owners.get((along, across), 0)))
                else:
                    self._points.append((x, y, solid, faint, owners.get((across, along), 0)))

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        self._paint_board(x, y, width, height)
        self._paint_holes(self._view.holes_in(x, y, width, height))
        self._paint_rings()

    def retouch(
        self, unringed: list[int], cells: list[int], joined: list[int], landings: "Iterable[int]"
    ) -> None:
        """Every step of the cursor comes here, so it paints no more than it must."""
        view, canvas, radius = self._view, self._canvas, self.radius
        xs, ys, board, size = view.geometry.xs, view.geometry.ys, view.game.board, 2 * radius + 7
        for cell in set(unringed):
            if cell:
                x, y = view.left + xs[cell] - radius - 3, view.top + ys[cell] - radius - 3
                top = max(y, view.y)
                height = min(y + size, view.y + view.height) - top
                canvas.clip(x, top, size, height)
                canvas.fill_rect(x, top, size, height, BACK)
                self._paint_board(x, top, size, height)
                self._paint_holes(view.holes_in(x, top, size, height))
                self._paint_rings()
        canvas.clip(view.x, view.y, view.width, view.height)
        stamp, dot, shown, wake = canvas.stamp, self._dot, view.landings, view.wake
        left, top = view.left - radius // 2, view.top - radius // 2
        for cell in landings:
            if cell in wake:
                cells.append(cell)
            elif not board[cell]:
                stamp(dot, left + xs[cell], top + ys[cell], HINT if cell in shown else BACK)
        if cells:
            changed, left, top = set(cells), view.left - radius, view.top - radius
            for cell in changed:
                stamp(self._pit, left + xs[cell], top + ys[cell], BACK)
            self._fill(changed)
        for cell in joined:
            self._paint_spokes(cell, view.route[cell], TEXT)
        # To paint a ring again would be to send its part of the screen again.
        if view.marks or ((cells or joined) and view.geometry.pitch < 2 * radius + 4):
            self._paint_rings()
        else:
            self._paint_cursor()
        canvas.unclip()

    def _paint_board(self, x: int, y: int, width: int, height: int) -> None:
        view, canvas = self._view, self._canvas
        left, top = view.left + BIAS, view.top + BIAS
        across, down, wide, tall = self._extents
        canvas.fill_rect(left - across, top - down, 2 * across + 1, 2 * down + 1, BOARD)
        x, y = x - left, y - top
        for east, south, solid, faint, side in self._points:
            if x - wide < east < x + width and y - tall < south < y + height:
                is_target = side and side == view.mover
                canvas.stamp(solid, left + east, top + south, SIDE + side if is_target else BOARD)
                if side and not is_target:
                    canvas.stamp(faint, left + east, top + south, SIDE + side)

    def _paint_holes(self, cells: list[int]) -> None:
        """A row's pits go in one call."""
        view, geometry = self._view, self._view.geometry
        xs, ys, left, top = (
            geometry.xs,
            geometry.ys,
            view.left - self.radius,
            view.top - self.radius,
        )
        stamp_row, pit, pitch = self._canvas.stamp_row, self._pit, geometry.pitch
        first = count = 0
        for cell in cells + [0]:
            if count and (ys[cell] != ys[first] or geometry.sideways):
                stamp_row(pit, left + xs[first], top + ys[first], BACK, count, pitch)
                count = 0
            first, count = first if count else cell, count + 1
        self._fill(cells)

    def _fill(self, cells: "Iterable[int]") -> None:
        """Paint what is in these empty pits."""
        view, stamp, radius = self._view, self._canvas.stamp, self.radius
        xs, ys, left, top = view.geometry.xs, view.geometry.ys, view.left, view.top
        board, vacated, landings, route = view.game.board, view.vacated, view.landings, view.route
        picked = view.picked
        wake = () if picked else view.wake
        for cell in cells:
            side = vacated[cell] if cell in vacated else board[cell]
            if side:
                self._paint_marble(side, left + xs[cell], top + ys[cell], board[CELLS + cell])
            elif cell in wake:
                self._paint_spokes(cell, view.wake[cell], ACCENT)
            if cell in landings and (picked or not side):
                stamp(self._dot, left + xs[cell] - radius // 2, top + ys[cell] - radius // 2, HINT)
            if cell in route:
                self._paint_spokes(cell, route[cell], TEXT)

    def _paint_marble(self, side: int, x: int, y: int, ground: int = 0) -> None:
        """The mover's are large and round. Their rim is white, or dark on their own `ground`."""
        stamp, radius = self._canvas.stamp, self.radius
        if side != self._view.mover:
            radius -= self._inset
            stamp(self._shapes[side - 1], x - radius, y - radius, SIDE + side)
            return
        stamp(self._pit, x - radius, y - radius, BACK if ground == side else TEXT)
        stamp(self._ball, x - radius + 1, y - radius + 1, SIDE + side)
        if radius > 3:
            self._canvas.fill_rect(x - radius // 2, y - radius // 2, 2, 2, TEXT)

    def _paint_spokes(self, cell: int, neighbours: "Sequence[int]", colour: int) -> None:
        view = self._view
        x, y = view.left + view.geometry.xs[cell], view.top + view.geometry.ys[cell]
        for other in neighbours:
            mask = self._spokes.get(other - cell) or self._spoke(cell, other)
            self._canvas.stamp(mask, x - self.radius, y - self.radius, colour)

    def _paint_rings(self) -> None:
        view = self._view
        for cell in view.winners:
            self._paint_ring(cell, self._ring, ACCENT)
        if view.trail and not view.flying:
            self._paint_ring(view.trail[-1], self._ring, ACCENT)
        if view.picked:
            self._paint_ring(view.picked, self._ring, TEXT)
        self._paint_cursor()
        for cell in view.marks:
            self._paint_ring(cell, self._bold_ring, HINT)
        if view.flying:
            side, x, y = view.flying
            self._paint_marble(side, view.left + x, view.top + y)

    def _paint_cursor(self) -> None:
        view = self._view
        if view.cursor:
            x, y = view.place(view.cursor)
            self._canvas.stamp(self._corners, x - view.reach, y - view.reach, TEXT)

    def _paint_ring(self, cell: int, ring: "Any", colour: int) -> None:
        view = self._view
        x, y = view.left + view.geometry.xs[cell], view.top + view.geometry.ys[cell]
        self._canvas.stamp(ring, x - self.radius - 2, y - self.radius - 2, colour)

    def _corner_span(self, y: int) -> tuple[int, int]:
        """The cursor is square, to be found at once among so much that is round."""
        reach = self.radius + 3
        rise = abs(y - reach)
        if rise <= reach // 4:
            return -1, 0
        inner = reach // 4 + 1 if rise > reach - 2 else reach - 1
        return 4 * reach * reach, 4 * inner * inner

    def _round(self, radius: int, hollow: int = 0) -> "Any":
        """The mask of a disc, less any of radius `hollow`."""
        outer, inner = _limit(radius), _limit(hollow) + 1 if hollow else 0
        return self._view.theme.symmetric(
            2 * radius + 1,
            2 * radius + 1,
            lambda y: (4 * (outer - (y - radius) ** 2), 4 * (inner - (y - radius) ** 2)),
        )

    def _spoke(self, cell: int, other: int) -> "Any":
        """The mask of a line from a pit's middle to its edge, towards its neighbour."""
        geometry, radius = self._view.geometry, self.radius
        right, down = geometry.xs[other] - geometry.xs[cell], geometry.ys[other] - geometry.ys[cell]
        size, steps = 2 * radius + 1, max(abs(right), abs(down))
        stride = size + 7 >> 3
        bits = bytearray(stride * size)
        for step in range(radius + 1):
            for aside in range(1 + (radius > 3)):
                x = (2 * right * step + steps) // (2 * steps) + aside * (abs(right) < steps)
                y = (2 * down * step + steps) // (2 * steps) + aside * (abs(right) == steps)
                if x * x + y * y <= _limit(radius):
                    bits[(y + radius) * stride + (x + radius >> 3)] |= 0x80 >> (x + radius & 7)
        mask = self._spokes[other - cell] = self._canvas.mask(bytes(bits), size, size)
        return mask

    def _triangles(self, half: int, length: int, is_turned: bool) -> "list[Any]":
        """A point's solid and faint masks. Its tip is at the top or left unless it is turned."""
        sideways = self._view.geometry.sideways
        width, height = (length + 1, 2 * half + 1) if sideways else (2 * half + 1, length + 1)
        stride = width + 7 >> 3
        # A canvas takes them as they are, and a small heap has no room for copies.
        solid: Any = bytearray(stride * height)
        faint: Any = bytearray(stride * height)
        for y in range(height):
            if sideways:
                cut = abs(y - half) * length // half
                first, last = (0, length - cut) if is_turned else (cut, length)
            else:
                cut = (y if is_turned else length - y) * half // length
                first, last = cut, 2 * half - cut
            start, end = y * stride + (first >> 3), y * stride + (last >> 3)
            for bits, pattern in ((solid, b"\xff"), (faint, _FAINT[y & 1])):
                bits[start : end + 1] = pattern * (end + 1 - start)
                bits[start] &= 0xFF >> (first & 7)
                bits[end] &= 0x7F80 >> (last & 7) & 0xFF
        return [self._canvas.mask(bits, width, height) for bits in (solid, faint)]


def _limit(radius: int) -> int:
    """The square of the distance to a disc's farthest pixel."""
    return radius * (radius + 1) - (radius == 1)
