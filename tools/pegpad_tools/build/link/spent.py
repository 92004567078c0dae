"""Lets go of the code that only the start needs, where it shares a file with code that stays."""

import ast
from collections.abc import Iterator, Sequence
from typing import TypeGuard

from pegpad_tools.build.link.unused import mentions

# The function that does so. It is added to the file.
LET_GO = "_spent___let_go"


def let_go_after(
    start: ast.FunctionDef,
    resident: ast.Module,
    lasting: Sequence[ast.Module] = (),
    passing: Sequence[ast.Module] = (),
) -> None:
    """Once `start` has run, `resident` loses the functions and constructors that only it calls.

    `lasting` files may run at any time, and `passing` ones only within `start`.
    """
    functions = {node.name: node for node in resident.body if isinstance(node, ast.FunctionDef)}
    classes = {node.name: node for node in resident.body if isinstance(node, ast.ClassDef)}
    functions.update({name: node for name in classes if (node := constructor_of(resident, name))})
    spent = {name: node for name, node in functions.items() if node is not start}
    at_start = [start, *spent.values(), *(f for tree in passing for f in _functions_of(tree))]

    needed = {name for tree in lasting for name in mentions(tree)}
    needed.update(name for function in at_start for name in _kept_by(function))
    for statement in resident.body:
        for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if part not in at_start:
                needed.update(mentions(part))
    waiting = list(needed)
    for name in waiting:
        if name in spent:
            waiting += mentions(spent.pop(name))
        if name in classes:
            waiting += [base for each in classes[name].bases for base in mentions(each)]

    own = [name for name in functions if name in spent or functions[name] is start]
    plain = [LET_GO, *(name for name in own if name not in classes)]
    targets = plain + [f"{name}.__init__" for name in own if name in classes]
    source = f"def {LET_GO}():\n global {', '.join(plain)}\n del {', '.join(targets)}"
    resident.body += ast.parse(source).body
    start.body = [ast.Try(start.body, [], [], ast.parse(f"{LET_GO}()").body)]


def constructor_of(tree: ast.Module, name: str) -> ast.FunctionDef | None:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == name]
    return next((node for each in classes for node in each.body if _is_constructor(node)), None)


def _is_constructor(node: ast.AST) -> TypeGuard[ast.FunctionDef]:
    return isinstance(node, ast.FunctionDef) and node.name == "__init__"


def _functions_of(tree: ast.Module) -> Iterator[ast.FunctionDef]:
    for statement in tree.body:
        for part in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            if isinstance(part, ast.FunctionDef):
                yield part


def _kept_by(function: ast.FunctionDef) -> Iterator[str]:
    """What may be used after it has returned: all that it does not merely call."""
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    imported = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.Lambda | ast.GeneratorExp):
            called.difference_update(ast.walk(node))
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node not in called:
            yield imported.get(node.id, node.id)
