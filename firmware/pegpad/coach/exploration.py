"""The state of the analysis board: the line being tried, and the best moves from its end."""

from pegpad_games.game import MORE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.coach.judge import Choice, Judge
    from pegpad.coach.line import Line
    from pegpad.route import Route

_CHOICES = const(3)


class Exploration:
    """It starts where the game stands on its `line`, and `leave` puts it back there."""

    def __init__(self, line: "Line", back: "Route") -> None:
        self._line, self._back = line, back
        self.game = line.game
        self._start = self.game.ply
        # The turns up to here are the game's own.
        self._fork = self._start
        # Tried and taken back, the last first.
        self._undone: list[list[int]] = []
        self._forget()

    def play(self, turn: list[int]) -> None:
        for move in turn:
            self.game.make(move)
        self._undone = []
        self._forget()

    def undo(self) -> bool:
        game = self.game
        if not game.ply:
            return False
        if game.ply > self._fork:
            self._undone.append(game.undo())
        else:
            game.undo()
            self._fork, self._undone = game.ply, []
        self._forget()
        return True

    def redo(self) -> bool:
        """What was taken back, or else the game's own next turn."""
        game = self.game
        if self._undone:
            for move in self._undone.pop():
                game.make(move)
        elif game.ply == self._fork < self._line.length:
            self._fork += 1
            self._line.go_to(self._fork)
        else:
            return False
        self._forget()
        return True

    def leave(self) -> "Route":
        self.game.undo_to(self._fork)
        self._line.go_to(self._start)
        return self._back

    def find_another(self, judge: "Judge", effort: int) -> None:
        """Add the next best turn to `choices`."""
        game, ply = self.game, self.game.ply
        avoided = [move & ~MORE for turn, _ in self.choices for move in turn]
        try:
            choice = judge.choose(effort, avoided)
        finally:
            game.undo_to(ply)
        is_new = choice[0] not in [turn for turn, _ in self.choices]
        if is_new:
            # Equals stay in the order in which they were found.
            place = len([other for other in self.choices if other[1] >= choice[1]])
            self.choices.insert(place, choice)
        self.is_settled = len(self.choices) == _CHOICES or not is_new

    def _forget(self) -> None:
        self.choices: list[Choice] = []
        self.is_settled = bool(self.game.result())
        # Which of them is picked out; or -1 for a move of one's own.
        self.index = 0
