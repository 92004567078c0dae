"""The rules of the game in play, as its options make them, and its keys."""

from pegpad.games import family_of, parse_spec
from pegpad.loader import has_room, load
from pegpad.route import BACK, Route
from pegpad.widgets.pages import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.games.contract import RulesPage


def run(app: "App", spec: str) -> Route:
    name, options = parse_spec(spec)
    page: RulesPage = load("games.%s.rules" % family_of(spec))
    paragraphs = list(page.paragraphs(app.theme, name, **options))
    if has_room():
        from pegpad.widgets.diagram import draw_diagram

        read(app, "Rules", "\n\n".join(paragraphs), draw_diagram)
    else:
        read(app, "Rules", "\n\n".join([each.split("\n")[-1] for each in paragraphs]))
    return BACK
