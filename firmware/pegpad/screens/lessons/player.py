"""Plays one lesson. Each line of it is one of these:

    @ GAME size=6: c1 a2     A new position: the game, and the moves that lead to it.
    * c3 d4                  Marks, for the next line of text. A piece to move comes first.
    ! Some text              Why other moves are wrong, if the next task is not just a marked hole.
    Some text                Something to read.
    Some text > d3 e4        Something to do, and the right moves. Any move that wins is right too.
    < a3                     The other side's reply.

A task with several right moves is the last in its position.
A text fits two lines in colour, and three on the smallest panel.
"""

from pegpad.games import new_game
from pegpad.route import Route
from pegpad.theme import ACCENT, WARNING
from pegpad.turns import GIVE_UP_TURN, GO_ON, Turns
from pegpad.widgets.stage import Stage
from pegpad.widgets.text import box, box_height
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.app import App
    from pegpad.theme import Theme
    from pegpad_games.game import Game

# Long enough to see the board before a reply changes it, or a text covers it.
_REPLY_MS = const(300)


def run(app: "App", game: int, index: int, title: str, lines: list[str]) -> Route:
    return Route("lessons", game, True, index, Player(app, title).play(lines))


def position(line: str) -> "Game":
    """The moves are not checked, so a lesson can set up what play would take long to reach."""
    spec, moves = line[2:].split(":")
    game = new_game(spec)
    for text in moves.split():
        game.make(game.parse(text)[0])
    return game


def _caption(theme: "Theme", text: str) -> list[str]:
    """One line, or two broken after a sentence or a clause, or else as evenly as can be."""
    if theme.width(text) <= theme.room:
        return [text]
    spaces = [
        at
        for at in range(len(text))
        if text[at] == " "
        and max(theme.width(text[:at]), theme.width(text[at + 1 :])) <= theme.room
    ]
    at = min(
        spaces,
        key=lambda at: (at == text.rfind(" "), -",:.!".find(text[at - 1]), abs(2 * at - len(text))),
    )
    return [text[:at], text[at + 1 :]]


class Player(Turns):
    """In colour the text has its own place under the board; in one colour it lies over it."""

    def __init__(self, app: "App", title: str) -> None:
        self.app = app
        self.title = title
        # What is on show, and the moves that answer it.
        self._text = self._count = ""
        self._answers: list[str] = []
        self._reserve = 0 if app.theme.mono else box_height(app.theme, 2)
        self._marks: list[str] = []
        self._objection = ""

    def play(self, lines: list[str]) -> bool:
        """True if the learner came to the end."""
        app = self.app
        steps = len([line for line in lines if line[0] not in "@*!<"])
        step = 0
        task: list[str] = []
        for line in lines:
            if line[0] == "@":
                if task:
                    self._linger(2 * _REPLY_MS)
                self._set_up(line)
            elif line[0] == "*":
                self._marks = line[2:].split()
            elif line[0] == "!":
                self._objection = line[2:]
            elif line[0] == "<":
                self._linger(_REPLY_MS)
                reply = self.stage.game.parse(line[2:])
                self.stage.game.play(reply)
                self.stage.animate(reply)
            else:
                step += 1
                self._text, *task = line.split(" > ")
                self._answers = task[0].split() if task else []
                self._count = "%d/%d" % (step, steps)
                self._show_status("" if task else "A")
                if not (self._set_task() if task else self._tell()):
                    return False
                self._marks, self._objection = [], ""
        app.sound("win")
        return True

    def rows(self, hint: list[str], actions: list[str]) -> list[str]:
        return ["Go on"] + hint + actions + ["Leave"]

    def show_menu(self, rows: "Sequence[str]", index: int) -> int:
        # A learner comes here to read the text again more often than for the second hint.
        return super().show_menu(rows, 0)

    def chose(self, label: str) -> int:
        return GIVE_UP_TURN

    def redraw(self, choice: str) -> None:
        self.app.theme.clear()
        self.stage.draw()
        # In one colour the text would hide what a hint or an action shows.
        if self._answers and (self._reserve or not choice):
            self._show()

    def hint(self) -> int:
        stage = self.stage
        stage.hint(stage.game.parse(self._answers[0]))
        if self._marks:
            stage.view.mark(self._marks)
        return GO_ON

    def _set_up(self, line: str) -> None:
        if hasattr(self, "stage"):
            # Two boards need not fit in memory at once.
            del self.stage
        game = position(line)
        self.stage = Stage(self.app, game, game.side(), self._reserve)
        self._side = game.side()
        self.stage.draw()

    def _tell(self) -> bool:
        """False, here and below, if the learner leaves the lesson."""
        view = self.stage.view
        view.mark(self._marks)
        while True:
            key = self._show()
            # The text may have hidden what it points at.
            if not key or (self._marks and key != "B"):
                key = self.app.key()
            if key == "A":
                view.mark(())
                return True
            if key == "B" and self.pause() is None:
                return False

    def _set_task(self) -> bool:
        stage = self.stage
        self._begin_turn()
        self._show()
        misses = 0
        while turn := self.ask():
            self._show_status()
            stage.game.play(turn)
            if stage.game.format(turn) in self._answers or stage.game.result() == self._side:
                stage.animate(turn)
                self.app.sound("good")
                return True
            stage.game.undo()
            misses += 1
            self.app.sound("refuse")
            self._begin_turn()
            text = self._objection or "That is not the marked hole."
            if misses > 1:
                self.hint()
                text = "Here is a hint."
            # Marks already say what a first hint would.
            if misses > (1 if self._marks else 2):
                self.hint()
                text = "Press A to play this move."
            self._show_status()
            stage.say(text, WARNING)
        return False

    def _begin_turn(self) -> None:
        """With the cursor on the piece to move, if that is marked."""
        stage, marks, answer = self.stage, self._marks, self._answers[0]
        stage.begin_turn()
        turn = stage.game.parse(answer)
        if marks and len(turn) == 1 and answer != marks[0] and answer.startswith(marks[0]):
            stage.view.hint(turn, 1)
        stage.view.mark(marks)
        self._show_status()

    def _show_status(self, corner: str = "") -> None:
        self.stage.status(self.title, self._count, self._side, corner)

    def _linger(self, ms: int) -> None:
        self.app.board.canvas.show()
        self.app.board.pause(ms)

    def _show(self) -> str:
        """In one colour, wait until the text has been read, and return the key that said so."""
        theme, text = self.app.theme, self._text
        if self._reserve:
            top = theme.canvas.height - self._reserve
            box(theme, _caption(theme, text), top, self._reserve, ACCENT)
            return ""
        self._linger(_REPLY_MS)
        self.stage.say(text)
        key = self.app.key()
        self.stage.hush()
        # A direction can do no harm unseen, so it also moves the cursor.
        if self.stage.view.label() and key in "UDLR":
            self.app.pending = key
        return key
