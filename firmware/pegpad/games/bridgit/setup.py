"""The set-up rows of Bridg-it."""

ROWS = ("size", 0, 1, "toss")


def describe(option: str, value: int) -> "tuple[str, str, str]":
    return "Size", str(value), "A win takes this many bridges"
