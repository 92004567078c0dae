"""Plays one lesson. Each line of it is one of these:

    @ twixt size=6: c1 a2    A new position: the game, and the moves that lead to it.
    * c3 d4                  Marks, for the next line of text.
    ! Some text              Why other moves are wrong, if the next task is not just a marked hole.
    Some text                Something to read.
    Some text > d3 e4        Something to do, and the right moves. Any move that wins is right too.
    < a3                     The other side's reply.

A text fits two lines of 25 characters, and three of 18.
"""

from pegpad.theme import ACCENT, WARNING
from pegpad.widgets.menu import choose
from pegpad.widgets.stage import Stage
from pegpad.widgets.text import box, box_height
from pegpad_games.kernel import const
from pegpad_games.registry import new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad_games.game import Game

# Long enough to see the board before a reply changes it, or a text covers it.
_REPLY_MS = const(300)


def position(line: str) -> "Game":
    """The moves are not checked, so on the star they can exchange any two holes."""
    spec, moves = line[2:].split(":")
    game = new_game(spec)
    for text in moves.split():
        game.make(game.parse(text)[0])
    return game


def _caption(text: str, columns: int) -> list[str]:
    """One line, or two broken after a sentence or a clause, or else as evenly as can be."""
    if len(text) <= columns:
        return [text]
    spaces = [at for at in range(len(text) - 1 - columns, columns + 1) if text[at] == " "]
    at = min(spaces, key=lambda at: (-",:.!".find(text[at - 1]), abs(2 * at - len(text))))
    return [text[:at], text[at + 1 :]]


class Player:
    """In colour the text has its own place under the board; in one colour it lies over it."""

    stage: Stage

    def __init__(self, app: "App", title: str) -> None:
        self._app = app
        self._title = title
        self._reserve = 0 if app.theme.mono else box_height(app.theme, 2)
        self._marks: list[str] = []
        self._objection = ""

    def play(self, lines: list[str]) -> bool:
        """True if the learner came to the end."""
        app = self._app
        steps = len([line for line in lines if line[0] not in "@*!<"])
        step = 0
        task: list[str] = []
        for line in lines:
            if line[0] == "@":
                if task:
                    self._linger(2 * _REPLY_MS)
                game = position(line)
                self.stage = Stage(app, game, game.side(), self._reserve)
                self._side = game.side()
                self.stage.draw()
            elif line[0] == "*":
                self._marks = line[2:].split()
            elif line[0] == "!":
                self._objection = line[2:]
            elif line[0] == "<":
                self._linger(_REPLY_MS)
                self._move(self.stage.game.parse(line[2:]))
            else:
                step += 1
                text, *task = line.split(" > ")
                short = "%d/%d" % (step, steps)
                self.stage.status(self._title, short, self._side, "" if task else "A")
                if not (self._ask(text, task[0].split()) if task else self._tell(text)):
                    return False
                self._marks, self._objection = [], ""
        app.sound("win")
        return True

    def _tell(self, text: str) -> bool:
        """False, here and below, if the learner leaves the lesson."""
        view = self.stage.view
        view.mark(self._marks)
        while True:
            key = self._show(text)
            # The text may have hidden what it points at.
            if not key or (self._marks and key != "B"):
                key = self._app.key()
            if key == "A":
                view.mark(())
                return True
            if key == "B" and self._pause(()) == "Leave":
                return False

    def _ask(self, text: str, answers: list[str]) -> bool:
        stage = self.stage
        game = stage.game
        stage.begin_turn()
        stage.view.mark(self._marks)
        self._show(text)
        action = ""
        misses = 0
        while True:
            turn = stage.ask(action)
            action, hint = "", "Hint: the move" if stage.has_hint() else "Hint"
            if turn == "B":
                action = self._pause((hint,) + tuple(stage.view.actions()))
                if action == "Leave":
                    return False
                if action == "Go on" or self._reserve:
                    self._show(text)
                if action == "Go on":
                    action = ""
            if turn == "X" or action == hint:
                action = ""
                stage.hint(0, game.parse(answers[0]))
            elif not isinstance(turn, str):
                game.play(turn)
                is_right = game.format(turn) in answers or game.result() == self._side
                game.undo()
                if is_right:
                    self._move(turn)
                    self._app.sound("good")
                    return True
                misses += 1
                self._app.sound("refuse")
                stage.view.begin_turn()
                stage.view.mark(self._marks)
                if misses > 1:
                    stage.hint(0, game.parse(answers[0]))
                objection = self._objection or "That is not the marked hole."
                stage.say("Here is a hint." if misses > 1 else objection, WARNING)

    def _linger(self, ms: int) -> None:
        self._app.board.canvas.show()
        self._app.board.pause(ms)

    def _move(self, turn: list[int]) -> None:
        self.stage.game.play(turn)
        self.stage.animate(turn)

    def _show(self, text: str) -> str:
        """In one colour, wait until the text has been read, and return the key that said so."""
        theme = self._app.theme
        if self._reserve:
            top = theme.canvas.height - self._reserve
            box(theme, _caption(text, theme.columns), top, self._reserve, ACCENT)
            return ""
        self._linger(_REPLY_MS)
        self.stage.say(text)
        key = self._app.key()
        self.stage.hush()
        # A direction can do no harm unseen, so it also moves the cursor.
        if self.stage.view.label() and key in "UDLR":
            self._app.pending = key
        return key

    def _pause(self, actions: "tuple[str, ...]") -> str:
        rows = ("Go on",) + actions + ("Leave",)
        choice = rows[max(choose(self._app, self._title, rows), 0)]
        self._app.theme.clear()
        self.stage.draw()
        return choice
