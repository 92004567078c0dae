"""Lets MicroPython import a package's modules out of one file, since every file costs 4 KB of disk.

A pack starts with the size of its index. An entry of that is the CRC-32 of a path without its
suffix, and where that module starts, or 0 for a folder. The build makes `__init__` call `mount`.
"""

import gc
import os
import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NAME = "/modules.pack"
# Modules start at multiples of this, so that two bytes can say where.
STEP = 8
_ENTRY_SIZE = 6
_COLLECT_EVERY = 8
# As `os.stat` gives them.
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_FOLDER = (0x4000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_NO_SUCH_FILE = 2


def mount(folder: str) -> str:
    """Lay the folder's pack over it, if it has one. Gives the folder's path from the root."""
    try:
        import vfs
    except ImportError:
        vfs = os
    if not folder.startswith("/"):
        folder = os.getcwd().rstrip("/") + "/" + folder
    try:
        vfs.umount(folder)
    except OSError:
        pass
    try:
        pack = Pack(folder)
    except OSError:
        # A flash was cut off, and the screen that says so needs only what is not packed.
        return folder
    vfs.mount(pack, folder)
    return folder


def key(stem: str) -> bytes:
    return struct.pack("<I", crc32(stem.encode()))


class Pack:
    """A file system, which passes on to the disk whatever is not about a packed module."""

    def __init__(self, folder: str) -> None:
        # Spelt so, the path does not lead back here.
        self._beneath = "/." + folder
        with open(self._beneath + NAME, "rb") as file:
            self._index = file.read(int.from_bytes(file.read(2), "little"))
        self._opened = 0
        self._was_interrupted = False

    def mount(self, *_: object) -> None:
        pass

    umount = mount

    def stat(self, path: str) -> "Any":
        try:
            return self._stat(path)
        except KeyboardInterrupt:
            # The importer would take any exception for a missing file, so `open` raises it instead.
            self._was_interrupted = True
            return self._stat(path)

    def _stat(self, path: str) -> "Any":
        stem, _, suffix = path.partition(".")
        start = self._start(stem) if suffix in ("", "py", "mpy") else -1
        if start < 0:
            return os.stat(self._beneath + path)
        if suffix != ("mpy" if start else ""):
            raise OSError(_NO_SUCH_FILE)
        return _FILE if start else _FOLDER

    def open(self, path: str, mode: str) -> "Any":
        if self._was_interrupted:
            self._was_interrupted = False
            raise KeyboardInterrupt
        start = self._start(path[:-4]) if path.endswith(".mpy") and mode == "rb" else -1
        if start <= 0:
            return open(self._beneath + path, mode)
        # Each import leaves 2 KB of garbage. Amid much of that, code would lie all over the heap.
        self._opened += 1
        if self._opened % _COLLECT_EVERY == 0:
            gc.collect()
        # The importer stops at the module's end, so it can have the disk's own quick file.
        file = open(self._beneath + NAME, "rb")  # noqa: SIM115
        file.seek(start)
        return file

    def __getattr__(self, action: str) -> "Any":
        return lambda *paths: getattr(os, action)(*[self._beneath + path for path in paths])

    def _start(self, stem: str) -> int:
        index, wanted = self._index, key(stem)
        at = index.find(wanted)
        while at > 0 and at % _ENTRY_SIZE:
            at = index.find(wanted, at + 1)
        return at if at < 0 else STEP * (index[at + 4] | index[at + 5] << 8)
