"""A game at a glance: its graph, each side's faults and the turning point, drawn as they are found.

A opens the board, at any time.
"""

from pegpad.coach.grades import MARKS
from pegpad.loader import FIRMWARE, Scope
from pegpad.route import TITLE, Route
from pegpad.theme import ACCENT, BACK, DIM, PANEL, SIDE, TEXT
from pegpad.widgets.graph import GRADE_COLOURS, Graph
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.coach.review import Review
    from pegpad.session import Session


def run(
    app: "App", session: "Session", back: Route = TITLE, review: "Review | None" = None
) -> Route:
    """B goes `back`. With a `review`, it goes on from where that was left."""
    # The game has opened, so a later crash is not its fault.
    app.saves.flush()
    if session.game.no_opponent:
        from pegpad.widgets.pages import read

        read(app, "No review", session.game.no_opponent + ".")
        return Route("replay", session)
    if not (review or session.game.ply):
        return back
    page = _Page(app, session, review or _new_review(session))
    review = page.review
    if review.judged < review.length and app.pending not in ("A", "B"):
        page.draw_progress(has_tallies=not app.is_cramped)
        if app.is_cramped:
            return Route("review_think", session, back, review, page.graph)
        return app.call("review_think", session, back, review, page.graph, page.draw_progress)
    with Scope(FIRMWARE):
        from pegpad.coach.blunders import remember

        remember(app.saves, session, review)
    page.draw_progress()
    key = ""
    while key not in ("A", "B"):
        key = app.key()
    if key == "B":
        review.go_to(review.length, app.busy.pulse)
        return back
    faults = review.faults(page.own) + [max(review.judged, 1)]
    turn = review.turning_point(page.own) or faults[0]
    return Route("review_board", session, back, review, turn)


def _new_review(session: "Session") -> "Review":
    """Of more than two sides, only the people's turns are judged."""
    from pegpad.coach.review import Review

    game = session.game
    sides = list(range(1, game.sides + 1))
    people = [side for side in sides if not session.players[side - 1]]
    return Review(game, session.winner(), people if people and game.sides > 2 else sides)


class _Page:
    def __init__(self, app: "App", session: "Session", review: "Review") -> None:
        self._app, self.review, self.own = app, review, session.own_side()
        theme = app.theme
        # One tally for each of two sides, or one for all.
        self._tallied = (1, 2) if review.game.sides == 2 else (self.own,)
        self._top = heading(theme, "Review")
        lines = len(self._tallied) + (1 if theme.mono else 2)
        self._foot = theme.canvas.height - lines * theme.line - theme.margin + theme.mono
        gap = theme.margin // 2
        # The tallies' columns are named in another font, for which a small heap has no room.
        self._has_names = not (theme.mono or app.is_cramped)
        height = self._foot - self._top - 2 * gap
        if self._has_names:
            height -= theme.small.height + gap
        self.graph = Graph(theme, review, self._top, height)
        self.graph.draw()
        self._shown: dict[int, str] = {}
        self._faults: list[int] | None = None

    def draw_progress(self, has_tallies: bool = True) -> None:
        """Without tallies, nothing is drawn that the next turn would put out of date."""
        review, theme = self.review, self._app.theme
        is_done = review.judged == review.length
        faults = review.settled_faults()
        if has_tallies and faults != self._faults:
            self._faults = faults
            for line, side in enumerate(self._tallied):
                self._draw_tally(
                    line,
                    side,
                    [review.grade(turn) for turn in faults if side in (0, review.movers[turn])],
                )
        line, turning = len(self._tallied), review.turning_point(self.own)
        if not has_tallies:
            self._write(line, "A: see now" if theme.mono else "Looking back...", TEXT)
        elif not is_done:
            words = "%d/%d A: see now" if theme.mono else "Move %d of %d"
            self._write(line, words % (review.judged + 1, review.length), TEXT)
        elif turning:
            self._write(line, "Turned at move %d" % turning, ACCENT)
        else:
            self._write(line, "No turning point", TEXT)
        if not theme.mono:
            self._write(line + 1, "A: see the moves" if is_done else "A: see now", DIM)
        self._app.show()

    def _draw_tally(self, line: int, side: int, grades: list[int]) -> None:
        theme = self._app.theme
        canvas, y, size = (
            theme.canvas,
            self._foot + line * theme.line,
            theme.font.height * 3 // 4 | 1,
        )
        canvas.fill_rect(0, y, canvas.width, theme.line, BACK)
        if side:
            theme.piece(side, theme.margin, y, size)
        left = theme.margin + size + theme.font.height // 2
        if side and not theme.mono:
            theme.text(theme.side_name(side), left, y, SIDE + side)
            left += theme.width("Orange") + theme.font.height
        for grade, mark in enumerate(MARKS[1:], 1):
            x = left + (grade - 1) * (canvas.width - left) // 3
            count = min(grades.count(grade), 99)
            theme.text("%d %s" % (count, mark), x, y, GRADE_COLOURS[grade] if count else DIM)
            if self._has_names and not line:
                name = ("Dubious", "Mistakes", "Blunders")[grade - 1]
                theme.text(name, x, y - theme.small.height - theme.margin // 2, DIM, theme.small)

    def _write(self, line: int, text: str, colour: int) -> None:
        theme = self._app.theme
        if self._shown.get(line) != text:
            self._shown[line], y = text, self._foot + line * theme.line
            # The line that names the key is the foot of the screen.
            is_foot = colour == DIM
            height = theme.canvas.height - y if is_foot else theme.line
            theme.canvas.fill_rect(0, y, theme.canvas.width, height, PANEL if is_foot else BACK)
            theme.text(text, theme.margin, y + is_foot * (theme.margin + 2) // 2, colour)
