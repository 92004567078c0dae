"""Paints what was drawn into one small tile after another, and sends each over the panel's bus.

A tile holds pixels as the panel takes them, so displayio's slow refresh is never used.
"""

from array import array
from io import BytesIO
from struct import pack_into

from bitmaptools import arrayblit, blit, draw_line, fill_region, readinto
from displayio import Bitmap
from micropython import const

from pegpad_boards.board import advances_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    # Left, top, right, bottom.
    Box = tuple[int, int, int, int]

# A mark is a box, a shape and a style: its colour plus one of these, which says what the shape is.
FILL = const(0)  # None
STAMP = const(16)  # a stencil at the box's corner, or (x, y, stencil)
GRID = const(32)  # (x, y, stencil, rows, pitch)
TEXT = const(48)  # (x, y, text, font)
LINE = const(64)  # (x1, y1, x2, y2)
# Enough for a board of 121 holes that are drawn one by one.
MOST_MARKS = const(256)

# Of a tile. A row of a menu fits its height.
WIDE = const(48)
TALL = const(24)
# The pixel that a stencil has around its shape. No colour may be this.
_CLEAR = const(1)

# An ST7735 and an ST7789 agree on these commands.
_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_PIXELS = const(0x2C)


def stencil(bits: bytes, width: int, height: int) -> "Any":
    """A bitmap of one bit a pixel: 0 on the shape, and `_CLEAR` around it."""
    bitmap = Bitmap(width, height, 2)
    readinto(bitmap, BytesIO(bytes(byte ^ 0xFF for byte in bits)), 1, 1, True)
    return bitmap


def _key_of(font: "Any") -> int:
    """Its glyphs themselves would stay in the heap after the font was unloaded."""
    return hash(font.glyphs) ^ len(font.glyphs) << 16


class Tiles:
    """For a panel of up to 255 rows, whose glass starts at the column and row `origin`."""

    def __init__(self, bus: "Any", origin: "tuple[int, int]") -> None:
        self._bus = bus
        self._origin = origin
        self._tile = Bitmap(WIDE, TALL, 1 << 16)
        self._pixels = memoryview(self._tile)
        # `blit` cannot recolour, so a shape is first cut out of this, filled with its colour.
        self._cutout = Bitmap(WIDE, TALL, 1 << 16)
        self.count = 0
        self._shapes: list[Any] = [None] * MOST_MARKS
        self._lefts = array("H", bytes(2 * MOST_MARKS))
        self._rights = array("H", self._lefts)
        self._tops = bytearray(MOST_MARKS)
        self._bottoms = bytearray(MOST_MARKS)
        self._styles = bytearray(MOST_MARKS)
        self._span = bytearray(4)
        self._inks = [0] * 16
        # By `_key_of` a font: one stencil of all its glyphs, side by side.
        self._alphabets: dict[int, Any] = {}

    def set_palette(self, colours: "Sequence[int]") -> None:
        for index, rgb in enumerate(colours):
            rgb565 = rgb >> 8 & 0xF800 | rgb >> 5 & 0x7E0 | rgb >> 3 & 0x1F
            # The high byte goes first.
            ink = rgb565 >> 8 | (rgb565 & 0xFF) << 8
            self._inks[index] = ink if ink != _CLEAR else _CLEAR | 0x100

    def note(self, style: int, shape: "Any", left: int, top: int, right: int, bottom: int) -> None:
        mark = self.count
        self._styles[mark], self._shapes[mark] = style, shape
        self._lefts[mark], self._tops[mark] = left, top
        self._rights[mark], self._bottoms[mark] = right, bottom
        self.count = mark + 1

    def send_all(self, ground: "Box") -> None:
        """What the marks make of a box that one of them fills. Then they are forgotten."""
        marks, self.count = range(self.count), 0
        lefts, tops, rights, bottoms = self._lefts, self._tops, self._rights, self._bottoms
        pixels = self._pixels
        west, north, east, south = ground
        for top in range(north, south, TALL):
            bottom = min(top + TALL, south)
            # As bytes, since a full heap has no gap for a list of them all.
            band = bytes(mark for mark in marks if tops[mark] < bottom and bottoms[mark] > top)
            self._aim(_ROWS, top, bottom)
            for left in range(west, east, WIDE):
                right = min(left + WIDE, east)
                is_plain = False
                for mark in band:
                    if lefts[mark] < right and rights[mark] > left:
                        ink = self._inks[self._styles[mark] & 15]
                        is_plain = self._paint(mark, ink, left, top, right, bottom)
                width = right - left
                if width < WIDE and not is_plain:
                    # The panel wants the rows with no gaps between them.
                    for row in range(1, bottom - top):
                        start = row * WIDE
                        pixels[row * width : (row + 1) * width] = pixels[start : start + width]
                self._aim(_COLUMNS, left, right)
                self._bus.send(_PIXELS, pixels[: width * (bottom - top)])
        for mark in marks:
            self._shapes[mark] = None

    def send_last(self) -> None:
        """The last mark and nothing around it: each run of its pixels is a write of its own."""
        mark = self.count - 1
        east, south = self._rights[mark], self._bottoms[mark]
        pixels, inked, aim = self._pixels, memoryview(self._cutout), self._aim
        for top in range(self._tops[mark], south, TALL):
            bottom = min(top + TALL, south)
            for left in range(self._lefts[mark], east, WIDE):
                right = min(left + WIDE, east)
                # White on black, which `find` can tell apart by bytes.
                self._tile.fill(0)
                self._paint(mark, 0xFFFF, left, top, right, bottom)
                self._cutout.fill(self._inks[self._styles[mark] & 15])
                for y in range(top, bottom):
                    first = (y - top) * WIDE
                    row = bytes(pixels[first : first + right - left])
                    start = row.find(b"\xff")
                    if start >= 0:
                        aim(_ROWS, y, y + 1)
                    while start >= 0:
                        end = row.find(b"\0", start)
                        if end < 0:
                            end = len(row)
                        aim(_COLUMNS, left + (start >> 1), left + (end >> 1))
                        self._bus.send(_PIXELS, inked[: end - start >> 1])
                        start = row.find(b"\xff", end)

    def _aim(self, command: int, start: int, end: int) -> None:
        origin = self._origin[command - _COLUMNS]
        pack_into(">HH", self._span, 0, origin + start, origin + end - 1)
        self._bus.send(command, self._span)

    def _paint(self, mark: int, ink: int, left: int, top: int, right: int, bottom: int) -> bool:
        """One mark, into the tile that stands for this box. True if that left it one colour."""
        tile, cutout, shape = self._tile, self._cutout, self._shapes[mark]
        x, y, x2, y2 = self._lefts[mark], self._tops[mark], self._rights[mark], self._bottoms[mark]
        if shape is None and x <= left and y <= top and x2 >= right and y2 >= bottom:
            tile.fill(ink)
            return True
        # The part of the tile to paint, counted from its corner.
        x1 = x - left if x > left else 0
        y1 = y - top if y > top else 0
        x2 = (x2 if x2 < right else right) - left
        y2 = (y2 if y2 < bottom else bottom) - top
        if shape is None:
            fill_region(tile, x1, y1, x2, y2, ink)
            return False
        if isinstance(shape, tuple):
            x, y, figure = shape[0], shape[1], shape[2]
        else:
            figure = shape
        x -= left
        y -= top
        kind = self._styles[mark] & ~15
        if kind == GRID:
            self._paint_grid(figure, shape[3], shape[4], ink, x, y, (x1, y1, x2, y2))
            return False
        cutout.fill(_CLEAR if kind == LINE else ink)
        if kind == LINE:
            draw_line(cutout, x, y, shape[2] - left, shape[3] - top, ink)
        elif kind == TEXT:
            self._cut_text(figure, shape[3], x, y, (x1, y1, x2, y2))
        else:
            blit(
                cutout, figure, x1, y1, x1=x1 - x, y1=y1 - y, x2=x2 - x, y2=y2 - y,
                skip_source_index=0,
            )  # fmt: skip
        if x2 - x1 == WIDE:
            # Three times as quick, but only for whole rows.
            arrayblit(tile, memoryview(cutout)[y1 * WIDE :], 0, y1, WIDE, y2, _CLEAR)
        else:
            blit(tile, cutout, x1, y1, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=_CLEAR)
        return False

    def _cut_text(self, text: str, font: "Any", x: int, y: int, box: "Box") -> None:
        x1, y1, x2, y2 = box
        cutout, pitch, advances = self._cutout, font.advance, advances_of(font)
        alphabet = self._alphabets.get(_key_of(font)) or self._add_alphabet(font)
        count = len(advances)
        for character in text:
            code = ord(character) - 32
            if not 0 < code < count:
                code = 0
            end = x + advances[code]
            if end > x1:
                start = code * pitch - x
                blit(
                    cutout, alphabet, x1, y1, x1=start + x1, y1=y1 - y, x2=start + end, y2=y2 - y,
                    skip_source_index=0,
                )  # fmt: skip
                if end >= x2:
                    return
                x1 = end
            x = end

    def _add_alphabet(self, font: "Any") -> "Any":
        width, height = font.width, font.height
        size = (width + 7) // 8 * height
        count = len(font.glyphs) // size
        alphabet = self._alphabets[_key_of(font)] = Bitmap(count * font.advance, height, 2)
        alphabet.fill(_CLEAR)
        for index in range(1, count):
            glyph = stencil(font.glyphs[index * size : (index + 1) * size], width, height)
            blit(alphabet, glyph, index * font.advance, 0)
        return alphabet

    def _paint_grid(
        self, mask: "Any", rows: "Sequence[int]", pitch: int, ink: int, x: int, y: int, box: "Box"
    ) -> None:
        x1, y1, x2, y2 = box
        tile, cutout, width, height = self._tile, self._cutout, mask.width, mask.height
        first = max((x1 - x - width) // pitch + 1, 0)
        in_sight = (1 << min((x2 - 1 - x) // pitch + 1 - first, 28)) - 1
        end_row = min((y2 - 1 - y) // pitch + 1, len(rows))
        is_cut = False
        for row in range(max((y1 - y - height) // pitch + 1, 0), end_row):
            columns = rows[row] >> first & in_sight
            left, top = x + first * pitch, y + row * pitch
            while columns:
                if columns & 1:
                    if not is_cut:
                        cutout.fill(ink)
                        blit(cutout, mask, 0, 0, skip_source_index=0)
                        is_cut = True
                    at_x, at_y = left if left > x1 else x1, top if top > y1 else y1
                    blit(
                        tile, cutout, at_x, at_y, x1=at_x - left, y1=at_y - top,
                        x2=x2 - left if x2 - left < width else width,
                        y2=y2 - top if y2 - top < height else height, skip_source_index=_CLEAR,
                    )  # fmt: skip
                columns >>= 1
                left += pitch
