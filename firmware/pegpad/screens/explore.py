"""The analysis board: try lines for both sides, with the three best moves on show.

Up and down pick one of those, or a move of one's own, and A plays it. Left takes a move back and
right brings it again. B returns to the game, which is as it was.
"""

from pegpad.games import about
from pegpad.route import Route
from pegpad.theme import ACCENT, HINT, WARNING
from pegpad.widgets.caption import Caption
from pegpad.widgets.choices import draw_choices
from pegpad.widgets.sketch import Sketch
from pegpad.widgets.stage import Stage
from pegpad_games.game import IllegalMove

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.exploration import Exploration
    from pegpad.coach.line import Line
    from pegpad.games.contract import Mark
    from pegpad.session import Session


def run(
    app: "App", session: "Session", origin: "Route | Exploration", line: "Line | None" = None
) -> Route:
    """`origin` is the route that B follows; or, from the judge, the exploration that goes on.

    The game stands somewhere on `line`, or else at its end.
    """
    if isinstance(origin, Route):
        from pegpad.coach.exploration import Exploration
        from pegpad.coach.line import Line

        exploration = Exploration(line or Line(session.game), origin)
    else:
        exploration = origin
    board = _Board(app, session, exploration)
    board.draw()
    if exploration is not origin and app.theme.mono:
        from pegpad.widgets.announce import announce

        app.pending = announce(board.stage, "Up, down: pick\nA:play Left:undo")
    while exploration.is_settled or app.pending:
        key = app.key()
        if key == "B":
            return exploration.leave()
        board.press(key)
    app.show()
    return Route("explore_think", session, exploration, board.stage.bar)


class _Board:
    def __init__(self, app: "App", session: "Session", exploration: "Exploration") -> None:
        self._exploration = exploration
        self._caption = Caption(app.theme)
        self.stage = Stage(app, session.game, session.viewer(), self._caption.height, session)

    def draw(self) -> None:
        exploration, stage = self._exploration, self.stage
        game, ends = exploration.game, about(exploration.game.family).ends
        marks: list[Mark] = []
        for index, (turn, _) in enumerate(exploration.choices):
            places, is_picked = ends(game, turn), index == exploration.index
            # In one colour, three numbers would hide the board.
            if places and stage.theme.mono:
                marks += [(HINT, places[0], places[1], ">")] * is_picked
            elif places:
                mark = (ACCENT if is_picked else HINT, places[0], places[1], str(index + 1))
                marks.insert(0 if is_picked else len(marks), mark)
        Sketch(stage.view, marks)
        corner = draw_choices(exploration, stage.bar, self._caption)
        stage.status(stage.bar.text, stage.bar.short, stage.bar.side, corner)
        stage.draw()

    def press(self, key: str) -> None:
        exploration, stage = self._exploration, self.stage
        if key in "UD" and not exploration.game.result():
            step, count = 1 if key == "D" else -1, len(exploration.choices)
            exploration.index = (exploration.index + 1 + step) % (count + 1) - 1
        elif key == "A" and not exploration.game.result():
            is_own = exploration.index < 0 or not exploration.choices
            turn = self._ask() if is_own else exploration.choices[exploration.index][0]
            if turn:
                exploration.play(turn)
                exploration.index = -is_own
                stage.animate(turn)
        elif (key == "L" and exploration.undo()) or (key == "R" and exploration.redo()):
            stage.view.sync()
        else:
            return
        self.draw()

    def _ask(self) -> "list[int] | None":
        """A turn made with the cursor, as in a game; None after B."""
        stage, view = self.stage, self.stage.view
        stage.begin_turn()
        while True:
            key = stage.key()
            try:
                turn = None if key in "BX" else view.press(key)
                if turn:
                    stage.game.check(turn[0])
                if turn or (key == "B" and not view.cancel()):
                    view.end_turn()
                    return turn
            except IllegalMove as refusal:
                stage.app.sound("refuse")
                stage.say(str(refusal), WARNING)
