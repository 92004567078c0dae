"""What a pawn's move is worth to a child."""

from pegpad_games.pawns.layout import ORIGIN_SHIFT, TARGET_MASK
from pegpad_games.pawns.rules import Pawns


def gains(game: Pawns, moves: list[int]) -> list[int]:
    """Most for reaching the far rank, then for a capture, and then for the rank reached."""
    size, found = game.size, []
    for move in moves:
        row, file = divmod(move & TARGET_MASK, size)
        rank = row if game.side() == 1 else size - 1 - row
        captures = file != (move >> ORIGIN_SHIFT) % size
        found.append(rank + size * captures + 2 * size * (rank == size - 1))
    return found
