"""The puzzles: a card for each game, then that game's puzzles as a grid that shows progress."""

from pegpad.games import TITLES, family_of, games_of, short_title
from pegpad.puzzles import BOOKS, GRADES, contents, themes
from pegpad.route import TITLE, Route
from pegpad.screens.puzzles.books import HINTED, UNAIDED, UNSOLVED, progress, theme_name, words_of
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.widgets.cards import Card
    from pegpad.widgets.view import Area


def run(app: "App", game: int = 0, is_chosen: bool = False, number: int | None = None) -> Route:
    if is_chosen:
        number = _choose(app, BOOKS[game], number)
        return Route("puzzles", game) if number < 0 else Route("puzzles.attempt", game, number)
    from pegpad.coach.blunders import waiting
    from pegpad.widgets.art import draw_board, draw_cover, draw_sign
    from pegpad.widgets.cards import Cards

    def deal(index: int, area: "Area", ground: int) -> "Card":
        if index == len(BOOKS):
            draw_sign(app.theme, area, "??", ground)
            return "Your blunders", "", "%d to put right" % len(waiting(app.saves)), -1
        family = family_of(BOOKS[index])
        if BOOKS[index] == games_of(family)[0]:
            draw_cover(app.theme, area, family, ground)
        else:
            draw_board(app.theme, area, BOOKS[index], (), ground)
        solved, count = _tally(progress(app, BOOKS[index]))
        return TITLES[BOOKS[index]], "", "%d of %d solved" % (solved, count), 100 * solved // count

    game = Cards(app, "Puzzles", len(BOOKS) + 1, deal).choose(game % (len(BOOKS) + 1))
    if game == len(BOOKS):
        return Route("blunders")
    return TITLE if game < 0 else Route("puzzles", game, True)


def _choose(app: "App", book: str, number: int | None) -> int:
    from pegpad.widgets.grid import Grid

    marks, listed, kinds = progress(app, book), contents(book), themes(book)
    if number is None:
        number = marks.index(UNSOLVED) if UNSOLVED in marks else 0

    def describe(index: int) -> tuple[str, str]:
        grade, moves = listed[index]
        about = "done with a hint" if marks[index] == HINTED else theme_name(book, kinds[index])
        label = "%d. %s in %d" % (index + 1, words_of(book).GOAL, moves)
        return label, GRADES[grade] + (", " + about.lower() if about else "")

    title = short_title(book) if app.theme.mono else TITLES[book]
    top = heading(app.theme, title, "%d/%d" % _tally(marks))
    states = [(UNSOLVED, HINTED, UNAIDED).index(mark) for mark in marks]
    return Grid(app, top, states, describe).choose(number)


def _tally(marks: list[str]) -> tuple[int, int]:
    return len(marks) - marks.count(UNSOLVED), len(marks)
