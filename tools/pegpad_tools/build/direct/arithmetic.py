"""The cheapest steps for an operation, given which of its operands are constants."""

import operator
from collections.abc import Callable

from pegpad_tools.build.direct.steps import Builder
from pegpad_tools.build.thumb.step import MASK, Constant, Operand, Place

_FOLDS: dict[str, Callable[[int, int], int]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul, "and": operator.and_,
    "or": operator.or_, "xor": operator.xor, "lsl": operator.lshift, "asr": operator.rshift,
}  # fmt: skip
_COMMUTATIVE = ("add", "mul", "and", "or", "xor")


def constant(value: int) -> Constant:
    return Constant(value & MASK)


def signed(number: Constant) -> int:
    return number.value - (number.value >> 31 << 32)


def apply(code: Builder, op: str, first: Operand, second: Operand) -> Operand:
    if isinstance(first, Constant):
        if isinstance(second, Constant):
            return constant(_FOLDS[op](signed(first), signed(second)))
        if op == "sub" and not first.value:
            return code.compute("neg", second)
        if op in _COMMUTATIVE:
            first, second = second, first
    if isinstance(first, Constant) or not isinstance(second, Constant):
        return code.compute(op, first, second)
    return _with_constant(code, op, first, signed(second))


def bit_field(code: Builder, value: Place, shift: int, bits: int) -> Place:
    """`value >> shift & (1 << bits) - 1`."""
    if not shift and bits in (8, 16):
        return code.compute("uxtb" if bits == 8 else "uxth", value)
    topmost = code.compute("lsl", value, Constant(32 - shift - bits))
    return code.compute("lsr", topmost, Constant(32 - bits))


def _with_constant(code: Builder, op: str, value: Place, number: int) -> Operand:
    if op == "mul" and number > 0 and number.bit_count() == 1:
        op, number = "lsl", number.bit_length() - 1
    if op in ("add", "sub") and number < 0:
        op, number = "sub" if op == "add" else "add", -number
    if not number:
        return Constant(0) if op in ("mul", "and") else value
    if op == "and" and number >= 255 and not number & number + 1:
        return bit_field(code, value, 0, number.bit_length())
    return code.compute(op, value, constant(number))
