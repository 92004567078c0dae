"""A finished game: its board, who won and by how much, and what to do next."""

from pegpad.loader import load
from pegpad.route import TITLE, Route
from pegpad.theme import ACCENT, BACK, PANEL
from pegpad.widgets.plates import name_bar, plate, stepper
from pegpad.widgets.podium import Podium
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session
    from pegpad.widgets.view import Area


def run(app: "App", session: "Session", is_new: bool = False) -> Route:
    """Only an end that `is_new` has a fanfare."""
    rows, index = _rows(session), 0
    theme, winner = app.theme, session.winner()
    # Those of the last view are the wrong size.
    theme.shapes.clear()
    choices = _Choices(app, rows)
    podium = Podium(app, session, choices.top)
    app.hurry()
    theme.clear()
    choices.draw(index)
    podium.draw()
    # The view shows what won, but a small heap has no room for it beside the rest.
    if app.is_cramped or not podium.suits_view or not _draw_view(app, session, podium.board):
        _draw_miniature(app, session, podium.board)
    if is_new and winner and session.own_side() in (0, winner):
        from pegpad.widgets.confetti import throw

        throw(app, podium.spare)
    podium.draw_standings()
    while True:
        key = app.key()
        if key in "AB":
            return (
                _follow(session, rows[index][0]) if key == "A" else Route("last_position", session)
            )
        index = (index + (key in "DR") - (key in "UL")) % len(rows)
        choices.draw(index)


def _draw_view(app: "App", session: "Session", area: "Area") -> bool:
    """False, with nothing drawn, if the board would not fit whole."""
    views = load("games.%s.view" % session.game.family)
    view = views.create(app.theme, session.game, area, session.viewer())
    if not view.scrolls:
        view.sync()
        view.honour(session.winner())
        view.draw()
    return not view.scrolls


def _draw_miniature(app: "App", session: "Session", area: "Area") -> None:
    from pegpad.widgets.art import draw_board

    game, (x, y, width, height) = session.game, area
    size = min(width, height) - app.theme.margin // 2 * 2
    square = (
        area if app.theme.mono else (x + (width - size) // 2, y + (height - size) // 2, size, size)
    )
    moves = memoryview(game.history)[: game.moves_made]
    draw_board(app.theme, square, game.spec, moves, BACK, session.viewer())


def _rows(session: "Session") -> list[tuple[str, str]]:
    rows = [
        ("Play again", "The same game and players"),
        ("Review", "Find the mistakes"),
        ("Step through", "Replay it move by move"),
        ("Undo", "Take back the end, play on"),
        ("New game", "Change level or options"),
        ("Main menu", "It is kept in Saved games"),
    ]
    if not session.can_undo():
        del rows[3]
    if not session.game.ply:
        del rows[1:3]
    winner, level = session.winner(), max(_opponents(session))
    if winner and winner == session.own_side() and 0 < level < LEVELS and not session.rival():
        rows.insert(0, ("Next level", "Take on level %d" % (level + 1)))
    return rows


def _follow(session: "Session", choice: str) -> Route:
    family, spec = session.game.family, session.game.spec
    if choice == "Undo":
        if session.rival() and session.resigned == 2:
            # It would only resign again, so the move before goes too.
            session.undo()
        session.undo()
        return Route("play", session)
    if choice == "Next level":
        rises = [bool(level) for level in _opponents(session)]
        players = bytes([level + rise for level, rise in zip(session.players, rises)])
        return Route("next_level", family, spec, players)
    routes = {
        "Play again": Route("start", family, spec, session.players, session.rival()),
        "Review": Route("review", session, Route("ending", session)),
        "Step through": Route("replay", session),
        "New game": Route("setup", family),
    }
    return routes.get(choice, TITLE)


def _opponents(session: "Session") -> list[int]:
    """Each seat's level, but 0 for those of the people's side."""
    sides, own = session.game.sides, session.own_side()
    return [level * (seat % sides + 1 != own) for seat, level in enumerate(session.players)]


class _Choices:
    """A row of icons over the name of the chosen one; in one colour, only that name."""

    def __init__(self, app: "App", rows: list[tuple[str, str]]) -> None:
        self._theme = theme = app.theme
        self._rows, self._shown = rows, -1
        self._bar = theme.line + theme.margin // 2 + 1
        self.top = theme.canvas.height - theme.font.height - 3
        if not theme.mono:
            from pegpad.widgets.icons import Icons

            self._icons = Icons(theme, theme.margin > 4)
            self.top = theme.canvas.height - 2 * self._bar - 2

    def draw(self, index: int) -> None:
        theme, rows = self._theme, self._rows
        if theme.mono:
            stepper(theme, rows[index][0])
            return
        canvas, size, bar = theme.canvas, self._icons.size, self._bar
        pitch = canvas.width // len(rows)
        if self._shown < 0:
            canvas.fill_rect(0, self.top, canvas.width, bar + 2, PANEL)
        for each in range(len(rows)) if self._shown < 0 else (self._shown, index):
            x = (canvas.width % pitch) // 2 + each * pitch
            plate(
                theme,
                x + 2,
                self.top + 1,
                pitch - 4,
                bar,
                ACCENT if each == index else PANEL,
                PANEL,
            )
            x, y = x + (pitch - size) // 2, self.top + 1 + (bar - size) // 2
            self._icons.draw(rows[each][0], x, y, BACK if each == index else -1)
        self._shown = index
        name_bar(theme, canvas.height - bar, bar, rows[index][0], rows[index][1])
