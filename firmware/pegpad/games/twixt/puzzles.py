"""The words of Twixt's puzzles."""

GOAL = "Win"
THEMES = (
    "Ladder",
    "Defend first",
    "Cut a set-up",
    "Make a set-up",
    "Quiet peg",
    "Block and build",
    "Race",
    "Detour",
)


def missed(moves_left: int) -> str:
    if moves_left:
        return "That reply stops\na win in %d." % (moves_left + 1)
    return "That does not win at once."
