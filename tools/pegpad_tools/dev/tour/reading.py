"""Reads the text off a panel's pixels, by matching the glyphs of the firmware's own fonts.

The pixels of one colour are the bits of one long integer, a row after a row, so that a shift and
an `and` test every place on the screen at once.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageOps

from pegpad.fonts import large, medium, small

# Pieces and lines often look like one glyph, but hardly ever like two in a row.
# A bare stroke, which is one font's I, is too common to count.
_WORDS = re.compile(r"[a-hj-z\d]\S?[a-z\d]|i[a-hj-z]")
_FEWEST_PIXELS = 10
# No panel can show it.
_NO_COLOUR = (1, 2, 3)


class Line(NamedTuple):
    y: int
    x: int
    # In lower case, since the smallest font has only one.
    text: str
    # Dark on light, as on a menu's bar.
    is_inverse: bool


class Page:
    """What one picture says."""

    def __init__(self, picture: Image.Image) -> None:
        # Every second pixel of a headline, which is twice the size, gives the font back.
        band = picture.crop((0, 0, picture.width, picture.height // 6 // 2 * 2))
        halved = band.resize((band.width // 2, band.height // 2), Image.Resampling.NEAREST)
        headlines = [line for line in _lines(halved) if len(line.text) > 4]
        self.lines = sorted([*headlines, *_lines(picture)])
        self.rows = [
            " ".join(line.text for line in row)
            for _, row in groupby(self.lines, lambda line: line.y)
        ]
        self.text = " ".join(self.rows)
        # The row that a menu's bar is on, or "".
        self.chosen = " ".join(line.text for line in self.lines if line.is_inverse)

    def says(self, *phrases: str) -> bool:
        """Whether any of these is on the page."""
        return any(phrase in self.text for phrase in phrases)


def _lines(picture: Image.Image) -> Iterator[Line]:
    colours: Any = picture.getcolors(picture.width * picture.height)
    # A glyph at the edge needs its blank columns too.
    picture = ImageOps.expand(picture, (1, 0), _NO_COLOUR)
    channels, brightness = picture.split(), picture.convert("L")
    for count, colour in colours:
        if count < _FEWEST_PIXELS:
            continue
        red, green, blue = (c.point(_only(level), "1") for c, level in zip(channels, colour))
        ink = ImageChops.logical_and(ImageChops.logical_and(red, green), blue)
        shade: Any = Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))
        for x, y, font, text in _texts(ink.tobytes(), *picture.size):
            # The column before the first glyph is blank, so it shows the ground.
            ground: Any = brightness.getpixel((x - 1, y + font.height // 2))
            yield Line(y, x - 1, text, shade < ground)


@cache
def _only(level: int) -> list[int]:
    return [255 * (other == level) for other in range(256)]


@lru_cache(4096)
def _texts(mask: bytes, width: int, height: int) -> list[tuple[int, int, Any, str]]:
    stride = len(mask) // height * 8
    ink = int.from_bytes(mask, "big")
    blank = ink ^ (1 << 8 * len(mask)) - 1
    found = []
    for font in (large, medium, small):
        rows: dict[int, list[tuple[int, str, int]]] = defaultdict(list)
        for bit, character, advance in _matches(ink, blank, stride, font):
            y, x = divmod(8 * len(mask) - 1 - bit, stride)
            if x + advance <= width:
                rows[y].append((x, character, advance))
        for y, glyphs in rows.items():
            runs = list(_runs(sorted(glyphs), font.advances[0]))
            # A lone digit counts only in a row with words.
            if any(_WORDS.search(text) for _, text in runs):
                found += [
                    (x, y, font, text) for x, text in runs if _WORDS.search(text) or text.isdigit()
                ]
    return found


def _runs(glyphs: list[tuple[int, str, int]], space: int) -> Iterator[tuple[int, str]]:
    """Glyphs belong together where one begins at the other's advance, or a space further."""
    start, end, text = 0, -space - 1, ""
    for x, character, advance in glyphs:
        if x < end:
            continue
        if x - end not in (0, space):
            yield start, text
            start, text = x, ""
        text += " " * bool(text and x > end) + character
        end = x + advance
    yield start, text


def _matches(ink: int, blank: int, stride: int, font: Any) -> Iterator[tuple[int, str, int]]:
    """Each glyph that is there: the bit of its top left corner, its character and its advance."""
    columns = [(blank << x, ink << x) for x in range(font.width)]

    @cache
    def starts_of(pattern: int, width: int) -> int:
        # Without a blank column on either side, the ground between letters would read as letters.
        places = blank >> 1 & blank << width
        for x, column in enumerate(columns[:width]):
            places &= column[pattern >> 7 - x & 1]
        return places

    for character, advance, rows in _glyphs(font):
        # Its first column must end where it does, or it would be found in larger letters.
        places = ~(ink >> stride | ink << font.height * stride) if font is small else -1
        for y, pattern in rows:
            places &= starts_of(pattern, advance - 1) << y * stride
            if not places:
                break
        while places:
            bit = places.bit_length() - 1
            places ^= 1 << bit
            yield bit, character, advance


@cache
def _glyphs(font: Any) -> list[tuple[str, int, list[tuple[int, int]]]]:
    """Each character with its rows. The most broken row is first, as it is the soonest missed."""
    shapes: dict[bytes, str] = {}
    characters = [chr(code) for code in range(33, 127) if chr(code) not in '_|`~^\\"<>']
    for character in sorted(characters, key=lambda character: not character.isalnum()):
        start = (ord(character) - 32) * font.height
        shapes.setdefault(font.glyphs[start : start + font.height], character)
    return [
        (
            character.lower(),
            font.advances[ord(character) - 32],
            sorted(enumerate(shape), key=lambda row: -(row[1] ^ row[1] << 1).bit_count()),
        )
        for shape, character in shapes.items()
    ]
