"""Where a pawn can step and capture, for each board of the pawn games."""

from collections.abc import Iterator

from pegpad_games.pawns.layout import NOWHERE
from pegpad_tools.tables import HEADER, bytes_table


def steps(size: int) -> Iterator[int]:
    for rank in range(size):
        for file in range(size):
            for forward in (1, -1):
                for aside in (0, -1, 1):
                    on_board = 0 <= rank + forward < size and 0 <= file + aside < size
                    yield (rank + forward) * size + file + aside if on_board else NOWHERE


def generate() -> dict[str, str]:
    def table(name: str, size: int) -> str:
        return bytes_table(name, steps(size), f"Steps on {size}x{size}, as layout.py describes.")

    return {
        "pegpad_games/pawns/tables.py": HEADER + table("HEXAPAWN", 3) + table("OCTOPAWN", 4),
        "pegpad_games/pawns/chessboard/tables.py": HEADER + table("STEPS", 8),
    }
