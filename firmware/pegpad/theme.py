"""Pegpad's look on one panel: colours, fonts, and the shapes that tell sides apart."""

from pegpad.loader import load
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegpad.hardware import Canvas

    # The squares of a row's largest and least distance from the axis, in half pixels.
    Span = tuple[int, int]

# Grounds, dark to light. A one-colour panel lights all but BACK, so fill through `Theme.ground`.
BACK = const(0)
SHADOW = const(1)
PANEL = const(2)
BOARD = const(3)
BOARD_LIGHT = const(4)
# Holes, coordinates and text of second rank.
DIM = const(5)
# Text, and the cursor.
TEXT = const(6)
# The chosen row, the last move and the winning chain.
ACCENT = const(7)
# Side n has colour SIDE + n.
SIDE = const(7)
# Hints, legal landings and a lesson's marks.
HINT = const(14)
WARNING = const(15)

PALETTE = (
    0x101A26, 0x060A10, 0x1D2D3F, 0x294056, 0x3C5A74, 0x8CA2B5, 0xF7F4EA, 0xFFD36B,
    0xFF8A24, 0x5CC4FF, 0x00995E, 0xFF9FB8, 0xFFFF50, 0x8462FF, 0x8CFFD2, 0xFF6B5E,
)  # fmt: skip

# By colour, then by shape. One string takes far less heap than twelve.
_SIDE_NAMES = "Orange Blue Green Pink Yellow Violet Disc Ring Peak Diamond Cross Wedge"


def load_font(name: str) -> "Any":
    """`small` (5 rows, capitals only), `medium` (8) or `large` (15)."""
    return load("fonts.%s" % name)


class Theme:
    """`font` is for reading, in lines `line` apart; `small` is for coordinates and key help."""

    # The game whose board is not at the scale that it starts at, by its spec. It outlasts a view.
    rescaled = ""
    # Set where memory is too short for a board's trimmings.
    is_plain = False

    def __init__(self, canvas: "Canvas") -> None:
        self.canvas = canvas
        self.mono = canvas.mono
        canvas.set_palette(PALETTE)
        if canvas.height >= 200:
            font, small, self.line, self.margin = "large", "medium", 18, 7
        elif canvas.height >= 100:
            font, small, self.line, self.margin = "medium", "small", 10, 4
        elif canvas.height >= 64:
            font, small, self.line, self.margin = "medium", "small", 9, 1
        else:
            font, small, self.line, self.margin = "small", "small", 6, 0
        self.font = load_font(font)
        self._small = small
        # The width between the margins.
        self.room = canvas.width - 2 * self.margin
        self._is_proportional = hasattr(canvas, "is_proportional")
        self.shapes: dict[int, Any] = {}
        # For widgets/tracing.py.
        self.traced: dict[object, Any] = {}

    @property
    def small(self) -> "Any":
        """Loaded only by the screens that use it."""
        return load_font(self._small)

    def ground(self, colour: int) -> int:
        """A colour to fill behind things: itself, or dark on a one-colour panel."""
        return BACK if self.mono else colour

    def side_name(self, side: int) -> str:
        return _SIDE_NAMES.split()[side - 1 + 6 * self.mono]

    def clear(self) -> None:
        self.canvas.fill_rect(0, 0, self.canvas.width, self.canvas.height, BACK)

    def text(self, text: str, x: int, y: int, colour: int = TEXT, font: "Any" = None) -> None:
        """Here and below, the font is the reading font unless another is given."""
        font = font or self.font
        if self._is_proportional:
            self.canvas.text(text, x, y, colour, font)
            return
        for letter in text:
            self.canvas.text(letter, x, y, colour, font)
            x += self.width(letter, font) + 1

    def centre(self, text: str, x: int, y: int, colour: int = TEXT, font: "Any" = None) -> None:
        """With its middle at x."""
        self.text(text, x - self.width(text, font) // 2, y, colour, font)

    def width(self, text: str, font: "Any" = None) -> int:
        """In pixels, from the first lit column to the last."""
        font = font or self.font
        advances = font.advances
        width = -bool(text)
        for code in text.encode():
            width += advances[code - 32 if 32 < code < 127 else 0]
        return width

    def fit(self, text: str, room: int, font: "Any" = None) -> str:
        """The text, or as much of it as leaves room for two dots."""
        while len(text) > 2 and self.width(text, font) > room:
            text = text[:-3].rstrip() + ".."
        return text

    def wrap(self, text: str, room: int = 0, font: "Any" = None) -> list[str]:
        """Lines no wider than `room`, or than the margins allow.

        They break at newlines and spaces, and within a word only if it is wider than a line. A
        paragraph's last word gets company, where that fits and evens the lines out.
        """
        from pegpad.wrapping import wrap

        return wrap(self, text, room or self.room, font)

    def frame(self, x: int, y: int, width: int, height: int, colour: int, pen: int = 1) -> None:
        fill = self.canvas.fill_rect
        fill(x, y, width, pen, colour)
        fill(x, y + height - pen, width, pen, colour)
        fill(x, y, pen, height, colour)
        fill(x + width - pen, y, pen, height, colour)

    def piece(self, side: int, x: int, y: int, size: int) -> None:
        """The side's shape in its colour, its top left corner at x, y."""
        self.canvas.stamp(self.shape(side, size), x, y, SIDE + side)

    def shape(self, side: int, size: int) -> "Any":
        """The mask of a side's shape, 3 or more pixels square. Kept until the screen changes."""
        key = size << 3 | side
        if key not in self.shapes:
            self.shapes[key] = self.symmetric(size, size, lambda y: _span(side, size, y))
        return self.shapes[key]

    def symmetric(self, width: int, height: int, span: "Callable[[int], Span]") -> "Any":
        """The mask of a shape that is the same left and right, from the `Span` of each row."""
        stride = (width + 7) >> 3
        rows = []
        for y in range(height):
            outer, inner = span(y)
            row = _within(outer, width)
            if inner > 0:
                row &= ~_within(inner - 1, width)
            rows.append((row << 8 * stride - width).to_bytes(stride, "big"))
        return self.canvas.mask(b"".join(rows), width, height)


def _within(square: int, width: int) -> int:
    """A bit for each pixel of a row whose squared distance from the axis is no more than that."""
    count = min(int((square + 0.5) ** 0.5) + 1, width) if square >= 0 else 0
    count = max(count - (width - count & 1), 0)
    return (1 << count) - 1 << (width - count >> 1)


def _span(side: int, size: int, y: int) -> "Span":
    rise = abs(2 * y + 1 - size)
    if side <= 2:
        hole = (size - 2 * max(1, (size + 1) // 4)) ** 2 if side == 2 else 0
        return size * size - rise * rise, hole - rise * rise
    if side == 4:
        # Four pixels make a diamond the same as a disc, so there it is a square.
        return (size - rise * (size != 4)) ** 2, 0
    if side == 5:
        arm = size // 5 * 2 if size > 5 else 0
        return (rise + arm) ** 2, max(rise - arm, 0) ** 2
    return (y + 1 if side == 3 else size - y) ** 2, 0
