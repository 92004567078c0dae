"""What the build does to the source changes neither its lines nor its meaning."""

import ast

import pytest

from pegpad_games.game import DRAW, MORE
from pegpad_tools.build.sources import handheld_files
from pegpad_tools.build.strip import strip
from pegpad_tools.build.translate import translate

SAMPLE = '''\
"""A docstring
of two lines, with an é."""

from pegpad_games.game import (
    DRAW,
    MORE as FLAG,
    IllegalMove,
)
from pegpad_games.kernel import VIPER, kernel, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    import nothing

TEXT: str = """é # not a comment
        and not indented code"""
table: (
    "dict[str, int]"
) = {"é": DRAW}  # a comment
declared: int


@kernel
def total(data: ptr8, count: int) -> int:
    """Only a docstring."""
    return ptr8(data)[count] + FLAG - DRAW


class Empty:
    """Only a docstring."""


def long_signature(
    first: "int | None" = None,
    second: (
        int
    ) = -DRAW,
) -> (
    int
):
    return second**2 if first is None else fail()


def fail():
    raise IllegalMove(VIPER)
'''


@pytest.mark.parametrize("shrink", [str, strip], ids=["translated", "and stripped"])
def test_meaning_and_line_numbers_stay(shrink):
    text = shrink(translate(SAMPLE, viper=False))
    names = {"ptr8": None}
    exec(text, names)
    assert names["total"](b"\1\2", 1) == 2 + MORE - DRAW
    assert names["table"] == {"é": DRAW}
    assert names["TEXT"] == "é # not a comment\n        and not indented code"
    assert names["long_signature"]() == DRAW**2
    with pytest.raises(ValueError, match="0") as failure:
        names["long_signature"](1)
    assert failure.traceback[-1].lineno + 1 == SAMPLE.count("\n")
    assert not {"DRAW", "FLAG", "kernel", "TYPE_CHECKING"} & names.keys()


def test_a_kernel_becomes_viper_and_keeps_its_annotations():
    text = strip(translate(SAMPLE, viper=True))
    assert "@micropython.viper\ndef total(data: ptr8, count: int) -> int:" in text
    assert "ptr8(data)[" in text and "IllegalMove((1))" in text
    assert "docstring\nof" not in text and "a comment\n" not in text.replace("not a comment", "")


def landmarks(source):
    """Where each `return` and `raise` stands that a handheld could run."""
    tree = ast.parse(source)
    kinds = (ast.Return, ast.Raise)
    return sorted(node.lineno for node in ast.walk(tree) if isinstance(node, kinds))


def test_every_module_keeps_its_lines():
    for name, path in handheld_files().items():
        if name.endswith(".py"):
            source = path.read_text(encoding="utf-8")
            assert landmarks(strip(translate(source, viper=False))) == landmarks(source), name
