"""Runs a short script over the real drivers, in place of the firmware."""

import random
import tempfile
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from textwrap import dedent

from PIL import Image

from pegpad_tools.simulator import Simulator

OPEN = "import pegpad_board\nboard = pegpad_board.open_board()\ncanvas = board.canvas\n"
# Prints each press and when it was taken.
ECHO = """
while True:
    key = board.buttons.wait(1000)
    if key:
        print(key, board.ticks_ms())
"""
# No two are alike in RGB565, and none changes by it.
PALETTE = [
    int(255 * red / 31) << 16 | int(255 * green / 63) << 8 | int(255 * blue / 31)
    for red, green, blue in ((2 * n, 23 * n % 64, 7 * n % 32) for n in range(16))
]


@contextmanager
def rig(board, script="", before="", **options):
    """`before` runs before the board is opened, `script` after, and then `ECHO`."""
    with tempfile.TemporaryDirectory() as folder:
        main = Path(folder) / "main.py"
        main.write_text(dedent(before) + OPEN + dedent(script) + ECHO)
        with Simulator(board, main=main, **options) as simulator:
            yield simulator


def presses(simulator):
    return "".join(line[0] for line in simulator.printed().splitlines())


def scribbles(size, seed, frames):
    """A script that draws a frame at random for each press, and the pictures it must give."""
    dice = random.Random(seed)
    painter = _Painter(size, dice.randbytes(2 * 7 * 90))
    script = _opening(painter)
    pictures = []
    for _ in range(frames):
        for _ in range(dice.choice((1, 4, 30))):
            script += _draw(painter, *_scribble(dice, *size))
        script += "canvas.show()\nboard.buttons.wait(100000)\n"
        pictures.append(painter.picture())
    return script, pictures


def crowded_frame(size):
    """A script and its picture: over one fill, more than a canvas with no frame notes at once."""
    dice = random.Random(0)
    painter = _Painter(size, dice.randbytes(2 * 7 * 90))
    large, dot = (dice.randbytes(9 * 30), 70, 30), (b"\x80", 1, 1)
    calls = [
        ("fill_rect", 0, 0, *size, 3),
        ("stamp_grid", large, -9, 5, 4, [5, 2], 50),
        ("stamp_row", dot, 1, 100, 5, size[0] // 2, 2),
    ]
    for _ in range(600):
        name, *arguments = _scribble(dice, *size)
        calls += [(name, *arguments)] * (name in ("line", "stamp", "text"))
    assert len(calls) > 240
    calls += [("stamp", dot, at, 101, 6) for at in range(size[0])]
    script = _opening(painter) + "".join(_draw(painter, *call) for call in calls)
    return script + "canvas.show()\n", painter.picture()


# Of the proportional font. The other is as release 1.0.0 knew them.
_ADVANCES = bytes(2 + code * 7 % 10 for code in range(90))


def _opening(painter):
    return (
        "class Font:\n    width, height, advance = 10, 7, 11\n"
        f"    glyphs = {painter.glyphs!r}\n"
        f"class Narrow(Font):\n    glyphs, advances = {painter.narrow!r}, {_ADVANCES!r}\n"
        f"canvas.set_palette({PALETTE})\n"
    )


def _draw(painter, name, *arguments):
    """Has the painter do it, and returns the line that has a canvas do it."""
    getattr(painter, name)(*arguments)
    words = [f"canvas.mask{word}" if isinstance(word, tuple) else repr(word) for word in arguments]
    if name == "text":
        words[4:] = ["Narrow" if arguments[5] else "Font", words[4]]
    return f"canvas.{name}({', '.join(words)})\n"


def _scribble(dice, width, height):
    x, y = dice.randrange(-20, width + 5), dice.randrange(-20, height + 5)
    across, down = dice.randrange(-3, width // 2), dice.randrange(-3, height // 2)
    colour = dice.choice((0, dice.randrange(16), dice.randrange(16)))
    mask_width, mask_height = dice.randrange(1, 21), dice.randrange(1, 12)
    mask = dice.randbytes((mask_width + 7) // 8 * mask_height), mask_width, mask_height
    return dice.choice(
        (
            ("clip", x // 2, y // 2, across * 2, down * 2),
            ("unclip",),
            ("fill_rect", x, y, across, down, colour),
            ("line", x, y, x + dice.randrange(-30, 31), y + dice.randrange(-30, 31), colour),
            ("line", x, y, x + across * dice.randrange(2), y + down * dice.randrange(2), colour),
            ("stamp", mask, x, y, colour),
            ("stamp_grid", mask, x, y, colour, [dice.getrandbits(28), 0, 5], dice.randrange(1, 24)),
            ("stamp_row", mask, x, y, colour, dice.randrange(9), dice.randrange(1, 24)),
            (
                "text",
                dice.choice(("Peg pad!", "", "a~\n\xe9b")),
                x,
                y,
                colour,
                dice.choice((1, 1, 2)),
                dice.randrange(3) > 0,
            ),
        )
    )


class _Painter:
    """The canvas's contract, a pixel at a time."""

    def __init__(self, size, glyphs):
        self.glyphs = bytes(14) + glyphs[14:]
        # The font keeps its rows' padding clear, as real ones do.
        self.glyphs = bytes(byte & (0xC0 if at % 2 else 255) for at, byte in enumerate(self.glyphs))
        self.narrow = b"".join(
            (
                int.from_bytes(self.glyphs[at : at + 2], "big") & -1 << 17 - _ADVANCES[at // 14]
            ).to_bytes(2, "big")
            for at in range(0, len(self.glyphs), 2)
        )
        self._size = size
        self._pixels = bytearray(size[0] * size[1])
        self.unclip()

    def picture(self):
        picture = Image.frombytes("P", self._size, bytes(self._pixels))
        colours = [0] + [0xFFFFFF] * 15 if self._size[1] <= 64 else PALETTE
        picture.putpalette(b"".join(colour.to_bytes(3, "big") for colour in colours))
        return picture.convert("RGB")

    def clip(self, x, y, width, height):
        self._columns = range(max(x, 0), min(x + width, self._size[0]))
        self._rows = range(max(y, 0), min(y + height, self._size[1]))

    def unclip(self):
        self.clip(0, 0, *self._size)

    def fill_rect(self, x, y, width, height, colour):
        for row in range(y, y + height):
            for column in range(x, x + width):
                if column in self._columns and row in self._rows:
                    self._pixels[row * self._size[0] + column] = colour

    def line(self, x1, y1, x2, y2, colour):
        """The pixel nearest to the true line; at a tie, the one nearer to its first end."""
        steep = abs(y2 - y1) > abs(x2 - x1)
        (a1, b1), (a2, b2) = sorted([(y1, x1), (y2, x2)] if steep else [(x1, y1), (x2, y2)])
        length = max(a2 - a1, 1)
        for step in range(a2 - a1 + 1):
            aside = (2 * step * abs(b2 - b1) + length - 1) // (2 * length)
            point = a1 + step, b1 + (aside if b2 > b1 else -aside)
            self.fill_rect(*(point[::-1] if steep else point), 1, 1, colour)

    def stamp(self, mask, x, y, colour, scale=1):
        bits, width, height = mask
        for row in range(height):
            for column in range(width):
                if bits[row * ((width + 7) // 8) + column // 8] << column % 8 & 128:
                    self.fill_rect(x + column * scale, y + row * scale, scale, scale, colour)

    def stamp_grid(self, mask, x, y, colour, rows, pitch):
        for row, column in product(range(len(rows)), range(28)):
            if rows[row] >> column & 1:
                self.stamp(mask, x + column * pitch, y + row * pitch, colour)

    def stamp_row(self, mask, x, y, colour, count, pitch):
        for index in range(count):
            self.stamp(mask, x + index * pitch, y, colour)

    def text(self, text, x, y, colour, scale, is_narrow):
        glyphs = self.narrow if is_narrow else self.glyphs
        for code in (ord(character) - 32 for character in text):
            code *= 0 <= code < 90
            self.stamp((glyphs[code * 14 :], 10, 7), x, y, colour, scale)
            x += (_ADVANCES[code] if is_narrow else 11) * scale
