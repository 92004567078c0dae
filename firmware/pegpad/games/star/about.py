"""What the shared screens need to know of Chinese Checkers."""

from pegpad_games.game import DRAW
from pegpad_games.star.layout import PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad_games.star.rules import Star

OFFERS_DRAWS = False
MOST_SIDES = 6
PUZZLES = ("chinese-checkers",)


def ending(game: "Star") -> str:
    if game.sides > 2 and game.passed_over:
        return "First one home"
    return "Out of moves" if game.result() == DRAW else "The target is full"


def standings(game: "Star") -> list[tuple[int, str]]:
    home = game.home()
    return [
        (side, "home" if side in home else "%d to go" % game.steps_to_go(side))
        for side in game.places()
    ]


def margin(game: "Star") -> str:
    second = game.places()[1]
    if second in game.home():
        return ""
    steps = game.steps_to_go(second)
    return "%d step%s ahead" % (steps, "s" * (steps != 1))


def ends(game: "Star", turn: "Sequence[int]") -> tuple[int, int] | None:
    return None if turn[0] == PASS else game.ends(turn[0])
