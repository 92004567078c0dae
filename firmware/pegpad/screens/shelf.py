"""The stored games: in progress, pushed from a PC, and finished."""

from pegpad.session import NO_WINNER, PERSON
from pegpad.widgets.menu import choose
from pegpad.widgets.names import title_of
from pegpad.widgets.pages import read
from pegpad_games.game import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route
    from pegpad.saves.reader import SavedGame


def run(app: "App") -> "Route":
    saves = app.saves
    index = 0
    while True:
        names = saves.archive.games() + saves.archive.shelf()
        if not names:
            read(app, "Saved games", "None yet. Every game you play is kept here.")
            return None
        rows = [_row(app, name, saves.archive.summary(name)) for name in names]
        index = choose(app, "Saved games", rows, min(index, len(rows) - 1))
        if index < 0:
            return None
        opening = "Continue" if saves.archive.is_in_progress(names[index]) else "Step through"
        choice = choose(app, rows[index][0], (opening, "Delete"))
        if choice == 0:
            return ("resume", names[index])
        if choice == 1 and choose(app, "Delete it?", ("Keep", "Delete")) == 1:
            saves.archive.remove(names[index])
            saves.flush()
            app.notify()


def _row(app: "App", name: str, saved: "SavedGame | None") -> "tuple[str, str, str]":
    if not saved:
        return ("Unreadable", "", "Damaged, or from a newer Pegpad")
    title = title_of(saved.spec).replace("Chinese ", "")
    levels = list(saved.players)
    rivals = "level %d" % max(levels) if max(levels) else "people"
    if saved.names:
        shown = " v ".join(player[:7] for player in saved.names[:2])
        rivals = "".join(letter if " " <= letter <= "~" else "?" for letter in shown)
    if app.saves.archive.is_in_progress(name):
        state = "Open"
    elif saved.result in (0, NO_WINNER):
        state = "End" if saved.result else "PC"
    elif saved.result == DRAW:
        state = "Draw"
    elif levels.count(PERSON) == 1 and saved.result <= len(levels):
        sides = 2 if saved.spec.startswith("twixt") else len(levels)
        state = "Won" if levels.index(PERSON) % sides + 1 == saved.result else "Lost"
    else:
        state = "P%d" % saved.result
    return (title, state, "%d moves\n%s" % (saved.turns, rivals[:1].upper() + rivals[1:]))
