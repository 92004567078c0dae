"""The three fonts. Two are drawn in the text files beside this one; the third is traced."""

from itertools import product
from pathlib import Path

from pegpad_tools.tables import HEADER, bytes_table

Glyph = set[tuple[int, int]]

_CHARACTERS = [chr(code) for code in range(32, 127)]

# Where each column and row of a 5x8 glyph falls in the large font.
_LARGE_COLUMNS = (0, 1, 3, 5, 6)
_LARGE_ROWS = (0, 1, 3, 5, 6, 9, 10, 13)
_LARGE_ROWS_OF_LOWER_CASE = (0, 1, 3, 4, 6, 9, 10, 13)


def drawn(file_name: str, width: int) -> dict[str, Glyph]:
    """Read a sheet: blocks of glyphs side by side, each under its character."""
    glyphs: dict[str, Glyph] = {" ": set()}
    for block in Path(__file__).with_name(file_name).read_text().strip().split("\n\n"):
        names, *rows = block.split("\n")
        for left in range(0, len(names), width + 1):
            places = product(range(width), range(len(rows)))
            glyphs[names[left]] = {(x, y) for x, y in places if rows[y][left + x] == "#"}
    return glyphs


def traced(character: str, glyph: Glyph) -> Glyph:
    """The glyph half as large again, its neighbouring pixels joined with a pen two wide."""
    rows = _LARGE_ROWS_OF_LOWER_CASE if character.islower() else _LARGE_ROWS
    path = set()
    for (x, y), (right, down) in product(glyph, ((0, 0), (1, 0), (0, 1), (1, 1), (-1, 1))):
        cuts_a_corner = right and down and {(x + right, y), (x, y + down)} & glyph
        if (x + right, y + down) in glyph and not cuts_a_corner:
            left, top = _LARGE_COLUMNS[x], rows[y]
            across, drop = _LARGE_COLUMNS[x + right] - left, rows[y + down] - top
            steps = max(abs(across), drop, 1)
            for step in range(steps + 1):
                # Rounding towards the middle column keeps symmetrical letters so.
                exact = left + across * step / steps
                path.add((3 + int(exact - 3), top + drop * step // steps))
    return {(x + right, y + down) for x, y in path for right in (0, 1) for down in (0, 1)}


def _module(glyphs: dict[str, Glyph], width: int, height: int) -> str:
    rows = (
        sum(0x80 >> x for x in range(width) if (x, y) in glyph)
        for glyph in (glyphs.get(name, glyphs[name.upper()]) for name in _CHARACTERS)
        for y in range(height)
    )
    sizes = f"\nwidth = {width}\nheight = {height}\nadvance = {width + 1}\n"
    return HEADER + sizes + bytes_table("glyphs", rows, "From space to tilde, a byte a row.")


def generate() -> dict[str, str]:
    medium = drawn("font_5x8.txt", 5)
    large = {character: traced(character, glyph) for character, glyph in medium.items()}
    return {
        # Three pixels are too few for lower case, so the small font repeats its capitals.
        "pegpad/fonts/small.py": _module(drawn("font_3x5.txt", 3), 3, 5),
        "pegpad/fonts/medium.py": _module(medium, 5, 8),
        "pegpad/fonts/large.py": _module(large, 8, 15),
    }
