"""Judges a try at one of the player's blunders, while the panel keeps the board's picture."""

from pegpad.coach.judge import DEEP
from pegpad.coach.watch import Watch
from pegpad.loader import RULES, Scope, load
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.coach.retry import Retry
    from pegpad.games.contract import JudgeModule
    from pegpad.session import Session


def run(app: "App", session: "Session", retry: "Retry") -> Route:
    app.theme.shapes.clear()
    with Scope(RULES):
        judges: JudgeModule[Any] = load("games.%s.judge" % session.game.family)
        retry.judge(judges.create(session.game, app.workspace, Watch(app, "")), DEEP)
    return Route("blunder", session, retry)
