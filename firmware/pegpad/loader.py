"""The one place that imports a module by its name, or lets one go.

Code takes heap, and the rule is that it goes when the work that loaded it ends: a screen, a visit
to the menus, a search, or a write to the saves. A game's rules go with its session.
"""

import gc
import sys

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

# How the names of their modules start. CircuitPython's linker replaces these two, and `unload`.
FIRMWARE = "pegpad."
RULES = "pegpad_games."
# A board keeps alive the code that it needs. What ran only to set it up can go.
BOARD = "pegpad_board"

_ROOM_FOR_ART = const(24_000)
# Pegpad's own image sets it. There code runs from flash, and takes next to no heap.
is_in_flash = False
# False on CPython.
_HAS_SMALL_HEAP = hasattr(gc, "mem_free")


def load(name: str) -> "Any":
    """That module of the firmware, such as `screens.title`.

    For CircuitPython's linker to see it, one string must spell the name, as `screens.%s` does.
    """
    return __import__("pegpad." + name, None, None, ("__name__",))


class Scope:
    """`with Scope(FIRMWARE):` drops at its end the firmware's modules that were loaded within."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self.keep()

    def __enter__(self) -> "Scope":
        # What is loaded next then lies close together, and leaves one large gap when it goes.
        if _HAS_SMALL_HEAP and not is_in_flash:
            gc.collect()
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def keep(self) -> None:
        """Whatever is loaded now stays."""
        self._kept = list(sys.modules)

    def clear(self) -> None:
        if len(sys.modules) != len(self._kept):
            unload(self._prefix, self._kept)


def unload(prefix: str, kept: "Container[str]" = ()) -> None:
    """Forget the modules whose names start so. Their code goes with its last user."""
    # The prefix is tested first, since a PC has thousands of modules.
    going = [name for name in sys.modules if name.startswith(prefix) and name not in kept]
    for name in sorted(going, reverse=True):
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)


def free_bytes() -> int:
    if not _HAS_SMALL_HEAP:
        return 1 << 29
    gc.collect()
    return gc.mem_free()  # type: ignore[attr-defined]


def has_room(needed: int = _ROOM_FOR_ART) -> bool:
    """Whether so many bytes are free: by default, enough for icons and diagrams."""
    if is_in_flash or not _HAS_SMALL_HEAP:
        return True
    return gc.mem_free() > needed or free_bytes() > needed  # type: ignore[attr-defined]
