"""A frame of 4-bit pixels that remembers, for each band of 8 rows, which columns changed."""

from array import array

import framebuf
import micropython
from micropython import const

from pegpad_boards.board import advances_of, large_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad_boards.on_micropython.ssd1306 import Ssd1306
    from pegpad_boards.on_micropython.st7789 import St7789

    ptr8 = bytearray
    ptr32 = array[int]

# The kernels take four arguments at most, so the rest travel in the array `job`.
_STRIDE = const(0)
_CLIP_LEFT = const(1)
_CLIP_TOP = const(2)
_CLIP_RIGHT = const(3)
_CLIP_BOTTOM = const(4)
# What `_claim` found: the shape's corner, and the part of its box that is to be drawn.
_X = const(5)
_Y = const(6)
_LEFT = const(7)
_TOP = const(8)
_RIGHT = const(9)
_BOTTOM = const(10)
_COLOUR = const(11)
_WIDTH = const(12)
_PITCH = const(13)
_COUNT = const(14)
# A bit for each of those places that is to stay empty.
_SKIPPED = const(15)
# While text is painted, the bytes of one glyph. Otherwise 0.
_GLYPH_SIZE = const(16)
# For each four bits of a shape, the four pixels of the frame that they cover.
_COVERS = const(17)
# For each band, the first changed column and the one after the last. Both are 0 if none is.
_SPANS = const(33)

_GRID_COLUMNS = const(28)

# Added to `_X` and `_Y`, since viper reads a word as unsigned on a 64-bit PC.
_BIAS = const(0x10000)


@micropython.viper
def _claim(job: ptr32, x: int, y: int, size: int) -> bool:
    """Clip a box of `width << 15 | height`, and mark it as changed. False if none is left."""
    right = x + (size >> 15)
    bottom = y + (size & 0x7FFF)
    job[_X] = x + _BIAS
    job[_Y] = y + _BIAS
    if x < job[_CLIP_LEFT]:
        x = job[_CLIP_LEFT]
    if y < job[_CLIP_TOP]:
        y = job[_CLIP_TOP]
    if right > job[_CLIP_RIGHT]:
        right = job[_CLIP_RIGHT]
    if bottom > job[_CLIP_BOTTOM]:
        bottom = job[_CLIP_BOTTOM]
    if x >= right or y >= bottom:
        return False
    job[_LEFT] = x
    job[_TOP] = y
    job[_RIGHT] = right
    job[_BOTTOM] = bottom
    while y < bottom:
        span = _SPANS + (y >> 3 << 1)
        if x < job[span] or job[span + 1] == 0:
            job[span] = x
        if right > job[span + 1]:
            job[span + 1] = right
        y = (y | 7) + 1
    return True


@micropython.viper
def _lay_out(laid: ptr8, text: ptr8, advances: ptr8, counts: int) -> int:
    """The glyph and the advance of each character of UTF-8 text. Returns the advances' sum.

    `counts` is `characters << 8 | glyphs`. A character that the font lacks becomes a space.
    """
    at = 0
    letter = 0
    total = 0
    while at < counts >> 8 << 1:
        while text[letter] & 0xC0 == 0x80:
            letter += 1
        code = text[letter] - 32
        letter += 1
        if code < 0 or code >= counts & 255:
            code = 0
        advance = advances[code]
        laid[at] = code
        laid[at + 1] = advance
        total += advance
        at += 2
    return total


@micropython.viper
def _paint(frame: ptr32, job: ptr32, bits: ptr8, text: ptr8) -> None:
    """Paint the shape `_COUNT` times into the claimed box, or that many glyphs of laid-out text.

    It goes down one column of the frame's words at a time, eight pixels to a step.
    """
    at = 0
    source = 0
    row_bytes = job[_WIDTH] + 7 >> 3
    cut_off = (job[_TOP] - job[_Y] + _BIAS) * row_bytes
    start = 0
    letter = 0
    ink = (job[_COLOUR] & 15) * 0x11111111
    stride = job[_STRIDE] >> 2
    end = job[_BOTTOM] * stride
    count = job[_COUNT]
    while count:
        count -= 1
        corner = job[_X] - _BIAS
        job[_X] += job[_PITCH]
        skipped = job[_SKIPPED]
        job[_SKIPPED] = skipped >> 1
        if skipped & 1:
            continue
        if job[_GLYPH_SIZE]:
            start = text[letter] * job[_GLYPH_SIZE]
            job[_X] += text[letter + 1]
            letter += 2
            if start == 0:
                continue
        x = corner
        if x < job[_LEFT]:
            x = job[_LEFT]
        right = corner + job[_WIDTH]
        if right > job[_RIGHT]:
            right = job[_RIGHT]
        while x < right:
            # Also masks off whatever is read from just outside the shape's row.
            inside = 255 >> (x & 7)
            x &= ~7
            if right - x < 8:
                inside &= 0xFF00 >> right - x
            shift = 8 - (x - corner & 7)
            source = start + cut_off + (x - corner >> 3)
            at = job[_TOP] * stride + (x >> 3)
            while at < end:
                lit = (bits[source] << 8 | bits[source + 1]) >> shift & inside
                if lit:
                    cover = job[_COVERS + (lit >> 4)] | job[_COVERS + (lit & 15)] << 16
                    frame[at] ^= (frame[at] ^ ink) & cover
                source += row_bytes
                at += stride
            x += 8
    job[_GLYPH_SIZE] = 0


@micropython.viper
def _line(frame: ptr8, job: ptr32, across: int, down: int) -> None:
    """A diagonal of the claimed box, with the pixels that CircuitPython's `draw_line` picks."""
    x = job[_X] - _BIAS
    y = job[_Y] - _BIAS
    turn = 1
    if (across ^ down) < 0:
        turn = -1
    if across < 0:
        across = 0 - across
    if down < 0:
        down = 0 - down
    steep = down > across
    length = across
    rise = down
    if steep:
        length = down
        rise = across
        if turn < 0:
            x += across
    elif turn < 0:
        y += down
    error = length >> 1
    for _ in range(length + 1):
        if x >= job[_LEFT] and x < job[_RIGHT] and y >= job[_TOP] and y < job[_BOTTOM]:
            at = y * job[_STRIDE] + (x >> 1)
            shift = (x & 1) << 2
            frame[at] = frame[at] & 15 << shift | (job[_COLOUR] & 15) << 4 - shift
        error -= rise
        aside = 0
        if error < 0:
            error += length
            aside = turn
        if steep:
            x += aside
            y += 1
        else:
            x += 1
            y += aside


class Canvas:
    """`frame` holds two pixels a byte, the left one high. Both sides are multiples of 8."""

    is_proportional = True

    def __init__(
        self, frame: bytearray, width: int, height: int, panel: "St7789 | Ssd1306"
    ) -> None:
        self.width = width
        self.height = height
        self.mono = panel.mono
        self._panel = panel
        self._frame = frame
        self._buffer = framebuf.FrameBuffer(frame, width, height, framebuf.GS4_HMSB)
        # One band more than there are, which never changes and so ends the last run of them.
        self._job = array("i", bytes(4 * (_SPANS + 2 * (height // 8 + 1))))
        self._job[_STRIDE] = width // 2
        for bits in range(16):
            cover = (
                (bits & 8) * 30 | (bits >> 2 & 1) * 15 | (bits & 2) * 0x7800 | (bits & 1) * 0xF00
            )
            self._job[_COVERS + bits] = cover
        self.unclip()
        self.fill_rect(0, 0, width, height, 0)

    def set_palette(self, colours: "Sequence[int]") -> None:
        self._panel.set_palette(colours)
        for span in range(_SPANS, len(self._job) - 2, 2):
            self._job[span] = 0
            self._job[span + 1] = self.width

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        job = self._job
        job[_CLIP_LEFT] = x if x > 0 else 0
        job[_CLIP_TOP] = y if y > 0 else 0
        job[_CLIP_RIGHT] = max(min(x + width, self.width), 0)
        job[_CLIP_BOTTOM] = max(min(y + height, self.height), 0)

    def unclip(self) -> None:
        self.clip(0, 0, self.width, self.height)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        job = self._job
        if width > 0 and height > 0 and _claim(job, x, y, width << 15 | height):
            x = job[_LEFT]
            y = job[_TOP]
            self._buffer.fill_rect(x, y, job[_RIGHT] - x, job[_BOTTOM] - y, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        job = self._job
        size = abs(x2 - x1) + 1 << 15 | abs(y2 - y1) + 1
        if _claim(job, x1 if x1 < x2 else x2, y1 if y1 < y2 else y2, size):
            job[_COLOUR] = colour
            _line(self._frame, job, x2 - x1, y2 - y1)

    def mask(self, bits: bytes, width: int, height: int) -> "tuple[bytes, int, int]":
        if len(bits) < (width + 7) // 8 * height:
            raise ValueError
        return bits, width, height

    def stamp(
        self, mask: "Any", x: int, y: int, colour: int, count: int = 1, pitch: int = 0
    ) -> None:
        job = self._job
        bits, width, height = mask
        if count > 0 and _claim(job, x, y, width + (count - 1) * pitch << 15 | height):
            job[_COLOUR] = colour
            job[_WIDTH] = width
            job[_PITCH] = pitch
            job[_COUNT] = count
            _paint(self._frame, job, bits, bits)

    stamp_row = stamp

    def stamp_grid(
        self, mask: "Any", x: int, y: int, colour: int, rows: "Sequence[int]", pitch: int
    ) -> None:
        job = self._job
        bits, job[_WIDTH], height = mask
        job[_COLOUR] = colour
        job[_PITCH] = pitch
        job[_COUNT] = _GRID_COLUMNS
        size = job[_WIDTH] + (_GRID_COLUMNS - 1) * pitch << 15 | height
        for columns in rows:
            if columns and _claim(job, x, y, size):
                job[_SKIPPED] = columns ^ (1 << _GRID_COLUMNS) - 1
                _paint(self._frame, job, bits, bits)
            y += pitch

    def text(self, text: str, x: int, y: int, colour: int, font: "Any", scale: int = 1) -> None:
        job = self._job
        if scale > 1:
            large_text(self, text, x, y, colour, font, scale)
            return
        laid, advances = bytearray(2 * len(text)), advances_of(font)
        width = _lay_out(laid, text, advances, len(text) << 8 | min(len(advances), 255))
        if text and _claim(job, x, y, width + font.width - font.advance << 15 | font.height):
            job[_COLOUR] = colour
            job[_WIDTH] = font.width
            job[_PITCH] = 0
            job[_COUNT] = len(text)
            job[_GLYPH_SIZE] = (font.width + 7) // 8 * font.height
            _paint(self._frame, job, font.glyphs, laid)

    def show(self) -> None:
        job = self._job
        left = right = top = y = 0
        for span in range(_SPANS, len(job), 2):
            if job[span + 1] != right or job[span] != left:
                if right:
                    self._panel.send(self._frame, left & ~7, top, right + 7 & ~7, y)
                left = job[span]
                right = job[span + 1]
                top = y
            job[span] = job[span + 1] = 0
            y += 8
        self._panel.present()
