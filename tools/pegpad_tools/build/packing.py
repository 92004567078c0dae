"""Puts a package's compiled modules into one file, which `on_micropython/packs.py` reads.

littlefs gives 4 KB to a file and 8 KB to a folder, and most modules are under 2 KB.
"""

import struct
from collections.abc import Mapping
from pathlib import PurePosixPath

from pegpad_boards.on_micropython.packs import NAME, STEP, key
from pegpad_tools.build.sources import RESCUE_MODULES

PACKED = ("pegpad", "pegpad_games")
# It follows the source of each one's `__init__`, and leaves no name in the package.
MOUNT = """
__path__ = __import__("pegpad_boards.on_micropython.packs", None, None, ("mount",)).mount(__path__)
"""


def pack(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Data and source stay files of their own, since their readers go on to the file's end."""
    packed = dict(files)
    for package in PACKED:
        modules = {
            path.removeprefix(package).removesuffix(".mpy"): packed.pop(path)
            for path in files
            if path.startswith(f"{package}/") and path.endswith(".mpy")
            if not path.startswith((f"{package}/__init__.", *RESCUE_MODULES))
        }
        if modules:
            packed[package + NAME] = _encode(modules)
    return packed


def _encode(modules: Mapping[str, bytes]) -> bytes:
    """`modules` are by paths such as `/screens/title`."""
    starts = {str(folder): 0 for stem in modules for folder in PurePosixPath(stem).parents}
    entry = struct.Struct("<4sH")
    index_size = entry.size * (len(starts) + len(modules))
    content = bytearray(2 + index_size)
    for stem, module in modules.items():
        content += bytes(-len(content) % STEP)
        starts[stem] = len(content) // STEP
        content += module
    assert len(set(map(key, starts))) == len(starts), "two modules' names have the same CRC"
    index = b"".join(entry.pack(key(stem), start) for stem, start in starts.items())
    content[: 2 + index_size] = struct.pack("<H", index_size) + index
    return bytes(content)
