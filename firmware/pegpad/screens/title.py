"""The title and the main menu."""

from pegpad.fonts import wordmark
from pegpad.games import CATALOGUE, title_of
from pegpad.route import Route
from pegpad.theme import ACCENT, BOARD_LIGHT, DIM, PANEL, SIDE, TEXT, WARNING
from pegpad.widgets.menu import Menu
from pegpad.widgets.names import describe
from pegpad_games.registry import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.theme import Theme

_ENTRIES = (
    ("Lessons", "Learn a game by playing it", Route("lessons")),
    ("Puzzles", "Find the winning move", Route("puzzles")),
    ("Saved games", "Play on, replay or review", Route("shelf")),
    ("Results", "Your score against each level", Route("results")),
    ("Settings", "Sound, light and self-test", Route("settings")),
)


def run(app: "App") -> Route:
    app.notify()
    saves = app.saves
    entries: list[tuple[str, str, Route]] = []
    for name in saves.archive.games()[:1]:
        entries.append(("Continue", describe(saves.archive.summary(name)), Route("resume", name)))
    spec = _last_spec(app)
    if spec:
        entries.append(
            ("New game", title_of(spec) + " as last time", Route("start", family_of(spec)))
        )
    for family, note, games in CATALOGUE:
        entries.append((games[0][1], note, Route("setup", family)))
    entries.extend(_ENTRIES)
    if hasattr(app.board, "leave"):
        entries.append(("Quit", "Back to the handheld's menu", Route("leave")))
    rows = [(label, "", note) for label, note, _ in entries]
    labels = [row[0] for row in rows]
    index = labels.index(app.bookmark) if app.bookmark in labels else 0
    menu = Menu(app, rows, _draw_logo(app.theme, app.board.power.battery()), index)
    menu.draw()
    while menu.wait() != "A":
        pass
    label, _, route = entries[menu.index]
    app.bookmark = label
    return route


def _last_spec(app: "App") -> str:
    spec = app.saves.get("setup-" + app.saves.get("family")).split("|")[0]
    try:
        family_of(spec)
    except ValueError:
        return ""
    return spec


def _draw_logo(theme: "Theme", battery: int | None) -> int:
    """Returns the first free row."""
    canvas, font = theme.canvas, theme.font
    theme.clear()
    if theme.mono:
        height = font.height + 1
        theme.text("Pegpad", theme.margin, 0)
        for side in (1, 2, 3):
            size = font.height - 1 | 1
            theme.piece(side, theme.width("Pegpad") + 1 + side * (size + 2) - size + 1, 0, size)
    else:
        pitch = font.height * 3 // 4
        height = 5 * pitch + 1
        canvas.fill_rect(0, 0, canvas.width, height, PANEL)
        lettering = wordmark.LARGE if pitch > 8 else wordmark.SMALL
        wide, tall = lettering[0], lettering[1]
        mask = canvas.mask(lettering[2:], wide, tall)
        canvas.stamp(mask, theme.margin, (height - tall) // 2 + 1, TEXT)
        _draw_chain(theme, theme.margin + wide + pitch * 5 // 4, pitch)
        canvas.fill_rect(0, height - 1, canvas.width, 1, ACCENT)
    if battery is not None:
        _draw_battery(theme, battery)
    return height + theme.margin // 2


def _draw_chain(theme: "Theme", left: int, pitch: int) -> None:
    """Two chains of pegs."""
    canvas = theme.canvas
    dot = 1 + pitch // 10
    hole = canvas.mask(b"\xc0\xc0", dot, dot)
    columns = (canvas.width - left - pitch // 2) // pitch + 1
    for row in range(1, 5):
        canvas.stamp_row(hole, left, row * pitch, BOARD_LIGHT, columns, pitch)
    size = pitch - 2 | 1
    for side, places in ((1, ((0, 4), (1, 2), (3, 1), (5, 2))), (2, ((3, 3), (5, 4), (7, 3)))):
        points = [(left + column * pitch, row * pitch) for column, row in places]
        for (x, y), (to_x, to_y) in zip(points, points[1:]):
            for offset in range(dot):
                canvas.line(x, y + offset, to_x, to_y + offset, SIDE + side)
        for x, y in points:
            canvas.stamp(theme.shape(1, size), x - size // 2, y - size // 2, PANEL)
            theme.piece(side, x - size // 2, y - size // 2, size)


def _draw_battery(theme: "Theme", percent: int) -> None:
    canvas = theme.canvas
    height = theme.font.height // 2 + 2 | 1
    width = 2 * height
    x, y = canvas.width - width - 1 - theme.margin // 2, theme.margin // 2
    canvas.fill_rect(x - 1, y, width + 2, height + 1, theme.ground(PANEL))
    theme.frame(x, y, width, height, DIM)
    canvas.fill_rect(x + width, y + height // 3, 1, height - height // 3 * 2, DIM)
    filled = ((width - 4) * percent + 99) // 100
    canvas.fill_rect(x + 2, y + 2, filled, height - 4, WARNING if percent <= 15 else TEXT)
