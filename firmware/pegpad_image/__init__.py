"""How Pegpad's own MicroPython image starts. It is frozen into the image, and never installed.

`boot` runs at every reset. If it chose the built-in Pegpad, `prepare_to_play` runs after boot.py,
and `firmware/main.py` after that.
"""

import sys

import _image
import _image_facts as facts

from pegpad_image import disk, programs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def boot() -> None:
    _image.start_built_in(True)
    if not disk.mount():
        return
    program = programs.latest()
    _image.start_built_in(program == programs.IMAGE)
    if program == programs.FILES:
        # So that the prompt, too, imports the Pegpad that runs.
        sys.path.remove(".frozen")
        sys.path.append(".frozen")


def prepare_to_play() -> None:
    # Whatever is on the disk, all of Pegpad's packages then come from the image.
    sys.path.insert(0, ".frozen")
    wiring = programs.own_wiring()
    if wiring:
        print("Wiring from %s: delete that file to use the image's own." % wiring)
        sys.modules["pegpad_board"] = __import__(wiring[: -len(".py")])
    # The panel can be opened only once. It comes first, and wakes while the rest loads.
    handheld: Any = __import__("pegpad_board")
    board = handheld.open_board()
    handheld.open_board = lambda: board
    from pegpad_image import menus

    menus.keep(board.canvas.mono)
    if not disk.is_mounted:
        from pegpad_image.question import ask

        ask(board)


def report() -> "dict[str, object]":
    """For the PC's tools, of this release and of later ones: only ever add to it."""
    return {
        "version": facts.VERSION,
        "build": facts.BUILD,
        "board": facts.BOARD,
        "has_disk": disk.is_mounted,
        "runs": programs.latest() if disk.is_mounted else programs.IMAGE,
        "wiring": programs.own_wiring(),
    }
