"""Bridg-it in miniature."""

from pegpad.theme import SIDE
from pegpad.widgets.miniature import Miniature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area


def cover(theme: "Theme", area: "Area") -> None:
    x, y, width, height = area
    # A wide picture is a close-up.
    cut = height // 5 * (width > height)
    board(theme, (x, y - cut, width, height + 2 * cut), "", {"size": 3}, (6, 5, 1, 3, 9, 7, 12))


def board(
    theme: "Theme", area: "Area", name: str, options: "dict[str, Any]", moves: "Sequence[int]"
) -> None:
    width = 2 * options["size"] - 1
    # One more place all round holds the posts of the borders.
    picture = Miniature(theme, area, width + 2, width + 2)
    pitch, fill = picture.pitch, theme.canvas.fill_rect
    post = pitch // 3 | 1 if theme.mono or pitch < 4 else pitch * 3 // 4 + 1
    dot = theme.shape(1, post) if post > 3 else theme.canvas.mask(b"\xe0" * post, post, post)
    for row in range(width + 2):
        side = 1 + row % 2
        x, y = picture.at(2 - side, row)
        count = options["size"] + row % 2
        if pitch > 2:
            theme.canvas.stamp_row(dot, x - post // 2, y - post // 2, SIDE + side, count, 2 * pitch)
            continue
        for index in range(count):
            fill(picture.at(2 - side + 2 * index, row)[0], y, 1, 1, SIDE + side)
    for row in (0, width + 1) if theme.mono else ():
        # Among bare dots, only the borders tell the sides apart.
        x, y = picture.at(1, row)
        fill(x, y, picture.at(width, row)[0] + 1 - x, 1, SIDE + 1)
    for turn, place in enumerate(moves):
        side, column, row = turn % 2 + 1, 2 * place % width + 1, 2 * place // width + 1
        down = int(column % 2 == 2 - side)
        x, y = picture.at(column - 1 + down, row - down)
        right, bottom = picture.at(column + 1 - down, row + down)
        pen = 1 if theme.mono and side == 2 else pitch // 3 + 1
        fill(x - pen // 2, y - pen // 2, right - x + pen, bottom - y + pen, SIDE + side)
