"""Tidied machine code does what viper's did: random kernels, run both ways on an ARM emulator."""

import random
import struct

import pytest

pytest.importorskip("unicorn")

from unicorn import UC_ARCH_ARM, UC_HOOK_CODE, UC_MODE_MCLASS, UC_MODE_THUMB, Uc
from unicorn.arm_const import UC_ARM_REG_LR, UC_ARM_REG_R0, UC_ARM_REG_SP

from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.mpy_file import rewrite_viper
from pegpad_tools.build.sources import handheld_files
from pegpad_tools.build.thumb import tidy
from support.random_kernels import Kernels

TARGETS = [Target(sub_version, "armv6m") for sub_version in range(4)]
CODE, HELPERS, TABLE, OBJECT, ARGUMENTS, BUFFER, STACK_TOP, EXIT = (
    0x1000, 0x9000, 0x9400, 0x9800, 0x9900, 0xA000, 0xE000, 0xF000,
)  # fmt: skip


def viper_functions(name, source, target):
    found = []
    mpy = compile_module(name, source, target, tidied=False)
    assert rewrite_viper(mpy, lambda code: found.append(code) or code) == mpy
    return found


def run(code, arguments):
    """The result, the calls made, the buffer, and the registers that must be preserved."""
    chip = Uc(UC_ARCH_ARM, UC_MODE_THUMB | UC_MODE_MCLASS)
    chip.mem_map(0, 0x10000)
    chip.mem_write(CODE, code)
    chip.mem_write(HELPERS, b"\x70\x47" * 128)
    chip.mem_write(TABLE, struct.pack("<64I", *range(HELPERS + 1, HELPERS + 257, 4)))
    # One block serves as the function, its module and its table of names; constants follow.
    chip.mem_write(OBJECT, struct.pack("<6I", 0, OBJECT, OBJECT, OBJECT + 16, TABLE, TABLE))
    chip.mem_write(ARGUMENTS, struct.pack("<4I", *arguments))
    chip.mem_write(BUFFER, random.Random(0).randbytes(0x1000))
    calls = []

    def helper(chip, address, *_):
        first, second, third = (chip.reg_read(UC_ARM_REG_R0 + number) for number in range(3))
        offset = address - HELPERS
        if offset == 0x6C:
            calls.append(bytes(chip.mem_read(third, 4 * second)))
            first = sum(calls[-1])
        elif offset not in (0x0C, 0x10, 0x14):
            first = {0x1C: 1, 0x80: 0, 0x84: 0}.get(offset, first ^ second)
        for number, value in enumerate([first, 0xBAD1, 0xBAD2, 0xBAD3]):
            chip.reg_write(UC_ARM_REG_R0 + number, value)

    chip.hook_add(UC_HOOK_CODE, helper, begin=HELPERS, end=HELPERS + 255)
    for number, value in enumerate([OBJECT, 4, 0, ARGUMENTS, 44, 55, 66, 77]):
        chip.reg_write(UC_ARM_REG_R0 + number, value)
    chip.reg_write(UC_ARM_REG_SP, STACK_TOP)
    chip.reg_write(UC_ARM_REG_LR, EXIT + 1)
    chip.emu_start(CODE + 1, EXIT, count=200_000)
    kept = [chip.reg_read(UC_ARM_REG_R0 + number) for number in range(4, 8)]
    assert (kept, chip.reg_read(UC_ARM_REG_SP)) == ([44, 55, 66, 77], STACK_TOP)
    return chip.reg_read(UC_ARM_REG_R0), calls, bytes(chip.mem_read(BUFFER, 0x1000))


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: f"6.{target.sub_version}")
@pytest.mark.parametrize("seed", [1])
def test_random_kernels_do_the_same(seed, target):
    kernels = Kernels(seed * 10 + target.sub_version)
    compared = 0
    # The longest need the far forms of every jump, which only the newest compiler has.
    for statements in [1, 2, 3, 5] * 4 + [40] * (target is TARGETS[-1]):
        source = kernels.function(statements)
        try:
            (code,) = viper_functions("random.py", source, target)
        except SyntaxError as error:
            assert "too big" in str(error)
            continue
        compared += 1
        tidied = tidy(code)
        assert len(tidied) < len(code), source
        names = source.split("(")[1].split(",")
        for number in (0, 3, 1000):
            arguments = [number if "a: int" in name else BUFFER for name in names]
            assert run(tidied, arguments) == run(code, arguments), source
    assert compared > 10


@pytest.mark.parametrize("target", [TARGETS[0], TARGETS[-1]], ids=["6.0", "6.3"])
def test_every_kernel_of_ours_is_understood_and_shrinks(target):
    sizes = [
        (name, len(code), len(tidy(code)))
        for name, path in handheld_files().items()
        if name.endswith(".py") and "ptr" in (source := path.read_text("utf-8"))
        for code in viper_functions(name, source, target)
    ]
    assert len(sizes) > 10
    assert [name for name, before, after in sizes if after > 0.85 * before] == []


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: f"6.{target.sub_version}")
def test_a_constant_index_spoils_no_other_value(target):
    """The older compilers, left to themselves, lose `a - 3` while they read the element."""
    source = (
        "@micropython.viper\ndef f(a: int, words: ptr16, b: int, c: int) -> int:\n"
        "    words[700] = 16\n    return (a - 3) ^ int(words[700])\n"
    )
    (code,) = viper_functions("index.py", source, target)
    assert run(code, [10, BUFFER, 0, 0])[0] == 7 ^ 16


def test_what_is_not_understood_stays_as_it_is():
    source = (
        "@micropython.viper\ndef f(g):\n    try:\n        g()\n    finally:\n        return g\n"
    )
    (code,) = viper_functions("odd.py", source, TARGETS[-1])
    assert tidy(code) == code
