"""A side has finished, and the others play on for their places."""

from pegpad.route import BACK, Route
from pegpad.session import PERSON
from pegpad.widgets.announce import announce
from pegpad.widgets.names import PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session
    from pegpad.widgets.stage import Stage


def run(app: "App", stage: "Stage", session: "Session", placed: int) -> Route:
    """`placed` sides had finished before the last turn."""
    sides = session.game.passed_over
    for place in range(placed, len(sides)):
        side = sides[place]
        who = "You are" if side == session.own_side() else app.theme.side_name(side) + " is"
        title = "%s %s!" % (who, PLACES[place])
        app.sound("good" if session.players[side - 1] else "win")
        if stage.view.honour(side):
            stage.draw()
        stage.status(title, PLACES[place], side)
        if announce(stage, title + "\nThe rest play on" * bool(session.people())) == "B":
            app.pending = "B"
    if not session.people() and PERSON in [session.players[side - 1] for side in sides[placed:]]:
        app.call("computers_remain", session)
    return BACK
