"""A book's words, and the player's progress in it: a letter a puzzle, by its place in the list."""

from pegpad.games import family_of
from pegpad.loader import load
from pegpad.puzzles import count_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.games.contract import Puzzles

UNSOLVED = "-"
HINTED = "h"
UNAIDED = "s"


def words_of(book: str) -> "Puzzles":
    module: Puzzles = load("games.%s.puzzles" % family_of(book))
    return module


def theme_name(book: str, theme: int) -> str:
    return words_of(book).THEMES[theme - 1] if theme else ""


def progress(app: "App", book: str) -> list[str]:
    count = count_of(book)
    saved = (app.saves.get("puzzles-" + book) + UNSOLVED * count)[:count]
    return [mark if mark in (HINTED, UNAIDED) else UNSOLVED for mark in saved]


def keep_progress(app: "App", book: str, marks: list[str]) -> None:
    app.saves.put("puzzles-" + book, "".join(marks))
