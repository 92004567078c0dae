"""Shrinks a module that a handheld has to compile, keeping every line in its place.

The chip's parser holds a whole file's docstrings and annotations in its heap before it drops them,
and keeps for good each name and short string in them.
"""

import ast
import io
import tokenize


def strip(source: str) -> str:
    """Without comments, docstrings and annotations (viper keeps its own), indented by one space."""
    text = source.encode()
    starts = [0]
    for line in text.split(b"\n"):
        starts.append(starts[-1] + len(line) + 1)

    def span(node: ast.stmt | ast.expr) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset is not None
        return (
            starts[node.lineno - 1] + node.col_offset,
            starts[node.end_lineno - 1] + node.end_col_offset,
        )

    edits: list[tuple[int, int, bytes]] = []

    def cut(marker: bytes, annotation: ast.expr, until: bytes) -> None:
        """From the marker before the annotation, and past any brackets round it."""
        start, end = span(annotation)
        first = text.rindex(marker, 0, start)
        for _ in range(text.count(b"(", first, start)):
            end = text.index(b")", end) + 1
        newlines = text.count(b"\n", first, end)
        edits.append((first, end, until * newlines))

    waiting: list[ast.AST] = [ast.parse(source)]
    while waiting:
        node = waiting.pop()
        match node:
            case ast.FunctionDef(decorator_list=[ast.Attribute(attr="viper")]):
                continue
            case ast.FunctionDef(returns=ast.expr() as annotation):
                cut(b"->", annotation, b"\\\n")
            case ast.arg(annotation=ast.expr() as annotation):
                cut(b":", annotation, b"\n")
            case ast.AnnAssign(value=ast.expr(), annotation=annotation):
                cut(b":", annotation, b"\\\n")
            case ast.AnnAssign() | ast.Expr(ast.Constant(str())):
                start, end = span(node)
                edits.append((start, end, b"pass" + b"\n" * text.count(b"\n", start, end)))
        waiting.extend(ast.iter_child_nodes(node))
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return _without_padding(text.decode())


def _without_padding(source: str) -> str:
    lines = source.split("\n")
    within_string: set[int] = set()
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        row, column = token.start
        if token.type == tokenize.COMMENT:
            lines[row - 1] = lines[row - 1][:column].rstrip()
        elif token.type == tokenize.STRING:
            within_string.update(range(row, token.end[0]))
    for index, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if index not in within_string:
            lines[index] = " " * ((indent + 3) // 4) + line[indent:]
    return "\n".join(lines)
