"""One of the player's own blunders as a puzzle. A poor move gets its reply, and is taken back."""

from pegpad.games import about
from pegpad.route import Route
from pegpad.theme import ACCENT, WARNING
from pegpad.turns import GIVE_UP_TURN, GO_ON, Turns
from pegpad.widgets.sketch import Sketch
from pegpad.widgets.stage import Stage
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.retry import Retry
    from pegpad.session import Session

# Long enough to see the board before a reply changes it, or a text covers it.
_LINGER_MS = const(400)


def run(app: "App", session: "Session", retry: "Retry") -> Route:
    """The judge's screen comes back here with its verdict on `retry.tried`."""
    attempt = _Attempt(Stage(app, session.game, session.game.side()), retry)
    if retry.tried and attempt.show_verdict():
        return attempt.route
    turn = attempt.set_task()
    if not turn:
        return attempt.route
    retry.tried, retry.is_good = turn, turn == retry.best
    return Route("blunder" if retry.is_good else "blunder_think", session, retry)


class _Attempt(Turns):
    title = "Your blunder"

    def __init__(self, stage: Stage, retry: "Retry") -> None:
        super().__init__(stage)
        self._retry = retry
        self.route = Route("puzzles", -1)
        stage.status("Find a better move", "??", stage.game.side())
        stage.draw()

    def set_task(self) -> "list[int] | None":
        stage, game, played = self.stage, self.stage.game, self._retry.played
        stage.begin_turn()
        ends = about(game.family).ends(game, played)
        if ends:
            Sketch(stage.view, [(WARNING, ends[0], ends[1], ">")])
            stage.view.draw()
        if not self._retry.tried:
            stage.say("You played %s. Do better!" % game.format(played)[:16])
        turn = self.ask()
        if turn:
            stage.status("Let me see...", "...", game.side())
            self.app.show()
        return turn

    def show_verdict(self) -> bool:
        """True if it is solved."""
        app, stage, retry = self.app, self.stage, self._retry
        game, ply = stage.game, stage.game.ply
        for turn in [retry.tried] + [retry.reply] * (bool(retry.reply) and not retry.is_good):
            game.play(turn)
            stage.animate(turn)
            app.show()
            app.board.pause(_LINGER_MS)
        app.sound("win" if retry.is_good else "refuse")
        if retry.is_good:
            stage.say(
                "That's it! A: next" if retry.tried == retry.best else "Good too! A: next", ACCENT
            )
        else:
            stage.say("Not good enough. Try again.", WARNING)
        key = app.key()
        game.undo_to(ply)
        if retry.is_good:
            self.route = Route("blunders", True, key != "B")
        else:
            stage.sync()
        return retry.is_good

    def rows(self, hint: list[str], actions: list[str]) -> list[str]:
        return ["Go on"] + hint + actions + ["Skip it", "Puzzle list"]

    def chose(self, label: str) -> int:
        if label == "Skip it":
            self.route = Route("blunders", False)
        return GIVE_UP_TURN

    def hint(self) -> int:
        self.stage.hint(self._retry.best)
        return GO_ON
