"""What is known of each move of a game, and what follows: grades, and the turning point."""

from array import array

from pegpad.coach.line import Line
from pegpad_games.game import MORE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad_games.game import Game

_SURE = const(100)
# A side can still save the game with this much of an even share of the chances, in percent.
_SAVABLE = const(50)
# And with no more than this much it is behind.
_BEHIND = const(85)
# So many later turns can lower a grade.
_HINDSIGHT = const(4)
# A smaller loss turns no game.
_TURNING = const(10)
# In a game without an end, a side with no more than this is losing.
_LOSING = const(30)


class Review(Line):
    """Turns count from 1, and chances are the mover's, in percent.

    `winner` is 0 if there is none. `sides` are those whose turns are judged.
    """

    def __init__(self, game: "Game", winner: int, sides: "Sequence[int]") -> None:
        super().__init__(game)
        self.winner = winner
        self.sides = sides
        # The turns that it took to find a winner. Any others were for the lesser places.
        self._decided = game.ply
        while game.passed_over and game.seat_at(self._decided - 1) != game.passed_over[0]:
            self._decided -= 1
        # How many turns have been gone through.
        self.judged = 0
        # By turn: its side, or 0 if it is not judged; its chance; and that of the best turn.
        self.movers = bytearray(self.length + 1)
        self.chances = bytearray(self.length + 1)
        self.best_chances = bytearray(self.length + 1)
        # Where a turn fell short: the moves of the best turn, then those that punish the other.
        self._notes: dict[int, array[int]] = {}
        # As the judge has them.
        self.slips: Sequence[int] = ()
        self.is_exact = False

    def note(self, turn: int, turns: "Sequence[Sequence[int]]") -> None:
        self._notes[turn] = array("H", [move for moves in turns for move in moves])

    def noted(self, turn: int) -> list[list[int]]:
        """Of a turn with a grade: the best in its place, and then what follows it."""
        turns: list[list[int]] = [[]]
        for move in self._notes[turn]:
            turns[-1].append(move)
            if move < MORE:
                turns.append([])
        return turns[:-1]

    def grade(self, turn: int) -> int:
        """0 for a good turn, up to 3 for a blunder. The next four turns can lower it."""
        if turn not in self._notes:
            return 0
        loss = self.best_chances[turn] - self._in_hindsight(turn)
        return len([least for least in self.slips if loss >= least])

    def chance(self, turn: int) -> int:
        """To show. The reply's search judged the same position, and the mean of two is steadier."""
        own = self.chances[turn]
        if turn >= self.judged or self.game.sides > 2 or turn in self._notes or not own % _SURE:
            return own
        return max((own + _SURE - self.best_chances[turn + 1]) // 2, 1)

    def faults(self, side: int = 0) -> list[int]:
        """The turns with a grade, of that side or of all."""
        turns = [turn for turn in sorted(self._notes) if side in (0, self.movers[turn])]
        return [turn for turn in turns if self.grade(turn)]

    def settled_faults(self) -> list[int]:
        """Those whose grade is final."""
        last = self.length if self.judged == self.length else self.judged - _HINDSIGHT
        return [turn for turn in self.faults() if turn <= last]

    def turning_point(self, side: int = 0) -> int:
        """The loser's worst fault in a game that it could have saved, and never again led; or 0.

        Of more than two sides, `side` says whose.
        """
        if self.judged < self.length:
            return 0
        even = _SURE // self.game.sides
        found, most = 0, _TURNING - 1
        for loser in self._losers(side):
            for turn in range(self._decided, 0, -1):
                if self.movers[turn] != loser:
                    continue
                if self.chances[turn] >= even:
                    break
                loss = self.best_chances[turn] - self.chances[turn]
                could_be_saved = self.best_chances[turn] * _SURE >= _SAVABLE * even
                is_behind = self.chances[turn] * _SURE <= _BEHIND * even
                if loss > most and could_be_saved and is_behind and self.grade(turn):
                    found, most = turn, loss
        return found

    def _losers(self, side: int) -> list[int]:
        if self.game.sides > 2:
            return [
                each for each in self.sides if self.winner not in (0, each) and side in (0, each)
            ]
        if self.winner:
            return [3 - self.winner]
        mover, chance = self.movers[self.length], self.chances[self.length]
        return [mover] if chance <= _LOSING else [3 - mover] if chance >= _SURE - _LOSING else []

    def _in_hindsight(self, turn: int) -> int:
        """A chance that soon comes back, with no gift from the other side, was never lost.

        That is how a move that is deeper than the search gets its due.
        """
        chances = self.chances
        kept, gifts = chances[turn], 0
        for reply in () if self.is_exact or self.game.sides > 2 else (turn + 1, turn + 3):
            if reply > self.judged:
                if reply > self.length == self.judged and self.winner == self.movers[turn]:
                    kept = max(kept, _SURE - gifts)
                break
            gifts += self.best_chances[reply] - chances[reply]
            later = chances[reply + 1] if reply < self.judged else _SURE - chances[reply]
            kept = max(kept, later - gifts)
        return kept
