"""Kernels that settle "wins within N pegs" on boards up to 12x12. deep.py runs them as C.

They prove as the opponent does, by zones: the holes where one more peg of the defender's could
spoil a win. Only a defence that lies in the zone of every answer so far needs an answer of its own.
But the opponent tries three attacks at each turn, and these try all, so they can also say no.

A side's own links can be in its way, which a zone does not allow for. So there are two ways to ask:

- By the rules, "no" is certain: it rests on defences that were really played.
- With CAUTION, "yes" is certain. The defender's new links may then cross each other, and the
  attacker is barred by every link that he might have got against some other defence.
"""

from pegpad_games.kernel import const, kernel, ptr8, ptr32

# A board has 16 cells to a row, with a margin of two.
STRIDE = const(16)
FIRST = const(2 * STRIDE + 2)
_END = const(14 * STRIDE)
# A cell: whose peg it holds, who may play there, and which of the attacker's borders it is on. Then
# a bit for each way: that no link can lie across it, and that none is sure to.
ATTACKER = const(1)
DEFENDER = const(2)
FOR_ATTACKER = const(4)
FOR_DEFENDER = const(8)
NEAR = const(16)
FAR = const(32)
_CLEAR = const(1 << 6)
_UNCUT = const(1 << 14)
OPEN = const(_CLEAR | _UNCUT)

# The memory. With CAUTION there may be NARROW too, which tries only pegs on a short enough route.
MANNER = const(0)
CAUTION = const(1)
NARROW = const(2)
# The search gives up when this reaches 0.
PATIENCE = const(1)
# The eight steps, and for each the nine links that cross it, as a step to one end and a way.
BIAS = const(64)
STEPS = const(2)
CROSSINGS = const(STEPS + 8)
# By hole: two random numbers, and how well a defence and an attack there have done.
SALT = const(CROSSINGS + 8 * 18)
_MERIT = const(SALT + 512)
_NEAR_COST = const(_MERIT + 512)
_FAR_COST = const(_NEAR_COST + 256)
_QUEUE = const(_FAR_COST + 256)
# A frame for each ply starts with its board. Zones and holes are a word of bits to a row.
FRAMES = const(_QUEUE + 512)
_RANK = const(256)
_ZONE = const(512)
_UNANSWERED = const(_ZONE + 16)
_LAST_SAVE = const(_UNANSWERED + 16)
_FRAME = const(_LAST_SAVE + 16)
# An entry of the table: two keys, the most pegs that fail, the fewest that win, and then its zone.
_TABLE = const(FRAMES + 32 * _FRAME)
_ENTRIES = const(1 << 17)
SIZE = const(_TABLE + 16 * _ENTRIES)

_NO_ROUTE = const(99)
_MASK = const(0x3FFFFFFF)


@kernel
def open_ways(memory: ptr32, places: ptr8, size: int) -> None:
    """Give the first board the places that no link crosses, as position.py numbers them."""
    place = 0
    while place < 4 * size * size:
        if places[place >> 3] >> (place & 7) & 1:
            way = place // (size * size)
            row = place // size - way * size
            cell = FRAMES + FIRST + row * STRIDE + place - place // size * size
            memory[cell] |= OPEN << way
            memory[cell + memory[STEPS + way] - BIAS] |= OPEN << way + 4
        place += 1


@kernel
def wins(memory: ptr32, at: int, pegs: int) -> int:
    """With the attacker to move. If so, the frame gets the zone."""
    count = _route(memory, at, NEAR, pegs)
    if count > pegs or not memory[PATIENCE]:
        return 0
    memory[PATIENCE] -= 1
    key = memory[MANNER]
    check = 0
    hole = FIRST
    while hole < _END:
        mixed = memory[at + hole] * memory[SALT + hole] & _MASK
        key = key + (mixed ^ mixed >> 15) * memory[SALT + hole] & _MASK
        check = check + (mixed ^ mixed >> 13) * memory[SALT + 256 + hole] & _MASK
        hole += 1
    entry = _TABLE + ((key ^ key >> 11) & _ENTRIES - 1) * 16
    if memory[entry] == key and memory[entry + 1] == check:
        if memory[entry + 3] <= pegs:
            _copy(memory, entry + 4, at + _ZONE + 2, 12)
            return 1
        count = memory[entry + 2] + 1
    # The shortest win has the smallest zone.
    while count <= pegs and not _attack(memory, at, count):
        count += 1
    if memory[PATIENCE]:
        memory[entry] = key
        memory[entry + 1] = check
        memory[entry + 2] = count - 1
        memory[entry + 3] = count if count <= pegs else _NO_ROUTE
        _copy(memory, at + _ZONE + 2, entry + 4, 12)
    return count <= pegs


@kernel
def holds(memory: ptr32, at: int, pegs: int) -> int:
    """The same with the defender to move."""
    need = _route(memory, at, NEAR, pegs)
    hole = 0
    while hole < 32:
        memory[at + _ZONE + hole] = 0
        hole += 1
    if not need or need > pegs:
        return not need
    room = 0
    while hole < _END:
        memory[at + _RANK + hole] = 0
        if memory[at + hole] & FOR_DEFENDER:
            memory[at + _UNANSWERED + (hole >> 4)] |= 1 << (hole & 15)
            memory[at + _RANK + hole] = 1 + memory[_MERIT + hole]
            room += 1
        hole += 1
    # A defender who runs out of holes has drawn.
    if memory[MANNER] and room < 2 * pegs:
        return 0
    hole = memory[at + _LAST_SAVE]
    if not memory[at + hole] & FOR_DEFENDER:
        hole = _take_best(memory, at)
    answers = 0
    while hole:
        _play(memory, at, hole, DEFENDER)
        if not wins(memory, at + _FRAME, pegs):
            memory[at + _LAST_SAVE] = hole
            _reward(memory, _MERIT + hole)
            return 0
        row = 2
        while row < 14:
            memory[at + _ZONE + row] |= memory[at + _FRAME + _ZONE + row]
            memory[at + _UNANSWERED + row] &= memory[at + _FRAME + _ZONE + row]
            row += 1
        answers += 1
        hole = FIRST
        while hole < _END:
            if not memory[at + _UNANSWERED + (hole >> 4)] >> (hole & 15) & 1:
                memory[at + _RANK + hole] = 0
            elif answers == 1:
                _play(memory, at, hole, DEFENDER)
                memory[at + _RANK + hole] += _route(memory, at + _FRAME, NEAR, pegs) << 12
            hole += 1
        hole = _take_best(memory, at)
    return answers > 0


@kernel
def _attack(memory: ptr32, at: int, pegs: int) -> int:
    """Try the holes on the shortest routes first, and the rest if there is a peg to spare."""
    has_time = _route(memory, at, FAR, pegs) < pegs and not memory[MANNER] & NARROW
    _route(memory, at, NEAR, pegs)
    hole = FIRST
    while hole < _END:
        length = memory[_NEAR_COST + hole] + memory[_FAR_COST + hole] - 1
        rank = 0
        if memory[at + hole] & FOR_ATTACKER and (length <= pegs or has_time):
            rank = (4 * _NO_ROUTE - length << 12) + memory[_MERIT + 256 + hole]
        memory[at + _RANK + hole] = rank
        hole += 1
    hole = _take_best(memory, at)
    while hole:
        _play(memory, at, hole, ATTACKER)
        if holds(memory, at + _FRAME, pegs - 1):
            _reward(memory, _MERIT + 256 + hole)
            _copy(memory, at + _FRAME + _ZONE, at + _ZONE, 16)
            _add_to_zone(memory, at, hole)
            return 1
        hole = _take_best(memory, at)
    return 0


@kernel
def _add_to_zone(memory: ptr32, at: int, hole: int) -> None:
    """An attacking peg, and an empty end of each link that the defender could lay across it."""
    memory[at + _ZONE + (hole >> 4)] |= 1 << (hole & 15)
    way = 0
    while way < 8:
        partner = memory[at + hole + memory[STEPS + way] - BIAS]
        pair = CROSSINGS + way * 18
        last = pair + 18 if partner & ATTACKER and memory[at + hole] & _CLEAR << way else pair
        while pair < last:
            near = hole + memory[pair] - BIAS
            far = near + memory[STEPS + memory[pair + 1]] - BIAS
            if memory[at + near] & _UNCUT << memory[pair + 1]:
                if memory[at + near] & DEFENDER and memory[at + far] & FOR_DEFENDER:
                    memory[at + _ZONE + (far >> 4)] |= 1 << (far & 15)
                if memory[at + near] & FOR_DEFENDER and memory[at + far] & DEFENDER + FOR_DEFENDER:
                    memory[at + _ZONE + (near >> 4)] |= 1 << (near & 15)
            pair += 2
        way += 1


@kernel
def _play(memory: ptr32, at: int, hole: int, side: int) -> None:
    """Put the board, with that peg, in the next frame."""
    board = at + _FRAME
    _copy(memory, at, board, 256)
    cell = memory[board + hole]
    memory[board + hole] = cell - (cell & FOR_ATTACKER + FOR_DEFENDER) + side
    way = 0
    while way < 8:
        if cell & _UNCUT << way and memory[board + hole + memory[STEPS + way] - BIAS] & side:
            is_sure = cell & _CLEAR << way and (side == ATTACKER or not memory[MANNER])
            closed = OPEN if is_sure else _CLEAR
            pair = CROSSINGS + way * 18
            while pair < CROSSINGS + way * 18 + 18:
                near = board + hole + memory[pair] - BIAS
                crossing = memory[pair + 1]
                if memory[near] & _UNCUT << crossing:
                    memory[near] &= _MASK ^ closed << crossing
                    far = near + memory[STEPS + crossing] - BIAS
                    memory[far] &= _MASK ^ closed << (crossing ^ 4)
                pair += 2
        way += 1


@kernel
def _route(memory: ptr32, at: int, border: int, most: int) -> int:
    """The pegs that the attacker lacks, or `most + 1`. Notes what each hole costs from there."""
    costs = _NEAR_COST if border == NEAR else _FAR_COST
    # Pegs join the queue at its head, since they cost nothing.
    head = _QUEUE + 256
    tail = head
    hole = FIRST
    while hole < _END:
        memory[costs + hole] = _NO_ROUTE
        cell = memory[at + hole]
        if cell & border and cell & ATTACKER:
            memory[costs + hole] = 0
            head -= 1
            memory[head] = hole
        elif cell & border and cell & FOR_ATTACKER:
            memory[costs + hole] = 1
            memory[tail] = hole
            tail += 1
        hole += 1
    least = most + 1
    while head < tail:
        hole = memory[head]
        head += 1
        cost = memory[costs + hole]
        cell = memory[at + hole]
        if cell & NEAR + FAR - border and cost < least:
            least = cost
        way = 0
        while way < 8:
            end = hole + memory[STEPS + way] - BIAS
            if cell & _CLEAR << way and memory[costs + end] == _NO_ROUTE:
                if memory[at + end] & ATTACKER:
                    memory[costs + end] = cost
                    head -= 1
                    memory[head] = end
                elif memory[at + end] & FOR_ATTACKER and cost < most:
                    memory[costs + end] = cost + 1
                    memory[tail] = end
                    tail += 1
            way += 1
    return least


@kernel
def _take_best(memory: ptr32, at: int) -> int:
    """The hole of the highest rank, which it then loses; or 0."""
    best = 0
    hole = FIRST
    while hole < _END:
        if memory[at + _RANK + hole] > memory[at + _RANK + best]:
            best = hole
        hole += 1
    memory[at + _RANK + best] = 0
    return best


@kernel
def _reward(memory: ptr32, at: int) -> None:
    """Merits are halved when one grows large, so that the recent count most."""
    memory[at] += 8
    hole = _MERIT if memory[at] > 2000 else _NEAR_COST
    while hole < _NEAR_COST:
        memory[hole] >>= 1
        hole += 1


@kernel
def _copy(memory: ptr32, source: int, target: int, count: int) -> None:
    word = 0
    while word < count:
        memory[target + word] = memory[source + word]
        word += 1
