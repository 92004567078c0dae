"""Every person is home or has left, so nobody has to wait for the lesser places."""

from pegpad.route import BACK, Route
from pegpad.widgets.menu import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session

_ROWS = (
    ("Finish now", "", "Place the rest as they stand"),
    ("Watch them", "", "The computers play to the end"),
)


def run(app: "App", session: "Session") -> Route:
    app.pending = ""
    if choose(app, "Computers remain", _ROWS) == 0:
        session.agree_draw()
    return BACK
