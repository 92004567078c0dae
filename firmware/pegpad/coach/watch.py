"""Keeps the buttons alive while a judge works."""

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

# The most time for one search, which only a handheld without viper needs.
_SEARCH_MS = const(2000)


class Interrupted(Exception):
    """Its argument is the key."""


class Watch:
    """Any of `keys` raises `Interrupted`."""

    def __init__(self, app: "App", keys: str) -> None:
        self.app = app
        self._keys = keys
        self.begin()

    def begin(self) -> None:
        self._start = self.app.board.ticks_ms()
        self.is_late()

    def is_late(self) -> bool:
        board = self.app.board
        self.app.busy.pulse()
        key = board.buttons.poll()
        if key and key in self._keys:
            raise Interrupted(key)
        return board.elapsed_ms(self._start) > _SEARCH_MS
