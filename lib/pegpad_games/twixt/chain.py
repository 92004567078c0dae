"""The chain to mark when a game is won."""

from pegpad_games.twixt.layout import A1, BIAS, MARGIN, ROW_SHIFT
from pegpad_games.twixt.rules import Twixt, mirrored
from pegpad_games.twixt.tables import STEPS


def shortest_chain(game: Twixt, side: int) -> list[int]:
    """Its holes, from the top or left border to the opposite one; none if there is no chain."""
    queue = [hole if side == 1 else mirrored(hole) for hole in range(A1, A1 + game.size)]
    came_from = dict.fromkeys(queue, 0)
    for hole in queue:
        if (hole if side == 1 else mirrored(hole)) >> ROW_SHIFT == MARGIN + game.size - 1:
            chain: list[int] = []
            while hole:
                chain.insert(0, hole)
                hole = came_from[hole]
            return chain
        for way in range(8):
            end = hole + STEPS[way] - BIAS
            if game.links[hole] >> way & 1 and end not in came_from:
                came_from[end] = hole
                queue.append(end)
    return []
