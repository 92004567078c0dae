"""The fonts and the title's lettering, from the sheets beside this file."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from pegpad_tools.dev.tables import HEADER, bytes_table

Point = tuple[int, int]
Glyph = set[Point]

_CHARACTERS = [chr(code) for code in range(32, 127)]
# By font, how far a space moves the pen.
_SPACES = {"small": 2, "medium": 3, "large": 4}
_DESCENDERS = {"g": {(3, 7), (1, 8), (2, 8)}, "p": {(0, 8)}}


def drawn(file_name: str) -> dict[str, list[str]]:
    """Read a sheet: blocks of shapes side by side, each under its name. Gives each one's rows."""
    shapes = {}
    for block in Path(__file__).with_name(file_name).read_text().strip().split("\n\n"):
        names, *rows = block.split("\n")
        for name, cell in zip(names.split(), re.finditer(r"\S+", rows[0]), strict=True):
            shapes[name] = [row[cell.start() : cell.end()] for row in rows]
    return shapes


def points(rows: list[str]) -> Glyph:
    return {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}


def mask(ink: Glyph, width: int, height: int) -> list[int]:
    """As `Canvas.mask` takes it."""
    return [
        sum(0x80 >> bit for bit in range(8) if (left + bit, y) in ink)
        for y in range(height)
        for left in range(0, width, 8)
    ]


def _strokes(glyph: Glyph) -> Iterator[tuple[Point, Point]]:
    """Each pixel, and each pair of neighbours that a pen would join."""
    for (x, y), (right, down) in product(glyph, ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1))):
        cuts_a_corner = right and down and {(x + right, y), (x, y + down)} & glyph
        if (x + right, y + down) in glyph and not cuts_a_corner:
            yield (x, y), (x + right, y + down)


def _wordmark(name: str, glyphs: dict[str, list[str]], zoom: int) -> str:
    """The title's lettering, drawn with a round pen one wider than `zoom`."""
    pen = [(x, y) for x, y in product(range(zoom + 1), repeat=2) if x % zoom or y % zoom]
    ink = set()
    start = 0
    for character in "Pegpad":
        # One more row gives the descenders their full depth.
        glyph = points(glyphs[character]) - {(1, 7), (2, 7)} | _DESCENDERS.get(character, set())
        for (x, y), (to_x, to_y) in _strokes(glyph):
            for step, (right, down) in product(range(zoom + 1), pen):
                left = start + x * zoom + (to_x - x) * step
                ink.add((left + right, y * zoom + (to_y - y) * step + down))
        start += (len(glyphs[character][0]) + 1) * zoom
    width, height = (max(point[axis] for point in ink) + 1 for axis in (0, 1))
    values = [width, height, *mask(ink, width, height)]
    return bytes_table(name, values, "Its width and height, then a mask.")


def _module(name: str) -> str:
    sheet = drawn(f"font_{name}.txt")
    height = len(sheet["A"])
    sheet[" "] = ["." * (_SPACES[name] - 1)] * height
    # Five rows are too few for lower case, so the small font repeats its capitals.
    glyphs = [sheet.get(character, sheet[character.upper()]) for character in _CHARACTERS]
    widths = [len(rows[0]) for rows in glyphs]
    rows = [byte for glyph in glyphs for byte in mask(points(glyph), max(widths), height)]
    return (
        HEADER
        + f"\nwidth = {max(widths)}\nheight = {height}\nadvance = {max(widths) + 1}\n"
        + bytes_table("advances", [width + 1 for width in widths], "From space to tilde.")
        + bytes_table("glyphs", rows, "Likewise, a byte a row.")
    )


def generate() -> dict[str, str]:
    medium = drawn("font_medium.txt")
    lettering = HEADER + _wordmark("LARGE", medium, 3) + _wordmark("SMALL", medium, 2)
    fonts = {f"pegpad/fonts/{name}.py": _module(name) for name in _SPACES}
    return fonts | {"pegpad/fonts/wordmark.py": lettering}
