"""What the shared screens need to know of Bridg-it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad_games.game import Game

OFFERS_DRAWS = False
MOST_SIDES = 2
PUZZLES = ()


def ending(game: "Game") -> str:
    return "Borders joined"


def ends(game: "Game", turn: "Sequence[int]") -> tuple[int, int]:
    return turn[0], turn[0]
