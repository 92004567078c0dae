"""A game in play: each seat moves in turn, and every change is saved."""

import sys

from pegpad.session import PERSON
from pegpad.widgets.stage import Stage, own_side
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route
    from pegpad.session import Session

# An instant reply would hide the move before it.
_LEAST_THINKING_MS = const(200)


def run(app: "App", session: "Session", may_replace: bool = False) -> "Route":
    """The pause and result screens return a route, or a string to play on."""
    game = session.game
    family = game.family
    if not may_replace and app.saves.archive.game_of(family) and not app.call("replace", family):
        return None
    app.bookmark = ""
    stage = Stage(app, game, own_side(session) or 1)
    # Twixt beside the largest frames is the peak of the heap. CircuitPython has to compile
    # the modules anew for every move, so there it is only where nothing else fits.
    is_large = family == "twixt" and app.board.canvas.height >= 200
    runtime, is_widest = sys.implementation.name, app.board.canvas.width >= 320
    stage.overlays = is_large and (
        runtime == "micropython" or (runtime == "circuitpython" and is_widest)
    )
    _show_mover(stage, session)
    stage.draw()
    was_dead = False
    while True:
        if session.level() == PERSON and not session.is_over():
            stage.begin_turn()
            # One colour has no room for a prompt beside the board, and the first ones matter.
            if app.theme.mono and stage.view.prompt():
                stage.say(stage.view.prompt())
        # Erasing flash can take 0.1 s, so a save waits until no frame is due.
        app.board.canvas.show()
        app.saves.save(session)
        if app.notify():
            stage.draw()
        answer: Route | str = ""
        if session.is_over():
            answer = app.call("result", stage, session)
        elif stage.view.offers_draw() != was_dead:
            was_dead = not was_dead
            if was_dead:
                app.call("draw_offer", stage, session)
        else:
            answer = _take_turn(stage, session)
        if answer is None or isinstance(answer, tuple):
            app.saves.flush()
            return answer
        _show_mover(stage, session)
        if answer != "moved":
            stage.sync()


def _take_turn(stage: Stage, session: "Session") -> "Route | str":
    """Play one turn and give "moved", unless the pause menu changes the game or leaves it."""
    app, level = stage.app, session.level()
    action = ""
    while True:
        start = app.board.ticks_ms()
        turn = stage.ask(action) if level == PERSON else stage.think(level, session.seed) or "B"
        if not isinstance(turn, str):
            if level != PERSON:
                app.board.pause(max(0, _LEAST_THINKING_MS - app.board.elapsed_ms(start)))
            session.play(turn)
            try:
                stage.animate(turn)
            except BaseException:
                app.saves.save(session)
                raise
            return "moved"
        answer = "Hint" if turn == "X" else app.call("pause", stage, session)
        if answer == "changed" or not isinstance(answer, str):
            return answer
        if turn != "X":
            stage.draw()
        action = answer
        if answer == "Hint":
            action = ""
            stage.hint(session.seed)


def _show_mover(stage: Stage, session: "Session") -> None:
    game, level = session.game, session.level()
    side = game.side()
    if session.is_over():
        stage.status("", "", 0)
    elif level:
        stage.status("Level %d thinks" % level, "CPU", side)
    elif list(session.players).count(PERSON) == 1:
        stage.status("Your move", "YOU", side)
    else:
        name = stage.theme.side_name(side)
        text = (
            name + " to move" if game.seats == game.sides else "%s, seat %d" % (name, game.seat())
        )
        stage.status(text, "P%d" % game.seat(), side)
