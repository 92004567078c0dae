"""The rules of the game in play, as its options make them, and its keys."""

from pegpad.widgets.pages import read
from pegpad_games.registry import family_of, parse_spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def run(app: "App", spec: str) -> None:
    name, options = parse_spec(spec)
    page = __import__("pegpad.screens.rules." + family_of(spec), None, None, ("paragraphs",))
    read(app, "Rules", "\n\n".join(page.paragraphs(app.theme, name, **options)))
