"""The lessons: a list of games, then that game's course, with what is done ticked off.

A course is `COURSE`, in the `lessons.py` of its family's folder: a text for each lesson, since a
worn heap has no gap for them all in one. Each begins `title: note`, and goes on as player.py
describes. Progress is saved by a lesson's place in its course, so new lessons go at the end.
"""

from pegpad.games import FAMILIES, games_of, title_of
from pegpad.loader import FIRMWARE, Scope, load
from pegpad.route import TITLE, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pegpad.app import App
    from pegpad.games.contract import Lessons
    from pegpad.widgets.cards import Card
    from pegpad.widgets.view import Area

_TITLES = [title_of(games_of(family)[0]) for family in FAMILIES]


def run(
    app: "App", game: int = 0, is_chosen: bool = False, index: int = 0, is_done: bool = False
) -> Route:
    """A lesson comes back here with its `index`, and whether it was done to its end."""
    if is_chosen:
        return _follow_course(app, game, index, is_done)
    from pegpad.widgets.art import draw_cover
    from pegpad.widgets.cards import Cards

    def deal(number: int, area: "Area", ground: int) -> "Card":
        family = FAMILIES[number]
        draw_cover(app.theme, area, family, ground)
        courses = Scope(FIRMWARE)
        count = len(_texts_of(family))
        if app.is_cramped:
            courses.clear()
        done = len(_done(app, family, count))
        return _TITLES[number], "", "%d of %d done" % (done, count), 100 * done // count

    game = Cards(app, "Lessons", len(FAMILIES), deal).choose(game)
    return TITLE if game < 0 else Route("lessons", game, True)


def course(family: str) -> "Iterator[str]":
    """The text of each lesson, one at a time: a small heap has no room for a course twice."""
    for text in _texts_of(family):
        yield text.strip()


def _texts_of(family: str) -> "Sequence[str]":
    module: Lessons = load("games.%s.lessons" % family)
    return module.COURSE


def _follow_course(app: "App", game: int, index: int, is_done: bool) -> Route:
    from pegpad.widgets.menu import choose

    family = FAMILIES[game]
    headings = [lesson[: lesson.find("\n")] for lesson in course(family)]
    done = _done(app, family, len(headings))
    if is_done and index not in done:
        done.append(index)
        app.saves.put("lessons-" + family, " ".join([str(number) for number in sorted(done)]))
        app.saves.flush()
    rows = []
    for number, heading in enumerate(headings):
        title, note = heading.split(": ")
        value = "Done" * (number in done)
        rows.append((title, value, note, value or "Lessons"))
    rows.append(("Play a game", "", "Level 1 or 2 is a good start", "Play"))
    while index in done:
        index += 1
    index = choose(app, _TITLES[game], rows, index)
    if index < 0:
        return Route("lessons", game)
    for number, lesson in enumerate(course(family)):
        if number == index:
            return Route("lessons.player", game, index, rows[index][0], lesson.split("\n")[1:])
    return Route("setup", family)


def _done(app: "App", family: str, count: int) -> list[int]:
    saved = app.saves.get("lessons-" + family).split()
    return [number for number in range(count) if str(number) in saved]
