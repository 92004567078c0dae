"""Follows values backward: drops those that nothing reads, and moves others to cheaper places."""

from pegpad_tools.build.thumb.encode import encode
from pegpad_tools.build.thumb.step import (
    ARITHMETIC,
    LOADS,
    STACK,
    STORES,
    Constant,
    Operand,
    Place,
    Step,
    successors,
)

# A step in a loop counts this many times more than one outside it.
_LOOP_WEIGHT = 4
_IMPOSSIBLE = 1 << 40


class Liveness:
    """`before[i]` and `after[i]` have a bit for each place that may yet be read."""

    def __init__(self, steps: list[Step]) -> None:
        self.following = successors(steps)
        self.preceding: list[list[int]] = [[] for _ in steps]
        for index, following in enumerate(self.following):
            for later in following:
                self.preceding[later].append(index)
        self.before = [0] * len(steps)
        self.after = [0] * len(steps)
        reads = [sum({1 << place for place in step.reads()}) for step in steps]
        self.writes = [sum(1 << place for place in step.writes()) for step in steps]
        changed = True
        while changed:
            changed = False
            for index in reversed(range(len(steps))):
                for later in self.following[index]:
                    self.after[index] |= self.before[later]
                live = self.after[index] & ~self.writes[index]
                # What only a dead step reads is dead too.
                if not self.is_dead(index, steps[index]):
                    live |= reads[index]
                changed |= live != self.before[index]
                self.before[index] = live

    def is_dead(self, index: int, step: Step) -> bool:
        # A load stays, as it may be reading a device.
        is_pure = step.op == "mov" or step.op in ARITHMETIC
        return is_pure and not self.after[index] & self.writes[index]


def drop_dead_steps(steps: list[Step]) -> None:
    live = Liveness(steps)
    targets = {step.target for step in steps}
    for index, step in enumerate(steps):
        if live.is_dead(index, step) or (step.op == "mov" and step.operands == (step.result,)):
            step.erase()
        elif (step.op in LOADS or step.op in STORES) and step not in targets:
            _fold_address(steps[index - 1], step, live.after[index] & ~live.writes[index])


def _fold_address(before: Step, access: Step, still_needed: int) -> None:
    """An access can add its base and index itself."""
    base, offset, *stored = access.operands
    if before.op == "add" and before.result == base and isinstance(base, int):
        operands = (*before.operands, *stored)
        is_spare = offset == Constant(0) and not still_needed >> base & 1 and base not in stored
        if is_spare and encode(access.op, access.result, operands):
            access.operands = operands
            before.erase()


def reassign_places(steps: list[Step]) -> None:
    """Give each value, the busiest first, the free register that makes its steps cheapest."""
    live = Liveness(steps)
    weights = [1] * len(steps)
    for index, following in enumerate(live.following):
        for later in following:
            for inside in range(later, index + 1):
                weights[inside] = min(weights[inside] * _LOOP_WEIGHT, _LOOP_WEIGHT**4)
    lifetimes, seen = [], set()
    for index, step in enumerate(steps):
        if step.result is not None and (step.result, index) not in seen:
            lifetime = Lifetime(step.result, index, steps, live)
            seen |= {(step.result, source) for source in lifetime.sources}
            lifetimes.append(lifetime)
    lifetimes.sort(key=lambda lifetime: -sum(weights[index] for index in lifetime.touching))
    for lifetime in lifetimes:
        lifetime.improve(steps, live, weights)


class Lifetime:
    """One value in one place: every step that sets it, and every step that it passes or reaches."""

    def __init__(self, place: Place, start: int, steps: list[Step], live: Liveness) -> None:
        self.place = place
        # The steps that it is live after, and before.
        self.leaves: set[int] = set()
        self.reaches: set[int] = set()
        bit, waiting = 1 << place, [start]
        while waiting:
            index = waiting.pop()
            if index not in self.leaves:
                self.leaves.add(index)
                joined = [later for later in live.following[index] if live.before[later] & bit]
                for later in joined + [index] * (not live.writes[index] & bit):
                    self.reaches.add(later)
                    waiting += live.preceding[later]
                    waiting += [later] * bool(live.after[later] & bit & ~live.writes[later])
        self.sources = {index for index in self.leaves if live.writes[index] & bit}
        self.readers = {index for index in self.reaches if place in steps[index].reads()}
        self.touching = self.sources | self.readers

    def improve(self, steps: list[Step], live: Liveness, weights: list[int]) -> None:
        fixed = ("call", "return", "address")
        if 0 in self.reaches or any(steps[index].op in fixed for index in self.touching):
            return
        taken = 0
        for index in self.leaves:
            taken |= live.after[index] | live.writes[index]

        def cost(place: Place) -> int:
            return sum(
                weights[index] * _cost(steps[index].op, *self._moved(index, steps[index], place))
                for index in self.touching
            )

        # On a tie the lowest register wins, which takes short-lived values out of borrowed ones.
        free = [register for register in range(STACK) if not taken >> register & 1]
        best = min(sorted([self.place, *free]), key=cost)
        if best != self.place:
            self.move(steps, best)
            both = 1 << self.place | 1 << best
            for masks, indexes in (
                (live.after, self.leaves),
                (live.before, self.reaches),
                (live.writes, self.sources),
            ):
                for index in indexes:
                    masks[index] = masks[index] & ~both | 1 << best

    def move(self, steps: list[Step], to: Place) -> None:
        for index in self.touching:
            step = steps[index]
            step.result, step.operands = self._moved(index, step, to)

    def _moved(self, index: int, step: Step, to: Place) -> tuple[Place | None, tuple[Operand, ...]]:
        operands = step.operands
        if index in self.readers:
            operands = tuple(to if operand == self.place else operand for operand in operands)
        return to if index in self.sources else step.result, operands


def _cost(op: str, result: Place | None, operands: tuple[Operand, ...]) -> int:
    """Two for each instruction, and one more for a trip to the stack."""
    words = encode(op, result, operands)
    if words is None:
        return _IMPOSSIBLE
    on_stack = any(isinstance(place, int) and place >= STACK for place in (result, *operands))
    return 2 * len(words) + on_stack
