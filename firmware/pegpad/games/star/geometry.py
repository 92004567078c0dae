"""Where each hole lies on the screen, and which one a direction leads to."""

from pegpad_games.kernel import const
from pegpad_games.star.layout import CELLS, DOWN_LEFT, DOWN_RIGHT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad_games.star.rules import Star

# Added to a place, so that it fits a byte.
BIAS = const(128)
# The least pitch at which six sides can have six shapes.
SHAPES_FROM = const(5)


def is_hop(start: int, end: int) -> bool:
    """Of two holes next to each other in a path."""
    return abs(end - start) not in (RIGHT, DOWN_LEFT, DOWN_RIGHT)


class Geometry:
    """A game's star, with the point where `viewer` starts at the bottom.

    Where that would be too small it lies on its side, with that point at the left. It may then be
    larger than the area, unless it is to be `whole`. Rows are about `row_pitch` apart and their
    holes `pitch`. `xs` and `ys` have each cell's place, from the centre of the star, plus `BIAS`.
    """

    def __init__(
        self, game: "Star", viewer: int, width: int, height: int, whole: bool = False
    ) -> None:
        rank = game.rank
        rows = 4 * rank + 1
        row_pitch = min(height // rows if height < 128 else (height - 4) // rows, 18)
        pitch = (row_pitch * 7 + 5) // 12 * 2
        self.sideways = row_pitch < 7
        self.is_large = False
        if self.sideways:
            pitch = (height + 1) // (3 * rank + 1)
            self.is_large = pitch < SHAPES_FROM
            pitch = max(SHAPES_FROM, pitch)
            row_pitch = max(6, min(width // rows, pitch + 1 if width < 128 else pitch * 7 // 8))
        # From the first row to the last. On the least of panels every pixel of width counts.
        length = (rows - 1) * row_pitch
        if whole and self.is_large:
            pitch, length = (height + 1) // (3 * rank + 1), min(width - 3, length)
        self.pitch, self.row_pitch, self._length = pitch, length // (rows - 1), length
        self.xs, self.ys = bytearray(CELLS), bytearray(CELLS)
        self._rows = game.rows_from(viewer)
        for row, cells in enumerate(self._rows, -2 * rank):
            for index, cell in enumerate(cells):
                x, y = (2 * index + 1 - len(cells)) * pitch >> 1, row * length // (rows - 1)
                self.xs[cell] = BIAS + (-y if self.sideways else x)
                self.ys[cell] = BIAS + (x if self.sideways else y)

    def within(self, left: int, top: int, right: int, bottom: int) -> list[int]:
        """The holes in a box of biased places."""
        across, pitch, rows, length = self.xs, self.pitch, self._rows, self._length
        if self.sideways:
            across, left, right, top, bottom = (
                self.ys,
                top,
                bottom,
                2 * BIAS - right,
                2 * BIAS - left,
            )
        gaps = len(rows) - 1
        first = gaps // 2 - (BIAS - top) * gaps // length
        end = gaps // 2 + ((bottom - BIAS + 1) * gaps - 1) // length + 1
        found: list[int] = []
        for cells in rows[first if first > 0 else 0 : end if end > 0 else 0]:
            start = across[cells[0]]
            first, end = -((start - left) // pitch), (right - start) // pitch + 1
            if end > 0:
                found.extend(cells[first if first > 0 else 0 : end])
        return found

    def toward(self, key: str, start: int, choices: "Sequence[int]") -> int:
        """The nearest choice within 45 degrees of a direction; else further round, or wrapping.

        Nearness is the sum of both distances, and the uneven scales keep every hole off the
        diagonals. So some press always leads closer to any choice, and all can be reached.
        """
        along, across = (self.xs, self.ys) if key in "LR" else (self.ys, self.xs)
        scale = 256 if key in "LR" else 257
        best, least = start, 1 << 24
        for cell in choices:
            ahead = (along[cell] - along[start]) * (scale if key in "RD" else -scale)
            aside = abs(across[cell] - across[start]) * (513 - scale)
            if ahead > aside:
                distance = ahead + aside
            else:
                distance = (1 << 20 if ahead > 0 else 2 << 20) + ahead + 2 * aside
            if distance < least and cell != start:
                best, least = cell, distance
        return best
