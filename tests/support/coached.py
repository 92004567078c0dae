"""Games for the coach to look at, and ways to have it look."""

from contextlib import suppress

from pegpad.coach.judging import judge_turns
from pegpad.coach.review import Review
from pegpad.loader import load
from pegpad.session import Session

# In OctoPawn, side 1 opens well and throws the game away with its third move.
THROWN = "a1a2 b4b3 a2a3 b3b2 d1d2 b2c1"


class Patient:
    def begin(self):
        pass

    def is_late(self):
        return False


def session_after(spec, turns, players=b"\0\3"):
    session = Session(spec, players)
    for text in turns.split():
        session.play(session.game.parse(text))
    return session


def reviewed(session, watch=None, skipped=0):
    game, result = session.game, session.result()
    review = Review(game, result * (result <= game.sides), range(1, game.sides + 1))
    review.judged = skipped
    judge = load(f"games.{game.family}.judge").create(game, None, watch or Patient())
    while review.judged < review.length:
        with suppress(InterruptedError):
            for _ in judge_turns(review, judge, 2, 2):
                pass
    return review


def follow(app, route, *ends):
    """From screen to screen until one of these, whose route it returns."""
    while route.screen not in ends:
        route = app.call(route.screen, *route.arguments)
    return route
