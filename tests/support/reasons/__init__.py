"""The coach's reasons as docs/coach.md defines them, with none of the project's code.

Each family's module has `start(spec)`, a position whose `after(turn)` takes notation, and `FACTS`,
which maps each phrase to its test. That takes a `Move`, and the number that stands for a `#`.
`shows(move, text, gains, threats)` judges the green and the red marks, each a pair of places.
"""

import re
from functools import cached_property
from string import ascii_lowercase

COLUMNS = [*ascii_lowercase, *("a" + letter for letter in ascii_lowercase)]


class Move:
    def __init__(self, before, turn):
        self.before, self.turn = before, turn
        self.you, self.they = before.side, before.side % before.sides + 1

    @cached_property
    def after(self):
        return self.before.after(self.turn)


def options(spec):
    return dict(word.split("=") for word in spec.split()[1:])


def points(text):
    """Each name in it, as a column and a row from 0."""
    names = re.findall(r"([a-z]+)(\d+)", text)
    return [(COLUMNS.index(letters), int(digits) - 1) for letters, digits in names]


def phrase_of(text):
    return re.sub(r"\d+", "#", text)


def is_true(family, move, text):
    fact = family.FACTS.get(phrase_of(text))
    return bool(fact and fact(move, *map(int, re.findall(r"\d+", text))))


def rings(places):
    return {(place, place) for place in places}


def some_of(marks, possible):
    return bool(marks) and set(marks) <= set(possible)
