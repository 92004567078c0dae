"""Rewrites a compiled module's table of names, which the runtime keeps for good."""

from collections import Counter
from collections.abc import Collection, Mapping

from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.link.bytecode import LOAD_CONSTANT, LOAD_STRING, STORE_NAME, Bytecode
from pegpad_tools.build.mpy_file import MpyFile, number, string_constant

# `__module__` and `__qualname__`, as the runtime's own names.
_CLASS_NAMES = [22 * 2 + 1, 26 * 2 + 1]
# Likewise the empty string, which no keyword can match.
_NAMELESS = 1 * 2 + 1


def compile_bare(module: str, source: str) -> bytes:
    return compile_module(f"{module}.py", source, Target(line_numbers=False))


def rewrite_names(
    mpy: bytes,
    aliases: Mapping[str, str],
    keywords: Collection[str],
    passing: Collection[str],
    line: int = 1,
) -> bytes:
    """Parameters lose their names, but for `keywords`. The `passing` strings go with the module.

    A traceback gives that `line` for all of it.
    """
    file = MpyFile.decode(mpy)
    file.names.append(_NAMELESS)
    functions = [(each, Bytecode.decode(each.code)) for each in file.top.family()]
    for _, code in functions:
        _drop_class_names(code, file.names)
        for at, place in enumerate(code.names[1:], 1):
            # The runtime's own names cost nothing, and may be keywords too.
            if isinstance(name := file.names[place], str) and name not in keywords:
                code.names[at] = len(file.names) - 1
        for instruction in code.instructions:
            text = file.names[instruction.operand] if instruction.opcode == LOAD_STRING else 0
            if isinstance(text, str) and text in passing:
                if (constant := string_constant(text)) not in file.constants:
                    file.constants.append(constant)
                instruction.opcode = LOAD_CONSTANT
                instruction.rest = number(file.constants.index(constant))
    names = [aliases.get(name, name) if isinstance(name, str) else name for name in file.names]
    uses = Counter(names[place] for _, code in functions for place in _places(code))
    # The first 128 take one byte to refer to, and the rest two.
    file.names = list(dict.fromkeys([file.names[0], *(name for name, _ in uses.most_common())]))
    new_places = {name: place for place, name in enumerate(file.names)}
    for function, code in functions:
        code.names = [new_places[names[place]] for place in code.names]
        for instruction in code.instructions:
            if instruction.is_named:
                instruction.operand = new_places[names[instruction.operand]]
        function.code = code.encode(line)
    return file.encode()


def _drop_class_names(code: Bytecode, names: list[str | int]) -> None:
    """A class's body starts by storing `__module__` and `__qualname__`, which nothing reads."""
    stores = [each for each in code.instructions[1:4:2] if each.opcode == STORE_NAME]
    if [names[each.operand] for each in stores] == _CLASS_NAMES:
        code.drop_first(4)


def _places(code: Bytecode) -> list[int]:
    return code.names + [each.operand for each in code.instructions if each.is_named]
