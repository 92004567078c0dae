"""A game in play: each seat moves in turn, and every change is saved."""

from pegpad.games import about
from pegpad.loader import load
from pegpad.route import BACK, TITLE, Route
from pegpad.session import PERSON
from pegpad.thought import DRAW_OFFER, HINT, MOVE, Thought
from pegpad.turns import GIVE_UP_TURN, GO_ON, MENU_AGAIN, Turns
from pegpad.widgets.stage import Stage
from pegpad.widgets.text import heading
from pegpad_games.game import IllegalMove
from pegpad_games.kernel import const
from pegpad_games.search import LEVELS, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.app import App
    from pegpad.session import Session

_JUDGING_LEVEL = const(3)
# A score from which a hint calls the game as good as decided.
_DECIDED = const(900)


def run(app: "App", session: "Session", thought: Thought | None = None) -> Route:
    """With a `thought`, it goes on from the thinking screen, and the board is still on show."""
    app.bookmark = ""
    if app.is_cramped and not thought:
        app.saves.save(session, app.busy.pulse)
    try:
        return _Play(app, session).run(thought)
    except BaseException:
        # A crash or Ctrl-C may have come between a change and its save.
        app.saves.save(session)
        raise


class _Play(Turns):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(Stage(app, session.game, session.viewer(), 0, session))
        self._session = session
        self._about = about(session.game.family)
        if session.rival():
            self.stage.view = load("games.%s.rival" % session.game.family).create(
                self.stage, session
            )
        # Where the pause menu or the result leads. BACK is to this game.
        self._route = BACK
        # What the computer is to think about next.
        self._thought: Thought | None = None
        self._was_dead = False

    def run(self, thought: Thought | None) -> Route:
        app, stage, session = self.app, self.stage, self._session
        self._show_mover()
        if thought:
            self._was_dead = stage.view.offers_draw()
        if not thought or stage.view.scrolls:
            stage.draw()
        while self._route is BACK:
            if thought:
                self._act_on(thought)
            else:
                self._begin_turn()
            thought, self._thought = self._thought, None
            if thought and app.is_cramped:
                return Route("think", session, thought)
            if thought:
                app.call("think", session, thought)
        if self._route.screen != "play":
            app.saves.flush()
        return self._route

    def rows(self, hint: list[str], actions: list[str]) -> list[str]:
        session = self._session
        game, people = session.game, session.people()
        is_at_a_table = game.seats > 2 and list(session.players).count(PERSON) > 1
        self.app.saves.flush()
        return (
            ["Resume"]
            + actions
            + ["Undo"] * session.can_undo()
            + ["Redo"] * session.can_redo()
            + hint
            + ["Analyse", "Players"] * (not game.no_opponent)
            + ["Rules"]
            + ["Offer a draw"] * (session.level() == PERSON and self._about.OFFERS_DRAWS)
            + ["Finish now"] * bool(game.passed_over)
            + ["Leave" if is_at_a_table and not game.no_opponent else "Resign"] * bool(people)
            + ["New game", "Settings", "Main menu"]
        )

    def show_menu(self, rows: "Sequence[str]", index: int) -> int:
        from pegpad.widgets.menu import Menu

        app, board = self.app, self.app.board
        short_cuts = {self.hint_label(): "X", self.stage.view.short_cut: "Y"}
        keys = [short_cuts.get(row, "") for row in rows]
        shown = [(row, key * (key in board.buttons.names), "") for row, key in zip(rows, keys)]
        battery = board.power.battery()
        corner = "" if battery is None else "Batt %d%%" % battery
        top = heading(app.theme, "Move %d" % (self._session.game.ply + 1), corner)
        return Menu(app, shown, top, index).choose()

    def chose(self, label: str) -> int:
        app, session = self.app, self._session
        if label == "Rules":
            app.call("rules", session.game.spec)
            return MENU_AGAIN
        if label == "Settings":
            app.call("settings")
            return MENU_AGAIN
        if label in ("Resign", "Leave"):
            self._route = app.call("resign", session)
            return MENU_AGAIN if self._route is BACK else GIVE_UP_TURN
        self.stage.view.end_turn()
        if label == "Undo":
            session.undo()
        elif label == "Redo":
            session.redo()
        elif label == "Analyse":
            session.mark_helped()
            app.saves.save(session)
            self._route = Route("explore", session, Route("play", session))
        elif label == "Players":
            self._route = Route("seats", session)
        elif label == "Finish now":
            session.agree_draw()
        elif label == "Offer a draw":
            self._offer_draw()
        else:
            self._route = Route("setup", session.game.family) if label == "New game" else TITLE
        return GIVE_UP_TURN

    def hint(self) -> int:
        if self._session.game.no_opponent:
            raise IllegalMove(self._session.game.no_opponent)
        if self.stage.has_hint():
            self.stage.hint()
            return GO_ON
        self.stage.view.end_turn()
        self._thought = Thought(HINT, LEVELS, self.stage.bar)
        return GIVE_UP_TURN

    def _begin_turn(self) -> None:
        app, stage, session = self.app, self.stage, self._session
        if session.level() == PERSON and not session.is_over():
            stage.begin_turn()
            self._say_prompt()
        # Erasing flash can take 0.1 s, so a save waits until no frame is due.
        app.show()
        pulses = app.busy.pulses
        app.saves.save(session, app.busy.pulse)
        if app.notify():
            stage.draw()
        elif app.busy.pulses != pulses:
            # The sign of life lies over the status.
            self._show_mover()
            self._say_prompt()
        if session.is_over():
            self._route = app.call("result", stage, session)
            self._go_on(None)
        elif stage.view.offers_draw() != self._was_dead:
            self._was_dead = not self._was_dead
            if self._was_dead:
                app.call("draw_offer", stage, session)
            self._go_on(None)
        elif session.level() == PERSON:
            self._go_on(self.ask())
        elif session.rival() and session.game.seat() == 2:
            self._go_on(stage.view.take_turn())  # type: ignore[attr-defined]
        else:
            self._thought = Thought(MOVE, session.level(), stage.bar)

    def _say_prompt(self) -> None:
        """One colour has no room for a prompt beside the board, and the first ones matter."""
        if self.app.theme.mono and self.stage.view.prompt():
            self.stage.say(self.stage.view.prompt())

    def _act_on(self, thought: Thought) -> None:
        if thought.purpose == HINT:
            self._show_mover()
            self.stage.hint(thought.turn, thought.reason)
            if thought.reason:
                self._say_outlook(thought.reason[1], thought.score)
                self._session.mark_helped()
                self.app.saves.save(self._session)
            self._go_on(self.ask())
        elif thought.purpose == DRAW_OFFER:
            if thought.turn:
                self.app.call("draw_offer", self.stage, self._session, thought.score)
            self._go_on(None)
        elif thought.turn or self.pause() is None:
            self._go_on(thought.turn)

    def _say_outlook(self, reason: str, score: int) -> None:
        """In one colour the reason too, as the status has no room for it."""
        lines = [reason] * self.app.theme.mono
        if self._session.game.passed_over:
            # The score is then of the race for a lesser place.
            score = 0
        if abs(score) == WON:
            lines.append("A win by force" if score > 0 else "Best play beats you")
        elif abs(score) >= _DECIDED:
            lines.append("You are far " + ("ahead" if score > 0 else "behind"))
        if lines:
            self.stage.say("\n".join(lines))

    def _go_on(self, turn: "list[int] | None") -> None:
        """Play that turn. Without one, show the game afresh, since a menu may have changed it."""
        app, session = self.app, self._session
        if turn:
            placed = len(session.game.passed_over)
            session.play(turn)
            self.stage.animate(turn)
            if len(session.game.passed_over) > placed and not session.is_over():
                # The screen may wait for a press.
                app.saves.save(session)
                app.call("arrival", self.stage, session, placed)
                turn = None
        if self._route is not BACK or self._thought:
            return
        if app.is_cramped and not app.saves.only_adds(session):
            # The code that rewrites a save needs the view's room, so this screen starts afresh.
            app.show()
            self._route = Route("play", session)
            return
        self._show_mover()
        if not turn:
            self.stage.sync()

    def _offer_draw(self) -> None:
        session, stage = self._session, self.stage
        game = session.game
        if stage.view.offers_draw() or session.players[game.seat() % game.seats] == PERSON:
            self.app.call("draw_offer", stage, session)
        else:
            stage.draw()
            self._thought = Thought(DRAW_OFFER, _JUDGING_LEVEL, stage.bar)

    def _show_mover(self) -> None:
        stage, session = self.stage, self._session
        game, level = session.game, session.level()
        side = game.side()
        if session.is_over():
            stage.status("", "", 0)
        elif session.rival() and side == 2:
            stage.status(session.rival(), "CPU", side)
        elif level:
            stage.status("Level %d thinks" % level, "CPU", side)
        elif list(session.players).count(PERSON) == 1:
            stage.status("Your move", "YOU", side)
        else:
            seat = " to move" if game.seats == game.sides else ", seat %d" % game.seat()
            stage.status(stage.theme.side_name(side) + seat, "P%d" % game.seat(), side)
