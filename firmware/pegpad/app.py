"""What stays in memory: the board, the theme and the saves, and the loop that runs screens."""

import gc
import sys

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

# Hertz, milliseconds, hertz, milliseconds …
_SOUNDS = {
    "move": (880, 25),
    "refuse": (196, 90),
    "good": (784, 60, 1175, 90),
    "win": (523, 90, 659, 90, 784, 90, 1047, 220),
    "lose": (392, 130, 330, 130, 262, 260),
}


class App:
    def __init__(self, board: "Board", saves: "Any") -> None:
        self.board = board
        self.saves = saves
        self.theme = Theme(board.canvas)
        # A key that was pressed early, for the next `key` or `poll`.
        self.pending = ""

    def brightness(self) -> int:
        percent = self.saves.get("brightness", "")
        return int(percent) if percent in ("20", "40", "60", "100") else 80

    def sound(self, name: str) -> None:
        """Start `move`, `refuse`, `good`, `win` or `lose`, if there is a buzzer and it is on."""
        if self.board.sound and self.saves.get("sound", "on") == "on":
            self.board.sound.play(_SOUNDS[name])

    def poll(self) -> str:
        key, self.pending = self.pending, ""
        return key or self.board.buttons.poll()

    def key(self) -> str:
        """Show the frame and wait for a press. Left alone, the panel dims and then sleeps."""
        board = self.board
        board.canvas.show()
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
        kept = list(sys.modules)
        try:
            return __import__("pegpad.screens." + screen, None, None, ("run",)).run(
                self, *arguments
            )
        finally:
            _unload("pegpad.", kept)


def _unload(prefix: str, kept: list[str]) -> None:
    for name in sorted(sys.modules, reverse=True):
        if name.startswith(prefix) and name not in kept:
            del sys.modules[name]
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
    gc.collect()
