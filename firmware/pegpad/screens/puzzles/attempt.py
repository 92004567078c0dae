"""One puzzle on the board. A wrong move is played out, to show why it fails, and taken back."""

from pegpad.puzzles import BOOKS, NO_REPLY, SOLVED, WRONG, Puzzle
from pegpad.route import Route
from pegpad.screens.puzzles.books import (
    HINTED,
    UNAIDED,
    UNSOLVED,
    keep_progress,
    progress,
    theme_name,
    words_of,
)
from pegpad.theme import ACCENT, WARNING
from pegpad.turns import GIVE_UP_TURN, GO_ON, MENU_AGAIN, Turns
from pegpad.widgets.stage import Stage
from pegpad.widgets.text import box, box_height
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

# Long enough to see the board before a reply changes it, or a text covers it.
_LINGER_MS = const(400)
_LEAVE = "Puzzle list"
_RESTART = "Start again"


def run(app: "App", game: int, number: int, goes_on: bool = True) -> Route:
    """A solved puzzle comes back here, where no board is in the way of the code that saves."""
    app.saves.flush()
    app.notify()
    if not goes_on:
        return Route("puzzles", game, True, number)
    book = BOOKS[game]
    marks = progress(app, book)
    attempt = Attempt(app, book, number, Puzzle(book, number))
    if not attempt.solve():
        return Route("puzzles", game, True, number)
    if marks[number] != UNAIDED:
        marks[number] = HINTED if attempt.was_hinted else UNAIDED
        keep_progress(app, book, marks)
    if not app.is_cramped:
        app.saves.flush()
    is_last = UNSOLVED not in marks
    goes_on = attempt.praise(is_last) and not is_last
    if not is_last:
        number = (number + (marks + marks)[number:].index(UNSOLVED)) % len(marks)
    return Route("puzzles.attempt", game, number, goes_on)


def _aim(book: str, moves: int) -> str:
    return "%s in %d" % (words_of(book).GOAL, moves)


class Attempt(Turns):
    def __init__(self, app: "App", book: str, number: int, puzzle: Puzzle) -> None:
        self._book = book
        self._number = number + 1
        self._puzzle = puzzle
        self._game = game = puzzle.new_game()
        self._side = game.side()
        self._first_ply = game.ply
        self._theme_name = theme_name(book, puzzle.theme)
        self._reserve = box_height(app.theme, 1) if self._theme_name and not app.theme.mono else 0
        super().__init__(Stage(app, game, self._side, self._reserve))
        self.title = "Puzzle %d" % self._number
        self._step = puzzle.first_step
        self._has_left = False
        self.was_hinted = False

    def solve(self) -> bool:
        """False if the player leaves first."""
        game, stage, puzzle = self._game, self.stage, self._puzzle
        self._show_aim()
        self.redraw("")
        stage.view.look_at_goal()
        # A one-colour panel has no room for the aim beside the board.
        if self.app.theme.mono:
            aim = "%d: %s\n%s" % (self._number, _aim(self._book, puzzle.win_in), self._theme_name)
            key = self._tell(aim.strip(), ACCENT)
            # Any key but A, which could move unseen, also does its own work.
            self.app.pending = "" if key == "A" else key
        while True:
            ply = game.ply
            stage.view.look_at_goal()
            stage.begin_turn()
            turn = self.ask()
            if self._has_left:
                return False
            if not turn:
                self._step = puzzle.first_step
                self._go_back(self._first_ply)
                continue
            left = self._moves_left()
            reply, following = puzzle.outcome(self._step, turn[0])
            self._show_aim()
            self._play(turn)
            if following == SOLVED:
                return True
            # A wrong peg can leave neither side a route, which ends the game.
            if reply != NO_REPLY and not game.result():
                self._linger()
                self._play([reply])
            if following == WRONG:
                self.app.sound("refuse")
                self._tell(self._fault(left - 1), WARNING)
                self._go_back(ply)
            else:
                self._step = following
                self.app.sound("good")
                self._show_aim()

    def praise(self, is_last: bool) -> bool:
        """True to go on to the next puzzle."""
        self.app.sound("win")
        text = "All solved!" if is_last else "Solved! A: next"
        self.stage.status(text, "WIN", self._side)
        return (self._tell(text, ACCENT) if self.app.theme.mono else self.app.key()) != "B"

    def rows(self, hint: list[str], actions: list[str]) -> list[str]:
        return (
            ["Go on"] + hint + [_RESTART] * (self._game.ply > self._first_ply) + ["Rules", _LEAVE]
        )

    def chose(self, label: str) -> int:
        if label == "Rules":
            self.app.call("rules", self._game.spec)
            return MENU_AGAIN
        self._has_left = label == _LEAVE
        return GIVE_UP_TURN

    def redraw(self, choice: str) -> None:
        self.stage.draw()
        self._show_theme()

    def hint(self) -> int:
        self.was_hinted = True
        self.stage.hint(self._puzzle.answers(self._step)[:1])
        return GO_ON

    def _fault(self, left: int) -> str:
        if self._game.result():
            return "That lost." if self._game.result() == 3 - self._side else "That drew."
        return words_of(self._book).missed(left)

    def _moves_left(self) -> int:
        return self._puzzle.win_in - (self._game.ply - self._first_ply) // 2

    def _show_aim(self) -> None:
        left = self._moves_left()
        text = "%d: %s" % (self._number, _aim(self._book, left))
        self.stage.status(text, "in%d" % left, self._side)

    def _show_theme(self) -> None:
        if self._reserve:
            theme = self.app.theme
            box(theme, [self._theme_name], theme.canvas.height - self._reserve, self._reserve)

    def _go_back(self, ply: int) -> None:
        self.stage.view.end_turn()
        self._game.undo_to(ply)
        self.stage.sync()
        self._show_theme()
        self._show_aim()

    def _play(self, turn: list[int]) -> None:
        self._game.play(turn)
        self.stage.animate(turn)

    def _linger(self) -> None:
        self.app.board.canvas.show()
        self.app.board.pause(_LINGER_MS)

    def _tell(self, text: str, edge: int) -> str:
        """Show the board, then the text over it until a key, which does nothing else."""
        self._linger()
        self.stage.say(text, edge)
        key = self.app.key()
        self.stage.hush()
        return key
