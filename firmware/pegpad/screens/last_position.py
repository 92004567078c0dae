"""A finished game's board with nothing round it, until a press that neither pans nor zooms it."""

from pegpad.loader import load
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session


def run(app: "App", session: "Session") -> Route:
    theme, game = app.theme, session.game
    theme.shapes.clear()
    area = (0, 0, theme.canvas.width, theme.canvas.height)
    views = load("games.%s.view" % game.family)
    app.busy.pulse()
    view = views.create(theme, game, area, session.viewer())
    view.sync()
    view.honour(session.winner())
    app.hurry()
    view.draw()
    while True:
        key = app.key()
        if view.scrolls and key in "UDLR":
            view.pan((key == "R") - (key == "L"), (key == "D") - (key == "U"))
        elif view.zooms and key == "A":
            view.zoom()
        else:
            return Route("ending", session)
