"""Questions about a position that hold for either side, whoever is to move."""

from pegpad_games.twixt.layout import BIAS
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pegpad_games.twixt.rules import Twixt


def steps_from(hole: int, ways: int = 255) -> list[int]:
    return [hole + STEPS[way] - BIAS for way in range(8) if ways >> way & 1]


def partners(game: "Twixt", hole: int, side: int) -> list[int]:
    """The pegs that a new one of that side would link to. None if it may not go there."""
    if game.pegs[hole] or borders_of(game, [hole], 3 - side):
        return []
    steps = enumerate(steps_from(hole))
    return [
        peg for way, peg in steps if game.pegs[peg] == side and not game.barred(hole, way, side)
    ]


def joins(game: "Twixt", peg: int, other: int) -> list[int]:
    """The holes in which one more peg would link to both of these."""
    side, shared = game.pegs[peg], steps_from(other)
    found = [(hole, partners(game, hole, side)) for hole in steps_from(peg) if hole in shared]
    return [hole for hole, pegs in found if peg in pegs and other in pegs]


def group(game: "Twixt", pegs: list[int]) -> set[int]:
    """These pegs, and all that links lead to from them."""
    found, waiting = set(pegs), list(pegs)
    while waiting:
        peg = waiting.pop()
        for end in steps_from(peg, game.links[peg]):
            if end not in found:
                found.add(end)
                waiting.append(end)
    return found


def borders_of(game: "Twixt", holes: "Iterable[int]", side: int) -> int:
    """1 if any is in that side's top or left border, plus 2 if any is in the other."""
    lines = [game.place_of(hole)[2 - side] for hole in holes]
    return (0 in lines) + 2 * ((game.rows if side == 1 else game.size) - 1 in lines)


def winning_holes(game: "Twixt", side: int) -> list[int]:
    """Those in which one more peg would join that side's borders."""
    near, far = [group(game, _border_pegs(game, side, line)) for line in (0, 1)]
    found = []
    for hole in sorted({step for peg in near | far for step in steps_from(peg)}):
        pegs = partners(game, hole, side)
        reached = (not near.isdisjoint(pegs)) + 2 * (not far.isdisjoint(pegs))
        if pegs and reached | borders_of(game, [hole], side) == 3:
            found.append(hole)
    return found


def _border_pegs(game: "Twixt", side: int, is_far: int) -> list[int]:
    if side == 1:
        holes = [game.hole_at(column, is_far * (game.rows - 1)) for column in range(game.size)]
    else:
        holes = [game.hole_at(is_far * (game.size - 1), row) for row in range(game.rows)]
    return [hole for hole in holes if game.pegs[hole] == side]
