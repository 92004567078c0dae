"""Gives each variable a place, by colouring the graph of those that are needed at the same time.

What does not fit in r0 to r7 gets a high register or a word of the stack, and is moved from and to
there at each use.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count

from pegpad_tools.build.direct.steps import HIGH, SPARE_REGISTERS, VARIABLES, KernelStep
from pegpad_tools.build.thumb.encode import encode
from pegpad_tools.build.thumb.flow import straighten
from pegpad_tools.build.thumb.registers import Lifetime, Liveness, drop_dead_steps
from pegpad_tools.build.thumb.step import LOADS, STACK, STORES, Constant, Operand, Place, Step

Graph = dict[Place, set[Place]]

# These overwrite an operand, so a result in another register costs a move.
_IN_PLACE = ("and", "or", "xor", "mul", "add", "sub", "lsl", "asr")


def allocate(steps: list[Step]) -> list[Step]:
    fresh = count(max(place for step in steps for place in step.writes()) + VARIABLES)
    _fold_addresses(steps)
    drop_dead_steps(steps)
    steps = straighten(steps)
    _part_lifetimes(steps, fresh)
    _join_copies(steps)
    # Variables from here on last a step, so that nothing is gained by spilling them.
    first_brief = next(fresh)
    slots = count(STACK)
    while True:
        steps = straighten([each for step in steps for each in _writable(step, fresh)])
        graph, costs = _conflicts(steps), _costs(steps)
        places, left_over = _colour(graph, costs, _wishes(steps), first_brief)
        if not left_over:
            _rename(steps, places)
            return straighten(steps)
        homes: dict[Place, Place] = {}
        for variable in sorted(left_over, key=lambda variable: -costs[variable]):
            taken = {homes.get(other, other) for other in graph[variable]}
            free = [register for register in SPARE_REGISTERS if register not in taken]
            homes[variable] = free[0] if free else next(slots)
            if not free and homes[variable] >= HIGH:
                raise SyntaxError(f"no machine code for over {HIGH - STACK} variables on the stack")
        _rename(steps, homes)


def _rename(steps: list[Step], new: dict[Place, Place]) -> None:
    for step in steps:
        step.result = None if step.result is None else new.get(step.result, step.result)
        step.operands = tuple(
            new.get(it, it) if isinstance(it, int) else it for it in step.operands
        )
        if step.op == "mov" and step.operands == (step.result,):
            step.erase()


def _fold_addresses(steps: list[Step]) -> None:
    """An access with no offset can add its base and index itself."""
    uses = Counter(place for step in steps for place in step.reads())
    for before, step in zip(steps, steps[1:]):
        is_access = step.op in LOADS or step.op in STORES
        is_sum = before.op == "add" and step.operands[:2] == (before.result, Constant(0))
        if is_access and is_sum and uses[before.result or 0] == 1:
            step.operands = (*before.operands, *step.operands[2:])
            before.erase()


def _part_lifetimes(steps: list[Step], fresh: Iterator[Place]) -> None:
    """A name that is used again for something else becomes another variable."""
    live = Liveness(steps)
    settings = Counter(step.result for step in steps)
    for index, step in enumerate(steps):
        if step.result and step.result >= VARIABLES and settings[step.result] > 1:
            Lifetime(step.result, index, steps, live).move(steps, next(fresh))


def _join_copies(steps: list[Step]) -> None:
    graph, joined = _conflicts(steps), dict[Place, Place]()

    def find(place: Place) -> Place:
        while place in joined:
            place = joined[place]
        return place

    for step in sorted(steps, key=lambda step: -_weight(step)):
        if step.op == "mov" and step.reads():
            one, other = find(step.writes()[0]), find(step.reads()[0])
            if min(one, other) >= VARIABLES and one != other and other not in graph[one]:
                joined[other] = one
                for neighbour in graph.pop(other, ()):
                    graph[neighbour].remove(other)
                    graph[neighbour].add(one)
                    graph[one].add(neighbour)
    _rename(steps, {place: find(place) for place in joined})


def _writable(step: Step, fresh: Iterator[Place]) -> list[Step]:
    """The step, with moves round it for whatever its instruction cannot reach."""
    if step.op in ("nop", "jump", "call", "return"):
        return [step]
    moves: list[Step] = []
    operands = list(step.operands)
    for at, operand in enumerate(operands):
        if not _reaches(step, at, operands):
            operands[at] = brief = next(fresh)
            moves.append(KernelStep("mov", brief, (operand,), weight=_weight(step)))
    work = KernelStep(
        step.op, step.result, tuple(operands), step.detail, step.target, _weight(step)
    )
    steps = [*moves, work]
    if step.op != "mov" and step.result is not None and _is_far(step.result):
        work.result = brief = next(fresh)
        steps.append(KernelStep("mov", step.result, (brief,), weight=_weight(step)))
    # Jumps lead to the first of them.
    vars(step).update(vars(steps[0]))
    return [step, *steps[1:]]


def _reaches(step: Step, at: int, operands: list[Operand]) -> bool:
    operand = operands[at]
    if step.op == "mov":
        is_from_register = isinstance(operand, int) and not _is_far(operand)
        return is_from_register or not _is_far(step.writes()[0])
    if isinstance(operand, Constant):
        # Whether it fits in the instruction, even with a result in the same register.
        trial = tuple(operand if number == at else 0 for number in range(len(operands)))
        return encode(step.op, None if step.result is None else 0, trial) is not None
    others = operands[:at] + operands[at + 1 :]
    is_beside_low = all(isinstance(other, int) and not _is_far(other) for other in others)
    takes_high = step.op in ("add", "branch") and is_beside_low
    return not _is_far(operand) or (takes_high and operand >= HIGH)


def _is_far(place: Place) -> bool:
    return STACK <= place < VARIABLES


def _weight(step: Step) -> float:
    return step.weight if isinstance(step, KernelStep) else 1


def _conflicts(steps: list[Step]) -> Graph:
    graph: Graph = defaultdict(set)
    for step, live in zip(steps, Liveness(steps).after):
        others = set()
        while live:
            others.add(place := live.bit_length() - 1)
            live ^= 1 << place
        if step.op == "mov":
            others -= set(step.reads())
        elif step.op in ("lsl", "asr") and step.operands[0] != step.operands[1]:
            # The value is moved to the result before the count is read.
            others.update(step.reads()[1:])
        for written in step.writes():
            graph[written] |= others - {written}
            for other in others - {written}:
                graph[other].add(written)
    return graph


def _costs(steps: list[Step]) -> dict[Place, float]:
    costs: dict[Place, float] = defaultdict(float)
    for step in steps:
        for place in (*step.reads(), *step.writes()):
            costs[place] += _weight(step)
    return costs


def _wishes(steps: list[Step]) -> dict[Place, list[tuple[Place, float]]]:
    """For each variable, those with which it would save a move by sharing a register."""
    wishes = defaultdict(list)
    for step in steps:
        if step.result is None or (step.op != "mov" and step.op not in _IN_PLACE):
            continue
        trial = tuple(1 + at if isinstance(it, int) else it for at, it in enumerate(step.operands))
        is_free = step.op != "mov" and len(encode(step.op, 0, trial) or ()) == 1
        if not is_free or any(map(_is_far, step.reads())):
            for operand in step.reads():
                wishes[step.result].append((operand, _weight(step)))
                wishes[operand].append((step.result, _weight(step)))
    return wishes


def _colour(
    graph: Graph,
    costs: dict[Place, float],
    wishes: dict[Place, list[tuple[Place, float]]],
    first_brief: Place,
) -> tuple[dict[Place, Place], list[Place]]:
    """The registers, and the variables that are to be spilled."""
    crowding = {
        variable: sum(not _is_far(other) for other in graph[variable])
        for variable in sorted(costs)
        if variable >= VARIABLES
    }
    order = []
    while crowding:
        # One with a register to spare can wait till last. Failing that, the least useful does.
        easy = [variable for variable, crowd in crowding.items() if crowd < STACK]
        easy.sort(key=costs.__getitem__)
        for variable in easy or [
            min(crowding, key=lambda it: (it >= first_brief, costs[it] / crowding[it]))
        ]:
            order.append(variable)
            del crowding[variable]
            for other in graph[variable] & crowding.keys():
                crowding[other] -= 1
    places = {register: register for register in range(STACK)}
    left_over = []
    for variable in reversed(order):
        taken = {places.get(other) for other in graph[variable]}
        gains = {register: 0.0 for register in range(STACK) if register not in taken}
        for other, weight in wishes[variable]:
            # If the other has no register yet, choose one that it could still have.
            barred = {places.get(each) for each in graph[other]} if other not in places else ()
            for register in gains:
                gains[register] += weight * ((places.get(other) == register) - (register in barred))
        if gains:
            places[variable] = max(gains, key=gains.__getitem__)
        elif variable < first_brief:
            left_over.append(variable)
        else:
            lasting = [other for other in graph[variable] if VARIABLES <= other < first_brief]
            left_over.append(min(sorted(lasting), key=costs.__getitem__))
    return places, list(dict.fromkeys(left_over))
