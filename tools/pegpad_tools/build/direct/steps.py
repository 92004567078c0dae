"""Steps as in the `thumb` pass, with more kinds of place, and a list of them that is being made."""

from dataclasses import dataclass
from itertools import count

from pegpad_tools.build.thumb.step import LOADS, SCRATCH, STACK, Operand, Place, Step

# Beyond the stack's words come the registers that few instructions reach: HIGH plus 8 to 14.
HIGH = STACK + 120
SPARE_REGISTERS = tuple(range(HIGH + 8, HIGH + 13))
# A kernel gets its arguments in r0 to r3, and its module's `_LINKS` in r12. It keeps r4 to r7.
LINKS = HIGH + 12
CALLED = HIGH + 14
# From here on, variables that have no register yet.
VARIABLES = HIGH + 16


@dataclass(eq=False)
class KernelStep(Step):
    """A call is of `callee` in the same module, or else of the address in CALLED."""

    # A guess at how often it runs.
    weight: float = 1
    callee: str = ""

    def writes(self) -> tuple[Place, ...]:
        return (*SCRATCH, *SPARE_REGISTERS) if self.op == "call" else super().writes()


# By operation and operands, the variable that already has the result.
Known = dict[tuple[str, tuple[Operand, ...]], Place]


class Builder:
    """Adds steps, and works nothing out again that every way here has worked out."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.weight = 1.0
        # None where no way leads.
        self._known: Known | None = {}
        self._arriving: dict[Step, Known] = {}
        self._variables = count(VARIABLES)

    def variable(self) -> Place:
        return next(self._variables)

    def add(self, op: str, result: Place | None, *operands: Operand, callee: str = "") -> None:
        self.steps.append(KernelStep(op, result, operands, weight=self.weight, callee=callee))
        if op == "call":
            # Few registers outlast it.
            self.forget_all()
        elif op == "return":
            self._known = None
        elif result is None:
            self.forget_loads()
        else:
            self.forget(result)

    def compute(self, op: str, *operands: Operand) -> Place:
        known = self._known or {}
        if (op, operands) in known:
            return known[op, operands]
        result = self.variable()
        self.add(op, result, *operands)
        if self._known is not None:
            self._known[op, operands] = result
        return result

    def forget(self, variable: Place) -> None:
        for key in [key for key in self._known or () if variable in key[1]]:
            (self._known or {}).pop(key)

    def forget_loads(self) -> None:
        for key in [key for key in self._known or () if key[0] in LOADS]:
            (self._known or {}).pop(key)

    def forget_all(self) -> None:
        if self._known:
            self._known.clear()

    def go_to(self, label: Step, condition: int | None = None, *compared: Operand) -> None:
        op = "jump" if condition is None else "branch"
        self.steps.append(KernelStep(op, None, compared, condition or 0, label, self.weight))
        self._arrive(label)
        if condition is None:
            self._known = None

    def place(self, label: Step) -> None:
        """Before the head of a loop, forget what the loop changes."""
        self._arrive(label)
        self._known = self._arriving.pop(label, None)
        self.steps.append(label)

    def _arrive(self, label: Step) -> None:
        if self._known is not None:
            earlier = self._arriving.get(label, self._known)
            self._arriving[label] = dict(earlier.items() & self._known.items())


def new_label() -> Step:
    return KernelStep("nop")
