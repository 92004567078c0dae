"""Turns a screen into lines of coloured characters for a terminal."""

from collections.abc import Mapping
from functools import cache

from PIL import Image

from pegpad_tools.simulator.circuit import Box

Colour = tuple[int, int, int]
# A character, its colour, and the colour behind it.
Cell = tuple[str, Colour, Colour]

_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
# The dots of a Braille pattern as (x, y), in the order of their bits.
_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
# The levels of each primary among a terminal's 256 colours.
_LEVELS = (0, 95, 135, 175, 215, 255)


def render(
    screen: Image.Image, labels: Mapping[Box, str], columns: int, lines: int, mono: bool
) -> list[list[Cell]]:
    """Pixel for pixel if it fits. Otherwise shrunk, with `labels` spelled out over it."""
    scale = min(columns / screen.width, 2 * lines / screen.height)
    if scale >= 1:
        return _half_blocks(screen)
    if mono and scale >= 0.5:
        return _braille(screen)
    size = max(int(screen.width * scale), 1), max(int(screen.height * scale) // 2 * 2, 2)
    bare, spelled = screen.copy(), []
    for box, text in labels.items():
        counts = sorted(screen.crop(box).getcolors(1 << 16) or [], reverse=True)
        if len(counts) > 1:
            paper, ink = (_colour(colour) for _, colour in counts[:2])
            bare.paste(paper, box)
            spelled.append((box, [(letter, ink, paper) for letter in text[: size[0]]]))
    cells = _half_blocks(bare.resize(size, Image.Resampling.BOX))
    for box, letters in spelled:
        row = max(0, min(int((box[1] + box[3]) * scale / 4), len(cells) - 1))
        left = max(0, min(round(box[0] * scale), size[0] - len(letters)))
        cells[row][left : left + len(letters)] = letters
    return cells


def escaped(cells: list[Cell], true_colour: bool) -> str:
    """One line, with the escape codes for its colours."""
    parts, last = [], None
    for letter, ink, paper in cells:
        if (ink, paper) != last:
            parts.append(f"\x1b[38;{_code(ink, true_colour)};48;{_code(paper, true_colour)}m")
            last = ink, paper
        parts.append(letter)
    return "".join(parts) + "\x1b[0m"


def _half_blocks(screen: Image.Image) -> list[list[Cell]]:
    data, width = screen.tobytes(), screen.width
    pixels = list(zip(data[::3], data[1::3], data[2::3]))
    return [
        [("▀", pixels[at], pixels[at + width]) for at in range(start, start + width)]
        for start in range(0, len(pixels), 2 * width)
    ]


def _braille(screen: Image.Image) -> list[list[Cell]]:
    pixels, width = screen.convert("L").tobytes(), screen.width

    def cell(corner: int) -> Cell:
        lit = (bit for bit, (x, y) in enumerate(_DOTS) if pixels[corner + y * width + x])
        return chr(0x2800 + sum(1 << bit for bit in lit)), _WHITE, _BLACK

    return [
        [cell(corner) for corner in range(start, start + width, 2)]
        for start in range(0, len(pixels), 4 * width)
    ]


def _colour(pixel: object) -> Colour:
    assert isinstance(pixel, tuple)
    return pixel[0], pixel[1], pixel[2]


@cache
def _code(colour: Colour, true_colour: bool) -> str:
    if true_colour:
        return "2;{};{};{}".format(*colour)
    steps = [min(range(6), key=lambda step: abs(_LEVELS[step] - part)) for part in colour]
    grey = min(max(round((sum(colour) / 3 - 8) / 10), 0), 23)
    cube_error = sum((_LEVELS[step] - part) ** 2 for step, part in zip(steps, colour))
    if sum((8 + 10 * grey - part) ** 2 for part in colour) < cube_error:
        return f"5;{232 + grey}"
    return f"5;{16 + 36 * steps[0] + 6 * steps[1] + steps[2]}"
