"""Rewrites a module for a handheld, keeping every line in its place for tracebacks.

- `@kernel` becomes `@micropython.viper`, or goes along with the pointer casts.
- An imported `const` is written in place. MicroPython does that only within one module, and in
  viper a global costs a dictionary look-up.
- What is there for the type checker alone goes.
- For a viper compiler other than the newest, a plain index `i` becomes `int(i) + 0`. Several
  releases overwrite a register that is in use when an index is a large constant or a bare variable.
"""

import ast
from collections.abc import Mapping
from functools import cache

from pegpad_tools.build.sources import module_file

_KERNEL_MODULE = "pegpad_games.kernel"
_CASTS = ("ptr8", "ptr16", "ptr32")


@cache
def translate(source: str, viper: bool, newest_compiler: bool = False) -> str:
    tree = ast.parse(source)
    editor = _Editor(source, viper, guards_indexes=viper and not newest_compiler)
    editor.visit(tree)
    return editor.result()


@cache
def _constants_of(module: str) -> Mapping[str, int]:
    """The integers that a module of ours declares with `const`, or imports."""
    path = module_file(module)
    values: dict[str, int] = {}
    for node in ast.parse(path.read_text(encoding="utf-8")).body if path else ():
        match node:
            case ast.ImportFrom(str(source), aliases) if any(a.name.isupper() for a in aliases):
                known = _constants_of(source)
                values.update(
                    {a.asname or a.name: known[a.name] for a in aliases if a.name in known}
                )
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [value])):
                values[name] = eval(ast.unparse(value), {"__builtins__": {}}, values)
    return values


def _is_plain(index: ast.expr) -> bool:
    """A variable, or what the compiler can work out: constants are in upper case."""
    names = [node.id for node in ast.walk(index) if isinstance(node, ast.Name)]
    return isinstance(index, ast.Name) or all(name.isupper() for name in names)


class _Editor(ast.NodeVisitor):
    def __init__(self, source: str, viper: bool, guards_indexes: bool) -> None:
        # The syntax tree counts columns in bytes.
        self._lines = source.encode().split(b"\n")
        self._viper = viper
        self._guards_indexes = guards_indexes
        self._constants: dict[str, int] = {}
        self._edits: list[tuple[ast.stmt | ast.expr, str]] = []

    def result(self) -> str:
        lines = list(self._lines)
        self._edits.sort(
            key=lambda edit: (edit[0].lineno, edit[0].col_offset, edit[0].end_col_offset),
            reverse=True,
        )
        for node, text in self._edits:
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            lines[first : last + 1] = [before + text.encode() + after] + [b""] * (last - first)
        return b"\n".join(lines).decode()

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        if node.module == _KERNEL_MODULE:
            self._constants["VIPER"] = int(self._viper)
            self._edits.append((node, "pass"))
            return
        constants = _constants_of(node.module or "")
        kept = [alias for alias in node.names if alias.name not in constants]
        if len(kept) < len(node.names):
            for alias in node.names:
                if alias not in kept:
                    self._constants[alias.asname or alias.name] = constants[alias.name]
            rest = ast.unparse(ast.ImportFrom(node.module, kept, 0)) if kept else "pass"
            self._edits.append((node, rest))

    def visit_Assign(self, node: ast.Assign) -> None:
        if ast.unparse(node.targets[0]) == "TYPE_CHECKING":
            self._edits.append((node, "pass"))
        else:
            self.generic_visit(node)

    def visit_If(self, node: ast.If) -> None:
        if ast.unparse(node.test) != "TYPE_CHECKING":
            self.generic_visit(node)
        elif node.orelse:
            self._edits.append((node.test, "False"))
            for statement in node.orelse:
                self.visit(statement)
        else:
            self._edits.append((node, "pass"))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        for decorator in node.decorator_list:
            if ast.unparse(decorator) == "kernel":
                marker = b"@micropython.viper" if self._viper else b""
                line = self._lines[decorator.lineno - 1]
                self._lines[decorator.lineno - 1] = line.replace(b"@kernel", marker)
            if ast.unparse(decorator) in ("kernel", "micropython.viper") and self._guards_indexes:
                self._guard_indexes(node)
        if node.decorator_list and node.returns and ast.unparse(node.returns) == "None":
            # Viper takes only a type's name there.
            self._edits.append((node.returns, "object"))
        self.generic_visit(node)

    def _guard_indexes(self, function: ast.FunctionDef) -> None:
        for statement in function.body:
            for node in ast.walk(statement):
                if isinstance(node, ast.Subscript) and _is_plain(index := node.slice):
                    self._insert(index.lineno, index.col_offset, "int(")
                    self._insert(index.end_lineno or 0, index.end_col_offset or 0, ") + 0")

    def _insert(self, line: int, column: int, text: str) -> None:
        place = ast.Pass(lineno=line, end_lineno=line, col_offset=column, end_col_offset=column)
        self._edits.append((place, text))

    def visit_Call(self, node: ast.Call) -> None:
        if not self._viper and ast.unparse(node.func) in _CASTS:
            self._edits.append((node.func, ""))
        self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Load) and node.id in self._constants:
            self._edits.append((node, f"({self._constants[node.id]})"))
