"""Steps through a finished or pushed game, to analyse or play on from any move."""

from pegpad.coach.line import Line
from pegpad.route import BACK, Route
from pegpad.session import PERSON
from pegpad.widgets.announce import announce
from pegpad.widgets.menu import Menu
from pegpad.widgets.outcome import reason, verdict
from pegpad.widgets.stage import Stage
from pegpad.widgets.text import heading
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session

_STEPS = {"L": -1, "R": 1, "U": -10, "D": 10}
_LOOK = "Look around"
_HELP = "Left, right: step\nA: more"


def run(app: "App", session: "Session", line: Line | None = None) -> Route:
    """With a `line`, it goes on from where the game stands on that."""
    # It opened, so a later crash is not this game's fault.
    app.saves.flush()
    game, is_new = session.game, not line
    line = line or Line(game)
    stage = Stage(app, game, session.viewer(), 0, session)
    _show_place(stage, line.length)
    stage.draw()
    if is_new:
        app.pending = _tell_outcome(stage, session) or announce(stage, _HELP)
    while True:
        key = app.key()
        if key == "B":
            return Route("shelf", session.name)
        if key == "A":
            route = _ask(app, session, line, stage.view.zooms or stage.view.scrolls)
            if route and route is not BACK:
                return route
            stage.draw()
            if not route:
                _look_around(stage)
                _show_place(stage, line.length)
        elif key == "Y" and stage.view.zooms:
            stage.view.zoom()
        elif key in _STEPS:
            _step(stage, line, _STEPS[key])
            if game.ply == line.length and not app.pending:
                app.pending = _tell_outcome(stage, session)


def _look_around(stage: Stage) -> None:
    """The D-pad pans over a board that does not fit, and A shows all of it."""
    app, view = stage.app, stage.view
    stage.status("Look around", "Pan", 0)
    if view.zooms and not view.scrolls:
        view.zoom()
    app.pending = announce(stage, "Arrows: pan" + "\nA: zoom" * view.zooms)
    while True:
        key = app.key()
        if key == "B":
            return
        if key == "A" and view.zooms:
            view.zoom()
        elif key in "UDLR":
            if not view.scrolls:
                view.zoom()
            view.pan((key == "R") - (key == "L"), (key == "D") - (key == "U"))


def _tell_outcome(stage: Stage, session: "Session") -> str:
    """Returns the key that cut it short, or ""."""
    is_over = session.is_over()
    return (
        announce(stage, verdict(stage.theme, session) + reason(stage.theme, session))
        if is_over
        else ""
    )


def _step(stage: Stage, line: Line, step: int) -> None:
    """Like a cursor it wraps, so the start is one press from the end."""
    game, length = line.game, line.length
    wanted = max(0, min(game.ply + step, length))
    if wanted == game.ply:
        wanted = length - wanted
    is_next = wanted == game.ply + 1
    line.go_to(wanted, stage.app.busy.pulse)
    _show_place(stage, length)
    if is_next:
        stage.animate(game.last_turn())
    else:
        stage.sync()


def _show_place(stage: Stage, length: int) -> None:
    game = stage.game
    text = "%d/%d" % (game.ply, length)
    if game.ply:
        move = game.format(game.last_turn())
        text += " " + move if len(text + move) < 18 else ""
    mover = (game.seat_at(game.ply - 1) - 1) % game.sides + 1 if game.ply else 0
    stage.status(text, str(game.ply)[-3:], mover, "<>")


def _ask(app: "App", session: "Session", line: Line, can_look: bool) -> Route | None:
    """None is to look around."""
    game = session.game
    level = max(session.players) or 3
    top = heading(app.theme, "After move %d" % game.ply)
    menu = None
    while True:
        rows = [
            ("Play on", "<Level %d>" % level, "You take the side to move"),
            ("People play on", "", "Every seat is a person"),
            ("Analyse", "", "Try other moves for both sides"),
            ("Review", "", "Find the mistakes"),
        ]
        if game.no_opponent:
            rows[:3] = [("People play on", "", game.no_opponent)]
        if game.result():
            del rows[: 1 if game.no_opponent else 2]
        if can_look:
            rows.insert(0, (_LOOK, "", "Pan over the board, or see it whole"))
        menu = Menu(app, rows, top, menu.index if menu else 0)
        menu.draw()
        key = menu.wait()
        choice = rows[menu.index][0]
        if key == "B":
            return BACK
        if key == "A":
            break
        if key in "LR" and choice == "Play on":
            level = (level - (2 if key == "L" else 0)) % LEVELS + 1
    if choice == _LOOK:
        return None
    if choice == "Analyse":
        return Route("explore", session, Route("replay", session, line), line)
    if choice == "Review":
        line.go_to(line.length, app.busy.pulse)
        return Route("review", session, Route("replay", session, line))
    session.players = bytes(
        PERSON if choice != "Play on" or seat % game.sides + 1 == game.side() else level
        for seat in range(game.seats)
    )
    if choice == "Play on":
        session.names = ()
    session.branch()
    return Route("play", session)
