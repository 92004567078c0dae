"""A module's kernels, what they need from outside it, and the stubs through which Python calls.

The module gains two names. `_code(n)` is the address of its nth entry, and with more arguments
`_code` calls that. `_LINKS` is a tuple of all that the machine code needs: `_code` itself, the
tables that it reads, and for another module's kernel its address and that module's `_LINKS`.
"""

import ast
from collections import Counter
from functools import cache

from pegpad_tools.build.sources import module_file

# The bytes in an element.
POINTERS = {"ptr8": 1, "ptr16": 2, "ptr32": 4}
# A kernel of up to this many syntax nodes is written out wherever its own module calls it.
_SMALL = 170


class KernelModule:
    """Of a module that is translated for viper."""

    def __init__(self, text: str) -> None:
        self.text = text
        tree = ast.parse(text)
        self.kernels = _kernels_in(tree)
        self.constants: dict[str, int] = {}
        self._homes: dict[str, str] = {}
        for node in tree.body:
            match node:
                case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                    self.constants[name] = eval(ast.unparse(value), {}, self.constants)
                case ast.ImportFrom(str(home), aliases):
                    self._homes.update({alias.name: home for alias in aliases})
        self.entries = _entries_of(tree)
        self._calls = Counter(name for each in self.kernels.values() for name in callees(each))
        # The items of `_LINKS`, as source.
        self._links = ["_code"]
        self._imports: dict[str, str] = {}
        for kernel in self.kernels.values():
            self._links += [item for item in self._needs(kernel) if item not in self._links]

    def is_inlined(self, name: str) -> bool:
        is_small = sum(1 for _ in ast.walk(self.kernels[name])) <= _SMALL
        return is_small or (self._calls[name] == 1 and name not in self.entries)

    def standing_alone(self) -> list[str]:
        return [name for name in self.kernels if name in self.entries or not self.is_inlined(name)]

    def link_to_table(self, name: str) -> int:
        return self._links.index(name)

    def links_to_kernel(self, name: str) -> tuple[int, int]:
        """Where `_LINKS` has another module's kernel, and that module's links."""
        address, links = self._items_for(name)
        return self._links.index(address), self._links.index(links)

    def stubs(self) -> str:
        """The module without its kernels' bodies. Every line stays in its place."""
        lines = self.text.split("\n")
        for name, kernel in self.kernels.items():
            first = kernel.decorator_list[0].lineno - 1
            lines[first : kernel.end_lineno] = [""] * len(lines[first : kernel.end_lineno])
            if name in self.entries:
                lines[kernel.lineno - 1] = _stub(kernel, self.entries.index(name))
        lines.append("from uctypes import addressof")
        lines += [f"from {home} import _LINKS as {alias}" for home, alias in self._imports.items()]
        lines += ["@micropython.viper", "def _code(): pass", f"_LINKS = {', '.join(self._links)},"]
        return "\n".join(lines) + "\n"

    def _needs(self, kernel: ast.FunctionDef) -> dict[str, None]:
        items: list[str] = []
        for node in ast.walk(kernel):
            match node:
                case ast.Call(ast.Name(cast), [ast.Name(name) | ast.Subscript(ast.Name(name))]) if (
                    cast in POINTERS
                ):
                    items.append(name)
        for name in callees(kernel):
            if name not in self.kernels:
                items += self._items_for(name)
        return dict.fromkeys(items)

    def _items_for(self, name: str) -> tuple[str, str]:
        home = self._homes.get(name, "")
        if name not in _entries_at(home):
            raise SyntaxError(f"a kernel calls {name}, which is not a kernel")
        links = self._imports.setdefault(home, f"_links{len(self._imports)}")
        return f"{links}[0]({_entries_at(home).index(name)})", links


def _stub(kernel: ast.FunctionDef, number: int) -> str:
    kinds = {each.arg: ast.unparse(each.annotation or each) for each in kernel.args.args}
    # The plus makes an integer of a bool.
    passed = [f"addressof({it})" if kind in POINTERS else f"+{it}" for it, kind in kinds.items()]
    keyword = "return " if kernel.returns and ast.unparse(kernel.returns) == "int" else ""
    call = f"_code({number}, _LINKS, {', '.join(passed)})"
    return f"def {kernel.name}({', '.join(kinds)}): {keyword}{call}"


def _kernels_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    return {
        node.name: node
        for node in tree.body
        if isinstance(node, ast.FunctionDef)
        and {"kernel", "micropython.viper"} & set(map(ast.unparse, node.decorator_list))
    }


def _entries_of(tree: ast.Module) -> list[str]:
    """The kernels that Python or another module may call."""
    kernels = _kernels_in(tree)
    plain = [node for node in tree.body if node not in kernels.values()]
    called = {name for node in plain for name in callees(node)}
    return [name for name in kernels if not name.startswith("_") or name in called]


@cache
def _entries_at(module: str) -> list[str]:
    path = module_file(module)
    return _entries_of(ast.parse(path.read_text(encoding="utf-8"))) if path else []


def callees(node: ast.AST) -> list[str]:
    calls = [ast.unparse(each.func) for each in ast.walk(node) if isinstance(each, ast.Call)]
    return [name for name in calls if name != "int" and name not in POINTERS]
