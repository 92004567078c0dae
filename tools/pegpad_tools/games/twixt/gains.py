"""What a peg is worth to a child."""

from pegpad_games.twixt.layout import BIAS
from pegpad_games.twixt.rules import Twixt
from pegpad_tools.games.twixt.openings import is_central


def gains(game: Twixt, moves: list[int]) -> list[int]:
    """For a peg that lengthens a chain, the lines that this then spans. Else 0 near the middle."""
    spans = _spans(game)
    found = []
    for move in moves:
        turn = game.format([move])
        if turn == "swap":
            found.append(-1)
            continue
        hole = game.split(move)[1]
        joined = [spans[other] for other in _linked(game, hole, game.links_for(hole))]
        lines = {_line(game, hole)}.union(*joined)
        longest = max((max(each) - min(each) for each in joined), default=0)
        span = max(lines) - min(lines)
        found.append(span if span > longest else 0 if is_central(game, turn) else -1)
    return found


def _spans(game: Twixt) -> dict[int, set[int]]:
    """For each of the mover's pegs, the lines on which its chain has pegs."""
    spans: dict[int, set[int]] = {}
    for peg, owner in enumerate(game.pegs):
        if owner == game.side() and peg not in spans:
            chain = [peg]
            for hole in chain:
                chain += [far for far in _linked(game, hole, game.links[hole]) if far not in chain]
            lines = {_line(game, hole) for hole in chain}
            spans |= dict.fromkeys(chain, lines)
    return spans


def _line(game: Twixt, hole: int) -> int:
    """Its row for side 1, and its column for side 2."""
    return game.place_of(hole)[2 - game.side()]


def _linked(game: Twixt, hole: int, ways: int) -> list[int]:
    return [hole + game.steps[way] - BIAS for way in range(8) if ways >> way & 1]
