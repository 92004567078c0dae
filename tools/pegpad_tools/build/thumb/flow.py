"""Removes the detours from a function's jumps."""

from pegpad_tools.build.thumb.step import Step, successors


def straighten(steps: list[Step]) -> list[Step]:
    """Without steps that do nothing or never run, and jumps to or over other jumps."""
    while True:
        count = len(steps)
        steps = _reachable(_without_nops(steps))
        targets = {step.target for step in steps}
        for step, following, after in zip(steps, steps[1:], [*steps[2:], None]):
            skips_a_jump = step.op == "branch" and following.op == "jump" and step.target is after
            if step.target is following:
                step.erase()
            elif skips_a_jump and following not in targets:
                step.detail ^= 1
                step.target = following.target
                following.erase()
        if len(steps) == count and not any(step.op == "nop" for step in steps):
            return steps


def _without_nops(steps: list[Step]) -> list[Step]:
    stands_for = {}
    following = steps[-1]
    for step in reversed(steps):
        following = stands_for[step] = following if step.op == "nop" else step
    for step in steps:
        passed = set()
        while step.target:
            step.target = stands_for[step.target]
            if step.target.op != "jump" or step.target in passed:
                break
            passed.add(step.target)
            step.target = step.target.target
    return [step for step in steps if step.op != "nop"]


def _reachable(steps: list[Step]) -> list[Step]:
    following = successors(steps)
    seen, waiting = set(), [0]
    while waiting:
        if (index := waiting.pop()) not in seen:
            seen.add(index)
            waiting += following[index]
    return [steps[index] for index in sorted(seen)]
