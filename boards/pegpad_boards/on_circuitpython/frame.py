"""A whole frame of 16 colours, for a built-in display that only displayio knows how to address.

It is a stack of strips. displayio resends one rectangle around all that changed in a bitmap, so
with a single bitmap a cursor step and a status line would cost most of the screen.
"""

import bitmaptools
import displayio
from micropython import const

from pegpad_boards.board import advances_of, large_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad_boards.on_circuitpython.panel import Panel

_STRIP = const(32)
_GLYPHS_KEPT = const(110)
_FOURS: dict[int, list[bytes]] = {}


class FrameCanvas:
    mono = False
    is_proportional = True

    def __init__(self, panel: "Panel") -> None:
        self.width = width = panel.display.width
        self.height = height = panel.display.height
        self._strips = [
            displayio.Bitmap(width, min(_STRIP, height - top), 16)
            for top in range(0, height, _STRIP)
        ]
        self._palette = displayio.Palette(16)
        group = displayio.Group()
        for index, strip in enumerate(self._strips):
            group.append(displayio.TileGrid(strip, pixel_shader=self._palette, y=index * _STRIP))
        panel.display.root_group = group
        self._panel = panel
        # By font and colour, and then by character.
        self._glyphs: dict[Any, dict[str, Any]] = {}
        self._glyph_count = 0
        self.unclip()

    def set_palette(self, colours: "Sequence[int]") -> None:
        for index, rgb in enumerate(colours):
            self._palette[index] = rgb

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        self._clip = max(x, 0), max(y, 0), min(x + width, self.width), min(y + height, self.height)

    def unclip(self) -> None:
        self._clip = 0, 0, self.width, self.height

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if height * 2 > self.height:
            # A new screen, which needs a heap that old glyphs do not break up.
            self._forget_glyphs()
        self._put(None, x, y, width, height, colour)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        left, top, right, bottom = self._clip
        low_x, high_x = (x1, x2) if x1 < x2 else (x2, x1)
        low_y, high_y = (y1, y2) if y1 < y2 else (y2, y1)
        if high_x < left or low_x >= right or high_y < top or low_y >= bottom:
            return
        if left <= low_x and high_x < right and top <= low_y and high_y < bottom:
            for base in range(low_y - low_y % _STRIP, high_y + 1, _STRIP):
                strip = self._strips[base // _STRIP]
                bitmaptools.draw_line(strip, x1, y1 - base, x2, y2 - base, colour)
            return
        steep = high_y - low_y > high_x - low_x
        if steep:
            x1, y1, x2, y2 = y1, x1, y2, x2
        if x1 > x2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        length, rise, turn = x2 - x1, abs(y2 - y1), 1 if y1 < y2 else -1
        error = length // 2
        for along in range(x1, x2 + 1):
            x, y = (y1, along) if steep else (along, y1)
            if left <= x < right and top <= y < bottom:
                self._strips[y // _STRIP][x, y % _STRIP] = colour
            error -= rise
            if error < 0:
                error += length
                y1 += turn

    def mask(self, bits: bytes, width: int, height: int) -> "Any":
        # The last part keeps its sprites, by colour.
        return bits, width, height, {}

    def stamp(
        self, mask: "Any", x: int, y: int, colour: int, count: int = 1, pitch: int = 0
    ) -> None:
        bits, width, height, sprites = mask
        left, top, right, bottom = self._clip
        if y >= bottom or y + height <= top:
            return
        while count > 0 and x < right:
            if x + width > left:
                if colour not in sprites:
                    sprites[colour] = _sprite(bits, 0, width, height, colour)
                self._put(sprites[colour], x, y, width, height, colour)
            x += pitch
            count -= 1

    stamp_row = stamp

    def stamp_grid(
        self, mask: "Any", x: int, y: int, colour: int, rows: "Sequence[int]", pitch: int
    ) -> None:
        for columns in rows:
            left = x
            while columns:
                if columns & 1:
                    self.stamp(mask, left, y, colour)
                columns >>= 1
                left += pitch
            y += pitch

    def text(self, text: str, x: int, y: int, colour: int, font: "Any", scale: int = 1) -> None:
        if scale > 1:
            large_text(self, text, x, y, colour, font, scale)
            return
        width, height = font.width, font.height
        left, top, right, bottom = self._clip
        if y >= bottom or y + height <= top:
            return
        if self._glyph_count > _GLYPHS_KEPT:
            self._forget_glyphs()
        glyphs = self._glyphs.setdefault((font, colour), {})
        size = (font.width + 7) // 8 * font.height
        advances = advances_of(font)
        for character in text:
            code = ord(character) - 32
            code *= 0 < code < len(advances)
            if left - width < x < right and code:
                if character not in glyphs:
                    glyphs[character] = _sprite(font.glyphs, code * size, width, height, colour)
                    self._glyph_count += 1
                self._put(glyphs[character], x, y, width, height, colour)
            x += advances[code]

    def show(self) -> None:
        self._panel.display.refresh()
        self._panel.present()

    def _forget_glyphs(self) -> None:
        self._glyphs.clear()
        self._glyph_count = 0

    def _put(self, sprite: "Any", x: int, y: int, width: int, height: int, colour: int) -> None:
        """A sprite, or with None a filled rectangle, clipped and cut up between the strips."""
        left, top, right, bottom = self._clip
        if x > left:
            left = x
        if y > top:
            top = y
        if x + width < right:
            right = x + width
        if y + height < bottom:
            bottom = y + height
        while top < bottom and left < right:
            strip = self._strips[top // _STRIP]
            row = top % _STRIP
            end = min(top - row + _STRIP, bottom)
            if sprite is not None:
                bitmaptools.blit(
                    strip, sprite, left, row, x1=left - x, y1=top - y, x2=right - x, y2=end - y,
                    skip_source_index=colour ^ 1,
                )  # fmt: skip
            elif right - left == self.width and end - top == strip.height:
                strip.fill(colour)
            else:
                bitmaptools.fill_region(strip, left, row, right, row + end - top, colour)
            top = end


def _sprite(bits: bytes, at: int, width: int, height: int, colour: int) -> "Any":
    """The shape at `bits[at]` in its colour, on a ground of `colour ^ 1`."""
    row_bytes = (width + 7) // 8
    sprite = displayio.Bitmap(8 * row_bytes, height, 16)
    fours = _fours(colour)
    shape = bits[at : at + row_bytes * height]
    pixels = b"".join([fours[byte >> 4] + fours[byte & 15] for byte in shape])
    bitmaptools.arrayblit(sprite, pixels, 0, 0, sprite.width, height)
    return sprite


def _fours(colour: int) -> list[bytes]:
    """The pixels for each four bits. Those of the colour last asked for are kept."""
    if colour not in _FOURS:
        _FOURS.clear()
        ink, ground = bytes((colour,)), bytes((colour ^ 1,))
        twos = ground + ground, ground + ink, ink + ground, ink + ink
        _FOURS[colour] = [left + right for left in twos for right in twos]
    return _FOURS[colour]
