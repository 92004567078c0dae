"""What the shared screens need to know of the pawn games."""

from pegpad_games.pawns.layout import ORIGIN_SHIFT, TARGET_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad_games.pawns.rules import Pawns

OFFERS_DRAWS = False
MOST_SIDES = 2
PUZZLES = ("octopawn", "pawns8")


def ending(game: "Pawns") -> str:
    is_through = game.format(game.last_turn())[3] in ("1", str(game.size))
    return "A pawn is through" if is_through else "No move is left"


def margin(game: "Pawns") -> str:
    squares = list(game.board)
    own, other = squares.count(game.result()), squares.count(3 - game.result())
    return "%d pawn%s to %d" % (own, "s" * (own != 1), other)


def ends(game: "Pawns", turn: "Sequence[int]") -> tuple[int, int]:
    return turn[0] >> ORIGIN_SHIFT, turn[0] & TARGET_MASK
