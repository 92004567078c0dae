"""The grades of a review, and what players call them."""

from pegpad_games.kernel import const

MISTAKE = const(2)
BLUNDER = const(3)
MARKS = ("", "?!", "?", "??")
NAMES = ("Good", "Inaccuracy", "Mistake", "Blunder")
