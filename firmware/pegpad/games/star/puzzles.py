"""The words of the Chinese Checkers puzzles."""

GOAL = "Home"
THEMES = ("Sidestep", "Make room", "Lay a rung", "Chain of hops", "Last goes first")


def missed(moves_left: int) -> str:
    return "That is too slow." if moves_left else "Not home yet."
