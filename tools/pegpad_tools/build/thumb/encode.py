"""Writes steps as Thumb instructions. The passes ask it what can be written, and how long it is."""

import struct
from functools import cache

from pegpad_tools.build.thumb.decode import (
    CALL_R3,
    INDEXED_OPS,
    OFFSET_OPS,
    SHIFT_OPS,
    TWO_REGISTER_OPS,
)
from pegpad_tools.build.thumb.step import (
    ARITHMETIC,
    EQUAL,
    HELPERS,
    MASK,
    STACK,
    UNEQUAL,
    Constant,
    Operand,
    Place,
    Step,
)

Words = tuple[int, ...]

_COMMUTATIVE = ("add", "and", "or", "xor", "mul")
_OFFSET_KINDS = {op: (kind, size) for kind, (op, size) in OFFSET_OPS.items()}
_FARTHEST_WORD = 124


@cache
def encode(op: str, result: Place | None, operands: tuple[Operand, ...]) -> Words | None:
    """None if it would take a spare register. Of a branch, this is its comparison."""
    if op == "mov":
        assert result is not None
        return _move(result, operands[0])
    if any(place >= STACK for place in (result, *operands) if isinstance(place, int)):
        return None
    match op, operands:
        case "branch", (int(first), int(second)):
            return (_two_registers("cmp", first, second),)
        case "branch", (int(first), Constant(value)) if value < 256:
            return (0x2800 | first << 8 | value,)
        case _ if op in ARITHMETIC and result is not None:
            return _arithmetic(op, result, operands)
        case _, (int(base), offset, *stored) if op in INDEXED_OPS:
            register = stored[0] if stored else result
            return _access(op, register, base, offset) if isinstance(register, int) else None
    return None


def assemble(steps: list[Step]) -> bytes:
    targets = {step.target for step in steps}
    bodies = [_body(step) for step in steps]
    for index, (before, step) in enumerate(zip(steps, steps[1:]), 1):
        # Arithmetic has already set the flag that says whether its result is zero.
        is_tested = step.op == "branch" and step.operands == (before.result, Constant(0))
        plain = step.detail in (EQUAL, UNEQUAL) and step not in targets
        if is_tested and plain and before.op in ARITHMETIC:
            bodies[index] = ()
    words, _ = lay_out(steps, bodies)
    return struct.pack(f"<{len(words)}H", *words)


def lay_out(steps: list[Step], bodies: list[Words]) -> tuple[list[int], dict[Step, int]]:
    """Each step's words followed by its jump, if it has a target; and where each step starts."""
    # Jumps start short, and those that do not reach grow until all do. A call is always a `bl`.
    lengths = [(step.target is not None) << (step.op == "call") for step in steps]
    while True:
        starts, end = {}, 0
        for step, body, length in zip(steps, bodies, lengths):
            starts[step] = end
            end += len(body) + length
        jumps = [
            _jump(step, starts[step.target] - starts[step] - len(body), length)
            if step.target
            else ()
            for step, body, length in zip(steps, bodies, lengths)
        ]
        if list(map(len, jumps)) == lengths:
            return [word for body, jump in zip(bodies, jumps) for word in body + jump], starts
        lengths = list(map(len, jumps))


def _body(step: Step) -> Words:
    match step:
        case Step("jump"):
            return ()
        case Step("frame" | "return"):
            return (step.detail,)
        case Step("address", int(register)):
            return (0xA800 | register << 8 | step.detail,)
        case Step("call") if step.detail <= _FARTHEST_WORD:
            words = _access("ldr", 3, HELPERS, Constant(step.detail))
        case Step("call"):
            words = (*_constant(3, step.detail), *(_access("ldr", 3, HELPERS, 3) or ()))
        case _:
            words = encode(step.op, step.result, step.operands)
    assert words is not None, step
    return (*words, CALL_R3) if step.op == "call" else words


def _jump(step: Step, distance: int, least_length: int) -> Words:
    """`distance` is in half-words from its first. The processor counts from two further on."""
    if step.op != "branch":
        return _goto(distance - 2, least_length)
    if least_length == 1 and -128 <= distance - 2 < 128:
        return (0xD000 | step.detail << 8 | distance - 2 & 0xFF,)
    far = _goto(distance - 3, least_length - 1)
    return (0xD000 | (step.detail ^ 1) << 8 | len(far) - 1, *far)


def _goto(offset: int, least_length: int) -> Words:
    if least_length <= 1 and -1024 <= offset < 1024:
        return (0xE000 | offset & 0x7FF,)
    return (0xF000 | offset >> 11 & 0x7FF, 0xF800 | offset & 0x7FF)


def _move(result: Place, source: Operand) -> Words | None:
    if source == result:
        return ()
    if isinstance(source, Constant):
        return _constant(result, source.value) if result < STACK else None
    if result >= STACK:
        return (0x9000 | source << 8 | result - STACK,) if source < STACK else None
    if source >= STACK:
        return (0x9800 | result << 8 | source - STACK,)
    return (0x4600 | source << 3 | result,)


def _constant(register: int, value: int) -> Words:
    if value < 256:
        return (0x2000 | register << 8 | value,)
    if value >> 31:
        return (*_constant(register, value ^ MASK), _two_registers("not", register, register))
    if value & 0xFF and value.bit_length() - (value & -value).bit_length() >= 8:
        last = 0xFF if value <= 2 * 0xFF else value & 0xFF
        return (*_constant(register, value - last), 0x3000 | register << 8 | last)
    zeros = (value & -value).bit_length() - 1
    return (*_constant(register, value >> zeros), zeros << 6 | register << 3 | register)


def _arithmetic(op: str, result: Place, operands: tuple[Operand, ...]) -> Words | None:
    match operands:
        case (int(only),):
            return (_two_registers(op, result, only),)
        case (int(first), Constant(value)) if words := _with_small_constant(
            op, result, first, value
        ):
            return words
        case (int(first), int(second)) if op in ("add", "sub"):
            return (0x1800 | (op == "sub") << 9 | second << 6 | first << 3 | result,)
        case (int(first), int(second)) if result == first or result != second:
            return (*(_move(result, first) or ()), _two_registers(op, result, second))
        case (int(first), int()) if op in _COMMUTATIVE:
            return (_two_registers(op, result, first),)
        case (Constant() as constant, int(second)) if op in _COMMUTATIVE:
            return _arithmetic(op, result, (second, constant))
        case (Constant(value), int(other)) | (int(other), Constant(value)) if other != result:
            # The result's register is free to hold the constant first.
            loaded = tuple(operand if operand == other else result for operand in operands)
            words = _arithmetic(op, result, loaded)
            return words and (*_constant(result, value), *words)
    return None


def _with_small_constant(op: str, result: Place, first: Place, value: int) -> Words | None:
    if op in SHIFT_OPS and 0 < value < 32:
        return (SHIFT_OPS.index(op) << 11 | value << 6 | first << 3 | result,)
    if op in ("add", "sub") and value < 8:
        return (0x1C00 | (op == "sub") << 9 | value << 6 | first << 3 | result,)
    if op in ("add", "sub") and value < 256:
        return (*(_move(result, first) or ()), 0x3000 | (op == "sub") << 11 | result << 8 | value)
    return None


def _access(op: str, register: Place, base: Place, offset: Operand) -> Words | None:
    if not isinstance(offset, Constant):
        return (0x5000 | INDEXED_OPS.index(op) << 9 | offset << 6 | base << 3 | register,)
    kind, size = _OFFSET_KINDS[op]
    if offset.value % size or offset.value // size > 31:
        return None
    return (kind << 11 | offset.value // size << 6 | base << 3 | register,)


def _two_registers(op: str, first: Place, second: Place) -> int:
    return 0x4000 | TWO_REGISTER_OPS.index(op) << 6 | second << 3 | first
