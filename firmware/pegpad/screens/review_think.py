"""Judges a game for its review, and grows the graph. A or B breaks it off."""

from pegpad.coach.judge import DEEP, QUICK
from pegpad.coach.judging import judge_turns
from pegpad.coach.watch import consult
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.app import App
    from pegpad.coach.judge import Judge
    from pegpad.coach.review import Review
    from pegpad.session import Session
    from pegpad.widgets.graph import Graph


def run(
    app: "App",
    session: "Session",
    back: Route,
    review: "Review",
    graph: "Graph",
    show: "Callable[[], None] | None" = None,
) -> Route:
    """`show` brings the rest of the page up to date, where there is room for its code."""

    def go_through(judge: "Judge") -> None:
        for _ in judge_turns(review, judge, QUICK, DEEP):
            graph.grow()
            (show or app.show)()

    review.go_to(review.judged, app.busy.pulse)
    consult(app, review.game, "AB", go_through)
    return Route("review", session, back, review)
