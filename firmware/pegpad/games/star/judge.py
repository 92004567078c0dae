"""Judges a race by the moves that each side needs to get home."""

from pegpad.coach.judge import STEPS, SURE, Judge, shares, unproved
from pegpad_games.kernel import const
from pegpad_games.star.homing import MOVE, Homing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.coach.judge import Choice, Watch
    from pegpad_games.search import Workspace
    from pegpad_games.star.rules import Star

# A lead of this much of the way still to go, in percent, multiplies the odds by e.
_TELLING_LEAD = const(13)


def create(game: "Star", workspace: "Workspace", watch: "Watch") -> Judge:
    return StarJudge(game, Homing(game, workspace), watch)


class StarJudge(Judge):
    search: Homing
    # A race is lost by small amounts: in the middle of a game, a wasted move costs about 10.
    slips = (4, 10, 20)

    def choose(self, effort: int, avoided: "Sequence[int]" = ()) -> "Choice":
        turn = super().choose(effort, avoided)[0]
        return turn, self.after(turn, effort)[0]

    def weigh(self, side: int, effort: int) -> "tuple[int, None]":
        """The chance to be the next one home."""
        racing = self.game.racing()
        needs = []
        for wait, each in enumerate(racing):
            moves = self.search.moves_home(each, effort // 2 + 1, self.watch.is_late)
            # Of two that need as many, the one whose turn comes first is home first.
            needs.append(moves + MOVE * wait // len(racing))
        least = min(needs)
        if least == MOVE:
            return SURE * (side == racing[0]), None
        unit = least * _TELLING_LEAD // 100
        chances = shares([(need - least) * STEPS // unit for need in needs])
        return unproved(chances[racing.index(side)]), None
