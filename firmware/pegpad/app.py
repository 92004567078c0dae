"""What stays in memory: the board, the theme and the saves, and the loop that runs screens."""

import gc
import struct
import sys

from pegpad import loader
from pegpad.route import QUIT, Route
from pegpad.saves import Saves
from pegpad.session import Session
from pegpad.theme import Theme
from pegpad.thought import Thought  # noqa: F401  It outlasts a screen, and would load twice.
from pegpad.widgets.busy import Busy
from pegpad.widgets.status import Status  # noqa: F401  A thought holds one.
from pegpad_games.kernel import const
from pegpad_games.search import WORKSPACE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.hardware import Board

_DIM_AFTER_MS = const(45_000)
_SLEEP_AFTER_MS = const(135_000)
_DIM_PERCENT = const(10)
_COLLECT_AFTER_BYTES = const(20_000)
# What the largest game's view and opponent need together, with room to spare. About half of it
# is objects, which double in size on a PC. CircuitPython's `struct` knows no "P" for a pointer.
_ROOM_FOR_BOTH = 60_000 + 16_000 * struct.calcsize("l")
# The pause menu needs these too. Where there is room they stay, which halves the wait for it.
_MENU_PARTS = ("widgets.menu", "saves.archive", "widgets.names", "choices")
# The screens that hold no game. They share their code, for as long as the heap can spare it.
_MENUS = ("title", "setup", "lessons", "puzzles", "shelf", "results")
_ROOM_FOR_A_MENU = _ROOM_FOR_BOTH * 2 // 5
# So many shapes are the menus' own, and worth keeping where there is room.
_MENU_SHAPES = const(24)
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
        # For whichever opponent is thinking. Later the heap may have no gap this large.
        self.workspace = bytearray(WORKSPACE_BYTES)
        if hasattr(board.storage, "borrow"):
            board.storage.borrow = self._lend_workspace
        self.theme = Theme(board.canvas)
        self.busy = Busy(board, self.theme)
        self.saves = Saves(board.storage)
        # A key that was pressed early, for the next `key` or `poll`.
        self.pending = ""
        # The row of the title menu to come back to.
        self.bookmark = ""
        # If so, the play screen ends while the computer thinks or a save is rewritten.
        free = loader.free_bytes()
        self.is_cramped = free < _ROOM_FOR_BOTH and not loader.is_in_flash
        # If so, the menus' shapes and the title's strokes are kept.
        self.is_roomy = free > 2 * _ROOM_FOR_BOTH or loader.is_in_flash
        for name in () if self.is_cramped else _MENU_PARTS:
            loader.load(name)

    def run(self) -> None:
        loader.unload(loader.BOARD)
        rules = loader.Scope(loader.RULES)
        menus = loader.Scope(loader.FIRMWARE)
        route = Route("boot")
        while route is not QUIT:
            try:
                if not (route.arguments and isinstance(route.arguments[0], Session)):
                    if len(self.theme.shapes) > _MENU_SHAPES * self.is_roomy:
                        self.theme.shapes.clear()
                    rules.clear()
                if route.screen not in _MENUS or not loader.has_room(_ROOM_FOR_A_MENU):
                    menus.clear()
                route = self.call(route.screen, *route.arguments)
            except Exception as error:
                if route.screen == "crash":
                    raise
                route = Route("crash", error)

    def call(self, screen: str, *arguments: object) -> Route:
        """Run a screen, and drop the firmware's modules that it loaded, unless it is a menu."""
        self.hurry(False)
        with loader.Scope(loader.FIRMWARE) as scope:
            run = loader.load("screens.%s" % screen).run
            self.busy.pulse()
            route: Route = run(self, *arguments)
            if screen in _MENUS:
                scope.keep()
            return route

    def _lend_workspace(self, size: int) -> bytearray:
        """To storage, which is never called while an opponent thinks."""
        return self.workspace if size <= WORKSPACE_BYTES else bytearray(size)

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

    def show(self) -> None:
        self.board.canvas.show()
        self.busy.restart()

    def poll(self) -> str:
        self.hurry(False)
        self.busy.restart()
        key, self.pending = self.pending, ""
        return key or self.board.buttons.poll()

    def key(self, quickens: bool = False) -> str:
        """Show the frame and wait for a press. Left alone, the panel dims and then sleeps."""
        board = self.board
        board.buttons.quickens = quickens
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
        self.busy.restart()
        return key
