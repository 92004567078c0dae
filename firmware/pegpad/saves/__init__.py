"""All that the handheld remembers. Trouble with storage becomes a notice, never an exception."""

from pegpad.loader import FIRMWARE, Scope
from pegpad.saves.moves import ENTRY_SIZE, PIECE, entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.hardware import Storage
    from pegpad.saves.archive import Archive
    from pegpad.saves.writer import Writer
    from pegpad.session import Session


class Saves:
    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.notices: list[str] = []
        self.told: list[str] = []
        self.settings: dict[str, str] = {}
        self.settings_changed = False
        # A game that was opened, and has not yet shown that it runs.
        self.on_trial = ""
        # The games in progress, kept until one comes or goes: listing many files is slow.
        self.in_progress: list[str] | None = None
        # Where the next moves go: the name, the header's size, the number of moves on file and the
        # checksum after them. It holds only for the session whose `tail` is this very tuple.
        self.tail: tuple[str, int, int, int] | None = None
        with Scope(FIRMWARE):
            self.archive.read_settings()

    @property
    def archive(self) -> "Archive":
        """The stored games, the results and the crash log, which a usual turn does not need."""
        from pegpad.saves.archive import Archive

        return Archive(self)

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
            with Scope(FIRMWARE):
                self._writer().flush()

    def save(self, session: "Session", pulse: "Callable[[], None] | None" = None) -> None:
        """Call it after every change, between turns. A finished game goes on the shelf.

        `pulse` is called between the writes of a longer save, for a sign of life.
        """
        if session.changed_from >= 0:
            self.on_trial = ""
            self.put("crashed", "")
            if not (self.only_adds(session) and self._extend(session)):
                with Scope(FIRMWARE):
                    self._writer().store(session, pulse)

    def _writer(self) -> "Writer":
        from pegpad.saves.writer import Writer

        return Writer(self)

    def only_adds(self, session: "Session") -> bool:
        """Whether saving it means no more than adding moves, which needs no more code."""
        tail, first = self.tail, session.changed_from
        if first < 0:
            return True
        if not tail or tail is not session.tail or tail[2] != first or self.settings_changed:
            return False
        return session.game.moves_made - first <= PIECE and not session.is_over()

    def _extend(self, session: "Session") -> bool:
        """The usual save: new moves and a new end, written over the old end."""
        assert self.tail
        name, start, count, check = self.tail
        data, check = entries(session, count, check)
        try:
            self.storage.patch(name, start + ENTRY_SIZE * count, data)
        except OSError:
            return False
        self.tail = session.tail = (name, start, session.game.moves_made, check)
        session.changed_from = -1
        return True
