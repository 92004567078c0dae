"""Writes the 8x8 book: side 2's advice after each opening, and after the replies that follow."""

import multiprocessing
from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from pegpad_games.twixt.layout import A1, STRIDE
from pegpad_games.twixt.opponent.memory import BOOK_PLIES
from pegpad_games.twixt.rules import hole_name
from pegpad_tools.build.sources import package_dir
from pegpad_tools.twixt_training import defences
from pegpad_tools.twixt_training.sparring import SIZE

BOOK_FILE = package_dir("pegpad_games") / "twixt" / "opponent" / "book.py"

_HEADER = """\
# Written by `pegpad train-twixt --book`: change the training, not this file.

# A line is the turns so far, and side 2's choices. The first peg is mirrored into the top left.
"""
# How many of side 1's replies are drawn wherever it is to move.
_DRAWS = 24


class Chapter(NamedTuple):
    """What the book has for one opening, and the points that side 2 expects from it."""

    lines: dict[bytes, list[int]]
    chance: float


class Book(NamedTuple):
    text: str
    # Side 2's mean chance after two pegs in the middle, which is how a match opens.
    chance: float


def make() -> Book:
    starts = list(openings())
    with multiprocessing.Pool() as pool:
        found = pool.imap(chapter, starts)
        chapters = list(tqdm(found, total=len(starts), unit="opening", disable=None, leave=False))
    lines = {game: holes for each in chapters for game, holes in each.lines.items()}
    chance = fmean(each.chance for start, each in zip(starts, chapters) if len(start) == 2)
    return Book(book_source(lines), chance)


def openings() -> Iterator[bytes]:
    """Every first peg, and two pegs in the middle. Mirroring puts the first in the top left."""
    middle = [row * SIZE + column for row in range(2, SIZE - 2) for column in range(2, SIZE - 2)]
    for first in (row * SIZE + column for row in range(4) for column in range(1, 4)):
        yield bytes([first])
        if first in middle:
            yield from (bytes([first, second]) for second in middle if second != first)


def chapter(opening: bytes) -> Chapter:
    lines: dict[bytes, list[int]] = {}

    def after_side_1(game: bytes) -> float:
        holes, chance = defences.advice(game)
        if holes:
            lines[game] = holes
        for hole in holes if len(game) + 2 < BOOK_PLIES else ():
            after_side_2(game + bytes([hole]))
        return chance

    def after_side_2(game: bytes) -> float:
        sequels = Counter(defences.sequels(game, _DRAWS))
        return sum(after_side_1(sequel) * times for sequel, times in sequels.items()) / _DRAWS

    return Chapter(lines, after_side_1(opening) if len(opening) % 2 else after_side_2(opening))


def book_source(lines: dict[bytes, list[int]]) -> str:
    rows = (f"{_names(game)}: {_names(bytes(holes))}\n" for game, holes in lines.items())
    return f'{_HEADER}LINES = b"""\n{"".join(sorted(rows))}"""\n'


def _names(holes: bytes) -> str:
    return " ".join(hole_name(A1 + hole // SIZE * STRIDE + hole % SIZE) for hole in holes)
