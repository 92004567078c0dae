"""Finds the analysis board's best moves, while the panel keeps its picture. Any key comes first."""

from pegpad.coach.judge import DEEP
from pegpad.coach.watch import Interrupted, Watch
from pegpad.loader import RULES, Scope, load
from pegpad.route import Route
from pegpad.widgets.caption import Caption
from pegpad.widgets.choices import draw_choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.coach.exploration import Exploration
    from pegpad.games.contract import JudgeModule
    from pegpad.session import Session
    from pegpad.widgets.status import Status


def run(
    app: "App", session: "Session", back: Route, exploration: "Exploration", status: "Status"
) -> Route:
    app.theme.shapes.clear()
    with Scope(RULES):
        try:
            _think(app, exploration, status)
        except Interrupted as interruption:
            app.pending = interruption.args[0]
    if app.pending == "B":
        app.pending = ""
        return exploration.leave()
    return Route("explore", session, back, None, exploration)


def _think(app: "App", exploration: "Exploration", status: "Status") -> None:
    game = exploration.game
    judges: JudgeModule[Any] = load("games.%s.judge" % game.family)
    judge = judges.create(game, app.workspace, Watch(app, "UDLRAB"))
    while not exploration.is_settled:
        exploration.find_another(judge, DEEP)
        draw_choices(exploration, status, Caption(app.theme))
        app.show()
