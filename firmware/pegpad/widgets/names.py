"""What the screens call games and players."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.saves.reader import SavedGame

TITLES = {
    "octopawn": "OctoPawn",
    "hexapawn": "Hexapawn",
    "pawns8": "Pawns 8x8",
    "twixt": "Twixt",
    "chinese-checkers": "Chinese Checkers",
}


def title_of(spec: str) -> str:
    return TITLES[spec.split()[0]]


def describe(saved: "SavedGame | None") -> str:
    """A stored game, as a menu's note."""
    return "%s, move %d" % (title_of(saved.spec), saved.turns + 1) if saved else "Damaged"
