"""The title: each game as a picture, and all else that there is to do."""

from pegpad.games import CATALOGUE, title_of
from pegpad.route import Route
from pegpad.widgets.names import describe
from pegpad_games.registry import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

    # A label, a note, the family whose picture it has or else "", and where it leads.
    Entry = tuple[str, str, str, Route]

_OTHERS = (
    ("Lessons", "Learn a game by playing it", "", Route("lessons")),
    ("Puzzles", "Find the winning move", "", Route("puzzles")),
    ("Saved games", "Replay and review", "", Route("shelf")),
    ("Results", "Your score at each level", "", Route("results")),
    ("Settings", "Sound, light and self-test", "", Route("settings")),
)


def run(app: "App") -> Route:
    app.notify()
    saves = app.saves
    entries: list[Entry] = []
    name = saves.archive.last_played()
    if name:
        note = describe(saves.archive.summary(name))
        entries.append(("Continue", note, "", Route("resume", name)))
    spec = _last_spec(app)
    if spec:
        note = title_of(spec) + " as last time"
        entries.append(("New game", note, "", Route("start", family_of(spec))))
    for family, note, games in CATALOGUE:
        entries.append((games[0][1], note, family, Route("setup", family)))
    entries.extend(_OTHERS)
    if hasattr(app.board, "leave"):
        entries.append(("Quit", "Back to the handheld's menu", "", Route("leave")))
    labels = [entry[0] for entry in entries]
    index = labels.index(app.bookmark) if app.bookmark in labels else 0
    if app.theme.mono:
        from pegpad.widgets.title_reel import choose
    else:
        from pegpad.widgets.title_shelves import choose
    app.busy.pulse()
    app.hurry()
    app.bookmark, _, _, route = entries[choose(app, entries, index)]
    return route


def _last_spec(app: "App") -> str:
    spec = app.saves.get("setup-" + app.saves.get("family")).split("|")[0]
    try:
        family_of(spec)
    except ValueError:
        return ""
    return spec
