"""Writes a module's kernels as one function, which MicroPython calls as it would any viper."""

import struct

from pegpad_tools.build.direct.steps import CALLED, HIGH, KernelStep
from pegpad_tools.build.thumb.encode import Words, encode, lay_out
from pegpad_tools.build.thumb.step import (
    ARITHMETIC,
    EQUAL,
    NEGATIVE,
    STACK,
    UNEQUAL,
    Constant,
    Place,
    Step,
)

# `_code(n)` and `_code(n, links, arguments...)`. r1 has their count and r3 their address. All but
# the links are small integers, as is the result: twice the value, plus 1.
_ENTRY = (
    0xB5F0,  # push {r4-r7, lr}
    0x681C,  # ldr r4, [r3]
    0x467D,  # mov r5, pc
    0x3439,  # adds r4, #(the table - pc - 1)
    0x5B28,  # ldrh r0, [r5, r4]
    0x1940,  # adds r0, r0, r5
    0x2901,  # cmp r1, #1
    0xD017,  # beq to the last pop
    *(0x4644, 0x464D, 0x4656, 0x465F),  # mov r4-r7, r8-r11
    0xB4F0,  # push {r4-r7}
    0x4686,  # mov lr, r0
    0x6858,  # ldr r0, [r3, #4]
    0x4684,  # mov r12, r0
    *(0x6898, 0x68D9, 0x691A, 0x695B),  # ldr r0-r3, [r3, #8-20]
    *(0x1040, 0x1049, 0x1052, 0x105B),  # asrs r0-r3, #1
    0x47F0,  # blx lr
    0x0040,  # lsls r0, #1
    0x3001,  # adds r0, #1
    0xBCF0,  # pop {r4-r7}
    *(0x46A0, 0x46A9, 0x46B2, 0x46BB),  # mov r8-r11, r4-r7
    0xBDF0,  # pop {r4-r7, pc}
)
# What `mov r5, pc` reads, in half-words. After the entry comes a table of distances from there.
_PC = 4

_MOVE, _ADD, _COMPARE, _CALL = 0x4600, 0x4400, 0x4500, 0x4780
_EXTENSIONS = {"uxtb": 0xB2C0, "uxth": 0xB280}
# The conditions that the result of arithmetic has already settled, when it is compared with zero.
_SETTLED = (EQUAL, UNEQUAL, NEGATIVE, NEGATIVE ^ 1)


def machine_code(kernels: dict[str, list[Step]], entries: list[str]) -> bytes:
    starts = {name: Step("frame") for name in kernels}
    steps: list[Step] = []
    bodies: list[Words] = []
    for name, body in kernels.items():
        steps += [starts[name], *body]
        bodies += _bodies(body)
    for step in steps:
        if isinstance(step, KernelStep) and step.callee:
            step.target = starts[step.callee]
    words, places = lay_out(steps, bodies)
    first = len(_ENTRY) + len(entries) - _PC
    words[:0] = [*_ENTRY, *(2 * (first + places[starts[name]]) + 1 for name in entries)]
    return struct.pack(f"<{len(words)}H", *words)


def _bodies(steps: list[Step]) -> list[Words]:
    """The words that make the kernel's frame, and then those of each step."""
    written = {place for step in steps for place in step.writes()}
    kept = sum(1 << register for register in range(4, STACK) if register in written)
    size = max((place + 1 - STACK for place in written if STACK <= place < HIGH), default=0)
    bodies: list[Words] = [(0xB500 | kept, *[0xB080 | size] * bool(size))]
    targets = {step.target for step in steps}
    for before, step in zip([Step("nop"), *steps], steps):
        sets_flags = before.op in ARITHMETIC and max(before.reads(), default=0) < HIGH
        is_settled = step.operands == (before.result, Constant(0)) and step.detail in _SETTLED
        if step.op == "branch" and sets_flags and is_settled and step not in targets:
            bodies.append(())
        elif step.op == "return":
            bodies.append((*[0xB000 | size] * bool(size), 0xBD00 | kept))
        else:
            bodies.append(_body(step))
    return bodies


def _body(step: Step) -> Words:
    match step.op, step.result, step.operands:
        case "jump", _, _:
            return ()
        case "call", _, operands:
            return (_any_registers(_CALL, 0, CALLED),) if CALLED in operands else ()
        case op, int(result), (int(source),) if op in _EXTENSIONS:
            return (_EXTENSIONS[op] | source << 3 | result,)
        case "mov", int(result), (int(source),) if max(result, source) >= HIGH:
            return (_any_registers(_MOVE, result, source),)
        case "branch", _, (int(first), int(second)) if max(first, second) >= HIGH:
            return (_any_registers(_COMPARE, first, second),)
        case "add", int(result), (int(first), int(second)) if max(first, second) >= HIGH:
            low, high = sorted((first, second))
            return (*(encode("mov", result, (low,)) or ()), _any_registers(_ADD, result, high))
    words = encode(step.op, step.result, step.operands)
    assert words is not None, step
    return words


def _any_registers(instruction: int, first: Place, second: Place) -> int:
    first, second = first % HIGH, second % HIGH
    return instruction | first >> 3 << 7 | second << 3 | first & 7
