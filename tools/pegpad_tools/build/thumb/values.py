"""Follows values forward, so that each is used where it already is and constants are folded."""

import operator
from collections.abc import Callable
from itertools import product

from pegpad_tools.build.thumb.encode import encode
from pegpad_tools.build.thumb.step import (
    EQUAL,
    MASK,
    STACK,
    UNEQUAL,
    Constant,
    Operand,
    Place,
    Step,
)

# What each place holds, oldest first: a constant, or any object that stands for an unknown value.
Contents = dict[Place, object]

# The operations with which viper builds its large constants.
_FOLDS: dict[str, Callable[..., int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "lsl": lambda value, count: value << (count & 0xFF),
    "not": operator.invert,
    "neg": operator.neg,
}


def reuse_values(steps: list[Step]) -> None:
    index_of = {step: index for index, step in enumerate(steps)}
    loop_heads = {s.target for s in steps if s.target and index_of[s.target] <= index_of[s]}
    arriving: dict[Step, list[Contents]] = {steps[0]: [{}]}
    for index, step in enumerate(steps):
        ways_in = arriving.pop(step, [])
        contents = {} if step in loop_heads or not ways_in else _agreed(ways_in)
        _rewrite(step, contents)
        if step.target and index_of[step.target] > index:
            # A jump to a test whose outcome is known can go straight on.
            taken = _outcome(step.target, contents)
            if taken is not None:
                step.target = step.target.target if taken else steps[index_of[step.target] + 1]
            assert step.target
            arriving.setdefault(step.target, []).append(dict(contents))
        if step.falls_through():
            arriving.setdefault(steps[index + 1], []).append(contents)


def _agreed(ways_in: list[Contents]) -> Contents:
    contents = ways_in[0]
    for other in ways_in[1:]:
        contents = {place: value for place, value in contents.items() if other.get(place) == value}
    return contents


def _rewrite(step: Step, contents: Contents) -> None:
    if step.op == "call":
        # Given an address in the frame, a helper may write there too.
        writes_stack = max(step.reads()) >= STACK
        for place in list(contents):
            if place in step.writes() or (writes_stack and place >= STACK):
                del contents[place]
        return
    values = [_value_of(operand, contents) for operand in step.operands]
    constants = [value.value for value in values if isinstance(value, Constant)]
    if step.op in _FOLDS and len(constants) == len(values):
        step.op, values = "mov", [Constant(_FOLDS[step.op](*constants) & MASK)]
    elif step.op == "add" and values[1] == Constant(0):
        step.op, values = "mov", values[:1]
    taken = _outcome(step, contents)
    if taken:
        step.op, step.operands = "jump", ()
    elif taken is False or (step.op == "mov" and contents.get(step.result or 0) == values[0]):
        step.erase()
    elif step.op != "return":
        for operands in product(*(_sources(value, contents) for value in values)):
            if encode(step.op, step.result, operands) is not None:
                step.operands = operands
                break
    if step.result is not None:
        contents.pop(step.result, None)
        contents[step.result] = values[0] if step.op == "mov" else object()


def _value_of(operand: Operand, contents: Contents) -> object:
    return operand if isinstance(operand, Constant) else contents.setdefault(operand, object())


def _sources(value: object, contents: Contents) -> list[Operand]:
    """Best first. Using the oldest holder leaves the later copies unused."""
    holders = [place for place, held in contents.items() if held == value]
    holders.sort(key=lambda place: place >= STACK)
    return [value, *holders] if isinstance(value, Constant) else [*holders]


def _outcome(step: Step, contents: Contents) -> bool | None:
    """Whether this is a branch that will be taken; None where that is not known."""
    if step.op == "branch" and step.detail in (EQUAL, UNEQUAL):
        first, second = (_value_of(operand, contents) for operand in step.operands)
        if isinstance(first, Constant) and isinstance(second, Constant):
            return (first == second) == (step.detail == EQUAL)
    return None
