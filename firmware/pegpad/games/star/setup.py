"""The set-up rows of Chinese Checkers."""

ROWS = ("players", 0, 1, 2, 3, 4, 5, "finish", "toss", "marbles", "block")


def describe(option: str, value: "str | int") -> "tuple[str, str, str]":
    if option == "players":
        return "Players", str(value), "Any mix of people and computers"
    if option == "marbles":
        note = "The full star, 121 holes" if value == 10 else "A smaller star, a quicker game"
        return "Marbles", str(value), note
    if value == "first":
        return "Places", "First", "The first one home ends the game"
    if value == "all":
        return "Places", "All", "The rest play on until one is left"
    if value == "fill":
        return "Blockers", "Count", "Others' marbles help fill a target"
    return "Blockers", "Swap", "Push others out of your target"
