"""The small boards are solved. On the chessboard, a lead in pawns becomes a chance."""

from pegpad.coach.judge import STEPS, Judge, shares
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.coach.judge import Watch
    from pegpad_games.pawns.rules import Pawns
    from pegpad_games.search import Workspace

# The lead that multiplies the odds by e, fitted to games of level 5. A pawn is about 90.
_LEAD = const(45)


def create(game: "Pawns", workspace: "Workspace", watch: "Watch") -> Judge:
    judge = PawnJudge(game, game.new_search(workspace), watch)
    judge.is_exact = game.size < 8
    return judge


class PawnJudge(Judge):
    def chance_of(self, score: int) -> int:
        return shares((0, abs(score) * STEPS // _LEAD))[score < 0]
