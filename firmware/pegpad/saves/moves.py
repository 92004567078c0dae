"""A saved game's moves as bytes: an entry for each and one for its end, each with a checksum."""

import struct

from pegpad_games.game import DRAW
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from pegpad.session import Session

ENTRY_SIZE = const(4)
# The most moves in one write. A heap that has seen many games has no block for 5,000.
PIECE = const(1250)
# Laid over the checksum of a game's last entry, to tell it from a move.
END_MARK = const(0xA5A5)
# In place of no ending: the game has had help. Older releases take it for none.
HELPED = const(0x80)


def checksum(values: "Iterable[int]", check: int = 1) -> int:
    for value in values:
        check = (check * 251 + value + 1) % 65521
    return check


def entries(
    session: "Session", first: int, check: int, header: bytes = b"", stop: int = 0xFFFF
) -> "tuple[Any, int]":
    """The moves from `first` on and the end as a save has them, and the last move's checksum.

    They come after `header` in one buffer: a long game's save has no room for a copy of itself.
    If the game goes on past move `stop`, they stop there, with no end.
    """
    game = session.game
    is_last = stop >= game.moves_made
    stop = min(stop, game.moves_made)
    data = bytearray(len(header) + ENTRY_SIZE * (stop - first + is_last))
    data[: len(header)] = header
    for index in range(first, stop):
        move = game.history[index]
        check = checksum((move,), check)
        struct.pack_into("<HH", data, len(header) + ENTRY_SIZE * (index - first), move, check)
    if is_last:
        ending = DRAW if session.agreed_draw else session.resigned or HELPED * session.helped
        if game.passed_over:
            # A game that is stopped may then be a win. No older release opens such a game.
            ending |= HELPED * session.helped
        ending = ending << 8 | session.result()
        end_check = checksum((ending,), check) ^ END_MARK
        struct.pack_into("<HH", data, len(data) - ENTRY_SIZE, ending, end_check)
    return data, check
