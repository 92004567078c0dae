"""A puzzle's theme: the first of its game's facts that is true of every line of its solution."""

from collections.abc import Iterator

from pegpad.screens.puzzles.books import words_of
from pegpad_tools.puzzles.finder import Found, Step, puzzles_of


def theme_of(found: Found) -> int:
    """Its place among the game's `THEMES`, from 1; or 0 for none."""
    lines = list(_lines(found.first_step))
    for name, is_true in puzzles_of(found.spec).themes.items():
        if all(is_true(found.spec, found.moves, line) for line in lines):
            return words_of(found.spec.split()[0]).THEMES.index(name) + 1
    return 0


def _lines(step: Step) -> Iterator[list[str]]:
    for answer, (defence, following) in step.answers.items():
        for rest in _lines(following) if following else [None]:
            yield [answer, defence, *rest] if rest else [answer]
