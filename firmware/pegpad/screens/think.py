"""The computer thinks, while the panel keeps the board's picture. A is "move now"; B stops it."""

from pegpad.loader import RULES, Scope, load
from pegpad.route import Route
from pegpad.thought import DRAW_OFFER, HINT, MOVE
from pegpad_games.kernel import VIPER, const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.games.contract import Reasons
    from pegpad.session import Session
    from pegpad.thought import Thought

# An instant reply would hide the move before it.
_LEAST_MS = const(200)
# Leaves room within 5 s for the last slice of the search and for drawing the move.
_CAP_MS = const(4500)
# Without viper the cap is often reached, and a small heap then has to load the view again.
_RELOADING_MS = const(700)
# In quarters of a second.
_REMINDER_PHASE = const(6)


def run(app: "App", session: "Session", thought: "Thought") -> Route:
    board = app.board
    start = board.ticks_ms()
    with Scope(RULES):
        _search(app, session, thought, start)
    if thought.turn and thought.purpose == HINT:
        with Scope(RULES):
            reasons: Reasons[Any] = load("games.%s.reasons" % session.game.family)
            app.busy.pulse()
            thought.reason = reasons.reason(session.game, thought.turn)
    if thought.turn and thought.purpose == MOVE:
        board.pause(max(0, _LEAST_MS - board.elapsed_ms(start)))
    return Route("play", session, thought)


def _search(app: "App", session: "Session", thought: "Thought", start: int) -> None:
    status = thought.status
    status.draw("...", "", True)
    app.show()
    search = session.game.new_search(app.workspace)
    status.draw("..", "", True)
    app.show()
    search.start(thought.level, session.seed)
    # A judgement that was cut short would call any position level.
    may_hurry = thought.purpose != DRAW_OFFER
    cap = _CAP_MS if VIPER or not app.is_cramped else _CAP_MS - _RELOADING_MS
    phase = -1
    prompt = ""
    while True:
        key = app.poll()
        elapsed = app.board.elapsed_ms(start)
        if key == "B" or (key == "A" and may_hurry) or elapsed > cap or search.step():
            break
        if elapsed >> 8 != phase:
            phase = elapsed >> 8
            is_due = may_hurry and phase >= _REMINDER_PHASE and not prompt
            prompt = "A: move now" if is_due else prompt
            status.draw("..."[: phase % 3 + 1], prompt, not is_due)
            app.show()
    status.draw("")
    # With no time to judge, the computer does not concede that the other side is level.
    thought.score = search.score() or (-1 if elapsed > cap else 0)
    thought.turn = None if key == "B" else search.best()
