"""Games won, drawn and lost against each level, a page a game."""

from pegpad.games import FAMILIES, TITLES, games_of, short_title
from pegpad.route import BACK, Route
from pegpad.saves.shelf import helped_key
from pegpad.theme import DIM, TEXT
from pegpad.widgets.text import heading
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

# Each family's first game, and then the others.
_GAMES = [games_of(family)[0] for family in FAMILIES]
_GAMES += sorted([name for name in TITLES if name not in _GAMES])
_COLUMNS = ("Won", "Drawn", "Lost")


def run(app: "App") -> Route:
    last = app.saves.get("setup-" + app.saves.get("family")).split("|")[0].split(" ")[0]
    # A game that has been won with help has a second page, for those wins.
    pages = []
    for name in _GAMES:
        pages.append((name, False))
        if app.saves.get(helped_key(name)):
            pages.append((name, True))
    page = pages.index((last, False)) if last in _GAMES else 0
    while True:
        _draw(app, *pages[page])
        key = app.key()
        if key == "B":
            return BACK
        page = (page + (-1 if key in "LU" else 1)) % len(pages)


def _draw(app: "App", name: str, is_about_help: bool) -> None:
    theme, archive = app.theme, app.saves.archive
    helped = archive.helped_wins(name)
    # One colour leaves no room for a row of headings.
    corner = ("Helped" if is_about_help else "W-D-L") if theme.mono else ""
    y = heading(theme, "<%s>" % short_title(name), corner) + theme.margin + theme.mono
    pitch = theme.line if theme.mono else theme.line * 3 // 2
    if not theme.mono:
        headings = "Wins with hints or undo" if is_about_help else "%13s%6s%6s" % _COLUMNS
        theme.text(headings, theme.margin, y, DIM)
        y += pitch
    for level in range(1, LEVELS + 1):
        won, drawn, lost = [min(count, 999) for count in archive.results(name, level)]
        sign = "*" if helped[level - 1] else ""
        if is_about_help:
            score = "%3d of %d" % (min(helped[level - 1], won), won)
        elif theme.mono:
            score = "%d%s-%d-%d" % (won, sign, drawn, lost)
        else:
            score = "%6d%1s%5d%6d" % (won, sign, drawn, lost)
        colour = TEXT if won + drawn + lost else DIM
        label = "Level %d" if theme.width("Level 0 " + score) <= theme.room else "Lv %d"
        theme.text(label % level, theme.margin, y, colour)
        theme.text(score, theme.margin + theme.room - theme.width(score), y, colour)
        y += pitch
    if any(helped) and not (theme.mono or is_about_help):
        theme.text("* Some with help: next >", theme.margin, y, DIM)
