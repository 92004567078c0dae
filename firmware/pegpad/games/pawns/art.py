"""The pawn games in miniature."""

from pegpad.widgets.miniature import Miniature
from pegpad_games.pawns.layout import ORIGIN_SHIFT, TARGET_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area

_SIZES = {"hexapawn": 3, "octopawn": 4, "pawns8": 8}


def cover(theme: "Theme", area: "Area") -> None:
    x, y, width, height = area
    rows = 3 if height > 50 or width == height else 2
    pitch = (height - theme.mono) // rows if theme.mono else (height + rows - 1) // rows
    columns = rows if theme.mono else (width - 1) // pitch + 1 | 1
    wide = columns * pitch
    picture = Miniature(theme, (x + (width - wide) // 2, y, wide, rows * pitch), columns, rows)
    picture.squares()
    middle = columns // 2
    for side, column, row in ((2, -1, 0), (2, 1, 0), (1, 0, 1), (1, -1, rows - 1), (1, 1, 2)):
        if row < rows:
            picture.figure(side, middle + column, row)


def board(
    theme: "Theme", area: "Area", name: str, options: "dict[str, Any]", moves: "Sequence[int]"
) -> None:
    size = _SIZES[name]
    home = size * (size == 8)
    squares = bytearray(bytes(home) + b"\1" * size + bytes(size * (size - 2) - 2 * home))
    squares += b"\2" * size + bytes(home)
    for move in moves:
        origin, target = (move >> ORIGIN_SHIFT) % len(squares), (move & TARGET_MASK) % len(squares)
        if (origin - target) % size and not squares[target]:
            # En passant.
            squares[origin - origin % size + target % size] = 0
        squares[target], squares[origin] = squares[origin], 0
    if options["viewer"] == 2:
        squares = bytearray(reversed(squares))
    x, y, width, height = area
    picture = Miniature(theme, (x, y, width - theme.mono, height - theme.mono), size, size)
    picture.squares()
    for square, side in enumerate(squares):
        if side:
            picture.figure(side, square % size, size - 1 - square // size)
