"""The stored games: in progress, copied from a PC, and finished."""

from pegpad.games import about, family_of, short_title, title_of
from pegpad.route import TITLE, Route
from pegpad.session import NO_WINNER, PERSON
from pegpad.widgets.art import draw_board
from pegpad.widgets.cards import Cards
from pegpad_games.game import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.saves.reader import SavedGame
    from pegpad.widgets.cards import Card
    from pegpad.widgets.view import Area


def run(app: "App", last_seen: str = "") -> Route:
    """It opens at the game of that name."""
    archive, theme = app.saves.archive, app.theme
    names = archive.every_game()
    index = names.index(last_seen) if last_seen in names else 0

    def deal(number: int, area: "Area", ground: int) -> "Card":
        saved = archive.summary(names[number])
        if not saved:
            return "Unreadable", "", "Damaged, or from a newer Pegpad", -1
        draw_board(theme, area, saved.spec, saved.moves, ground)
        state, result = _outcome(app, saved, archive.is_in_progress(names[number]))
        moves = "%d move%s" % (saved.turns, "s" * (saved.turns != 1))
        title = title_of(saved.spec)
        if theme.width(title + "  " + state) > theme.room - area[2] - theme.margin:
            title = short_title(saved.spec)
        return title, state, "%s\n%s%s" % (_players(app, saved), result, moves), -1

    while True:
        if not names:
            from pegpad.widgets.pages import read

            read(app, "Saved games", "None yet. Every game you play is kept here.")
            return TITLE
        index = Cards(app, "Saved games", len(names), deal).choose(min(index, len(names) - 1))
        if index < 0:
            return TITLE
        from pegpad.widgets.menu import choose

        ways: tuple[str, ...] = ("Step through", "Review", "Delete")
        if archive.is_in_progress(names[index]):
            ways = ("Continue", "Delete")
        saved = archive.summary(names[index])
        choice = choose(app, title_of(saved.spec) if saved else "Unreadable", ways)
        if 0 <= choice < len(ways) - 1:
            return Route("resume", names[index], "review" if choice else "replay")
        if choice > 0 and choose(app, "Delete it?", ("Keep", "Delete")) == 1:
            archive.remove(names[index])
            app.saves.flush()
            app.notify()
            names = archive.every_game()


def _outcome(app: "App", saved: "SavedGame", is_in_progress: bool) -> tuple[str, str]:
    """In a word; and who won, where that word does not say, to go before the number of moves."""
    levels = list(saved.players)
    if is_in_progress:
        return "Paused", ""
    if not saved.result:
        return "From PC", ""
    if saved.result in (DRAW, NO_WINNER):
        return "Draw" if saved.result == DRAW else "Ended", ""
    if levels.count(PERSON) != 1:
        return "Ended", app.theme.side_name(saved.result) + " won, "
    sides = min(about(family_of(saved.spec)).MOST_SIDES, len(levels))
    return "Won" if levels.index(PERSON) % sides + 1 == saved.result else "Lost", ""


def _players(app: "App", saved: "SavedGame") -> str:
    levels = list(saved.players)
    if saved.names:
        from pegpad.widgets.players import short_name

        room = 20 if app.theme.mono else 22
        # A seat that has changed hands has lost its name.
        names = [
            name or ("Level %d" % level if level else "")
            for name, level in zip(saved.names, levels)
        ]
        first = short_name(names[0], room // 2) or "?"
        # The second has the room that the first leaves.
        others = [short_name(name, room - len(first)) or "?" for name in names[1:2]]
        return " v ".join([first] + others)
    people = levels.count(PERSON)
    us = "You" if people == 1 else "%d people" % people if people else "Level %d" % levels.pop(0)
    if not max(levels):
        return us
    rivals = [level for level in levels if level]
    if min(rivals) < max(rivals):
        return "%s v levels %d-%d" % (us, min(rivals), max(rivals))
    return "%s v %slevel %d" % (us, "%d at " % len(rivals) * (len(rivals) > 1), rivals[0])
