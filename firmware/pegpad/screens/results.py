"""Games won, drawn and lost against each level, a page a game."""

from pegpad.theme import DIM, TEXT
from pegpad.widgets.menu import heading
from pegpad.widgets.names import TITLES
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

_GAMES = ("octopawn", "twixt", "chinese-checkers", "hexapawn", "pawns8")


def run(app: "App") -> None:
    page = 0
    while True:
        _draw(app, page)
        key = app.key()
        if key == "B":
            return
        page = (page + (-1 if key in "LU" else 1)) % len(_GAMES)


def _draw(app: "App", page: int) -> None:
    theme, name = app.theme, _GAMES[page]
    corner = "<%d/%d>" % (page + 1, len(_GAMES))
    y = heading(theme, TITLES[name].replace("Chinese ", ""), corner) + theme.margin
    pitch = theme.line if theme.mono else theme.line * 3 // 2
    # One colour leaves no room for a row of headings, so each count carries its letter.
    layout = "L%d %4dW%4dD%4dL" if theme.mono else "Level %d %5d%6d%6d"
    if not theme.mono:
        theme.text("%13s%6s%6s" % ("Won", "Drawn", "Lost"), theme.margin, y, DIM)
        y += pitch
    for level in range(1, LEVELS + 1):
        won, drawn, lost = [min(count, 9999) for count in app.saves.results(name, level)]
        colour = TEXT if won + drawn + lost else DIM
        theme.text(layout % (level, won, drawn, lost), theme.margin, y, colour)
        y += pitch
