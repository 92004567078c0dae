"""The bytes of a saved game and of the settings. docs/saves.md describes them.

Both start with a sealed header. A game goes on with one entry for each move and one for its end,
each with a checksum of all that came before it, so any damage shows where it begins.
"""

import struct

from pegpad_games.game import DRAW
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from pegpad.session import Session

FORMAT = const(1)
ENTRY_SIZE = const(4)
# Laid over the checksum of the last entry, to tell it from a move.
END_MARK = const(0xA5A5)
PREFIX_SIZE = const(8)
MAGIC = b"PGPD"


def checksum(values: "Iterable[int]", check: int = 1) -> int:
    for value in values:
        check = (check * 251 + value + 1) % 65521
    return check


def is_newer(data: bytes) -> bool:
    """The version comes with its complement, so that damage is not taken for a later release."""
    return data[:4] == MAGIC and len(data) > 5 and data[4] > FORMAT and data[4] + data[5] == 0xFF


def seal(body: bytes) -> bytes:
    data = MAGIC + struct.pack("<BBH", FORMAT, 0xFF - FORMAT, len(body)) + body
    return data + struct.pack("<H", checksum(data))


def unseal(data: bytes) -> bytes | None:
    """The body of the header that `data` starts with, if that is sound."""
    body = data[PREFIX_SIZE : PREFIX_SIZE + int.from_bytes(data[6:PREFIX_SIZE], "little")]
    return body if data.startswith(seal(body)) else None


def game_header(session: "Session") -> bytes:
    text = "\n".join([session.game.spec] + list(session.names))
    seats = len(session.players)
    return seal(struct.pack("<IB", session.seed, seats) + session.players + text.encode())


def game_entries(session: "Session", first: int, check: int) -> tuple[bytes, int]:
    """The moves from `first` on and the end, and the checksum after the last move."""
    game = session.game
    data = bytearray(ENTRY_SIZE * (game.moves_made - first + 1))
    for index in range(first, game.moves_made):
        move = game.history[index]
        check = checksum((move,), check)
        struct.pack_into("<HH", data, ENTRY_SIZE * (index - first), move, check)
    ending = (DRAW if session.agreed_draw else session.resigned) << 8 | session.result()
    end_check = checksum((ending,), check) ^ END_MARK
    struct.pack_into("<HH", data, len(data) - ENTRY_SIZE, ending, end_check)
    return bytes(data), check


def header_check(header: bytes) -> int:
    return header[-2] | header[-1] << 8


def encode_game(session: "Session") -> bytes:
    header = game_header(session)
    return header + game_entries(session, 0, header_check(header))[0]


def encode_settings(values: dict[str, str]) -> bytes:
    """A header with their number, then a line for each, so that damage costs only that line."""
    lines = [("%s=%s" % item).encode() for item in sorted(values.items())]
    checked = [("\n%04x" % checksum(line)).encode() + line for line in lines]
    return seal(struct.pack("<H", len(lines))) + b"".join(checked)


def decode_settings(data: bytes) -> tuple[dict[str, str], bool]:
    """Every sound value, and whether that is all of them."""
    values = {}
    for line in data.split(b"\n"):
        if b"=" in line and line[:4] == ("%04x" % checksum(line[4:])).encode():
            try:
                name, value = line[4:].decode().split("=", 1)
            except UnicodeError:
                continue
            values[name] = value
    return values, unseal(data) == struct.pack("<H", len(values))
