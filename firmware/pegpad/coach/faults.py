"""Says what was wrong with a turn, from the reasons for the better one and for the reply."""

from pegpad.theme import WARNING
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.coach.review import Review
    from pegpad.games.contract import Mark, Reasons
    from pegpad_games.game import Game

_SLIGHT = const(2)
# A reason speaks to its mover, and that of a reply is told to the other side.
_TURNED = {"your": "their", "their": "your", "them": "you"}


def explain(
    reasons: "Reasons[Any]", review: "Review", turn_number: int
) -> "tuple[str, Sequence[Mark]]":
    """Of a turn with a grade, with the game standing before it."""
    game, played, noted = review.game, review.next_turn(), review.noted(turn_number)
    best = noted[0]
    weight, text, marks = reasons.reason(game, best)
    # A ring would pass for the better move itself.
    marks = [mark for mark in marks if mark[1] != mark[2] or mark[0] == WARNING]
    words, turn = "Misses %s, which %s", best
    if weight <= _SLIGHT or text == reasons.reason(game, played)[1]:
        # That fact would explain nothing, so say what the judge found.
        is_proved = review.best_chances[turn_number] == 100
        weight, text, marks = _SLIGHT, "wins by force" if is_proved else reasons.BETTER, []
    allowed = _of_reply(reasons, game, played, noted[1]) if len(noted) > 1 else None
    if allowed and allowed[0] >= max(weight, _SLIGHT + 1):
        # It is no fault of the turn's if the same reply would do as much after the best one.
        anyway = _of_reply(reasons, game, best, noted[1])
        if not anyway or anyway[0] < allowed[0]:
            text = " ".join([_TURNED.get(word, word) for word in allowed[1].split()])
            marks = [(WARNING,) + mark[1:] for mark in allowed[2]]
            words, turn = "Allows %s, which %s", noted[1]
    return words % (game.format(turn), text[0].lower() + text[1:]), marks


def _of_reply(
    reasons: "Reasons[Any]", game: "Game", turn: list[int], reply: list[int]
) -> "tuple[int, str, Sequence[Mark]] | None":
    """None if the reply cannot be played after that turn."""
    for move in turn:
        game.make(move)
    try:
        game.play(reply)
    except ValueError:
        return None
    else:
        game.undo()
        return reasons.reason(game, reply)
    finally:
        game.undo()
