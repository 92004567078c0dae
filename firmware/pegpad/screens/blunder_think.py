"""Judges a try at one of the player's blunders, while the panel keeps the board's picture."""

from pegpad.coach.judge import DEEP
from pegpad.coach.watch import consult
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.retry import Retry
    from pegpad.session import Session


def run(app: "App", session: "Session", retry: "Retry") -> Route:
    consult(app, session.game, "", lambda judge: retry.judge(judge, DEEP))
    return Route("blunder", session, retry)
