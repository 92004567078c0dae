"""Chinese Checkers in miniature."""

from pegpad.theme import SHADOW, SIDE
from pegpad_games.star.layout import ORIGIN_SHIFT, TARGET_MASK
from pegpad_games.star.tables import HOLES_6, HOLES_10, POINTS_6, POINTS_10

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area


def cover(theme: "Theme", area: "Area") -> None:
    x, y, width, height = area
    rim = 2 * (not theme.mono)
    options = {"players": 3 if theme.mono else 6, "marbles": 6}
    board(theme, (x, y + rim, width, height - 2 * rim), "", options, ())


def board(
    theme: "Theme", area: "Area", name: str, options: "dict[str, Any]", moves: "Sequence[int]"
) -> None:
    x, y, width, height = area
    marbles, players = options["marbles"], options["players"]
    rank, holes, corners = (4, HOLES_10, POINTS_10) if marbles == 10 else (3, HOLES_6, POINTS_6)
    cells = bytearray(256)
    for side, point in enumerate((0, 1, 3, 4) if players == 4 else range(0, 6, 6 // players), 1):
        for cell in corners[point * marbles : (point + 1) * marbles]:
            cells[cell] = side
    for move in moves:
        # A pass is beyond the last hole.
        if max(move >> ORIGIN_SHIFT, move & TARGET_MASK) < len(holes):
            origin, target = holes[move >> ORIGIN_SHIFT], holes[move & TARGET_MASK]
            cells[origin], cells[target] = cells[target], cells[origin]
    rows, canvas = 4 * rank + 1, theme.canvas
    pitch = max(min(width // (3 * rank + 1), (height * 8 + 3 * rows) // (7 * rows)), 2)
    # Holes so close would hide the marbles, so the star's edge stands for them.
    is_outlined = bool(theme.mono and moves and pitch < 3)
    size = pitch - (pitch > 2 or is_outlined)
    height, y = min(height, rows * pitch), y + max(height - rows * pitch, 0) // 2
    marble = theme.shape(1, size) if size > 3 else canvas.mask(b"\xe0" * size, size, size)
    hole = 1 if theme.mono else min((size + 1) // 2, 8)
    dot, inset = canvas.mask(b"\xff" * hole, hole, hole), (size - hole) // 2
    if is_outlined:
        _outline(theme, (x, y, width - 1, height - 1))
    first = 0
    for row in range(rows):
        away = abs(row - 2 * rank)
        count = 2 * rank + 1 + (away if away <= rank else -away)
        left = x + (width - (count - 1) * pitch - size) // 2
        top = y + row * (height - size) // (rows - 1)
        if not is_outlined:
            canvas.stamp_row(dot, left + inset, top + inset, SHADOW, count, pitch)
        columns: dict[int, int] = {}
        for column, side in enumerate(cells[holes[first] : holes[first] + count]):
            if side:
                columns[side] = columns.get(side, 0) | 1 << column
        for side, bits in columns.items():
            shape = theme.shape(side, size) if theme.mono and size > 2 else marble
            canvas.stamp_grid(shape, left, top, SIDE + side, (bits,), pitch)
        first += count


def _outline(theme: "Theme", area: "Area") -> None:
    x, y, width, height = area
    corners = [
        (x + int(across) * width // 6, y + int(down) * height // 4)
        for across, down in zip("3465643201023", "0112334332110")
    ]
    for start, end in zip(corners, corners[1:]):
        theme.canvas.line(start[0], start[1], end[0], end[1], SHADOW)
