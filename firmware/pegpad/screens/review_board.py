"""A reviewed game, move by move. A fault has its reason, the better move and what follows.

Left and right step. Down and up go to the next fault and the one before. B is back to the graph.
"""

from pegpad.coach.grades import MARKS, NAMES
from pegpad.games import about
from pegpad.loader import FIRMWARE, RULES, Scope, load
from pegpad.route import Route
from pegpad.session import PERSON
from pegpad.theme import DIM, HINT, SIDE, TEXT
from pegpad.widgets.caption import Caption
from pegpad.widgets.graph import GRADE_COLOURS
from pegpad.widgets.sketch import Sketch
from pegpad.widgets.stage import Stage
from pegpad.widgets.text import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.review import Review
    from pegpad.games.contract import Mark
    from pegpad.session import Session

_ROWS = (
    ("Analyse", "", "Try other moves for both sides"),
    ("Try again", "", "Play on from before this move"),
)


def run(app: "App", session: "Session", back: Route, review: "Review", turn: int) -> Route:
    page = _Page(app, session, review)
    is_covered = page.show(turn)
    while True:
        key = page.stage.key()
        if key in "AB" and is_covered:
            is_covered = False
            continue
        faults = review.faults(session.own_side()) or review.faults()
        later = [fault for fault in faults if fault > turn]
        if key == "B" or (key == "D" and not later and review.judged < review.length):
            return Route("review", session, back, review)
        if key == "A":
            choice = _ask(app, turn)
            review.go_to(turn - 1)
            if choice == 1:
                return _try_again(session)
            if choice == 0:
                here = Route("review_board", session, back, review, turn)
                return Route("explore", session, here, review)
        elif key in "LR":
            turn = (turn - (2 if key == "L" else 0)) % review.length + 1
        elif key == "D" and faults:
            turn = (later + faults)[0]
        elif key == "U" and faults:
            turn = (faults + [fault for fault in faults if fault < turn])[-1]
        is_covered = page.show(turn)


def _ask(app: "App", turn: int) -> int:
    with Scope(FIRMWARE):
        from pegpad.widgets.menu import choose

        return choose(app, "Move %d" % turn, _ROWS)


def _try_again(session: "Session") -> Route:
    """As a new game, in which a person has the move."""
    game = session.game
    # A record may have gone on past its end.
    while game.result():
        game.undo()
    if session.level() != PERSON:
        level, side = session.level(), game.side()
        seats = range(game.seats)
        session.players = bytes([level * (seat % game.sides + 1 != side) for seat in seats])
    session.branch()
    return Route("play", session)


class _Page:
    def __init__(self, app: "App", session: "Session", review: "Review") -> None:
        self._app, self._review, self._own = app, review, session.own_side()
        self._caption = Caption(app.theme)
        self.stage = Stage(app, session.game, self._own or 1, self._caption.height)

    def show(self, turn: int) -> bool:
        """The position after this turn. True if words lie over the board."""
        review, stage, game = self._review, self.stage, self._review.game
        review.go_to(turn - 1, self._app.busy.pulse)
        played, side, grade = review.next_turn(), game.side(), review.grade(turn)
        why, marks = self._explain(played, turn) if grade else ("", [])
        review.go_to(turn)
        move = _short(game.format(played), 12 - len(str(turn)))
        title = "%d. %s%s" % (turn, move, MARKS[grade])
        is_judged = bool(review.movers[turn])
        chance = "%d%%" % review.chances[turn] if is_judged else ""
        stage.status(title, str(turn)[-3:], side, chance)
        stage.view.sync()
        Sketch(stage.view, marks)
        stage.draw()
        if grade:
            turns = [_short(game.format(each), 7) for each in review.noted(turn)]
            best = "Best %s: %d%%" % (turns[0], review.best_chances[turn])
            name = "Turning point" if turn == review.turning_point(self._own) else NAMES[grade]
            lines = [name + ". " + best, why, "Now " + " ".join(turns[1:]) if turns[1:] else ""]
        else:
            lines = [
                self._outlook(turn) if is_judged else "Not looked at",
                "",
                "Down: next mistake   A: analyse",
            ]
        if self._caption.height:
            self._write(lines, grade, side * is_judged, review.chances[turn])
        elif grade:
            stage.say("%s %s\n%s" % (title, chance, why if turns[0] in why else why + ". " + best))
        return bool(grade) and not self._caption.height

    def _explain(self, played: list[int], turn: int) -> "tuple[str, list[Mark]]":
        """The better move, the line with its moves numbered, and then the reason."""
        game, noted = self._review.game, self._review.noted(turn)
        with Scope(RULES), Scope(FIRMWARE):
            from pegpad.coach.faults import explain

            why, shown = explain(load("games.%s.reasons" % game.family), game, played, noted)
        marks: list[Mark] = []
        for number, each in enumerate(noted):
            ends = about(game.family).ends(game, each)
            colour = SIDE + (game.side() + number - 1) % game.sides + 1 if number else HINT
            if ends:
                marks.append((colour, ends[0], ends[1], str(number or ">")))
        return why, marks + list(shown)

    def _outlook(self, turn: int) -> str:
        review, theme = self._review, self._app.theme
        side, chance = review.movers[turn], review.chances[turn]
        if review.game.sides > 2:
            return "%s's chance is %d%%" % (theme.side_name(side), chance)
        if 40 < chance < 60:
            return "About even"
        name = theme.side_name(side if chance > 50 else 3 - side)
        if review.game.result():
            return name + " has won"
        return name + (" can force a win" if chance % 100 == 0 else " is ahead")

    def _write(self, lines: list[str], grade: int, side: int, chance: int) -> None:
        caption = self._caption
        caption.clear(side, chance, self._review.game.sides)
        # A long reason takes the place of the line, which is also on the board.
        lines = (lines[:1] + wrap(lines[1], caption.columns) + lines[2:])[:3]
        for number, text in enumerate(lines):
            colour = (GRADE_COLOURS[grade], TEXT, TEXT if grade else DIM)[number]
            caption.write(number, text, colour)


def _short(move: str, room: int) -> str:
    return move if len(move) <= room else move[: room - 2] + ".."
