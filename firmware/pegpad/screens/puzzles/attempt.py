"""One puzzle on the board. A wrong move is played out, to show why it fails, and taken back."""

from pegpad.puzzles import NO_REPLY, SOLVED, WRONG
from pegpad.screens.puzzles import aim
from pegpad.theme import ACCENT, WARNING
from pegpad.widgets.menu import choose
from pegpad.widgets.stage import Stage
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.puzzles import Puzzle

# Long enough to see the board before a reply changes it, or a text covers it.
_LINGER_MS = const(400)
_LEAVE = "Puzzle list"
_RESTART = "Start again"


class Attempt:
    def __init__(self, app: "App", book: str, number: int, puzzle: "Puzzle") -> None:
        self._app = app
        self._book = book
        self._number = number + 1
        self._puzzle = puzzle
        self._game = game = puzzle.new_game()
        self._side = game.side()
        self._first_ply = game.ply
        self._stage = Stage(app, game, self._side)
        self.was_hinted = False

    def solve(self) -> bool:
        """False if the player leaves first."""
        game, stage, puzzle = self._game, self._stage, self._puzzle
        self._show_aim()
        stage.draw()
        self._look_home()
        # A one-colour panel has no room for the aim beside the board.
        if self._app.theme.mono:
            key = self._tell("%d: %s" % (self._number, aim(self._book, puzzle.win_in)), ACCENT)
            # Any key but A, which could move unseen, also does its own work.
            self._app.pending = "" if key == "A" else key
        step = puzzle.first_step
        while True:
            ply = game.ply
            turn = self._ask(step)
            if turn == _LEAVE:
                return False
            if isinstance(turn, str):
                step = puzzle.first_step
                self._go_back(self._first_ply)
                continue
            left = self._moves_left()
            reply, following = puzzle.outcome(step, turn[0])
            self._show_aim()
            self._play(turn)
            if following == SOLVED:
                return True
            # A wrong peg can leave neither side a route, which ends the game.
            if reply != NO_REPLY and not game.result():
                self._linger()
                self._play([reply])
            if following == WRONG:
                self._app.sound("refuse")
                self._tell(self._fault(left - 1), WARNING)
                self._go_back(ply)
            else:
                step = following
                self._app.sound("good")
                self._show_aim()

    def praise(self, is_last: bool) -> bool:
        """True to go on to the next puzzle."""
        self._app.sound("win")
        text = "All solved!" if is_last else "Solved! A: next"
        self._stage.status(text, "WIN", self._side)
        return (self._tell(text, ACCENT) if self._app.theme.mono else self._app.key()) != "B"

    def _ask(self, step: int) -> "list[int] | str":
        """A turn, `_RESTART` or `_LEAVE`."""
        stage = self._stage
        self._look_home()
        stage.begin_turn()
        while True:
            turn = stage.ask()
            if turn == "B":
                turn = self._pause()
            if turn == "X":
                self.was_hinted = True
                stage.hint(0, self._puzzle.answers(step)[:1])
            elif turn:
                return turn

    def _pause(self) -> str:
        """X for a hint, `_RESTART`, `_LEAVE`, or "" to go on."""
        app, stage = self._app, self._stage
        hint = "Hint: the move" if stage.has_hint() else "Hint"
        restart = [_RESTART] if self._game.ply > self._first_ply else []
        rows = ["Go on", hint] + restart + ["Rules", _LEAVE]
        choice = "Rules"
        while choice == "Rules":
            index = choose(app, "Puzzle %d" % self._number, rows, int(stage.has_hint()))
            choice = rows[max(index, 0)]
            if choice == "Rules":
                app.call("rules", self._game.spec)
        if choice in (_RESTART, _LEAVE):
            return choice
        stage.draw()
        return "X" if choice == hint else ""

    def _fault(self, left: int) -> str:
        if self._game.result():
            return "That lost." if self._game.result() == 3 - self._side else "That drew."
        if self._game.family == "star":
            return "That is too slow." if left else "Not home yet."
        return "No win in %d now." % left if left else "That does not win."

    def _moves_left(self) -> int:
        return self._puzzle.win_in - (self._game.ply - self._first_ply) // 2

    def _look_home(self) -> None:
        """Where the panel shows only a part of the star, make that the tip of the target."""
        if self._game.family == "star" and self._app.theme.mono:
            self._stage.view.mark(("a1",))
            self._stage.view.mark(())

    def _show_aim(self) -> None:
        left = self._moves_left()
        text = "%d: %s" % (self._number, aim(self._book, left))
        self._stage.status(text, "in%d" % left, self._side)

    def _go_back(self, ply: int) -> None:
        self._stage.view.end_turn()
        while self._game.ply > ply:
            self._game.undo()
        self._stage.sync()
        self._show_aim()

    def _play(self, turn: list[int]) -> None:
        self._game.play(turn)
        self._stage.animate(turn)

    def _linger(self) -> None:
        self._app.board.canvas.show()
        self._app.board.pause(_LINGER_MS)

    def _tell(self, text: str, edge: int) -> str:
        """Show the board, then the text over it until a key, which does nothing else."""
        self._linger()
        self._stage.say(text, edge)
        key = self._app.key()
        self._stage.hush()
        return key
