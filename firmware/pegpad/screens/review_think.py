"""Judges a game for its review, and grows the graph. A or B breaks it off."""

from pegpad.coach.judge import DEEP, QUICK
from pegpad.coach.judging import judge_turns
from pegpad.coach.watch import Interrupted, Watch
from pegpad.loader import RULES, Scope, load
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegpad.app import App
    from pegpad.coach.review import Review
    from pegpad.games.contract import JudgeModule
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
    # The last view's shapes would lie in the gap that the judge needs.
    app.theme.shapes.clear()
    review.go_to(review.judged, app.busy.pulse)
    with Scope(RULES):
        try:
            _judge(app, review, graph, show or app.show)
        except Interrupted as interruption:
            app.pending = interruption.args[0]
    return Route("review", session, back, review)


def _judge(app: "App", review: "Review", graph: "Graph", show: "Callable[[], None]") -> None:
    judges: JudgeModule[Any] = load("games.%s.judge" % review.game.family)
    judge = judges.create(review.game, app.workspace, Watch(app, "AB"))
    for _ in judge_turns(review, judge, QUICK, DEEP):
        graph.grow()
        show()
