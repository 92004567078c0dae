"""Reviews one game with the firmware's own coach, on MicroPython or on CPython."""

import json
import sys

from pegpad.coach.faults import explain
from pegpad.coach.judging import judge_turns
from pegpad.coach.review import Review
from pegpad.loader import load
from pegpad_games.registry import new_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class _Patient:
    def begin(self) -> None:
        pass

    def is_late(self) -> bool:
        return False


def review_game(task: "dict[str, Any]") -> "Iterator[dict[str, Any] | None]":
    """Yields None after each move, and at last the findings."""
    game = new_game(task["spec"])
    game.replaying = True
    for text in task["moves"]:
        game.play(game.parse(text))
    review = Review(game, task["winner"], range(1, game.sides + 1))
    judge = load("games.%s.judge" % game.family).create(game, None, _Patient())
    yield from judge_turns(review, judge, task["quick"], task["deep"])
    moves = [_comment(review, turn) for turn in range(1, review.length + 1)]
    yield {"moves": moves, "turning_point": review.turning_point(task["side"]) or None}


def _comment(review: Review, turn: int) -> "dict[str, Any]":
    game, grade = review.game, review.grade(turn)
    reasons = load("games.%s.reasons" % game.family)
    review.go_to(turn - 1)
    played = review.next_turn()
    noted = review.noted(turn) if grade else [played]
    if game.result():
        why = "The game was already over"
    else:
        why = explain(reasons, review, turn)[0] if grade else reasons.reason(game, played)[1]
    return {
        "side": game.side(),
        "chance": review.chance(turn),
        "best": game.format(noted[0]),
        "best_chance": review.best_chances[turn] if grade else review.chance(turn),
        "grade": grade,
        "why": why,
        "line": [game.format(each) for each in noted[1:]],
    }


if __name__ == "__main__":
    for found in review_game(json.loads(sys.stdin.readline())):
        print(json.dumps(found))
