"""Leaves a large table on the disk, to be read a piece at a time.

Bytecode is so slow that the reading adds little, and a Picopad has no room for the whole table.
"""

import ast
from itertools import accumulate

# By module: a tuple of `bytes` whose users need a piece only until they take the next.
PAGED = {"pegpad_games.twixt.opponent.weights": "LANE_TABLES"}

# Once linked, every module's `__file__` is in the program's own folder.
_READER = """
class _Pages:
    def __init__(self):
        self._file = open(__file__.rpartition("/")[0] + {file!r}, "rb")
        self._page = bytearray({longest})
        self._number = -1

    def __getitem__(self, number):
        if number != self._number:
            self._number = number
            self._file.seek({starts}[number])
            self._file.readinto(self._page)
        return self._page

{table} = _Pages()
"""


def page(source: str, table: str) -> tuple[str, str, bytes]:
    """The module's new source, and the name and content of the file that it reads."""
    tree = ast.parse(source)
    pieces: tuple[bytes, ...] = ()
    for statement in list(tree.body):
        match statement:
            case ast.Assign([ast.Name(name)], value) if name == table:
                pieces = ast.literal_eval(value)
                tree.body.remove(statement)
    file = f"{table.lower()}.bin"
    starts = (0, *accumulate(map(len, pieces)))
    reader = _READER.format(
        file=f"/{file}", longest=max(map(len, pieces)), starts=starts, table=table
    )
    return ast.unparse(tree) + reader, file, b"".join(pieces)
