"""What the screens call a stored game, and the places in a race."""

from pegpad.games import title_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.saves.reader import SavedGame

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def describe(saved: "SavedGame | None") -> str:
    """As a menu's note."""
    return "%s, move %d" % (title_of(saved.spec), saved.turns + 1) if saved else "Damaged"
