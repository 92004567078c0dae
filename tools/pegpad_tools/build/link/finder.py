"""Numbers a program's files, and loads them in a way that leaves no name behind.

The runtime keeps for good the name and the path of whatever it imports. So file 123 is `12/3.mpy`,
imported as `3` from within its folder, and then known in `sys.modules` by its number alone.
"""

import ast
import itertools
from collections.abc import Collection, Mapping, Sequence

from pegpad_tools.build.link.groups import is_rules

# The module that is added to the program. `find` stands in for `__import__`, and `unload` for the
# loader's own, which then takes False for the firmware and True for the rules.
FINDER = "pegpad.linked"
_SOURCE = """
import sys
from os import chdir

file = __file__
sys.path.insert(0, "")

def numbered(number):
    loaded = sys.modules
    if number not in loaded:
        name = str(number % 10)
        # A file of that name may be importing this one.
        loaded.pop(name, None)
        chdir("%s%d" % (file[: -len("app.mpy")], number // 10))
        try:
            loaded[number] = __import__(name)
        finally:
            chdir("/")
            loaded.pop(name, None)
    return loaded[number]

def find(name, *_):
    number = 0
    for byte in name.encode():
        number = (number * {factor} + byte) & 0xFFFF
    at = {hashes!r}.find(number.to_bytes(2, "little"))
    if at & 1:
        raise ImportError(name)
    return numbered({first_named} + at // 2)

def unload(kind, kept=()):
    for key in list(sys.modules):
        if isinstance(key, int):
            is_meant = kind == (key >= {first_rules})
        else:
            is_meant = isinstance(kind, str) and key.startswith(kind)
        if is_meant and key not in kept:
            del sys.modules[key]
"""


def in_order(groups: Sequence[list[str]], named: Collection[str]) -> list[list[str]]:
    """The rules come last, and the files that are loaded by a name lie together."""
    return sorted(groups, key=lambda g: (is_rules(g[-1]), is_rules(g[-1]) != (g[-1] in named)))


def finder_source(heads: Sequence[str], named: Collection[str]) -> str:
    """`heads` has the last module of each file, in order."""
    names = [head for head in heads if head in named]
    for factor in itertools.count(31, 2):
        hashes = [_hash(name, factor) for name in names]
        table = b"".join(hashes)
        if all(table.find(each) == 2 * at for at, each in enumerate(hashes)):
            break
    return _SOURCE.format(
        factor=factor,
        hashes=table,
        first_named=heads.index(names[0]) if names else 0,
        first_rules=sum(not is_rules(head) for head in heads),
    )


def path_of(number: int) -> str:
    return f"{number // 10}/{number % 10}.mpy"


def import_by_number(tree: ast.Module, numbers: Mapping[str, int], numbered: str) -> None:
    """Turns each import of a file in `numbers` into a call of the function `numbered`."""

    class Rewriter(ast.NodeTransformer):
        def visit_Import(self, node: ast.Import) -> ast.AST:
            return self._assignment(node, node.names[0].name, "")

        def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
            return self._assignment(node, str(node.module), f".{node.names[0].name}")

        def _assignment(self, node: ast.Import | ast.ImportFrom, file: str, member: str) -> ast.AST:
            if file not in numbers:
                return node
            (alias,) = node.names
            return ast.parse(f"{alias.asname} = {numbered}({numbers[file]}){member}").body[0]

    Rewriter().visit(tree)


def _hash(name: str, factor: int) -> bytes:
    number = 0
    for byte in name.encode():
        number = (number * factor + byte) & 0xFFFF
    return number.to_bytes(2, "little")
