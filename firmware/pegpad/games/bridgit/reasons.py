"""What a bridge does. docs/coach.md defines each phrase."""

from pegpad.theme import HINT, WARNING
from pegpad_games.bridgit.layout import POSTS
from pegpad_games.bridgit.routes import COUNT_SHIFT, LONGEST, forget, need_through, shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.contract import Mark, Reason
    from pegpad_games.bridgit.rules import Bridgit

BETTER = "wins by force"


def reason(game: "Bridgit", turn: "Sequence[int]") -> "Reason":
    side, place = game.side(), turn[0]
    own_before, rival_before = _shortest(game, side)[0], _shortest(game, 3 - side)
    game.make(place)
    own, rival = _shortest(game, side), _shortest(game, 3 - side)
    game.unmake()
    if own_before == 1 and place in _shortest(game, side)[1]:
        return 9, "Joins your borders", _rings([place], HINT)
    if rival_before[0] == 1 < rival[0]:
        return 8, "Stops their win", _rings([place], WARNING)
    if own[0] == 1 < own_before and len(own[1]) > 1:
        return 7, "Threatens two wins", _rings(own[1], HINT)
    if own[0] == 1 < own_before and rival[0] > 1:
        return 6, "Threatens to win", _rings(own[1], HINT)
    if rival[0] > rival_before[0]:
        return 5, "Lengthens their way", _rings(rival_before[1], WARNING)
    if own[0] < own_before:
        return 4, "Cuts your way to %d" % own[0], _rings(own[1], HINT)
    if place in rival_before[1]:
        return 3, "Narrows their way", _rings(rival_before[1], WARNING)
    return 1, "Builds a side road", _rings([place], HINT)


def _shortest(game: "Bridgit", side: int) -> "tuple[int, list[int]]":
    """The fewest new bridges that a side needs, and the places on a way that is so short."""
    needs, board, ends = bytearray(2 * POSTS), game.board, game.ends[side - 1]
    forget(needs)
    while shorten(needs, board, ends, len(board) << COUNT_SHIFT | side):
        pass
    free = [(need_through(needs, ends, at), at) for at in range(len(board)) if not board[at]]
    least = min(free)[0] if free else LONGEST
    return least, [place for need, place in free if need == least]


def _rings(places: list[int], colour: int) -> "list[Mark]":
    # On an open board, more would ring half of it.
    return [(colour, place, place, "") for place in places[: 9 * (len(places) < 10)]]
