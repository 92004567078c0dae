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
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.review import Review
    from pegpad.games.contract import Mark
    from pegpad.session import Session

_ROWS = (
    ("Analyse", "", "Try other moves for both sides"),
    ("Try again", "", "Play on from your turn before this"),
)


def run(app: "App", session: "Session", back: Route, review: "Review", turn: int) -> Route:
    page = _Page(app, session, review)
    page.show(turn)
    while True:
        key = app.key()
        faults = review.faults(session.own_side()) or review.faults()
        later = [fault for fault in faults if fault > turn]
        if key == "B" or (key == "D" and not later and review.judged < review.length):
            return Route("review", session, back, review)
        if key == "A" and page.is_covered:
            page.uncover()
            continue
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
        page.show(turn)


def _ask(app: "App", turn: int) -> int:
    with Scope(FIRMWARE):
        from pegpad.widgets.menu import choose

        return choose(app, "Move %d" % turn, _ROWS)


def _try_again(session: "Session") -> Route:
    """As a new game, from a person's turn. Among computers, a person takes the side to move."""
    game = session.game
    has_people = min(session.players) == PERSON
    # A record may have gone on past its end.
    while game.result() or (has_people and game.ply and session.level() != PERSON):
        game.undo()
    if not has_people:
        seats = enumerate(session.players)
        session.players = bytes(
            [level * (seat % game.sides + 1 != game.side()) for seat, level in seats]
        )
    session.branch()
    return Route("play", session)


class _Page:
    """In one colour, the words on a fault cover the board until A is pressed."""

    def __init__(self, app: "App", session: "Session", review: "Review") -> None:
        self._app, self._review, self._own = app, review, session.own_side()
        self._caption = Caption(app.theme)
        self._stage = Stage(app, session.game, session.viewer(), self._caption.height, session)
        self.is_covered = False

    def show(self, turn: int) -> None:
        """The position after this turn."""
        review, stage, game = self._review, self._stage, self._review.game
        review.go_to(turn - 1, self._app.busy.pulse)
        played, side, grade = review.next_turn(), game.side(), review.grade(turn)
        why, marks = self._explain(turn) if grade else ("", [])
        review.go_to(turn)
        title = "%d. %s%s" % (turn, _short(game.format(played), 12 - len(str(turn))), MARKS[grade])
        chance = "%d%%" % review.chance(turn) if review.movers[turn] else ""
        stage.status(title, str(turn)[-3:], side, chance)
        stage.view.sync()
        Sketch(stage.view, marks)
        best = follows = ""
        if grade:
            turns = [_short(game.format(each), 7) for each in review.noted(turn)]
            best = "Best %s: %d%%" % (turns[0], review.best_chances[turn])
            follows = " ".join(["Now"] + turns[1:]) if turns[1:] else ""
        self.is_covered = bool(grade) and not self._caption.height
        name = "Turning point" if turn == review.turning_point(self._own) else NAMES[grade]
        if self.is_covered:
            self._cover(title, chance, [why, best, follows, name, "A: board"])
            return
        self.uncover()
        if grade and self._caption.height:
            self._write(turn, [name + ". " + best, why, follows])
        elif self._caption.height:
            has_more = review.faults() or review.judged < review.length
            keys = "Down: next mistake   " * bool(has_more) + "A: analyse"
            self._write(turn, [self._outlook(turn), "", keys])

    def uncover(self) -> None:
        self.is_covered = False
        self._stage.draw()

    def _explain(self, turn: int) -> "tuple[str, list[Mark]]":
        """The better move, the line with its moves numbered, and then the reason."""
        game, noted = self._review.game, self._review.noted(turn)
        with Scope(RULES), Scope(FIRMWARE):
            from pegpad.coach.faults import explain

            why, shown = explain(load("games.%s.reasons" % game.family), self._review, turn)
        marks: list[Mark] = []
        sides = game.racing()
        for number, each in enumerate(noted):
            ends = about(game.family).ends(game, each)
            colour = SIDE + sides[number % len(sides)] if number else HINT
            if ends:
                marks.append((colour, ends[0], ends[1], str(number or ">")))
        # In one colour there is no telling so many apart.
        return why, marks[:2] if self._app.theme.mono else marks + list(shown)

    def _outlook(self, turn: int) -> str:
        review, theme = self._review, self._app.theme
        side, chance = review.movers[turn], review.chance(turn)
        if not side:
            return "Not looked at"
        if review.game.passed_over:
            return "%s next home: %d%%" % (theme.side_name(side), chance)
        if review.game.sides > 2:
            return "%s's chance is %d%%" % (theme.side_name(side), chance)
        if 40 < chance < 60:
            return "About even"
        name = theme.side_name(side if chance > 50 else 3 - side)
        if review.game.result():
            return name + " has won"
        return name + (" can force a win" if chance % 100 == 0 else " is ahead")

    def _write(self, turn: int, lines: list[str]) -> None:
        caption, review = self._caption, self._review
        grade = review.grade(turn)
        caption.clear(review.movers[turn], review.chance(turn), review.game.sides)
        # A long reason takes the place of the line, which is also on the board.
        lines = (
            lines[:1] + self._app.theme.wrap(lines[1], caption.room, caption.font) + lines[2:]
        )[:3]
        for number, text in enumerate(lines):
            caption.write(
                number, text, (GRADE_COLOURS[grade], TEXT, TEXT if grade else DIM)[number]
            )

    def _cover(self, title: str, chance: str, paragraphs: list[str]) -> None:
        theme = self._app.theme
        y = heading(theme, title, chance)
        fit = (theme.canvas.height - y - theme.font.height) // theme.line + 1
        # Where there is no room, the grade's name goes first, since the title has its mark.
        while len(theme.wrap("\n".join(paragraphs))) > fit:
            paragraphs.pop(min(3, len(paragraphs) - 1))
        for line in theme.wrap("\n".join(paragraphs)):
            theme.text(line, theme.margin, y)
            y += theme.line


def _short(move: str, room: int) -> str:
    return move if len(move) <= room else move[: room - 2] + ".."
