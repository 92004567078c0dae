"""The knight steps of the Twixt opponent's views, and which of them cross."""

from itertools import product

from pegpad_games.twixt.opponent.memory import CROSSED_SHIFT, ROW, WAY_BIAS
from pegpad_tools.tables import HEADER, bytes_table

Point = tuple[int, int]

_UP = ((-1, -2), (1, -2), (-2, -1), (2, -1))
_WAYS = (*_UP, *((-x, -y) for x, y in _UP))
_GAME_WAYS = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


def _offset(point: Point) -> int:
    return WAY_BIAS + point[1] * ROW + point[0]


def _separates(start: Point, step: Point, other_start: Point, other_step: Point) -> bool:
    """Whether the other step's ends lie on opposite sides of this step's line."""
    near = step[0] * (other_start[1] - start[1]) - step[1] * (other_start[0] - start[0])
    far = near + step[0] * other_step[1] - step[1] * other_step[0]
    return near * far < 0


def _crossed(step: Point) -> list[int]:
    pairs = []
    for x, y, (way, other) in product(range(-3, 4), range(-3, 4), enumerate(_UP)):
        if _separates((0, 0), step, (x, y), other) and _separates((x, y), other, (0, 0), step):
            pairs += [_offset((x, y)), CROSSED_SHIFT + 3 * way]
    return pairs


def generate() -> dict[str, str]:
    text = (
        HEADER
        + bytes_table("WAYS", map(_offset, _WAYS), "Each way's offset, plus WAY_BIAS.")
        + bytes_table(
            "TURNED", (_WAYS.index((y, x)) for x, y in _WAYS), "The same way in the other view."
        )
        + bytes_table(
            "GAME_WAYS",
            (_WAYS.index(step[::turn]) for turn in (1, -1) for step in _GAME_WAYS),
            "For each side, the way in its view for each of the game's ways.",
        )
        + bytes_table(
            "CROSSED",
            (value for step in _UP for value in _crossed(step)),
            "For each way up, the nine steps that cross it: lower end, and its counter's shift.",
        )
    )
    return {"pegpad_games/twixt/opponent/geometry.py": text}
