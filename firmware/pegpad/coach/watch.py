"""Puts a game's judge to work, and keeps the buttons alive meanwhile."""

from pegpad.loader import RULES, Scope, load
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegpad.app import App
    from pegpad.coach.judge import Judge
    from pegpad.games.contract import JudgeModule
    from pegpad_games.game import Game

# The most time for one search, which only a handheld without viper needs.
_SEARCH_MS = const(2000)


def consult(app: "App", game: "Game", keys: str, work: "Callable[[Judge], None]") -> None:
    """The judge unloads after `work`. Any of `keys` breaks that off, and is then `app.pending`."""
    # The last view's shapes would lie in the gap that the judge needs.
    app.theme.shapes.clear()
    with Scope(RULES):
        judges: JudgeModule[Any] = load("games.%s.judge" % game.family)
        try:
            work(judges.create(game, app.workspace, _Watch(app, keys)))
        except _Interrupted as interruption:
            app.pending = interruption.args[0]


class _Interrupted(Exception):
    """Its argument is the key."""


class _Watch:
    def __init__(self, app: "App", keys: str) -> None:
        self._app = app
        self._keys = keys
        self.begin()

    def begin(self) -> None:
        self._start = self._app.board.ticks_ms()
        self.is_late()

    def is_late(self) -> bool:
        board = self._app.board
        self._app.busy.pulse()
        key = board.buttons.poll()
        if key and key in self._keys:
            raise _Interrupted(key)
        return board.elapsed_ms(self._start) > _SEARCH_MS
