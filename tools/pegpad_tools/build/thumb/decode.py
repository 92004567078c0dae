"""Reads the few Thumb instructions that viper uses for ARMv6-M."""

import struct
from itertools import takewhile

from pegpad_tools.build.thumb.step import ARITHMETIC, HELPERS, STACK, Constant, Step

# In the order of their opcodes; "" for those that viper never uses.
TWO_REGISTER_OPS = (
    *("and", "xor", "lsl", "lsr", "asr", "", "", ""),
    *("", "neg", "cmp", "", "or", "mul", "", "not"),
)
INDEXED_OPS = ("str", "strh", "strb", "", "ldr", "ldrh", "ldrb", "")
OFFSET_OPS = {12: ("str", 4), 13: ("ldr", 4), 14: ("strb", 1), 15: ("ldrb", 1)} | {
    16: ("strh", 2),
    17: ("ldrh", 2),
}
SHIFT_OPS = ("lsl", "lsr", "asr")
CALL_R3 = 0x4798
_ADD_R1_TO_PC = 0x448F
_NOPS = (0xBF00, 0x46C0)
_CALLEE_SAVED = 0xF0
# Added at the bottom of each frame.
_SPARE_WORDS = 2
_WHILE_BORROWED = ("push", "pop", "mov", *ARITHMETIC, *INDEXED_OPS)

# By their offset in MicroPython's `mp_fun_table`: the helpers that take fewer than three arguments,
# and the one that calls a function with r1 arguments from the stack.
_ARGUMENTS = {0x0C: 2, 0x10: 2, 0x14: 1, 0x1C: 1}
_CALL_FUNCTION = 0x6C


class Unfamiliar(Exception):
    """The code has something that these passes do not understand."""


def decode(code: bytes) -> list[Step]:
    """Follows every path from the entry, so that constants within the code are never misread."""
    words = [*struct.unpack(f"<{len(code) // 2}H", code), 0, 0, 0]
    found: dict[int, Step] = {}
    targets: dict[Step, int] = {}
    waiting = [0]
    while waiting:
        at = waiting.pop()
        if not 0 <= at < len(code) // 2:
            raise Unfamiliar("a jump out of the function")
        if at not in found:
            step, length, target = _instruction(words, at)
            found[at] = step
            waiting += [at + length] * step.falls_through()
            if target is not None:
                targets[step] = target
                waiting.append(target)
    for step, target in targets.items():
        step.target = found[target]
    steps = [found[at] for at in sorted(found)]
    jumped_to = {step.target for step in targets}
    _make_room_for_pushes(steps, jumped_to)
    _join_idioms(steps, jumped_to)
    _lend_stack_to_calls(steps)
    return steps


def _instruction(words: list[int], at: int) -> tuple[Step, int, int | None]:
    """The step, its length in half-words, and where it may jump."""
    word = words[at]
    if word >> 12 == 0xD and word >> 8 & 15 < 14:
        return Step("branch", detail=word >> 8 & 15), 1, at + 2 + _signed(word, 8)
    if word >> 11 == 0x1C:
        return Step("jump"), 1, at + 2 + _signed(word, 11)
    if word >> 11 == 0x1E and words[at + 1] >> 11 == 0x1F:
        # `bl`, for a long jump: the return address is safe on the stack.
        return Step("jump"), 2, at + 2 + _signed(word << 11 | words[at + 1] & 0x7FF, 22)
    if word >> 11 == 9:
        place = (at + 2 & ~1) + 2 * (word & 0xFF)
        if place + 1 >= len(words):
            raise Unfamiliar("a constant outside the function")
        value = words[place] | words[place + 1] << 16
        if (word >> 8 & 7, words[at + 1]) == (1, _ADD_R1_TO_PC):
            return Step("jump"), 2, at + 3 + _signed(value, 32) // 2
        return Step("mov", word >> 8 & 7, (Constant(value),)), 1, None
    return _plain(word), 1, None


def _signed(word: int, bits: int) -> int:
    sign = 1 << bits - 1
    return (word & sign - 1) - (word & sign)


def _plain(word: int) -> Step:
    kind, low, middle, high = word >> 11, word & 7, word >> 3 & 7, word >> 6 & 7
    register, byte, five_bits = word >> 8 & 7, word & 0xFF, word >> 6 & 31
    if kind < 3 and five_bits:
        return Step(SHIFT_OPS[kind], low, (middle, Constant(five_bits)))
    if kind == 3:
        second = Constant(high) if word & 0x400 else high
        return Step("sub" if word & 0x200 else "add", low, (middle, second))
    if kind == 4:
        return Step("mov", register, (Constant(byte),))
    if kind == 5:
        return Step("cmp", None, (register, Constant(byte)))
    if kind in (6, 7):
        return Step("add" if kind == 6 else "sub", register, (register, Constant(byte)))
    if word >> 10 == 0x10 and (op := TWO_REGISTER_OPS[word >> 6 & 15]):
        operands = (middle,) if op in ("neg", "not") else (low, middle)
        return Step(op, None if op == "cmp" else low, operands)
    if word in _NOPS:
        return Step("nop")
    if word & 0xFFC0 in (0x4600, 0x0000):
        return Step("mov", low, (middle,))
    if word == CALL_R3:
        return Step("call")
    if word >> 12 == 5 and (op := INDEXED_OPS[word >> 9 & 7]):
        return _access(op, low, middle, high)
    if kind in OFFSET_OPS:
        op, size = OFFSET_OPS[kind]
        return _access(op, low, middle, Constant(five_bits * size))
    if kind == 18:
        return Step("mov", STACK + _SPARE_WORDS + byte, (register,))
    if kind == 19:
        return Step("mov", register, (STACK + _SPARE_WORDS + byte,))
    if kind == 21:
        return Step("address", register, detail=_SPARE_WORDS + byte)
    if word >> 8 == 0xB0 or (word >> 8 == 0xB5 and word & _CALLEE_SAVED == _CALLEE_SAVED):
        return Step("frame", detail=word)
    if word >> 8 == 0xBD:
        return Step("return", None, (0,), word)
    if word >> 8 in (0xB4, 0xBC) and byte.bit_count() == 1:
        held = byte.bit_length() - 1
        return Step("push", None, (held,)) if word >> 8 == 0xB4 else Step("pop", held)
    raise Unfamiliar(f"instruction {word:04x}")


def _access(op: str, register: int, base: int, offset: int | Constant) -> Step:
    if op.startswith("ldr"):
        return Step(op, register, (base, offset))
    return Step(op, None, (base, offset, register))


def _join_idioms(steps: list[Step], targets: set[Step | None]) -> None:
    """Make one step of instructions that only mean something together."""
    for index, step in enumerate(steps):
        run = [step]
        while run[-1] not in targets and len(run) <= min(index, 3):
            run.append(steps[index - len(run)])
        # What surely ran just before this step, nearest first.
        match run:
            case [Step("branch"), Step("cmp") as comparison, *_]:
                step.operands = comparison.operands
                comparison.erase()
            case [Step("call"), *before]:
                _describe_call(step, before)
            case [Step("branch"), *_]:
                raise Unfamiliar("a branch without its comparison")
    if any(step.op == "cmp" for step in steps):
        raise Unfamiliar("a comparison without its branch")


def _make_room_for_pushes(steps: list[Step], targets: set[Step | None]) -> None:
    """Viper borrows a register by pushing it. As a move into the frame, that can be tidied away."""
    depth = 0
    for step in steps:
        in_frame = max((0, *step.reads(), *step.writes())) >= STACK
        if depth and (step in targets or step.op not in _WHILE_BORROWED or in_frame):
            raise Unfamiliar("a register borrowed for long")
        if step.op == "push" and depth < _SPARE_WORDS:
            step.op, step.result = "mov", STACK + depth
            depth += 1
        elif step.op == "pop" and depth:
            depth -= 1
            step.op, step.operands = "mov", (STACK + depth,)
        elif step.op in ("push", "pop"):
            raise Unfamiliar("too many pushes or pops")
    resizing = [step for step in steps if step.op == "frame" and step.detail >> 8 == 0xB0]
    if len(resizing) != 2 or resizing[0].detail & 0x7F > 0x7F - _SPARE_WORDS:
        raise Unfamiliar("a frame that cannot grow")
    for step in resizing:
        step.detail += _SPARE_WORDS


def _describe_call(call: Step, before: list[Step]) -> None:
    match before:
        case [Step("ldr", 3, (7, Constant(offset))), *_]:
            length = 1
        case [
            Step("ldr", 3, (3, Constant(near))),
            Step("add", 3, (3, Constant(far))),
            Step("mov", 3, (7,)),
            *_,
        ]:
            offset, length = near + far, 3
        case _:
            raise Unfamiliar("a call of something else than a helper")
    for step in before[:length]:
        step.erase()
    call.detail = offset
    call.operands = (HELPERS, *range(_ARGUMENTS.get(offset, 3)))


def _lend_stack_to_calls(steps: list[Step]) -> None:
    """A call that is given an address in the frame reads the words from there on."""
    top = max(place for step in steps for place in (*step.reads(), *step.writes()))
    for index, step in enumerate(steps):
        if step.op == "address":
            between = list(takewhile(lambda later: later.op in ("mov", "nop"), steps[index + 1 :]))
            call = steps[index + 1 + len(between)]
            if call.op != "call":
                raise Unfamiliar("an address that is not for a call")
            first = STACK + step.detail
            end = max(top, first) + 1
            match [later.operands for later in between if later.result == 1]:
                case [(Constant(count),)] if call.detail == _CALL_FUNCTION and count:
                    end = first + count
            call.operands += tuple(range(first, end))
