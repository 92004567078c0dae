"""How the Chinese Checkers opponent values each hole."""

from pegpad_tools.tables import HEADER, bytes_table
from pegpad_tools.tables.star import Hole, star, turned


def cost(
    hole: Hole,
    rows: int,
    a: float = 9,
    b: float = 0.3,
    c: float = 1.0,
    d: float = 0.1,
    e: float = 4,
) -> int:
    """What a marble bound for the top still has to travel."""
    across, down = hole
    aside = abs(2 * across + down)
    behind = down + 2 * rows
    distance = behind + max(0, aside - behind) / 2
    return min(
        255, round(a * distance + b * distance**2 + c * aside + d * aside**2 + e * (behind >= rows))
    )


def generate() -> dict[str, str]:
    text = HEADER
    for marbles, rows in ((10, 4), (6, 3)):
        holes = star(rows)
        text += bytes_table(
            f"COSTS_{marbles}",
            [cost(hole, rows) for hole in holes],
            f"For each hole of the star for {marbles} marbles, its cost to the side at the bottom.",
        )
        text += bytes_table(
            f"TURN_{marbles}",
            [holes.index(turned(hole, 5)) for hole in holes],
            "For each hole, the one that a sixth of a turn clockwise brings there.",
        )
    return {"pegpad_games/star/opponent/tables.py": text}
