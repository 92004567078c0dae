"""For a board that is too large for `Picture`: all of it, stretched to use every pixel."""

from pegpad.games.twixt.picture import DISC, GROWN
from pegpad.theme import ACCENT, BACK, BOARD, SHADOW, SIDE, TEXT
from pegpad_games.twixt.layout import BIAS, MARGIN, NO_HOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.twixt.placing import TwixtView


class Overview:
    """It offers what `Picture` does. In one colour, side 2's links are dotted where pegs are too
    small for a shape.
    """

    pen = 1
    reach = 4

    def __init__(self, view: "TwixtView") -> None:
        self.theme, self.canvas, game = view.theme, view.canvas, view.game
        self.stride = game.stride
        across, down = _spacing(view.width, game.size), _spacing(view.height, game.rows)
        # Stretched any further, steep links would look flat.
        across, down = (
            min(across, _spacing_of(down * 3 // 2)),
            min(down, _spacing_of(across * 3 // 2)),
        )
        self.pitch = min(across, down) >> 4
        self.peg = 3 if self.pitch > 2 else 2 if self.pitch == 2 else 1
        # By column and by row of the board.
        self._xs = _places(view.x, view.width, game.size, across)
        self._ys = _places(view.y, view.height, game.rows, down)

    def centre(self, hole: int) -> tuple[int, int]:
        return self._xs[hole % self.stride - MARGIN], self._ys[hole // self.stride - MARGIN]

    def paint(self, view: "TwixtView", x: int, y: int, width: int, height: int) -> None:
        game, xs, ys = view.game, self._xs, self._ys
        columns, rows = _near(xs, x, width), _near(ys, y, height)
        self._paint_board(columns, rows)
        pegs, links, new = game.pegs, game.links, view.last[-1] if view.growth < GROWN else 0
        holes: list[int] = []
        for row in rows:
            first = game.hole_at(columns.start, row)
            holes += [at for at in range(first, first + len(columns)) if 0 != pegs[at] != NO_HOLE]
        for hole in holes:
            for way in range(4 if links[hole] else 0):
                if links[hole] >> way & 1:
                    end = hole + game.steps[way] - BIAS
                    if hole != new != end:
                        self.link(hole, end, SIDE + pegs[hole], 1)
        for line in view.previews:
            self.link(*line)
        for hole in view.last:
            self.outline(DISC, hole, ACCENT, 4, 2)
        if view.overlay:
            view.overlay.paint(self)
        for hole in holes:
            self._paint_peg(hole, pegs[hole], links[hole])
        if view.cursor:
            x, y = self.centre(view.cursor)
            if self.peg < 3:
                self.theme.frame(x - 4, y - 4, 9, 9, BACK, 3)
            self.theme.frame(x - 3, y - 3, 7, 7, TEXT)

    def outline(self, shape: int, hole: int, colour: int, outer: int, inner: int) -> None:
        x, y = self.centre(hole)
        for size in (3 + outer, 3 + inner):
            self.canvas.stamp(self.theme.shape(shape, size), x - size // 2, y - size // 2, colour)
            colour = self.theme.ground(BOARD)

    def link(self, start: int, end: int, colour: int, pen: int) -> None:
        (x, y), (to_x, to_y) = self.centre(start), self.centre(end)
        if self.peg < 3 and colour == SIDE + 2 and self.theme.mono:
            self.canvas.fill_rect(x + to_x >> 1, y + to_y >> 1, 1, 1, colour)
            return
        for offset in range(pen):
            self.canvas.line(x + offset, y, to_x + offset, to_y, colour)

    def _paint_peg(self, hole: int, side: int, links: int) -> None:
        (x, y), fill, size = self.centre(hole), self.canvas.fill_rect, self.peg
        if size < 3 and self.theme.mono:
            # Its links tell whose it is, if it has any.
            size = 1 if links else 3 - side
        fill(x - (size >> 1), y - (size >> 1), size, size, SIDE + side)
        if size == 3 and side == 2:
            fill(x, y, 1, 1, BACK)

    def _paint_board(self, columns: range, rows: range) -> None:
        theme, fill, xs, ys = self.theme, self.canvas.fill_rect, self._xs, self._ys
        left, top, right, bottom = xs[0] - 2, ys[0] - 2, xs[-1] + 2, ys[-1] + 2
        fill(left, top, right + 1 - left, bottom + 1 - top, theme.ground(BOARD))
        for y in (top, bottom):
            fill(xs[1], y, xs[-2] + 1 - xs[1], 1, SIDE + 1)
        for x, column in ((left, 0), (right, len(xs) - 1)):
            for y in range(ys[1], ys[-2] + 1, 3) if column in columns else ():
                fill(x, y, 1, min(3 - theme.mono, ys[-2] + 1 - y), SIDE + 2)
        if self.peg < 3:
            return
        dot, pitch = theme.shape(DISC, 1), xs[1] - xs[0]
        for row in rows:
            corner = 0 if 0 < row < len(ys) - 1 else 1
            count, colour = len(xs) - 2 * corner, TEXT if theme.mono else SHADOW
            self.canvas.stamp_row(dot, xs[corner], ys[row], colour, count, pitch)


def _spacing(room: int, count: int) -> int:
    """In sixteenths of a pixel. The borders take two pixels at each end."""
    return _spacing_of((room - 5 << 4) // (count - 1))


def _spacing_of(sixteenths: int) -> int:
    """Whole pixels, wherever there is room to show the holes."""
    return sixteenths & ~15 if sixteenths >= 48 else sixteenths


def _places(start: int, room: int, count: int, spacing: int) -> list[int]:
    start += room - 1 - ((count - 1) * spacing >> 4) >> 1
    return [start + (index * spacing >> 4) for index in range(count)]


def _near(places: list[int], start: int, length: int) -> range:
    """The lines of holes whose pegs or links may reach into a stretch of pixels."""
    gaps, span = len(places) - 1, places[-1] - places[0]
    first = (start - 2 - places[0]) * gaps // span - 1
    end = (start + length + 2 - places[0]) * gaps // span + 3
    return range(min(max(first, 0), gaps), min(max(end, 1), gaps + 1))
