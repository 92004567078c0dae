"""The menus' icons, from the sheet beside this file: as drawn, and smoothed to twice the size."""

from itertools import product

from pegpad_tools.dev.tables import HEADER, bytes_table
from pegpad_tools.dev.tables.fonts import Glyph, drawn, mask, points

_SIZE = 9
# By icon, the labels that have it: whole, or by their first word. The first is for any other.
_LABELS = {
    "peg": "",
    "play": "Resume|Just|Continue|Start|Go|Play|Watch",
    "new": "New",
    "undo": "Undo|Reset",
    "redo": "Redo|Skip|Swap",
    "again": "Play again|Try|Start again",
    "hint": "Hint|Hint:",
    "lens": "Analyse|Close up",
    "book": "Rules|Lessons",
    "draw": "Offer|Agree|Handicap",
    "flag": "Resign|Finish now",
    "gear": "Settings",
    "home": "Main",
    "graph": "Review",
    "steps": "Step",
    "cup": "Results|Places",
    "rise": "Next",
    "jigsaw": "Puzzles|Puzzle",
    "disk": "Saved|Keep",
    "bin": "Delete|Erase",
    "tick": "Done|Accept|Self-test",
    "sound": "Sound",
    "sun": "Light",
    "battery": "Battery",
    "info": "Version",
    "person": "Players|People|Hand",
    "door": "Leave|Quit|Hand over",
    "link": "Edit|Blockers",
    "grid": "Size|Board|Whole board",
    "coin": "Coin|Pie|Marbles",
}


def _doubled(ink: Glyph) -> Glyph:
    """A quarter of a pixel goes with its two neighbours, where they form a slope."""
    large = set()
    for x, y, right, down in product(range(_SIZE), range(_SIZE), (-1, 1), (-1, 1)):
        beside, below = (x + right, y) in ink, (x, y + down) in ink
        opposite = ((x - right, y) in ink, (x, y - down) in ink)
        is_slope = beside == below and opposite == (not beside, not beside)
        if beside if is_slope else (x, y) in ink:
            large.add((2 * x + (right > 0), 2 * y + (down > 0)))
    return large


def _module(icons: list[Glyph], size: int) -> str:
    labels = "".join(f'    "|{words}|,"\n' for words in _LABELS.values())
    masks = [byte for icon in icons for byte in mask(icon, size, size)]
    return (
        f"{HEADER}\nSIZE = {size}\n\n# Each icon's labels, and a comma.\nLABELS = (\n{labels})\n"
        + bytes_table("MASKS", masks, "One after another.")
    )


def generate() -> dict[str, str]:
    sheet = drawn("icons.txt")
    icons = [points(sheet[name]) for name in _LABELS]
    return {
        "pegpad/fonts/icons_small.py": _module(icons, _SIZE),
        "pegpad/fonts/icons_large.py": _module([_doubled(icon) for icon in icons], 2 * _SIZE),
    }
