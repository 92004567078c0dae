"""What a pawn's move does. docs/coach.md defines each phrase."""

from pegpad.theme import HINT, WARNING
from pegpad_games.pawns.layout import ORIGIN_SHIFT, TARGET_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.contract import Mark, Reason
    from pegpad_games.pawns.rules import Pawns

BETTER = "keeps a better position"


def reason(game: "Pawns", turn: "Sequence[int]") -> "Reason":
    origin, target = turn[0] >> ORIGIN_SHIFT, turn[0] & TARGET_MASK
    side, before = game.side(), bytes(game.board)
    hunters = _aiming_at(game, origin, 3 - side)
    is_answer = any(_takes_on(game, move, target) for move in game.last_turn())
    game.make(turn[0])
    taken = [at for at, pawn in enumerate(before) if pawn == 3 - side != game.board[at]]
    escaped: list[Mark] = [(WARNING, at, origin, ">") for at in hunters]
    found = _describe(game, target, taken, escaped, is_answer)
    game.unmake()
    return found


def _describe(
    game: "Pawns", pawn: int, taken: list[int], escaped: "list[Mark]", is_answer: bool
) -> "Reason":
    """With the move made. `escaped` shows the captures that it has stepped away from."""
    side = game.board[pawn]
    rival, steps, ahead = 3 - side, _steps(game, pawn, side), _forward(game, side)
    if not steps:
        return 9, "Reaches the far rank", [(HINT, pawn, pawn, "")]
    if game.result():
        return 9, "Leaves them no move", _rings(_pawns(game, rival))
    takers: list[Mark] = [(WARNING, at, pawn, ">") for at in _takers(game, pawn)]
    way: list[Mark] = [(HINT, pawn, pawn + steps * ahead, ">")]
    is_free = not takers and _is_passed(game, pawn, side)
    # A pawn that is further on could be taken by one that then stands in this one's way.
    is_first = steps == min([_steps(game, at, side) for at in _pawns(game, side)])
    if (
        is_free
        and is_first
        and steps < min([_steps(game, at, rival) for at in _pawns(game, rival)])
    ):
        return 8, "Wins the race", way
    if taken:
        if _steps(game, taken[0], rival) == 1:
            return 7, "Takes a pawn in time", _rings(taken)
        if is_answer:
            return 5, "Takes back a pawn", _rings(taken) + takers
        if takers:
            return 4, "Trades pawns", _rings(taken) + takers
        return 6, "Takes a free pawn", _rings(taken)
    if is_free:
        return 5, "Runs a passed pawn", way
    if takers:
        # One that takes en passant stands beside the pawn, and lands behind it.
        landings = {pawn - ahead * (abs(mark[1] - pawn) == 1) for mark in takers}
        guards = [_guards(game, at, side) for at in landings]
        if all(guards):
            return 2, "Offers a trade", takers + [mark for marks in guards for mark in marks]
        return 3, "Offers a pawn", takers
    if escaped:
        return 4, "Escapes a capture", escaped
    for friend in _aimed_at(game, pawn, side):
        if game.board[friend] == side:
            hunters: list[Mark] = [(WARNING, at, friend, ">") for at in _takers(game, friend)]
            text = "Defends a pawn" if hunters else "Backs up a pawn"
            return 4 if hunters else 2, text, hunters + [(HINT, pawn, friend, "")]
    if game.board[pawn + ahead] == rival:
        return 2, "Blocks a pawn", _rings([pawn + ahead])
    return 1, "Stays out of reach", _guards(game, pawn, side)


def _takes_on(game: "Pawns", move: int, square: int) -> bool:
    return move & TARGET_MASK == square and (square - (move >> ORIGIN_SHIFT)) % game.size > 0


def _guards(game: "Pawns", square: int, side: int) -> "list[Mark]":
    return [(HINT, at, square, "") for at in _aiming_at(game, square, side)]


def _rings(squares: list[int]) -> "list[Mark]":
    return [(WARNING, at, at, "") for at in squares]


def _pawns(game: "Pawns", side: int) -> list[int]:
    return [at for at, pawn in enumerate(game.board) if pawn == side]


def _forward(game: "Pawns", side: int) -> int:
    return game.size if side == 1 else -game.size


def _steps(game: "Pawns", square: int, side: int) -> int:
    """The fewest moves from here to the far rank."""
    rank = square // game.size
    # The double step.
    return min(game.size - 1 - rank if side == 1 else rank, 5)


def _aimed_at(game: "Pawns", square: int, side: int) -> list[int]:
    """The squares on which a pawn here captures."""
    ahead, file = square + _forward(game, side), square % game.size
    beside = [ahead + step for step in (-1, 1) if 0 <= file + step < game.size]
    return beside if 0 <= ahead < len(game.board) else []


def _aiming_at(game: "Pawns", square: int, side: int) -> list[int]:
    return [at for at in _aimed_at(game, square, 3 - side) if game.board[at] == side]


def _takers(game: "Pawns", square: int) -> list[int]:
    """The pawns of the side to move that can take the one here, en passant too."""
    found = []
    for origin in _pawns(game, game.side()):
        for target in game.targets(origin):
            victim = target if game.board[target] else target - _forward(game, game.side())
            if (target - origin) % game.size and victim == square:
                found.append(origin)
    return found


def _is_passed(game: "Pawns", square: int, side: int) -> bool:
    """Nothing stands ahead on its file, and none of the other side's on the files beside it."""
    for _ in range(_steps(game, square, side)):
        beside = _aiming_at(game, square, 3 - side)
        square += _forward(game, side)
        if beside or game.board[square]:
            return False
    return True
