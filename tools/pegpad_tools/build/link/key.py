"""The file that says what a linked program's tracebacks mean.

A file's name there would be kept for good, so a letter and a line number stand for it together.
"""

import ast
import gzip
import re
import string
import zlib
from collections.abc import Mapping

from pegpad_tools.build.link.merge import Merged

KEY_FILE = "pegpad/linked.txt"
# As it is installed, since the smallest drive has little room.
PACKED_KEY_FILE = KEY_FILE + ".gz"
_FRAME = re.compile(r'(File "[^"]+", line \d+), in (\S+)')


def label_of(number: int) -> tuple[str, int]:
    """The name and the line that a traceback gives for that file."""
    line, letter = divmod(number, len(string.ascii_letters))
    return string.ascii_letters[letter], line + 1


def entry(label: tuple[str, int], file: Merged, aliases: Mapping[str, str]) -> str:
    """The modules in a file, and then its functions as `alias=name`."""
    kinds = ast.FunctionDef, ast.ClassDef
    defined = {node.name for node in ast.walk(file.tree) if isinstance(node, kinds)}
    pairs = sorted(f"{aliases[d]}={d.rpartition('___')[2]}" for d in defined & aliases.keys())
    return f'File "{label[0]}", line {label[1]}: {" ".join(file.modules)}\n  {" ".join(pairs)}\n'


def unpacked(packed: bytes) -> bytes:
    """Nothing, if it is damaged."""
    try:
        return gzip.decompress(packed)
    except (OSError, EOFError, zlib.error):
        return b""


def explain(line: str, key: str) -> str:
    """A line of a traceback in the source's names. Any other line stays as it is."""
    frame = _FRAME.search(line)
    found = frame and re.search(rf"^{re.escape(frame[1])}: (.+)\n(.*)", key, re.MULTILINE)
    if not (frame and found):
        return line
    pairs = [pair.partition("=") for pair in found[2].split()]
    names = [name for alias, _, name in pairs if alias == frame[2]] or [frame[2]]
    *others, last = found[1].split()
    place = f"{last} or what is linked with it" if others else last
    return f"{line[: frame.start()]}{' or '.join(names)}, in {place}"
