"""Leaves out the code that CircuitPython can never reach: its panels are all in colour."""

import ast
from typing import Any

# Variables and attributes that have only this value there, whatever they belong to.
_SETTLED = {"mono": False, "is_in_flash": False}
_ENDS_A_BLOCK = (ast.Return, ast.Raise, ast.Continue, ast.Break)


def settle(tree: ast.Module) -> ast.Module:
    """Puts those values in, and drops the branches that they rule out."""
    settled: ast.Module = _Settler().visit(tree)
    return ast.fix_missing_locations(settled)


def _truth(node: ast.expr) -> bool | None:
    """None unless it is known, and working it out would call nothing."""
    match node:
        case ast.Constant(value):
            return bool(value)
        case ast.BoolOp(op, [*_, ast.Constant(last)]) if bool(last) == isinstance(op, ast.Or):
            has_effects = any(isinstance(n, ast.Call | ast.NamedExpr) for n in ast.walk(node))
            return None if has_effects else bool(last)
    return None


class _Settler(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> Any:
        super().generic_visit(node)
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            if isinstance(block, list):
                ends = [at for at, each in enumerate(block) if isinstance(each, _ENDS_A_BLOCK)]
                if ends:
                    del block[ends[0] + 1 :]
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_settled = isinstance(node.ctx, ast.Load) and node.id in _SETTLED
        return ast.Constant(_SETTLED[node.id]) if is_settled else node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        if isinstance(node.ctx, ast.Load) and node.attr in _SETTLED:
            return ast.Constant(_SETTLED[node.attr])
        return self.generic_visit(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        truth = _truth(node.operand) if isinstance(node.op, ast.Not) else None
        return node if truth is None else ast.Constant(not truth)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        values = []
        for value in node.values:
            is_known = isinstance(value, ast.Constant)
            decides = is_known and _truth(value) == isinstance(node.op, ast.Or)
            if decides or not is_known or value is node.values[-1]:
                values.append(value)
            if decides:
                break
        return ast.BoolOp(node.op, values) if len(values) > 1 else values[0]

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        truth = _truth(node.test)
        return node if truth is None else node.body if truth else node.orelse

    def visit_If(self, node: ast.If) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        truth = _truth(node.test)
        return node if truth is None else (node.body if truth else node.orelse) or ast.Pass()
