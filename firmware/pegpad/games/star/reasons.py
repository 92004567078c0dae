"""What a marble's move does. docs/coach.md defines each phrase."""

from pegpad.theme import HINT, WARNING
from pegpad_games.kernel import const
from pegpad_games.star.layout import CELLS, PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.contract import Mark, Reason
    from pegpad_games.star.rules import Star

# A ladder gains this many steps or more, so it has at least two hops.
_LADDER = const(4)
_WINS = const(99)

BETTER = "gains in the race"


def reason(game: "Star", turn: "Sequence[int]") -> "Reason":
    """A reason weighs about as many steps as it is worth."""
    if turn[0] == PASS:
        return 1, "Has to pass", ()
    side = game.side()
    origin, target = game.ends(turn[0])
    found = _of_the_move(game, side, game.path(origin, target))
    game.make(turn[0])
    rival, has_won = game.side(), side in game.home()
    own_gain, own_path = _longest(game, side)
    rival_gain = _longest(game, rival)[0]
    game.unmake()
    if has_won:
        return _WINS, "Fills your target", [(HINT, target, target, "")]
    if own_gain >= _LADDER and own_gain - 1 > found[0] and own_gain > _longest(game, side)[0]:
        text = "Opens a %d-hop ladder" % (len(own_path) - 1)
        found = own_gain - 1, text, _along(own_path, HINT)
    gain, path = _longest(game, rival)
    if gain >= _LADDER and gain - rival_gain >= max(2, found[0]):
        return (
            gain - rival_gain + 1,
            "Stops a %d-hop ladder" % (len(path) - 1),
            _along(path, WARNING),
        )
    return found


def _of_the_move(game: "Star", side: int, path: list[int]) -> "Reason":
    origin, target = path[0], path[-1]
    left = game.steps_left(side, origin)
    gain, marks = left - game.steps_left(side, target), _along(path, HINT)
    if gain >= _LADDER:
        return gain, "Takes a %d-hop ladder" % (len(path) - 1), marks
    if gain <= 0:
        return 1, "Steps back" if gain else "Moves aside", marks
    if game.board[CELLS + origin] == side:
        return 2, "Goes deeper home", marks
    if game.board[CELLS + target] == side:
        return 3, "Gets a marble home", marks
    if left == max([game.steps_left(side, cell) for cell in game.marbles(side)]):
        return 3, "Brings up the rear", marks + [(WARNING, origin, origin, "")]
    return min(gain, 2), "Gains %d step%s" % (gain, "s" * (gain > 1)), marks


def _longest(game: "Star", side: int) -> "tuple[int, list[int]]":
    """The most steps that a move of that side would gain now, and the holes of such a move."""
    most, ends = 0, None
    for origin in game.marbles(side):
        left = game.steps_left(side, origin)
        for target in game.landings(origin):
            gain = left - game.steps_left(side, target)
            if gain > most:
                most, ends = gain, (origin, target)
    return most, game.path(*ends) if ends else []


def _along(path: list[int], colour: int) -> "list[Mark]":
    return [(colour, path[at - 1], path[at], ">") for at in range(1, len(path))]
