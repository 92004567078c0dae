"""Kernels that are compiled straight to Thumb do on an ARM emulator what their source says."""

import ast
import random
import struct

import pytest

pytest.importorskip("unicorn")

from unicorn import UC_ARCH_ARM, UC_MODE_MCLASS, UC_MODE_THUMB, Uc
from unicorn.arm_const import UC_ARM_REG_LR, UC_ARM_REG_R0, UC_ARM_REG_SP

from pegpad_games.twixt.opponent import lanes
from pegpad_games.twixt.opponent.memory import SPAN
from pegpad_tools.build import direct
from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.direct.module import KernelModule
from pegpad_tools.build.mpy_file import MpyFile
from pegpad_tools.build.sources import handheld_files
from pegpad_tools.build.translate import translate
from support.random_kernels import Kernels

CODE, OTHER_CODE, LINKS, ARGUMENTS, BUFFER, STACK_TOP, EXIT = (
    0x1002, 0x7000, 0x9000, 0x9900, 0xA000, 0xE000, 0xF000,
)  # fmt: skip
CONTENT = random.Random(0).randbytes(0x1000)

# One is small enough to be written out in its callers, and the other is called.
CALLEES = f"""
@micropython.viper
def _small(a: int, b: int) -> int:
    a += 3
    return a if a > b else (b >> 3 & 63) - a

@micropython.viper
def large(words: ptr16, a: int, b: int) -> int:
    words[1] = a
    return {" + ".join(f"(a * {n} ^ b & {1 << n})" for n in range(14))}
"""


class PlainKernels(Kernels):
    OPERATORS = ("+", "-", "*", "&", "|", "^")

    def three_times(self, counter):
        return [f"{counter} = 3", f"while {counter}:", f"    {counter} -= 1"]

    def call(self, first, second):
        return f"{self.dice.choice(['_small(', 'large(words, '])}{first}, {second})"

    def condition(self, depth):
        masked = f"{self.value(0)} & {self.dice.choice([1, 4, 7, 255, 4096, 0x8080])}"
        return self.dice.choice([masked, f"0 > {self.value(1)}", *[super().condition(depth)] * 4])


class Wrapping(ast.NodeTransformer):
    """Makes Python's arithmetic that of 32 bits."""

    def visit_BinOp(self, node):
        return ast.Call(ast.Name("wrap", ast.Load()), [self.generic_visit(node)], [])

    def visit_AugAssign(self, node):
        value = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
        return ast.Assign([node.target], self.visit(value))

    def visit_FunctionDef(self, node):
        node.decorator_list = []
        return self.generic_visit(node)


def wrap(number, bits=32):
    return (number + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


class Pointer:
    def __init__(self, buffer, code):
        self.view = memoryview(buffer).cast(code)

    def __getitem__(self, at):
        return wrap(self.view[at])

    def __setitem__(self, at, value):
        self.view[at] = value % (1 << 8 * self.view.itemsize)


def machine_code(source):
    mpy = compile_module(direct.PACKAGE + "sample.py", source, Target(architecture="armv6m"))
    return MpyFile.decode(mpy).top.children[-1].code


def new_chip(code):
    chip = Uc(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS)
    chip.mem_map(0, 0x10000)
    chip.mem_write(CODE, code)
    chip.mem_write(BUFFER, CONTENT)
    return chip


def call(chip, address, objects):
    """As MicroPython calls a viper function."""
    chip.mem_write(ARGUMENTS, struct.pack(f"<{len(objects)}i", *objects))
    for number, value in enumerate([0, len(objects), 0, ARGUMENTS, *range(44, 52)]):
        chip.reg_write(UC_ARM_REG_R0 + number, value)
    chip.reg_write(UC_ARM_REG_SP, STACK_TOP)
    chip.reg_write(UC_ARM_REG_LR, EXIT + 1)
    chip.emu_start(address + 1, EXIT, count=500_000)
    assert [chip.reg_read(UC_ARM_REG_R0 + number) for number in range(4, 12)] == [*range(44, 52)]
    assert chip.reg_read(UC_ARM_REG_SP) == STACK_TOP
    return wrap(chip.reg_read(UC_ARM_REG_R0))


def small(number):
    return 2 * number + 1


def assert_does_what_python_does(function):
    source = function + CALLEES
    code = machine_code(source)
    names = {"wrap": wrap, "ptr8": 0, "ptr16": 0, "ptr32": 0}
    exec(ast.unparse(ast.fix_missing_locations(Wrapping().visit(ast.parse(source)))), names)
    parameters = [each.arg for each in ast.parse(function).body[0].args.args]
    for number in (0, -3, 1000):
        chip, buffer = new_chip(code), bytearray(CONTENT)
        views = {"bytes_": "B", "words": "H", "longs": "I"}
        pointers = {name: Pointer(buffer, views[name]) for name in parameters if name != "a"}
        expected = names["f"](a=number, **pointers)
        arguments = [small(number if name == "a" else BUFFER) for name in parameters]
        assert call(chip, CODE, [small(0), 0, *arguments]) == wrap(small(expected)), source
        assert chip.mem_read(BUFFER, len(buffer)) == buffer, source


def test_random_kernels_do_what_python_does():
    kernels = PlainKernels(1)
    for statements in [1, 2, 3, 5] * 4 + [16]:
        assert_does_what_python_does(kernels.function(statements))


def test_an_element_is_read_again_after_a_store_or_a_call():
    assert_does_what_python_does("""
@micropython.viper
def f(words: ptr16, a: int) -> int:
    total = words[1]
    rounds = 3
    while rounds:
        rounds -= 1
        total += words[1]
        words[1] = total
    total += words[1]
    words[1] = a
    total += words[1]
    large(words, 5, a)
    return total + words[1]
""")


def test_values_outlast_a_call_of_a_kernel_that_uses_every_register():
    values = [f"v{at}" for at in range(14)]
    loads = "; ".join(f"{value} = words[a + {at + 3}]" for at, value in enumerate(values))
    stores = "; ".join(f"words[{at}] = {value}" for at, value in enumerate(values))
    assert_does_what_python_does(f"""
@micropython.viper
def f(words: ptr16, a: int) -> int:
    {loads}; crowded(words, 40); {stores}
    return a

@micropython.viper
def crowded(words: ptr16, a: int):
    {loads}; {stores}
""")


def test_tables_and_the_kernels_of_other_modules_are_found_through_the_links():
    source = f"""
from {lanes.__name__} import pegs_lacking
@micropython.viper
def f(memory: ptr16, piece: int) -> int:
    table = ptr8(PIECES[piece])
    memory[{SPAN}] = table[1]
    whole = ptr8(WHOLE)
    return int(pegs_lacking(memory, 0)) * 1000 + whole[2]
"""
    chip = new_chip(machine_code(source))
    chip.mem_write(BUFFER, bytes(16))
    other = handheld_files()[direct.PACKAGE + "lanes.py"].read_text(encoding="utf-8")
    chip.mem_write(OTHER_CODE, machine_code(other))
    free = list(range(LINKS, ARGUMENTS, 64))

    def as_object(value):
        if isinstance(value, bytes):
            chip.mem_write(data := free.pop(), value)
            fields = [0, 0, len(value), data]
        elif isinstance(value, tuple):
            fields = [0, len(value), *map(as_object, value)]
        else:
            return value if isinstance(value, int) else 0
        chip.mem_write(address := free.pop(), struct.pack(f"<{len(fields)}I", *fields))
        return address

    names = {"PIECES": (b"..", bytes([0, 12])), "WHOLE": bytes([0, 0, 7]), "_code": None}
    names["_links0"] = (lambda number: call(chip, OTHER_CODE, [small(number)]),)
    exec(KernelModule(source).stubs().splitlines()[-1], names)
    # Six steps cover twelve holes, and have five pegs between them.
    arguments = [small(0), as_object(names["_LINKS"]), small(BUFFER), small(1)]
    assert call(chip, CODE, arguments) == small(5007)


def test_the_stubs_leave_every_other_line_in_its_place():
    source = handheld_files()[direct.PACKAGE + "finishing.py"].read_text(encoding="utf-8")
    text = translate(source, viper=True)
    before, after = (
        {node.name: node.lineno for node in ast.parse(each).body if hasattr(node, "name")}
        for each in (text, KernelModule(text).stubs())
    )
    assert before.items() < after.items() and "_walk" in before


@pytest.mark.parametrize(
    "line",
    [
        "return a // 3",
        "return a or 5",
        "print(a)",
        "return UNKNOWN",
        "return large(words, a, b=2)",
        "words[int(large(words, a, a))] += 1",
        "words[words[1]] += int(large(words, a, a))",
    ],
)
def test_what_it_cannot_compile_is_an_error(line):
    source = f"@micropython.viper\ndef f(words: ptr16, a: int) -> int:\n    {line}\n"
    with pytest.raises(SyntaxError, match=r"no machine code for|not a kernel"):
        machine_code(source + CALLEES)


def test_more_variables_than_a_frame_holds_is_an_error():
    lines = [f"v{at} = words[{at}]" for at in range(140)]
    lines += [f"words[0] = v{at}" for at in range(140)]
    with pytest.raises(SyntaxError, match="variables on the stack"):
        machine_code("@micropython.viper\ndef f(words: ptr16):\n    " + "\n    ".join(lines))
