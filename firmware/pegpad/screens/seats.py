"""Any seat of a game in play changes hands or level."""

from pegpad.route import Route
from pegpad.seating import has_begun, reseat
from pegpad.widgets.menu import Menu
from pegpad.widgets.text import heading
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session

# After the levels, on the seat that it has: the game's own opponent.
_RIVAL = LEVELS + 1
_KEYS = "Left/right: change\nA: play on"
_LEFT_OUT = "This game will not count in Results"


def run(app: "App", session: "Session") -> Route:
    """It opens on the seat to move. A and B both go back to the game, with what is shown."""
    game, rival = session.game, session.rival()
    before = list(session.players)
    if rival:
        before[1] = _RIVAL
    levels = before[:]
    seats = [seat for seat in range(game.seats) if seat + 1 not in game.passed_over]
    menu = Menu(
        app,
        [_row(app, session, seat, levels[seat], False) for seat in seats],
        heading(app.theme, "Players"),
        seats.index(game.seat() - 1),
    )
    menu.draw()
    while True:
        key = menu.wait()
        if key in "AB":
            break
        if key in "LR":
            seat = seats[menu.index]
            choices = max(before[seat], LEVELS) + 1
            levels[seat] = (levels[seat] + (1 if key == "R" else -1)) % choices
            menu.rows = [_row(app, session, at, levels[at], levels != before) for at in seats]
            menu.redraw_choice()
    if levels != before:
        if rival and levels[1] != _RIVAL:
            session.names = ()
        reseat(session, bytes([1 if level == _RIVAL else level for level in levels]))
        app.saves.save(session, app.busy.pulse)
        app.saves.flush()
    return Route("play", session)


def _row(
    app: "App", session: "Session", seat: int, level: int, is_changed: bool
) -> "tuple[str, str, str, int]":
    game = session.game
    label = app.theme.side_name(seat % game.sides + 1)
    if game.seats > game.sides:
        label += " %d" % (seat + 1)
    value = session.rival() if level == _RIVAL else "Level %d" % level if level else "Person"
    return (
        label,
        "<%s>" % value,
        _LEFT_OUT if is_changed and has_begun(session) else _KEYS,
        seat % game.sides + 1,
    )
