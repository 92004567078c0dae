"""The stored games and what goes wrong with them.

A game has a name: `game-FAMILY` in progress, `left-N` put aside for another game, `done-N`
finished, `pushed-N` from a PC.
"""

from pegpad.saves import formats, shelf
from pegpad.saves.reader import SavedGame
from pegpad.saves.writer import CRASH_LOG, IN_PROGRESS, NEWER, Writer
from pegpad.saves.writer import NOT_SAVING as NOT_SAVING
from pegpad.session import COUNTED_ELSEWHERE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.session import Session

DAMAGED = "The save was damaged. This is the game up to its last good move."
UNREADABLE = "A save was too damaged to open. It has been set aside."
SETTINGS_DAMAGED = "The settings were damaged. Some are back to normal."
LOST = "The power failed while saving. Some saves were lost."
SET_ASIDE = "A save that kept crashing has been set aside."

ASIDE = "aside-"
_USUAL_GAME = const(1024)
_CRASH_LOG_SIZE = const(480)
# Several times what they can come to. A larger file is noise, which must not fill the heap.
_LARGEST_SETTINGS = const(6000)


class Archive(Writer):
    def every_game(self) -> list[str]:
        """`games` and then `shelf`, from one listing: with many files, that is the slow part."""
        listed = self._storage.names()
        return self.games(listed) + self.shelf(listed)

    def games(self, listed: "list[str] | None" = None) -> list[str]:
        """The names of the games in progress, the one last played first."""
        names = [name for name in listed or self._storage.names() if name.startswith(IN_PROGRESS)]
        ours = [name for name in names if self._usable(name) == name]
        return sorted(ours, key=lambda name: (name != self._saves.get("latest"), name))

    def last_played(self) -> str:
        """The first of `games`, or ""."""
        saves = self._saves
        if saves.in_progress is None:
            saves.in_progress = self.games()
        latest = saves.get("latest")
        return latest if latest in saves.in_progress else min(saves.in_progress or [""])

    def game_of(self, family: str) -> str:
        """The name of that family's game in progress, or ""."""
        name = self._usable(IN_PROGRESS + family)
        return "" if self._read(name, 1) is None else name

    def shelf(self, listed: "list[str] | None" = None) -> list[str]:
        """The names of the games left for another, the pushed and the finished, newest first."""
        kinds = (shelf.LEFT, shelf.PUSHED, shelf.FINISHED)
        return [name for kind in kinds for name in shelf.newest_first(self._storage, kind, listed)]

    def is_in_progress(self, name: str) -> bool:
        return name.split("-")[0] + "-" in (IN_PROGRESS, shelf.LEFT)

    def take_request(self) -> str:
        """The name of the game that a PC asked to have opened at start, or ""."""
        name = self._saves.get("open")
        if name:
            self._saves.put("open", "")
            self.flush()
        return name

    def summary(self, name: str) -> "SavedGame | None":
        """`spec`, `players`, `names`, `turns` and `result`, without loading the game."""
        try:
            return SavedGame(self._read_game(name) or b"")
        except (ValueError, MemoryError):
            return None

    def resume(self, family: str) -> "Session | None":
        return self.open(self.game_of(family))

    def open(self, name: str, pulse: "Callable[[], None] | None" = None) -> "Session | None":
        """As much of that game as is sound. Play on from any move, and saving keeps both."""
        saves = self._saves
        data = self._read_game(name) if name else None
        if data is None:
            return None
        if formats.is_newer(data):
            saves.notices.append(NEWER)
            return None
        saves.on_trial = name
        try:
            saved = SavedGame(data)
            session = saved.replay(pulse)
        except ValueError:
            self._set_aside(name, UNREADABLE)
            return None
        if not saved.whole:
            saves.notices.append(DAMAGED)
        session.counted = saves.get(shelf.counted_key(name))
        if not self.is_in_progress(name):
            session.counted = COUNTED_ELSEWHERE if saved.result else ""
        elif name.startswith(shelf.LEFT):
            # Its first save makes it the game in progress again.
            session.name, session.changed_from = name, 0
        else:
            session.name = name
            saves.put("latest", name)
            if saved.whole:
                saves.tail = session.tail = (name, saved.start, len(saved.moves), saved.check)
            else:
                self._try_to_write(ASIDE + name, data)
                session.changed_from = 0
            # Mend it, or finish putting it on the shelf.
            if not saved.whole or session.is_over():
                self.store(session)
        return session

    def remove(self, name: str) -> None:
        self._saves.tail = self._saves.in_progress = None
        try:
            self._remove(name)
        except OSError:
            self._cannot_write()

    def log_crash(self, text: str, lacked_memory: bool = False) -> None:
        """Keep the report's end. A game that crashes twice on being opened is set aside.

        A lack of memory is no fault of the game's, and is not held against it.
        """
        saves = self._saves
        name, saves.on_trial = "" if lacked_memory else saves.on_trial, ""
        if name and saves.get("crashed") == name:
            self._set_aside(name, SET_ASIDE)
            saves.put("crashed", "")
        elif name:
            saves.put("crashed", name)
        self._try_to_write(CRASH_LOG, text.encode()[-_CRASH_LOG_SIZE:])
        self.flush()

    def read_settings(self) -> None:
        saves = self._saves
        if getattr(self._storage, "is_newer", False):
            self._tell_once(NEWER)
        if getattr(self._storage, "has_lost", False):
            self._tell_once(LOST)
            # Once anything is written, the next start has nothing to tell.
            saves.settings_changed = True
        data = self._read(self._usable("settings"), _LARGEST_SETTINGS)
        if data is not None:
            saves.settings, whole = formats.decode_settings(data)
            if not whole:
                saves.notices.append(SETTINGS_DAMAGED)
                saves.settings_changed = True

    def _read_game(self, name: str) -> bytes | None:
        """Only its beginning, if that is no sound header: noise may be larger than the heap."""
        start = self._read(name, _USUAL_GAME)
        if not start or len(start) < _USUAL_GAME:
            # Among many files, finding one takes far longer than reading it.
            return start
        header = self._read(name, formats.header_size(start))
        return self._read(name) if header and formats.unseal(header) else header

    def _set_aside(self, name: str, notice: str) -> None:
        self._saves.on_trial, self._saves.tail, self._saves.in_progress = "", None, None
        self._saves.notices.append(notice)
        try:
            self._storage.rename(name, ASIDE + name)
        except OSError:
            self._cannot_write()

    def _try_to_write(self, name: str, data: bytes) -> None:
        """For what is good to have, but not worth a finished game or a notice."""
        try:
            self._storage.write(name, data)
        except OSError:
            pass
