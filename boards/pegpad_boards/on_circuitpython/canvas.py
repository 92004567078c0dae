"""A canvas with no frame: it notes what is drawn, and `Tiles` paints that onto the panel.

The panel cannot be read back, so only under a fill is every pixel known. The marks that lie within
one fill, the ground, are collected and sent together. Any other goes by itself, which is slower.
"""

import gc

from micropython import const

from pegpad_boards.board import advances_of, large_text
from pegpad_boards.on_circuitpython.tiles import (
    FILL,
    GRID,
    LINE,
    MOST_MARKS,
    STAMP,
    TALL,
    TEXT,
    WIDE,
    Tiles,
    stencil,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad_boards.on_circuitpython.panel import Panel

_GRID_COLUMNS = const(28)
_NOWHERE = (0, 0, 0, 0)


class Canvas:
    mono = False
    is_proportional = True

    def __init__(self, panel: "Panel") -> None:
        self.width = panel.display.width
        self.height = panel.display.height
        self._panel = panel
        # A panel of unknown origin gets a `FrameCanvas`.
        self._tiles = Tiles(panel.display.bus, panel.origin)  # type: ignore[arg-type]
        self._ground = _NOWHERE
        # Sending leaves much garbage.
        self._is_littered = False
        self.set_palette = self._tiles.set_palette
        self.unclip()
        self.fill_rect(0, 0, self.width, self.height, 0)

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        self._clip = max(x, 0), max(y, 0), min(x + width, self.width), min(y + height, self.height)

    def unclip(self) -> None:
        self._clip = 0, 0, self.width, self.height

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._add(FILL + colour, None, x, y, x + width, y + height)

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        right, bottom = max(x1, x2) + 1, max(y1, y2) + 1
        self._add(LINE + colour, (x1, y1, x2, y2), min(x1, x2), min(y1, y2), right, bottom)

    def mask(self, bits: bytes, width: int, height: int) -> "Any":
        # It may be kept. Made amid garbage, it would cut the heap's large gap in two.
        if self._is_littered and hasattr(gc, "mem_free"):
            gc.collect()
        self._is_littered = False
        return stencil(bits, width, height)

    def stamp(self, mask: "Any", x: int, y: int, colour: int) -> None:
        # There are hundreds of these, and most need no tuple: their box tells their place.
        shape = mask if x >= self._clip[0] and y >= self._clip[1] else (x, y, mask)
        self._add(STAMP + colour, shape, x, y, x + mask.width, y + mask.height)

    def stamp_row(self, mask: "Any", x: int, y: int, colour: int, count: int, pitch: int) -> None:
        for first in range(0, count, _GRID_COLUMNS):
            columns = (1 << min(count - first, _GRID_COLUMNS)) - 1
            self.stamp_grid(mask, x + first * pitch, y, colour, (columns,), pitch)

    def stamp_grid(
        self, mask: "Any", x: int, y: int, colour: int, rows: "Sequence[int]", pitch: int
    ) -> None:
        if mask.width > WIDE or mask.height > TALL or pitch < 1:
            # `Tiles` cuts a grid's shape out whole.
            for row, columns in enumerate(rows):
                for column in range(_GRID_COLUMNS):
                    if columns >> column & 1:
                        self.stamp(mask, x + column * pitch, y + row * pitch, colour)
        elif any(rows):
            right = x + mask.width + (len(bin(max(rows))) - len("0b1")) * pitch
            bottom = y + mask.height + (len(rows) - 1) * pitch
            self._add(GRID + colour, (x, y, mask, tuple(rows), pitch), x, y, right, bottom)

    def text(self, text: str, x: int, y: int, colour: int, font: "Any", scale: int = 1) -> None:
        if scale > 1:
            large_text(self, text, x, y, colour, font, scale)
        elif text:
            advances = advances_of(font)
            right, count = x + font.width - font.advance, len(advances)
            for character in text:
                code = ord(character) - 32
                right += advances[code if 0 < code < count else 0]
            self._add(TEXT + colour, (x, y, text, font), x, y, right, y + font.height)

    def show(self) -> None:
        self._send_ground()
        self._panel.present()

    def _add(self, style: int, shape: "Any", left: int, top: int, right: int, bottom: int) -> None:
        west, north, east, south = self._clip
        left = left if left > west else west
        top = top if top > north else north
        right = right if right < east else east
        bottom = bottom if bottom < south else south
        if left >= right or top >= bottom:
            return
        tiles = self._tiles
        if tiles.count == MOST_MARKS:
            self._send_ground()
        west, north, east, south = self._ground
        is_grounded = west <= left and north <= top and right <= east and bottom <= south
        if shape is None and not is_grounded:
            if left <= west and top <= north and east <= right and south <= bottom:
                # It would be painted over at once.
                self._ground = _NOWHERE
            self._send_ground()
            self._ground = left, top, right, bottom
            is_grounded = True
        # One that is sent alone stays noted too, as a part of it may lie on the ground.
        tiles.note(style, shape, left, top, right, bottom)
        if not is_grounded:
            tiles.send_last()

    def _send_ground(self) -> None:
        ground, self._ground = self._ground, _NOWHERE
        self._tiles.send_all(ground)
        self._is_littered = True
