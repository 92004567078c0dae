"""Machine code as steps, each with one result and no hidden condition flags."""

from dataclasses import dataclass

# A place is a register, 0 to 7, or a word of the stack frame: STACK plus its index.
Place = int
STACK = 8
# A call may change these.
SCRATCH = (0, 1, 2, 3)
# Viper keeps its table of the runtime's helpers here.
HELPERS = 7

ARITHMETIC = ("add", "sub", "and", "or", "xor", "mul", "lsl", "lsr", "asr", "not", "neg")
# The bytes that each moves. Operands are the base and the offset, and for a store the value.
LOADS = {"ldrb": 1, "ldrh": 2, "ldr": 4}
STORES = {"strb": 1, "strh": 2, "str": 4}
EQUAL, UNEQUAL, NEGATIVE = 0, 1, 4
MASK = 0xFFFFFFFF


@dataclass(frozen=True)
class Constant:
    value: int


Operand = Place | Constant


@dataclass(eq=False)
class Step:
    """Besides the operations above, `op` is one of:

    mov      result = the operand
    address  result = the address of stack word `detail`
    call     the helper at offset `detail`; operands are all that it may read
    branch   to `target` if the two operands meet the Thumb condition `detail`
    jump     to `target`
    frame    the instruction `detail`, which makes or unmakes the stack frame
    return   the instruction `detail`
    nop      nothing
    """

    op: str
    result: Place | None = None
    operands: tuple[Operand, ...] = ()
    detail: int = 0
    target: "Step | None" = None

    def reads(self) -> list[Place]:
        return [operand for operand in self.operands if not isinstance(operand, Constant)]

    def writes(self) -> tuple[Place, ...]:
        return SCRATCH if self.op == "call" else () if self.result is None else (self.result,)

    def falls_through(self) -> bool:
        return self.op not in ("jump", "return")

    def erase(self) -> None:
        self.op, self.result, self.operands, self.target = "nop", None, (), None


def successors(steps: list[Step]) -> list[list[int]]:
    """For each step, the indexes of those that can run next."""
    index_of = {step: index for index, step in enumerate(steps)}
    return [
        [index + 1] * step.falls_through() + ([index_of[step.target]] if step.target else [])
        for index, step in enumerate(steps)
    ]
