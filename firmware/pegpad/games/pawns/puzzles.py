"""The words of the pawn games' puzzles."""

GOAL = "Win"
THEMES = ("Sacrifice", "Blockade", "Breakthrough", "Lone runner", "Quiet move")


def missed(moves_left: int) -> str:
    if moves_left:
        return "That reply stops\na win in %d." % (moves_left + 1)
    return "That does not win at once."
