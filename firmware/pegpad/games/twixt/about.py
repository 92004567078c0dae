"""What the shared screens need to know of Twixt."""

from pegpad_games.game import DRAW
from pegpad_games.twixt.layout import BARE_PEG, PEG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad_games.twixt.rules import Twixt

OFFERS_DRAWS = True
MOST_SIDES = 2
PUZZLES = ("twixt",)


def ending(game: "Twixt") -> str:
    return "No route is left" if game.result() == DRAW else "Borders joined"


def ends(game: "Twixt", turn: "Sequence[int]") -> tuple[int, int]:
    """Its last peg. That of a swap is the one that it takes over."""
    pegs = [hole for action, hole in map(game.split, turn) if action in (PEG, BARE_PEG)]
    hole = pegs[-1] if pegs else game.split(game.history[0])[1]
    return hole, hole
