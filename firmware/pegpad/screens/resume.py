"""Opens a stored game: to play on if it is in progress, else to step through or review."""

from pegpad.route import TITLE, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def run(app: "App", name: str, screen: str = "replay") -> Route:
    session = app.saves.archive.open(name, app.busy.pulse)
    app.notify()
    if not session:
        return TITLE
    if app.saves.archive.is_in_progress(name):
        return Route("play", session)
    session.name = name
    if screen == "review":
        return Route(screen, session, Route("shelf", name))
    return Route(screen, session)
