"""The stored games: in progress, pushed from a PC, and finished."""

from pegpad.games import about, short_title
from pegpad.route import TITLE, Route
from pegpad.session import NO_WINNER, PERSON
from pegpad.widgets.menu import choose
from pegpad.widgets.pages import read
from pegpad.widgets.players import short_name
from pegpad_games.game import DRAW
from pegpad_games.registry import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.saves.reader import SavedGame


def run(app: "App") -> Route:
    saves = app.saves
    index = 0
    while True:
        names = saves.archive.games() + saves.archive.shelf()
        if not names:
            read(app, "Saved games", "None yet. Every game you play is kept here.")
            return TITLE
        rows = [_row(app, name, saves.archive.summary(name)) for name in names]
        index = choose(app, "Saved games", rows, min(index, len(rows) - 1))
        if index < 0:
            return TITLE
        ways: tuple[str, ...] = ("Step through", "Review", "Delete")
        if saves.archive.is_in_progress(names[index]):
            ways = ("Continue", "Delete")
        choice = choose(app, rows[index][0], ways)
        if 0 <= choice < len(ways) - 1:
            return Route("resume", names[index], "review" if choice else "replay")
        if choice > 0 and choose(app, "Delete it?", ("Keep", "Delete")) == 1:
            saves.archive.remove(names[index])
            saves.flush()
            app.notify()


def _row(app: "App", name: str, saved: "SavedGame | None") -> "tuple[str, str, str]":
    app.busy.pulse()
    if not saved:
        return ("Unreadable", "", "Damaged, or from a newer Pegpad")
    title = short_title(saved.spec)
    levels = list(saved.players)
    room = app.theme.room // app.theme.width("0 ")
    players: list[str] = []
    for player in saved.names[:2]:
        # The second has the room that the first leaves.
        players.append(short_name(player, room - len(players[0]) if players else room // 2) or "?")
    rivals = "Against level %d" % max(levels) if max(levels) else "Between people"
    if min(levels):
        rivals = "Between computers"
    if app.saves.archive.is_in_progress(name):
        state = "Paused"
    elif not saved.result:
        state = "Pushed"
    elif saved.result == DRAW:
        state = "Draw"
    elif saved.result != NO_WINNER and levels.count(PERSON) == 1:
        sides = min(about(family_of(saved.spec)).MOST_SIDES, len(levels))
        state = "Won" if levels.index(PERSON) % sides + 1 == saved.result else "Lost"
    else:
        state = "Ended"
    length = "%d move%s" % (saved.turns, "s" * (saved.turns != 1))
    return (title, state, length + "\n" + (" v ".join(players) or rivals))
