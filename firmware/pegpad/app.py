"""What stays in memory: the board, the theme and the saves, and the loop that runs screens."""

import gc
import sys

from pegpad import unload
from pegpad.saves import Saves
from pegpad.theme import Theme
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.hardware import Board

    # A screen's name, then its arguments. None is the title menu.
    Route = tuple[Any, ...] | None

_DIM_AFTER_MS = const(45_000)
_SLEEP_AFTER_MS = const(135_000)
_DIM_PERCENT = const(10)
_COLLECT_AFTER_BYTES = const(20_000)

# These stay loaded from menu to menu, which halves the wait, and make way for a game.
_MENU_PARTS = ("pegpad.widgets.menu", "pegpad.widgets.names", "pegpad.choices")

# Hertz, milliseconds, hertz, milliseconds …
_SOUNDS = {
    "move": (880, 25),
    "refuse": (196, 90),
    "good": (784, 60, 1175, 90),
    "win": (523, 90, 659, 90, 784, 90, 1047, 220),
    "lose": (392, 130, 330, 130, 262, 260),
}


def run(board: "Board") -> None:
    """Run until Ctrl-C, or until the player quits to the handheld's own menu."""
    App(board).run()


class App:
    def __init__(self, board: "Board") -> None:
        self.board = board
        self.saves = Saves(board.storage)
        self.theme = Theme(board.canvas)
        # A key that was pressed early, for the next `key` or `poll`.
        self.pending = ""
        # The row of the title menu to come back to.
        self.bookmark = ""

    def run(self) -> None:
        resident = list(sys.modules)
        route: Route = ("boot",)
        while route != ("quit",):
            route = route or ("title",)
            screen = route[0]
            try:
                if len(route) > 1 and hasattr(route[1], "game"):
                    for name in _MENU_PARTS:
                        unload(name, resident)
                    gc.collect()
                else:
                    # A game's modules stay only while its session goes from screen to screen.
                    self.theme.shapes.clear()
                    unload("pegpad_games.", resident + ["pegpad_games.registry"])
                    if _MENU_PARTS[0] not in sys.modules:
                        # First, so that they do not land in the middle of what a game left.
                        gc.collect()
                        for name in _MENU_PARTS:
                            __import__(name)
                route = self.call(*route)
            except Exception as error:
                if screen == "crash":
                    raise
                route = ("crash", error)

    def hurry(self, on: bool = True) -> None:
        """Put off collections until the next `key`, `poll` or `call`, for a board to be drawn.

        Its calls count as allocation but leave no garbage. Otherwise collections come often: left
        to fill, the heap gets the few things that last (MicroPython's table of names) scattered
        all over it, and then has no large block for a game or that table.
        """
        if sys.implementation.name == "micropython":
            gc.threshold(-1 if on else _COLLECT_AFTER_BYTES)  # type: ignore[attr-defined]

    def brightness(self) -> int:
        percent = self.saves.get("brightness", "")
        return int(percent) if percent in ("20", "40", "60", "100") else 80

    def sound(self, name: str) -> None:
        """Start `move`, `refuse`, `good`, `win` or `lose`, if there is a buzzer and it is on."""
        if self.board.sound and self.saves.get("sound", "on") == "on":
            self.board.sound.play(_SOUNDS[name])

    def notify(self) -> bool:
        """Show what the saves have to say, if anything. True if the screen was drawn over."""
        notice = self.saves.take_notice()
        if notice:
            self.call("notice", notice)
        return bool(notice)

    def poll(self) -> str:
        self.hurry(False)
        key, self.pending = self.pending, ""
        return key or self.board.buttons.poll()

    def key(self) -> str:
        """Show the frame and wait for a press. Left alone, the panel dims and then sleeps."""
        board = self.board
        board.canvas.show()
        self.hurry(False)
        key, self.pending = self.pending, ""
        while not key:
            key = board.buttons.wait(_DIM_AFTER_MS)
            if not key:
                self.saves.flush()
                board.power.set_brightness(_DIM_PERCENT)
                key = board.buttons.wait(_SLEEP_AFTER_MS)
                if not key:
                    board.power.sleep()
                board.power.set_brightness(self.brightness())
        return key

    def call(self, screen: str, *arguments: "Any") -> "Any":
        """Load `pegpad.screens.<screen>`, run it, and drop the firmware modules that it loaded."""
        self.hurry(False)
        kept = list(sys.modules)
        try:
            return __import__("pegpad.screens." + screen, None, None, ("run",)).run(
                self, *arguments
            )
        finally:
            unload("pegpad.", kept)
