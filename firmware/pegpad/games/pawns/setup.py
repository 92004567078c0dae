"""The set-up rows of the pawn games."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.saves import Saves

RIVAL_NOTE = "Beads in boxes: it learns as it loses"
ROWS = ("game", 0, 1, "toss")

_BOARDS = {
    "octopawn": ("4x4", "OctoPawn: four pawns a side"),
    "pawns8": ("8x8", "As in chess, with en passant"),
    "hexapawn": ("3x3", "Hexapawn. Seat 2 can be Matchbox"),
}


def describe(option: str, value: str) -> "tuple[str, str, str]":
    return ("Board",) + _BOARDS[value]


def rival_progress(saves: "Saves") -> str:
    from pegpad.games.pawns.beads import recall, tally

    return tally(recall(saves))


def reset_rival(saves: "Saves") -> None:
    from pegpad.games.pawns.beads import forget

    forget(saves)
