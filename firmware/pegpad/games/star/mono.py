"""The star in one colour: what the cursor can go to is heavy, and the target is outlined."""

from pegpad.games.star.geometry import BIAS, SHAPES_FROM
from pegpad.theme import BACK, TEXT
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.star.picture import StarPicture

_CROSS = const(5)
# Shapes of 5x4 pixels, a row to a byte, and six lighter ones for the six sides.
_DISC = b"\x70\xf8\xf8\x70"
_RING = b"\x70\x88\x88\x70"
_LIGHT = (
    b"\x00\x70\x70\x00\x70\x50\x70\x00\x00\x20\x70\x00"
    b"\x20\x70\x20\x00\x50\x20\x50\x00\x00\x70\x20\x00"
)


class MonoArt:
    def __init__(self, view: "StarPicture") -> None:
        self._view = view
        self._canvas = view.canvas
        geometry, sides = view.geometry, view.game.sides
        mask, shape = view.canvas.mask, view.theme.shape
        pitch = min(geometry.pitch, geometry.row_pitch + 2)
        self.radius = 1 if pitch < SHAPES_FROM else max(2, pitch - 2 >> 1)
        size = 2 * self.radius + 1
        self._tall = min(size, pitch - 1)
        if pitch < SHAPES_FROM:
            # There is no room for six shapes.
            self._heavy = mask(b"\xe0" * 3, 3, self._tall)
            self._ring = mask(b"\xe0\xa0\xe0", 3, 3)
            self._light = [mask(b"\0\xc0", 3, 2)] * sides
            return
        is_flat = pitch == SHAPES_FROM
        self._heavy = mask(_DISC, 5, 4) if is_flat else shape(1, size)
        self._ring = mask(_RING, 5, 4) if is_flat else shape(2, size)
        self._light = [mask(_LIGHT[4 * side : 4 * side + 4], 5, 4) for side in range(sides)]

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        view, canvas, radius = self._view, self._canvas, self.radius
        xs, ys, left, top = view.geometry.xs, view.geometry.ys, view.left, view.top
        board, vacated, landings = view.game.board, view.vacated, view.landings
        if view.mover:
            self._outline(view.game.targets[view.mover - 1])
        line, route = (view.path, view.route) if view.picked else (view.trail, view.wake)
        if view.sketch and view.sketch.marks and (not view.cursor or view.cursor in view.marks):
            # The coach's lines need the room.
            line, landings = (), set()
        # At its least a line would pass for marbles, so only the hole that was left is marked.
        for index in range(1, len(line) * (radius > 1)):
            (from_x, from_y), (to_x, to_y) = view.place(line[index - 1]), view.place(line[index])
            canvas.line(from_x, from_y, to_x, to_y, TEXT)
        for cell in view.holes_in(x, y, width, height):
            x, y = left + xs[cell], top + ys[cell]
            side = vacated[cell] if cell in vacated else board[cell]
            if cell in landings:
                canvas.stamp(self._heavy, x - radius, y - radius, TEXT)
            elif side:
                if cell in route:
                    canvas.stamp(self._heavy, x - radius, y - radius, BACK)
                self._paint_marble(side, x, y, TEXT)
            elif line and cell == line[0] and (radius == 1 or view.game.sides < _CROSS):
                canvas.stamp(view.theme.shape(_CROSS, 3), x - 1, y - 1, TEXT)
            else:
                canvas.fill_rect(x, y, 1, 1, TEXT)
        for cell in view.winners:
            self._paint_reversed(cell)
        if view.picked:
            self._paint_reversed(view.picked)
        if view.cursor:
            self._paint_square(view.cursor, 2, TEXT)
            self._paint_square(view.cursor, 1, BACK)
            x, y = view.place(view.cursor)
            if view.picked:
                canvas.stamp(self._heavy, x - radius, y - radius, TEXT)
            else:
                self._paint_marble(view.mover, x, y, TEXT)
        for cell in view.marks:
            if cell != view.cursor or not view.picked:
                self._paint_reversed(cell)
        if view.flying:
            side, x, y = view.flying
            self._paint_marble(side, left + x, top + y, TEXT)

    def paint_compass(self, x: int, y: int) -> None:
        """An arrow of seven pixels round this point: the way that the mover has to go."""
        view, line = self._view, self._canvas.line
        tip = view.game.targets[view.mover - 1][0]
        east, south = view.geometry.xs[tip] - BIAS, view.geometry.ys[tip] - BIAS
        right, down = (east > 0) - (east < 0), (south > 0) - (south < 0)
        x, y = x + 3 * right, y + 3 * down
        line(x - 6 * right, y - 6 * down, x, y, TEXT)
        for back, aside in ((4, 0), (0, 4 * down)) if down else ((3, 3), (3, -3)):
            line(x - back * right, y - aside, x, y, TEXT)

    def _paint_marble(self, side: int, x: int, y: int, colour: int) -> None:
        """Two sides have their own shapes, and of more the mover has discs, until it picks one."""
        view, mask = self._view, self._light[side - 1]
        if len(self._light) == 2 and not view.picked:
            mask = self._heavy if side == 1 else self._ring
        elif side == view.mover and not view.picked:
            mask = self._heavy
        self._canvas.stamp(mask, x - self.radius, y - self.radius, colour)

    def _paint_reversed(self, cell: int) -> None:
        x, y = self._view.place(cell)
        side = self._view.game.board[cell]
        self._paint_square(cell, 1, TEXT)
        if side:
            self._paint_marble(side, x, y, BACK)
        else:
            self._canvas.fill_rect(x, y, 1, 1, BACK)

    def _paint_square(self, cell: int, margin: int, colour: int) -> None:
        x, y = self._view.place(cell)
        out = self.radius + margin
        self._canvas.fill_rect(x - out, y - out, 2 * out + 1, self._tall + 2 * margin, colour)

    def _outline(self, target: "Sequence[int]") -> None:
        """Along the point's two outer edges, where the next holes would be."""
        view = self._view
        x, y = view.place(target[0])
        ends = [view.place(target[at]) for at in (-view.game.rank, -1)]
        steps = view.game.rank - 1
        edges = [((end_x - x) / steps, (end_y - y) / steps) for end_x, end_y in ends]
        out = 1.1 if self.radius == 1 else 0.8
        tip_x = x - (edges[0][0] + edges[1][0]) * out
        tip_y = y - (edges[0][1] + edges[1][1]) * out
        for right, down in edges:
            far = steps + out + 0.6
            ends_at = round(tip_x + far * right), round(tip_y + far * down)
            self._canvas.line(round(tip_x), round(tip_y), *ends_at, TEXT)
