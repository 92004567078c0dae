"""Writes games and settings. It is all of the archive that a game in play needs."""

from pegpad.saves import formats, shelf
from pegpad.saves.moves import ENTRY_SIZE, PIECE, checksum, entries
from pegpad.session import COUNTED_ELSEWHERE
from pegpad_games.kernel import const
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.saves import Saves
    from pegpad.session import Session

NOT_SAVING = "Storage is full or read-only. The game is not being saved."
MADE_WAY = "Storage was full. The oldest paused game has made way."
NEWER = "A save from a newer Pegpad was left as it is."
IN_PROGRESS = "game-"
CRASH_LOG = "crash.log"
_LARGEST_FILE = const(0xFFF0)
_NO_SPACE = const(28)


class Writer:
    def __init__(self, saves: "Saves") -> None:
        self._saves = saves
        self._storage = saves.storage
        self._pulse: Callable[[], None] | None = None

    def store(self, session: "Session", pulse: "Callable[[], None] | None" = None) -> None:
        """Whatever part of a save is more than adding moves."""
        self._pulse, self._saves.in_progress = pulse, None
        try:
            if session.changed_from >= 0:
                self._write_game(session)
            if session.is_over():
                self._retire(session)
            self._write_settings()
        except OSError:
            self._cannot_write()

    def results(self, game_name: str, level: int) -> list[int]:
        """Games won, drawn and lost against that level."""
        counts = self._saves.get(shelf.results_key(game_name, level), "0 0 0")
        return [int(count) for count in counts.split()]

    def helped_wins(self, game_name: str) -> list[int]:
        """How many of the wins against each level, from 1, had help."""
        counts = self._saves.get(shelf.helped_key(game_name), "0 " * LEVELS).split()
        # An older release may have taken a win back since.
        return [min(int(counts[at]), self.results(game_name, at + 1)[0]) for at in range(LEVELS)]

    def flush(self) -> None:
        try:
            self._write_settings()
            self._storage.flush()
        except OSError:
            self._cannot_write()

    def _write_game(self, session: "Session") -> None:
        saves, game = self._saves, session.game
        header = formats.game_header(session)
        check = formats.header_check(header)
        if saves.tail and saves.tail is session.tail:
            name, first = saves.tail[0], session.changed_from
            check = checksum((game.history[index] for index in range(first)), check)
            before, offset = b"", len(header) + ENTRY_SIZE * first
        else:
            name, first = self._usable(IN_PROGRESS + game.family), 0
            if session.name != name:
                self._move_in(session, name)
            self._mark(name, session.counted)
            before, offset = header, 0
        for start in range(first, max(game.moves_made, first + 1), PIECE):
            data, check = entries(session, start, check, before, start + PIECE)
            self._write(name, data, offset)
            before, offset = b"", offset + len(data)
        saves.tail = session.tail = (name, len(header), game.moves_made, check)
        session.changed_from = -1
        saves.put("latest", name)

    def _move_in(self, session: "Session", name: str) -> None:
        """Make it the family's game in progress. The one that was goes to the shelf."""
        saves, storage = self._saves, self._storage
        saves.tail = None
        prefix = self._read(name, formats.PREFIX_SIZE)
        # With no more than a header and an end, it has no moves.
        empty = formats.header_size(prefix or b"") + ENTRY_SIZE
        if prefix and len(self._read(name, empty + 1) or b"") > empty:
            left = shelf.next_name(storage, shelf.LEFT)
            self._mark(left, saves.get(shelf.counted_key(name)))
            storage.rename(name, left)
        self._mark(name, session.counted)
        if session.name in storage.names():
            storage.rename(session.name, name)
            saves.put(shelf.counted_key(session.name), "")
        session.name = name

    def _mark(self, name: str, counted: str) -> None:
        """Before a game takes that name, so that a power cut leaves it no other game's mark."""
        key = shelf.counted_key(name)
        if counted != self._saves.get(key):
            self._saves.put(key, counted)
            self._write_settings()

    def _remove(self, name: str) -> None:
        self._storage.remove(name)
        self._saves.put(shelf.counted_key(name), "")

    def _retire(self, session: "Session") -> None:
        """In this order, a power cut neither loses the result nor counts it twice."""
        saves = self._saves
        assert session.tail
        name, mark, saves.tail = session.tail[0], "%04x" % session.tail[3], None
        level, column = shelf.outcome(session)
        earlier = session.counted
        if not level or earlier == COUNTED_ELSEWHERE:
            session.counted = COUNTED_ELSEWHERE
        else:
            # A win without help stays one, if its end is taken back and it is won again.
            is_helped_win = session.helped and not column and earlier != "0"
            session.counted = shelf.HELPED_WIN if is_helped_win else str(column)
            if saves.get("counted") != mark:
                self._count(session.game.spec.split()[0], level, earlier, session.counted)
        saves.put("counted", mark)
        saves.put(shelf.counted_key(name), "")
        self._write_settings()
        finished = shelf.next_name(self._storage, shelf.FINISHED)
        self._storage.rename(name, finished)
        session.name = finished
        saves.put("latest", finished)
        saves.put("counted", "")
        for old in shelf.newest_first(self._storage, shelf.FINISHED)[shelf.FINISHED_KEPT :]:
            if self._usable(old) == old:
                self._storage.remove(old)
        self.flush()

    def _count(self, game_name: str, level: int, earlier: str, now: str) -> None:
        """Both are as `Session.counted`. An end that was taken back gives its place to the new."""
        counts, helped = self.results(game_name, level), self.helped_wins(game_name)
        if earlier:
            counts[int(earlier)] = max(counts[int(earlier)] - 1, 0)
        counts[int(now)] += 1
        self._saves.put(shelf.results_key(game_name, level), "%d %d %d" % tuple(counts))
        change = (now == shelf.HELPED_WIN) - (earlier == shelf.HELPED_WIN)
        helped[level - 1] = max(helped[level - 1] + change, 0)
        line = " ".join([str(count) for count in helped]) if any(helped) else ""
        self._saves.put(shelf.helped_key(game_name), line)

    def _write_settings(self) -> None:
        if self._saves.settings_changed:
            self._write(self._usable("settings"), formats.encode_settings(self._saves.settings))
            self._saves.settings_changed = False

    def _write(self, name: str, data: bytes, offset: int = 0) -> None:
        """Where room is short, finished games make way, then the crash log, then left games."""
        storage = self._storage
        while True:
            if self._pulse:
                self._pulse()
            try:
                return storage.patch(name, offset, data) if offset else storage.write(name, data)
            except OSError as error:
                spare = shelf.newest_first(storage, shelf.LEFT)
                spare += [CRASH_LOG] if CRASH_LOG in storage.names() else []
                spare += shelf.newest_first(storage, shelf.FINISHED)
                if not (spare and storage.cramped) or error.args[0] != _NO_SPACE:
                    raise
                self._remove(spare[-1])
                if spare[-1].startswith(shelf.LEFT) and MADE_WAY not in self._saves.notices:
                    self._saves.notices.append(MADE_WAY)

    def _read(self, name: str, limit: int = _LARGEST_FILE) -> bytes | None:
        try:
            return self._storage.read(name, limit)
        except OSError:
            return b""

    def _usable(self, name: str) -> str:
        """That name, unless a later release's file has it: then one beside it."""
        if formats.is_newer(self._read(name, formats.PREFIX_SIZE) or b""):
            self._tell_once(NEWER)
            return "%s.v%d" % (name, formats.FORMAT)
        return name

    def _cannot_write(self) -> None:
        self._saves.tail = None
        self._tell_once(NOT_SAVING)

    def _tell_once(self, notice: str) -> None:
        if notice not in self._saves.told:
            self._saves.told.append(notice)
            self._saves.notices.append(notice)
