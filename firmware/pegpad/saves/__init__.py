"""All that the handheld remembers. Trouble with storage becomes a notice, never an exception.

Only what every turn needs stays in memory: the settings, and adding moves to a save. The rest is
in `archive`.
"""

import struct
import sys

from pegpad import unload
from pegpad_games.game import DRAW
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from pegpad.hardware import Storage
    from pegpad.saves.archive import Archive
    from pegpad.session import Session

ENTRY_SIZE = const(4)
# The most moves in one write. A heap that has seen many games has no block for 5,000.
PIECE = const(1250)
# Laid over the checksum of a game's last entry, to tell it from a move.
END_MARK = const(0xA5A5)


class Saves:
    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.notices: list[str] = []
        self.told: list[str] = []
        self.settings: dict[str, str] = {}
        self.settings_changed = False
        # A game that was opened, and has not yet shown that it runs.
        self.on_trial = ""
        # Where the next moves go: the name, the header's size, the number of moves on file and the
        # checksum after them. It holds only for the session whose `tail` is this very tuple.
        self.tail: tuple[str, int, int, int] | None = None
        self._archive: Archive | None = None
        self.archive.read_settings()

    @property
    def archive(self) -> "Archive":
        """The stored games, results and crash log. Its code stays loaded until `release`."""
        if not self._archive:
            kept = list(sys.modules)
            from pegpad.saves.archive import Archive

            self._archive = Archive(self)
            unload("pegpad.saves.", kept)
        return self._archive

    def release(self) -> None:
        """Make room for a game: the archive goes, and the list of games that it needed."""
        if self._archive:
            self._archive = None
            unload("pegpad_games.registry", [])

    def take_notice(self) -> str:
        """Something to tell the player, once; or "". Ask after starting, opening and saving."""
        return self.notices.pop(0) if self.notices else ""

    def get(self, name: str, default: str = "") -> str:
        return self.settings.get(name, default)

    def put(self, name: str, value: str) -> None:
        """Remember one line of text; "" forgets it. The next `save` or `flush` writes it."""
        if value != self.get(name):
            self.settings[name] = value
            self.settings_changed = True
            if not value:
                del self.settings[name]

    def flush(self) -> None:
        """Make every change last. Call it on leaving a game or the settings, and when idle."""
        self.on_trial = ""
        if self.settings_changed or self.storage.wears:
            held = self._archive
            self.archive.flush()
            if not held:
                self.release()

    def save(self, session: "Session") -> None:
        """Call it after every change, between turns. A finished game goes on the shelf."""
        if session.changed_from >= 0:
            self.on_trial = ""
            self.put("crashed", "")
            if not self._extend(session) or self.settings_changed or session.is_over():
                self.archive.store(session)
        self.release()

    def _extend(self, session: "Session") -> bool:
        """The usual save: new moves and a new end, written over the old end."""
        tail = self.tail
        if not tail or tail is not session.tail or tail[2] != session.changed_from:
            return False
        name, start, count, check = tail
        if session.game.moves_made - count > PIECE:
            return False
        data, check = entries(session, count, check)
        try:
            self.storage.patch(name, start + ENTRY_SIZE * count, data)
        except OSError:
            return False
        self.tail = session.tail = (name, start, session.game.moves_made, check)
        session.changed_from = -1
        return True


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
        ending = (DRAW if session.agreed_draw else session.resigned) << 8 | session.result()
        end_check = checksum((ending,), check) ^ END_MARK
        struct.pack_into("<HH", data, len(data) - ENTRY_SIZE, ending, end_check)
    return data, check
