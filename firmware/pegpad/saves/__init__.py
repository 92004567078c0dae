"""All that the handheld remembers. Trouble with storage becomes a notice, never an exception.

A stored game has a name: `game-FAMILY` in progress, `done-N` finished, `pushed-N` from a PC.
"""

from pegpad.saves import formats, shelf
from pegpad.saves.reader import SavedGame
from pegpad_games.kernel import const
from pegpad_games.registry import family_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.hardware import Storage
    from pegpad.session import Session

NOT_SAVING = "Storage is full or read-only. The game is not being saved."
DAMAGED = "The save was damaged. This is as far as it was sound."
UNREADABLE = "A save was too damaged to open. It has been set aside."
SETTINGS_DAMAGED = "The settings were damaged. Some are back to normal."
NEWER = "A save from a newer Pegpad was left as it is."
SET_ASIDE = "A save that kept crashing has been set aside."

IN_PROGRESS = "game-"
CRASH_LOG = "crash.log"
_CRASH_LOG_SIZE = const(480)
_LARGEST_FILE = const(0xFFF0)
_NO_SPACE = const(28)


class Saves:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self._notices: list[str] = []
        self._told: list[str] = []
        # The session on file, as (its id, header, name, number of moves, checksum after them).
        self._on_file: tuple[int, bytes, str, int, int] | None = None
        # A game that was opened, and has not yet shown that it runs.
        self._on_trial = ""
        self._settings: dict[str, str] = {}
        self._settings_changed = False
        if getattr(storage, "is_newer", False):
            self._tell_once(NEWER)
        self._settings_name = self._usable("settings")
        data = self._read(self._settings_name)
        if data is not None:
            self._settings, whole = formats.decode_settings(data)
            if not whole:
                self._notices.append(SETTINGS_DAMAGED)
                self._settings_changed = True

    def take_notice(self) -> str:
        """Something to tell the player, once; or "". Ask after starting, `open` and `save`."""
        return self._notices.pop(0) if self._notices else ""

    def get(self, name: str, default: str = "") -> str:
        return self._settings.get(name, default)

    def put(self, name: str, value: str) -> None:
        """Remember one line of text; "" forgets it. The next `save` or `flush` writes it."""
        if value != self.get(name):
            self._settings[name] = value
            self._settings_changed = True
            if not value:
                del self._settings[name]

    def flush(self) -> None:
        """Make every change last. Call it on leaving a game or the settings, and when idle."""
        self._on_trial = ""
        try:
            self._write_settings()
            self._storage.flush()
        except OSError:
            self._tell_once(NOT_SAVING)

    def games(self) -> list[str]:
        """The names of the games in progress, the one last played first."""
        names = [name for name in self._storage.names() if name.startswith(IN_PROGRESS)]
        ours = [name for name in sorted(names) if self._usable(name) == name]
        return sorted(ours, key=lambda name: name != self.get("latest"))

    def game_of(self, family: str) -> str:
        """The name of that family's game in progress, or ""."""
        name = self._usable(IN_PROGRESS + family)
        return name if name in self._storage.names() else ""

    def shelf(self) -> list[str]:
        """The names of the pushed games, then of the finished ones, newest first."""
        pushed = shelf.newest_first(self._storage, shelf.PUSHED)
        return pushed + shelf.newest_first(self._storage, shelf.FINISHED)

    def take_request(self) -> str:
        """The name of the game that a PC asked to have opened at start, or ""."""
        name = self.get("open")
        if name:
            self.put("open", "")
            self.flush()
        return name

    def summary(self, name: str) -> "SavedGame | None":
        """`spec`, `players`, `names`, `turns` and `result`, without loading the game."""
        try:
            return SavedGame(self._read(name) or b"")
        except ValueError:
            return None

    def resume(self, family: str) -> "Session | None":
        return self.open(self.game_of(family))

    def open(self, name: str) -> "Session | None":
        """As much of that game as is sound. Play on from any move, and `save` keeps both."""
        data = self._read(name) if name else None
        if data is None:
            return None
        if formats.is_newer(data):
            self._notices.append(NEWER)
            return None
        self._on_trial, self._on_file = name, None
        try:
            saved = SavedGame(data)
            session = saved.replay()
        except ValueError:
            self._set_aside(name, UNREADABLE)
            return None
        if not saved.whole:
            self._notices.append(DAMAGED)
        if name.startswith(IN_PROGRESS):
            self.put("latest", name)
            if not saved.whole:
                self._try_to_write("aside-" + name, data)
            if not saved.whole or session.is_over():
                # Mend it, or finish putting it on the shelf.
                session.changed_from = 0
                self.save(session)
                self._on_trial = name
        return session

    def save(self, session: "Session") -> None:
        """Call it after every change, between turns. A finished game goes on the shelf."""
        if session.changed_from < 0:
            return
        self._on_trial = ""
        self.put("crashed", "")
        try:
            name = self._write_game(session)
            self.put("latest", name)
            if session.is_over():
                self._retire(session, name)
            self._write_settings()
        except OSError:
            self._on_file = None
            self._tell_once(NOT_SAVING)

    def remove(self, name: str) -> None:
        self._on_file = None
        try:
            self._storage.remove(name)
        except OSError:
            self._tell_once(NOT_SAVING)

    def results(self, game_name: str, level: int) -> list[int]:
        """Games won, drawn and lost against that level."""
        counts = self.get(shelf.results_key(game_name, level), "0 0 0")
        return [int(count) for count in counts.split()]

    def log_crash(self, text: str) -> None:
        """Keep the report's end. A game that crashes twice on being opened is set aside."""
        name = self._on_trial
        if name and self.get("crashed") == name:
            self._set_aside(name, SET_ASIDE)
            self.put("crashed", "")
        elif name:
            self.put("crashed", name)
        self._on_file = None
        self._try_to_write(CRASH_LOG, text.encode()[-_CRASH_LOG_SIZE:])
        self.flush()

    def _write_game(self, session: "Session") -> str:
        header = formats.game_header(session)
        first, check = session.changed_from, formats.header_check(header)
        on_file = self._on_file
        if first and on_file and on_file[:2] == (id(session), header):
            name, count = on_file[2:4]
            history = session.game.history
            check = on_file[4] if first == count else formats.checksum(history[:first], check)
            data, check = formats.game_entries(session, first, check)
            self._write(name, data, len(header) + formats.ENTRY_SIZE * first)
        else:
            name = self._usable(IN_PROGRESS + family_of(session.game.spec))
            data, check = formats.game_entries(session, 0, check)
            self._write(name, header + data)
        self._on_file = (id(session), header, name, session.game.moves_made, check)
        session.changed_from = -1
        return name

    def _retire(self, session: "Session", name: str) -> None:
        """In this order, a power cut neither loses the result nor counts it twice."""
        assert self._on_file
        mark, self._on_file = "%04x" % self._on_file[4], None
        level, column = shelf.outcome(session)
        if level and self.get("counted") != mark:
            game_name = session.game.spec.split()[0]
            counts = self.results(game_name, level)
            counts[column] += 1
            self.put(shelf.results_key(game_name, level), "%d %d %d" % tuple(counts))
            self.put("counted", mark)
            self._write_settings()
        finished = shelf.next_name(self._storage, shelf.FINISHED)
        self._storage.rename(name, finished)
        self.put("latest", finished)
        self.put("counted", "")
        for old in shelf.newest_first(self._storage, shelf.FINISHED)[shelf.FINISHED_KEPT :]:
            if self._usable(old) == old:
                self._storage.remove(old)
        self.flush()

    def _set_aside(self, name: str, notice: str) -> None:
        self._on_trial = ""
        self._notices.append(notice)
        try:
            self._storage.rename(name, "aside-" + name)
        except OSError:
            self._tell_once(NOT_SAVING)

    def _write_settings(self) -> None:
        if self._settings_changed:
            self._write(self._settings_name, formats.encode_settings(self._settings))
            self._settings_changed = False

    def _write(self, name: str, data: bytes, offset: int = 0) -> None:
        """Where there is room for little, old finished games make way."""
        storage = self._storage
        while True:
            try:
                return storage.patch(name, offset, data) if offset else storage.write(name, data)
            except OSError as error:
                spare = shelf.newest_first(storage, shelf.FINISHED) if storage.cramped else []
                if not spare or error.args[0] != _NO_SPACE:
                    raise
                storage.remove(spare[-1])

    def _try_to_write(self, name: str, data: bytes) -> None:
        """For what is good to have, but not worth a finished game or a notice."""
        try:
            self._storage.write(name, data)
        except OSError:
            pass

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

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.append(notice)
            self._notices.append(notice)
