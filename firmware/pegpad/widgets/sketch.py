"""Rings, lines and arrows laid over any view, as `contract.Mark` describes them."""

from pegpad.theme import BACK, HINT, SIDE, TEXT, WARNING
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.games.contract import Mark
    from pegpad.widgets.view import View

_CROSS = const(5)
# How far a mark reaches beyond its places' pieces.
_MARGIN = const(9)


class Sketch:
    """It becomes the view's, and brings its first mark into sight. It draws nothing yet."""

    def __init__(self, view: "View", marks: "Sequence[Mark]") -> None:
        self._view, self._marks = view, marks
        self._ring: Any = None
        view.sketch = self
        if marks:
            view.follow(marks[0][2])

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        view = self._view
        # The first mark matters most, so it goes on top.
        for colour, start, end, label in reversed(self._marks):
            from_x, from_y, radius = view.spot(start)
            to_x, to_y, _ = view.spot(end)
            reach = radius + _MARGIN
            if not (
                x - reach < max(from_x, to_x)
                and min(from_x, to_x) < x + width + reach
                and y - reach < max(from_y, to_y)
                and min(from_y, to_y) < y + height + reach
            ):
                continue
            pen = 1 if radius < 4 or view.theme.mono else 2 + radius // 12
            if start != end:
                # In a side's colour it would be lost among that side's pieces.
                ink = TEXT if SIDE < colour < HINT else colour
                draw = self._arrow if label else self._dots
                if view.theme.mono:
                    # Only a dark edge sets it apart from the pieces and holes that it crosses.
                    draw(from_x, from_y, to_x - from_x, to_y - from_y, pen, BACK, 2)
                draw(from_x, from_y, to_x - from_x, to_y - from_y, pen, ink)
            elif not label.isdigit():
                self._circle(to_x, to_y, radius + 1, pen, colour)
            if label.isdigit():
                # On an arrow it stands part of the way, since several may share an end.
                self._number(label, (2 * from_x + to_x) // 3, (2 * from_y + to_y) // 3, colour)

    def _circle(self, x: int, y: int, radius: int, pen: int, colour: int) -> None:
        theme, size = self._view.theme, 2 * radius + 1
        if theme.mono and colour == WARNING:
            for right in (-1, 1):
                theme.canvas.stamp(theme.shape(_CROSS, size), x - radius + right, y - radius, BACK)
            theme.canvas.stamp(theme.shape(_CROSS, size), x - radius, y - radius, colour)
            return
        if not self._ring:
            rises = [(2 * row + 1 - size) ** 2 for row in range(size)]
            hollow = (size - 2 * pen) ** 2
            self._ring = theme.symmetric(
                size, size, lambda row: (size * size - rises[row], hollow - rises[row])
            )
        theme.canvas.stamp(self._ring, x - radius, y - radius, colour)

    def _dots(
        self, x: int, y: int, right: int, down: int, pen: int, colour: int, edge: int = 0
    ) -> None:
        """Dotted, or it would pass for a part of the game."""
        fill = self._view.canvas.fill_rect
        count = max(abs(right), abs(down)) // (pen + 2) + 1
        pen += edge
        x, y = x - (pen >> 1), y - (pen >> 1)
        for dot in range(1, count):
            across, along = (
                (2 * right * dot + count) // (2 * count),
                (2 * down * dot + count) // (2 * count),
            )
            fill(x + across, y + along, pen, pen, colour)

    def _arrow(
        self, x: int, y: int, right: int, down: int, pen: int, colour: int, edge: int = 0
    ) -> None:
        # Close enough to the true length.
        length = max(abs(right), abs(down)) + min(abs(right), abs(down)) // 2
        head = 3 * pen + 1
        pen += edge
        back_x, back_y = round(right * head / length), round(down * head / length)
        tip_x, tip_y = x + right, y + down
        self._line(x, y, tip_x, tip_y, pen, colour)
        for hand in (-1, 1):
            barb_x = tip_x - back_x + hand * round(back_y * 0.6)
            barb_y = tip_y - back_y - hand * round(back_x * 0.6)
            self._line(barb_x, barb_y, tip_x, tip_y, pen, colour)

    def _line(self, x: int, y: int, to_x: int, to_y: int, pen: int, colour: int) -> None:
        across, down = (0, 1) if abs(to_x - x) > abs(to_y - y) else (1, 0)
        for offset in range(-(pen >> 1), pen + 1 >> 1):
            right, low = across * offset, down * offset
            self._view.canvas.line(x + right, y + low, to_x + right, to_y + low, colour)

    def _number(self, digit: str, x: int, y: int, colour: int) -> None:
        canvas, font = self._view.canvas, self._view.theme.small
        wide = self._view.theme.width(digit, font)
        x, y = x - (wide >> 1), y - (font.height - 1 >> 1)
        if canvas.mono:
            canvas.fill_rect(x - 2, y - 2, wide + 4, font.height + 4, BACK)
        canvas.fill_rect(x - 1, y - 1, wide + 2, font.height + 2 - (font.height > 5), colour)
        canvas.text(digit, x, y, BACK, font)
