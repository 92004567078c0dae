"""The picture of a matchbox: a position on its lid, and below that a tray of beads."""

from pegpad.theme import ACCENT, BOARD, BOARD_LIGHT, DIM, HINT, SHADOW, SIDE, TEXT, WARNING
from pegpad_games.kernel import const
from pegpad_games.pawns.layout import ORIGIN_SHIFT, TARGET_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.pawns.matchbox import Box

# How far the tray slides.
OPEN = const(4)
# A lid with smaller squares has no room for arrows.
_ARROWS_FROM = const(9)
_DISC = const(1)
_RING = const(2)
_PEAK = const(3)
_CROSS = const(5)
_COLOURS = (HINT, SIDE + 4, SIDE + 5, SIDE + 6)
# Where one to four beads lie, in half places from the middle of the tray.
_PLACES = (
    ((0, 0),),
    ((-1, -1), (1, 1)),
    ((-1, -1), (1, -1), (-1, 1)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
)


class Matchbox:
    """It fills `area`, upright. Set what is to be shown, and have that area repainted."""

    def __init__(self, theme: "Theme", area: "Area") -> None:
        self._theme = theme
        self.area = x, y, width, height = area
        # None shows the cover, before the machine's first move.
        self.box: Box | None = None
        # The bead that is picked out, or -1; and how far it has fallen, in quarters of its size.
        self.bead = -1
        self.fall = 0
        self.opened = self.shaken = 0
        self.tally = ""
        self._line = 0 if theme.mono else theme.small.height + 4
        self._rim = 2 if theme.mono else theme.margin - 1
        room = min(width - 2 * (theme.margin // 2), height // 2 - self._line)
        self._cell = (room - 2 * self._rim) // 3
        self._size = 3 * self._cell + 2 * self._rim
        self._left = x + (width - self._size) // 2
        self._top = y + (height - 2 * self._size) // 2

    def paint(self) -> None:
        theme, size, rim = self._theme, self._size, self._rim
        left, top = self._left, self._top + self.shaken
        fill = theme.canvas.fill_rect
        if self._line:
            self._write("Box %d" % self.box.number if self.box else "Matchbox", -self._line, TEXT)
            self._write(self.tally, 2 * size + 2, DIM)
        if self.box and self.opened:
            self._paint_tray(self.box, top + size * self.opened // OPEN - 1)
        fill(left, top, size, size, ACCENT)
        if theme.mono:
            fill(left + 1, top + 1, size - 2, size - 2, 0)
        else:
            # The strips that a match is struck on.
            for edge in (left, left + size - rim // 2):
                fill(edge, top, rim // 2, size, WARNING)
        if self.box:
            self._paint_position(self.box, left + rim, top + rim)
        else:
            self._paint_match(left + size // 2, top + rim + 1)

    def _write(self, text: str, y: int, colour: int) -> None:
        font = self._theme.small
        self._theme.centre(text, self._left + self._size // 2, self._top + y + 1, colour, font)

    def _paint_match(self, middle: int, top: int) -> None:
        theme, cell = self._theme, self._cell
        canvas, flame, pen = theme.canvas, cell | 1, cell // 5 | 1
        if not theme.mono:
            canvas.fill_rect(self._left + self._rim, top - 1, 3 * cell, 3 * cell, BOARD)
        canvas.fill_rect(middle - pen // 2, top + cell, pen, 2 * cell - 2 - pen // 2, TEXT)
        for size, y, colour in (
            (flame, top, SIDE + 1),
            (flame // 2 | 1, top + cell * 2 // 3, ACCENT),
        ):
            canvas.stamp(theme.shape(_PEAK, size), middle - size // 2, y, colour)
            canvas.stamp(theme.shape(_DISC, size), middle - size // 2, y + size // 2, colour)

    def _paint_position(self, box: "Box", left: int, top: int) -> None:
        theme, cell = self._theme, self._cell
        piece = cell - 2 * (cell // 5)
        for square, side in enumerate(box.lid):
            x, y = left + square % 3 * cell, top + (2 - square // 3) * cell
            if not theme.mono:
                theme.canvas.fill_rect(x, y, cell, cell, BOARD_LIGHT if square & 1 else BOARD)
            if side:
                theme.piece(side, x + (cell - piece) // 2, y + (cell - piece) // 2, piece)
        if cell >= _ARROWS_FROM:
            for bead in box.beads:
                if bead == self.bead or not theme.mono:
                    paint_arrow(theme, left, top, cell, box.moves[bead], bead)

    def _paint_tray(self, box: "Box", top: int) -> None:
        """Until it is open the lid hides a part, for it is painted over this."""
        theme, size = self._theme, self._size
        canvas, wall = theme.canvas, (self._rim + 1) // 2
        inset = 0 if size < 20 else wall
        left, width = self._left + inset, size - 2 * inset
        canvas.fill_rect(left, top, width, size, DIM)
        canvas.fill_rect(left + wall, top, width - 2 * wall, size - wall, theme.ground(SHADOW))
        slot = (width - 2 * wall) // 2
        for bead, (across, down) in enumerate(_PLACES[len(box.moves) - 1]):
            x, y = left + (width + across * slot) // 2, top + (size + down * slot) // 2
            self._paint_bead(bead, bead in box.beads, x, y, slot)

    def _paint_bead(self, bead: int, is_there: bool, x: int, y: int, slot: int) -> None:
        theme, is_picked = self._theme, bead == self.bead
        large, small = slot - 2 | 1, slot * 3 // 5 | 1
        if not is_there or (is_picked and self.fall):
            self._stamp(_CROSS, max(slot // 2, 5) | 1, x, y, WARNING if is_picked else DIM)
        if not is_there:
            return
        if is_picked:
            y += self.fall * large // 4
            self._stamp(_DISC, large, x, y, TEXT)
        if theme.mono:
            self._stamp(_RING, small, x, y, TEXT)
            return
        self._stamp(_DISC, small + 2 + small // 16 * 2, x, y, SHADOW)
        self._stamp(_DISC, small, x, y, _COLOURS[bead])
        shine = small // 8 + 1
        theme.canvas.fill_rect(x - small // 4, y - small // 4, shine, shine, TEXT)

    def _stamp(self, shape: int, size: int, x: int, y: int, colour: int) -> None:
        mask = self._theme.shape(shape, size)
        self._theme.canvas.stamp(mask, x - size // 2, y - size // 2, colour)


def paint_arrow(theme: "Theme", left: int, top: int, cell: int, move: int, bead: int) -> None:
    """A move of side 2's in its bead's colour, on a board with that corner and size of square."""
    line, colour = theme.canvas.line, _COLOURS[bead]
    origin = move >> ORIGIN_SHIFT
    way = (move & TARGET_MASK) % 3 - origin % 3
    x, y = left + origin % 3 * cell + cell // 2, top + (2 - origin // 3) * cell + cell // 2
    start, end = (cell // 4, cell * 3 // 4) if way else (cell * 2 // 5, cell + cell // 8)
    head = cell // 4 + 1 if way else cell // 5
    tip_x, tip_y, half = x + way * end, y + end, cell // (16 if way else 20)
    neck = end - (head // 2 if way else head)
    for aside in range(-half, half + 1):
        line(x + way * start + aside, y + start, x + way * neck + aside, y + neck, colour)
    for back in range(head + 1):
        if way:
            line(tip_x - way * back, tip_y, tip_x, tip_y - back, colour)
        else:
            line(tip_x - back, tip_y - back, tip_x + back, tip_y - back, colour)
