"""Reads the puzzles from flash, one at a time. `pegpad puzzles --find` writes the files.

A game's file is little-endian words. First come the number of puzzles and, for each, a word with
its grade and, in the upper byte, its theme; its number of moves; and the word where it ends. Then
come the puzzles. Each holds the seeded game that it came from, the length of its game's name and
options, that text a letter a word, the number of moves that set it up, those moves, and its steps.

A step is one turn of the solver's: the usual reply to a wrong move, a number of entries, and the
entries. An entry is a move, the reply to it, and where the next step is, or `SOLVED` or `WRONG`.
Every winning move has an entry, so nothing is searched on the handheld.
"""

from array import array
from io import BytesIO

from pegpad.games import FAMILIES, about, family_of, new_game
from pegpad.loader import FIRMWARE, Scope
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.game import Game

try:
    # An image has its files in this module, which only its build writes.
    from pegpad.frozen_files import FILES as _FROZEN
except ImportError:
    _FROZEN = None

with Scope(FIRMWARE):
    BOOKS = tuple([book for family in FAMILIES for book in about(family).PUZZLES])
GRADES = ("Easy", "Medium", "Hard", "Expert")

NO_REPLY = const(0xFFFF)
WRONG = const(0)
SOLVED = const(1)


def path_of(book: str) -> str:
    return "%spegpad/games/%s/%s.bin" % (
        __file__[: __file__.rindex("pegpad")],
        family_of(book),
        book,
    )


def count_of(book: str) -> int:
    return _read(book, 0, 1)[0]


def contents(book: str) -> "list[tuple[int, int]]":
    """The grade and the number of moves of each puzzle."""
    index = _index(book)
    return [(index[at] & 0xFF, index[at + 1]) for at in range(0, len(index), 3)]


def themes(book: str) -> list[int]:
    """Each puzzle's place among its game's `THEMES`, from 1; or 0 for none."""
    index = _index(book)
    return [index[at] >> 8 for at in range(0, len(index), 3)]


class Puzzle:
    """`number` counts from 0."""

    def __init__(self, book: str, number: int) -> None:
        before, kind, self.win_in, end = _read(book, 3 * number, 4)
        self.theme, self.grade = divmod(kind, 0x100)
        start = before if number else 1 + 3 * before
        self._words = words = _read(book, start, end - start)
        self.game_number = words[0]
        self.spec = "".join([chr(letter) for letter in words[2 : 2 + words[1]]])
        self._set_up = 3 + words[1]
        self.first_step = self._set_up + words[self._set_up - 1]

    def new_game(self) -> "Game":
        game = new_game(self.spec)
        for move in self._words[self._set_up : self.first_step]:
            game.make(move)
        return game

    def answers(self, step: int) -> list[int]:
        """The moves that win in time."""
        return [self._words[at] for at in self._entries(step) if self._words[at + 2] != WRONG]

    def outcome(self, step: int, move: int) -> tuple[int, int]:
        """The reply to a move or `NO_REPLY`; and the next step, `SOLVED` or `WRONG`."""
        words = self._words
        for at in self._entries(step):
            if words[at] == move:
                return words[at + 1], words[at + 2]
        return words[step], WRONG

    def _entries(self, step: int) -> range:
        return range(step + 2, step + 2 + 3 * self._words[step + 1], 3)


def _index(book: str) -> "array[int]":
    return _read(book, 1, 3 * count_of(book))


def _read(book: str, start: int, count: int) -> "array[int]":
    path = path_of(book)
    with BytesIO(_FROZEN[path]) if _FROZEN else open(path, "rb") as file:
        file.seek(2 * start)
        return array("H", file.read(2 * count))
