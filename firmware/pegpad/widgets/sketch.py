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
# Beyond this radius it is a square, which needs no mask: a small heap has no room for one so large.
_LARGEST_RING = const(14)
# How far a mark reaches beyond its places' pieces.
_MARGIN = const(9)
# A number would hide an arrow of fewer pixels.
_SHORT = const(16)


class Sketch:
    """It becomes the view's, and brings its first mark into sight. It draws nothing yet."""

    def __init__(self, view: "View", marks: "Sequence[Mark]") -> None:
        self._view, self.marks = view, marks
        self._ring: Any = None
        view.sketch = self
        if marks:
            view.follow(marks[0][2])

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        view = self._view
        # The first mark matters most, so it goes on top.
        for mark in reversed(self.marks):
            colour, start, end, label = mark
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
            right, down = to_x - from_x, to_y - from_y
            # In a side's colour a line would be lost among that side's pieces.
            ink = TEXT if SIDE < colour < HINT else colour
            if start != end and label:
                self._arrow(mark, pen, ink)
            elif start != end:
                self._dots(from_x, from_y, right, down, pen, ink)
            elif not label.isdigit():
                self._circle(to_x, to_y, radius + 1, pen, colour)
            if label.isdigit():
                # Arrows may share an end, so it stands part of the way, or behind a short one.
                length = _length(right, down)
                part = -4 / length if length < _SHORT else 1 / 3
                at_x, at_y = from_x + round(right * part), from_y + round(down * part)
                if (
                    view.x <= from_x < view.x + view.width
                    and view.y <= from_y < view.y + view.height
                ):
                    at_x = max(view.x + 2, min(at_x, view.x + view.width - 3))
                    at_y = max(view.y + 3, min(at_y, view.y + view.height - 4))
                self._number(label, at_x, at_y, colour)

    def _circle(self, x: int, y: int, radius: int, pen: int, colour: int) -> None:
        theme, size = self._view.theme, 2 * radius + 1
        if theme.mono and colour == WARNING:
            for right in (-1, 1):
                theme.canvas.stamp(theme.shape(_CROSS, size), x - radius + right, y - radius, BACK)
            theme.canvas.stamp(theme.shape(_CROSS, size), x - radius, y - radius, colour)
            return
        if radius > _LARGEST_RING:
            theme.frame(x - radius, y - radius, size, size, colour, pen)
            return
        if not self._ring:
            rises = [(2 * row + 1 - size) ** 2 for row in range(size)]
            hollow = (size - 2 * pen) ** 2
            self._ring = theme.symmetric(
                size, size, lambda row: (size * size - rises[row], hollow - rises[row])
            )
        theme.canvas.stamp(self._ring, x - radius, y - radius, colour)

    def _dots(self, x: int, y: int, right: int, down: int, pen: int, colour: int) -> None:
        """Dotted, or it would pass for a part of the game; in one colour, closer than the holes."""
        fill = self._view.canvas.fill_rect
        count = max(abs(right), abs(down)) // (pen + 2 - self._view.theme.mono) + 1
        x, y = x - (pen >> 1), y - (pen >> 1)
        for dot in range(1, count):
            across, along = (
                (2 * right * dot + count) // (2 * count),
                (2 * down * dot + count) // (2 * count),
            )
            fill(x + across, y + along, pen, pen, colour)

    def _arrow(self, mark: "Mark", pen: int, ink: int) -> None:
        """A chain of them has one head, and starts at its piece's rim to leave that whole."""
        colour, start, end, label = mark
        (x, y, radius), (tip_x, tip_y, _) = self._view.spot(start), self._view.spot(end)
        right, down = tip_x - x, tip_y - y
        length = _length(right, down)
        chain = [other for other in self.marks if other[0] == colour and other[3] == label]
        if length > 2 * radius and start not in [other[2] for other in chain]:
            x, y = x + round(right * radius / length), y + round(down * radius / length)
        tails = [(x, y)]
        if end not in [other[1] for other in chain]:
            right, down = right * (3 * pen + 1), down * (3 * pen + 1)
            for hand in (-0.6, 0.6):
                back_x, back_y = (right - hand * down) / length, (down + hand * right) / length
                tails.append((tip_x - round(back_x), tip_y - round(back_y)))
        # In one colour only a dark edge sets it apart from the pieces that it crosses.
        for edge, shade in ((2, BACK), (0, ink)) if self._view.theme.mono else ((0, ink),):
            for x, y in tails:
                self._line(x, y, tip_x, tip_y, pen + edge, shade)

    def _line(self, x: int, y: int, to_x: int, to_y: int, pen: int, colour: int) -> None:
        across, down = (0, 1) if abs(to_x - x) > abs(to_y - y) else (1, 0)
        for offset in range(-(pen >> 1), pen + 1 >> 1):
            right, low = across * offset, down * offset
            self._view.canvas.line(x + right, y + low, to_x + right, to_y + low, colour)

    def _number(self, digit: str, x: int, y: int, colour: int) -> None:
        canvas, font = self._view.canvas, self._view.theme.small
        wide = self._view.theme.width(digit, font)
        x, y = x - (wide >> 1), y - (font.height - 1 >> 1)
        tall = font.height + 2 - (font.height > 5)
        canvas.fill_rect(x - 2, y - 2, wide + 4, tall + 2, BACK)
        canvas.fill_rect(x - 1, y - 1, wide + 2, tall, colour)
        canvas.text(digit, x, y, BACK, font)


def _length(right: int, down: int) -> int:
    """Close enough to the true one, and never 0."""
    return max(abs(right), abs(down), 1) + min(abs(right), abs(down)) // 2
