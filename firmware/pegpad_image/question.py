"""Asks on the screen before anything in flash is given up."""

import machine

from pegpad.app import App
from pegpad.widgets.menu import choose
from pegpad.widgets.pages import read
from pegpad_image import disk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.hardware import Board

_UNKNOWN_DATA = (
    "Unknown data",
    "Where saves go, there is another program's data, or a damaged disk.",
)
_OLD_FILES = ("Which ran last?", "Two runtimes left files here, and only one set can stay.")
_JUST_PLAY = ("Just play", "", "Nothing is erased or saved")
_ERASE = ("Erase all", "", "Makes room for saved games")


def ask(board: "Board") -> None:
    app = App(board)
    board.power.set_brightness(app.brightness())
    if _settle(app):
        # The disk may hold a boot.py, a wiring file or pins.txt.
        machine.soft_reset()


def _settle(app: App) -> bool:
    """True once there is a disk."""
    print("Pegpad cannot tell what is in the flash. Answer on the handheld's screen.")
    disks = list(disk.in_doubt)
    title, text = _OLD_FILES if disks else _UNKNOWN_DATA
    read(app, title, text)
    rows = [("Keep " + each.owner, "", app.theme.wrap(" ".join(each.names()))[0]) for each in disks]
    while (row := choose(app, title, [_JUST_PLAY] + rows + [_ERASE])) > 0:
        kept = disks[row - 1] if row <= len(disks) else None
        note = "All but the %s files goes" % kept.owner if kept else "It cannot be had back"
        if choose(app, "Erase for good?", (("No", "", note), ("Yes, erase", "", note))) == 1:
            if kept:
                disk.keep_only(kept)
            else:
                disk.erase()
            return True
    return False
