"""Games won, drawn and lost against each level, a page a game."""

from pegpad.games import FAMILIES, TITLES, games_of, short_title
from pegpad.route import BACK, Route
from pegpad.saves.shelf import helped_key
from pegpad.theme import DIM, HINT, PANEL, TEXT, WARNING
from pegpad.widgets.text import heading
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.app import App
    from pegpad.theme import Theme

# Each family's first game, and then the others.
_GAMES = [games_of(family)[0] for family in FAMILIES]
_GAMES += sorted([name for name in TITLES if name not in _GAMES])
_COLUMNS = ("Won", "Drawn", "Lost")
_COLOURS = (HINT, DIM, WARNING)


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
    corner = ("Helped" if is_about_help else "W-D-L") if theme.mono else "<>"
    y = heading(theme, short_title(name) if theme.mono else TITLES[name], corner)
    y += theme.margin + theme.mono
    pitch = theme.line
    if not theme.mono:
        if is_about_help:
            theme.text("Wins with hints or undo", theme.margin, y, DIM)
        else:
            _draw_columns(theme, _COLUMNS, y, _COLOURS)
        y += theme.line + theme.margin // 2
        pitch = (theme.canvas.height - y - theme.line) // LEVELS
    for level in range(1, LEVELS + 1):
        counts = won, drawn, lost = [min(count, 999) for count in archive.results(name, level)]
        sign, colour = "*" if helped[level - 1] else "", TEXT if any(counts) else DIM
        score = "%d%s-%d-%d" % (won, sign, drawn, lost) if theme.mono else ""
        if is_about_help:
            score = "%d of %d" % (min(helped[level - 1], won), won)
        label = "Level %d" if theme.width("Level 0 " + score) <= theme.room else "Lv %d"
        theme.text(label % level, theme.margin, y, colour)
        theme.text(score, theme.margin + theme.room - theme.width(score), y, colour)
        if not score:
            _draw_columns(theme, (str(won) + sign, str(drawn), str(lost)), y, (colour,) * 3)
        if not theme.mono:
            _draw_bar(theme, counts, y + theme.font.height + 1)
        y += pitch
    if any(helped) and not (theme.mono or is_about_help):
        theme.text("* Some with help: see next", theme.margin, y, DIM)


def _draw_columns(theme: "Theme", texts: "Sequence[str]", y: int, colours: "Sequence[int]") -> None:
    for column, text in enumerate(texts):
        theme.centre(
            text, theme.margin + theme.room * (5 + 2 * column) // 10 - 2, y, colours[column]
        )


def _draw_bar(theme: "Theme", counts: list[int], y: int) -> None:
    height, so_far, left = theme.margin - 2, 0, 0
    theme.canvas.fill_rect(theme.margin, y, theme.room, height, PANEL)
    for count, colour in zip(counts, _COLOURS):
        so_far += count
        right = theme.room * so_far // max(sum(counts), 1)
        theme.canvas.fill_rect(theme.margin + left, y, right - left, height, colour)
        left = right
