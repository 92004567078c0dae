"""The puzzles: a list of games, then that game's puzzles, with what is solved ticked off."""

from pegpad.coach.blunders import waiting
from pegpad.games import TITLES
from pegpad.puzzles import BOOKS, GRADES, contents, themes
from pegpad.route import TITLE, Route
from pegpad.screens.puzzles.books import HINTED, UNAIDED, UNSOLVED, progress, theme_name, words_of
from pegpad.widgets.menu import Menu, choose
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def run(app: "App", game: int = 0, is_chosen: bool = False, number: int | None = None) -> Route:
    if is_chosen:
        number = _choose(app, BOOKS[game], number)
        return Route("puzzles", game) if number < 0 else Route("puzzles.attempt", game, number)
    rows = [(TITLES[book], "", "%d of %d solved" % _tally(progress(app, book))) for book in BOOKS]
    rows.append(("Your blunders", "", "%d to put right" % len(waiting(app.saves))))
    game = choose(app, "Puzzles", rows, game % len(rows))
    if game == len(BOOKS):
        return Route("blunders")
    return TITLE if game < 0 else Route("puzzles", game, True)


def _choose(app: "App", book: str, number: int | None) -> int:
    marks = progress(app, book)
    if number is None:
        number = marks.index(UNSOLVED) if UNSOLVED in marks else 0
    rows = []
    goal = words_of(book).GOAL
    kinds = themes(book)
    for place, (grade, moves) in enumerate(contents(book)):
        mark = marks[place]
        value = "Done" if mark == UNAIDED else "Hint" if mark == HINTED else ""
        about = "solved with a hint" if mark == HINTED else theme_name(book, kinds[place]).lower()
        note = GRADES[grade] + (", " + about if about else "")
        rows.append(("%2d %s in %d" % (place + 1, goal, moves), value, note))
    top = heading(app.theme, TITLES[book], "%d/%d" % _tally(marks))
    return Menu(app, rows, top, number).choose()


def _tally(marks: list[str]) -> tuple[int, int]:
    return len(marks) - marks.count(UNSOLVED), len(marks)
