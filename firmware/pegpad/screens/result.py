"""The last move of a game has its moment on the whole board, and then comes the ending."""

from pegpad.route import Route
from pegpad.widgets.outcome import verdict
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.session import Session
    from pegpad.widgets.stage import Stage

_LINGER_MS = const(480)
_LOOK_EVERY_MS = const(40)


def run(app: "App", stage: "Stage", session: "Session") -> Route:
    winner, own = session.winner(), session.own_side()
    if winner:
        short = "YOU" if winner == own else "CPU" if own else "P%d" % winner
    else:
        short = "END" if session.resigned else "TIE"
    app.sound("good" if not winner else "lose" if own and own != winner else "win")
    if stage.view.honour(winner):
        stage.draw()
    stage.status(verdict(app.theme, session), short, winner, "WIN" * (winner and app.theme.mono))
    app.show()
    for _ in range(_LINGER_MS // _LOOK_EVERY_MS):
        app.board.pause(_LOOK_EVERY_MS)
        if app.poll():
            break
    rival: Any = session.rival() and stage.view
    if rival:
        rival.show_lesson()
    return Route("ending", session, True)
