"""Asks before a new game takes the place of its family's game in progress."""

from pegpad.widgets.menu import choose
from pegpad.widgets.names import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def run(app: "App", family: str) -> bool:
    saved = app.saves.archive.summary(app.saves.archive.game_of(family))
    if not saved or saved.turns < 2:
        return True
    note = describe(saved)
    return choose(app, "Game in progress", [("Replace it", "", note), ("Keep it", "", note)]) == 0
