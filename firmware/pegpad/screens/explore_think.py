"""Finds the analysis board's best moves, while the panel keeps its picture. Any key comes first."""

from pegpad.coach.judge import DEEP
from pegpad.coach.watch import consult
from pegpad.route import Route
from pegpad.widgets.caption import Caption
from pegpad.widgets.choices import draw_choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.exploration import Exploration
    from pegpad.coach.judge import Judge
    from pegpad.session import Session
    from pegpad.widgets.status import Status


def run(app: "App", session: "Session", exploration: "Exploration", status: "Status") -> Route:
    def find_choices(judge: "Judge") -> None:
        while not exploration.is_settled:
            exploration.find_another(judge, DEEP)
            status.draw(draw_choices(exploration, status, Caption(app.theme)))
            app.show()

    consult(app, session.game, "UDLRAB", find_choices)
    if app.pending == "B":
        app.pending = ""
        return exploration.leave()
    return Route("explore", session, exploration)
