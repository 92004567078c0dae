"""Reads a module for linking: what it imports, and when."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from pegpad_tools.build.link.settled import settle
from pegpad_tools.build.translate import translate

# A module, and a name in it; or "" for the module itself.
Origin = tuple[str, str]


@dataclass
class Module:
    name: str
    # Without the imports at its top, annotations and docstrings.
    tree: ast.Module
    # What those imports bind.
    imported: dict[str, Origin] = field(default_factory=dict)
    # The modules that load before it, whether it takes anything from them or not.
    needs: list[str] = field(default_factory=list)
    # What its other imports bind, such as those within functions.
    later: list[Origin] = field(default_factory=list)


def read(name: str, source: str, ours: Collection[str]) -> Module:
    tree = ast.parse(source)
    only_loaded = _import_members(tree, ours)
    module = Module(name, settle(bare(translate(ast.unparse(tree), viper=False))))
    for statement in list(module.tree.body):
        if isinstance(statement, ast.Import | ast.ImportFrom):
            module.tree.body.remove(statement)
            module.imported.update(bindings(statement, ours))
    module.needs = [home for home, _ in module.imported.values() if home in ours] + only_loaded
    for node in ast.walk(module.tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module.later += [origin for _, origin in bindings(node, ours) if origin[0] in ours]
    return module


def bindings(
    statement: ast.Import | ast.ImportFrom, ours: Collection[str]
) -> Iterator[tuple[str, Origin]]:
    for alias in statement.names:
        local = alias.asname or alias.name
        if not local.isidentifier():
            raise SyntaxError(f"cannot link '{ast.unparse(statement)}': import each thing by name")
        if isinstance(statement, ast.Import):
            yield local, (alias.name, "")
        elif (whole := f"{statement.module}.{alias.name}") in ours:
            yield local, (whole, "")
        else:
            yield local, (str(statement.module), alias.name)


def bare(source: str) -> ast.Module:
    """Its tree, without what the runtime ignores."""
    tree: ast.Module = _Bare().visit(ast.parse(source))
    return ast.fix_missing_locations(tree)


def source_of(tree: ast.Module) -> str:
    """It spoils the tree. Brackets round `c, d` in `a, b = c, d` would make the runtime a tuple."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple([_, _, *_] as targets)], ast.Tuple([_, _, *_] as values)):
                node.targets = [ast.Name(", ".join(map(ast.unparse, targets)))]
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(tree)


def strings_in(tree: ast.AST) -> set[str]:
    constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


def names_in(tree: ast.AST) -> set[str]:
    fields = ("id", "attr", "name", "asname", "arg")
    found = (getattr(node, field, None) for node in ast.walk(tree) for field in fields)
    return {name for name in found if name}


def mere_text(trees: Collection[ast.Module]) -> set[str]:
    """The strings that are not also names, or single characters, which the runtime keeps anyway."""
    strings = {text for tree in trees for text in strings_in(tree) if len(text) > 1}
    return strings.difference(*map(names_in, trees))


def _import_members(tree: ast.Module, ours: Collection[str]) -> list[str]:
    """Turns `from a import b` and `b.c` into an import of `c`. Gives the modules left unused."""
    nodes = list(ast.walk(tree))
    members = [n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.value, ast.Name)]
    owners = {id(node.value) for node in members if isinstance(node.ctx, ast.Load)}
    whole = {node.id for node in nodes if isinstance(node, ast.Name) and id(node) not in owners}
    whole |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    unused, opened = [], set()
    for statement in [node for node in tree.body if isinstance(node, ast.ImportFrom)]:
        for alias, (local, (home, member)) in list(zip(statement.names, bindings(statement, ours))):
            if member or local in whole:
                continue
            opened.add(local)
            statement.names.remove(alias)
            taken = sorted({node.attr for node in members if ast.unparse(node.value) == local})
            if taken:
                aliases = [ast.alias(name, f"{local}__{name}") for name in taken]
                tree.body.insert(tree.body.index(statement), ast.ImportFrom(home, aliases, 0))
            else:
                unused.append(home)
        if not statement.names:
            tree.body.remove(statement)

    class Opener(ast.NodeTransformer):
        def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
            if isinstance(node.value, ast.Name) and node.value.id in opened:
                return ast.Name(f"{node.value.id}__{node.attr}", ast.Load())
            return self.generic_visit(node)

    Opener().visit(tree)
    return unused


class _Bare(ast.NodeTransformer):
    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return (
            self.generic_visit(ast.Assign([node.target], node.value)) if node.value else ast.Pass()
        )

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)
