"""The opponent: which moves are worth a thought, and which kind of search judges them.

While the sides are in each other's way, alpha-beta looks ahead in turn order. With three or more,
each of the others is expected to make its longest move. Once the way is clear, a beam search finds
the quickest way home.
"""

from pegpad_games.kernel import VIPER, const
from pegpad_games.search import WON, Search
from pegpad_games.star.kernels import look_ahead, widen
from pegpad_games.star.layout import CELLS, PASS
from pegpad_games.star.memory import (
    ALPHA,
    BEAM,
    BETA,
    BOARD_SIZE,
    CHILDREN,
    CHILDREN_END,
    CLOSED,
    COST_SHIFT,
    COSTS,
    DECIDED,
    DELAY,
    END,
    ENOUGH,
    EVEN,
    FIRST_MOVE,
    FRAME,
    GAIN_SHIFT,
    LAST_PLY,
    LAYERS,
    MARBLES,
    ME,
    MOST_BEAM,
    MOST_COST,
    MOST_PLIES,
    MOVES,
    NEXT,
    NO_GAIN,
    NODES,
    OWNERS,
    PLACES,
    PLAN,
    PLAN_STEP,
    PLY,
    RACE_WIDTH,
    SIDE_SHIFT,
    SLOT_MASK,
    SLOT_SIZE,
    SLOTS,
    STACK,
    STATE_WORDS,
    STOP,
    SWAPS,
    TARGETS,
    UNBOUNDED,
    WIDTH,
    WINS,
    WORK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad_games.search import Workspace
    from pegpad_games.star.rules import Star

# For each level: its work; how far it looks, in plies of a game of two; the most that chance adds
# to a forward move's value; and its beam, if it plans its way home early.
_LEVELS = (
    (0, 0, 2000, 0),
    (0, 1, 800, 0),
    (20_000, 2, 600, 0),
    (24_000, 4, 200, 0),
    (750_000, 12, 16, MOST_BEAM),
)
# Like a child, level 1 overlooks most hops. Of 100 that gain more than a step it notices so many,
# by the rows of a point; and more by the sides, as in a crowd a child finds longer chains too.
_NOTICED = {4: 17, 3: 30}
_NOTICED_IN_A_CROWD = {2: 0, 3: 0, 4: 4, 6: 16}
_SLICE = const(5000)
_SLICE_WITHOUT_VIPER = const(250)
# What trying one first move takes outside the kernels, as work.
_ROOT_WORK = const(40)

# By the sides still racing: the moves tried for the side that thinks and for the others; what the
# others' gains count for, against _OWN_WEIGHT; and what divides the cost of leaving the middle.
# Six sides that all hinder each other and hug the middle lock the board solid.
_STYLES = {2: (6, 4, 21, 3), 3: (8, 1, 8, 3), 4: (8, 1, 4, 5), 5: (8, 1, 3, 7), 6: (8, 1, 2, 9)}
_OWN_WEIGHT = const(32)
_ROOT_WIDTH = const(24)

# What crossing a row costs, and how much more by its distance from the rearmost marble.
_ROW_COST = const(5)
_NEAR_THE_REAR = (20, 14, 10, 7, 5, 3, 2, 1, 1)

# A lead is measured in the rows that all marbles have to go, and in those of the rearmost.
_PER_ROW = const(10)
_PER_REAR_ROW = const(27)
_PER_MOVE = const(45)
_SAFE_LEAD = const(3 * _PER_MOVE)

_RACE_TURNS = const(16)
# With a safe lead, the race begins while two sides still overlap by this many rows.
_OVERLAP = const(5)
# After this many rounds a side only heads for home, whatever that allows the others.
_PATIENCE = const(60)
# The largest prime whose square needs no long integer.
_PRIME = const(32749)


class StarSearch(Search):
    _game: "Star"

    def __init__(self, game: "Star", workspace: "Workspace" = None) -> None:
        super().__init__(game, workspace)
        self._state = self._claim_words(STATE_WORDS)
        self._board = self._claim_bytes(BOARD_SIZE)

    def _begin(self, level: int, seed: int) -> None:
        game = self._game
        self._level = _LEVELS[level - 1]
        self._luck = (seed % _PRIME + seed // _PRIME * 7 + game.ply * 7919) % _PRIME
        self._proved = 0
        self._set_marbles(game.side())
        ways = [self._rows(side, side) for side in self._racing]
        self._rears = [max(rows) for rows in ways]
        behind = [_PER_ROW * sum(rows) + _PER_REAR_ROW * max(rows) for rows in ways]
        own = behind.pop(0)
        self._lead = min(behind) - own
        self._set_plan()
        self._moves = self._candidates()
        if level == 1:
            self._moves = [move for move in self._moves if self._notices(move)] or self._moves
        self._count = len(self._moves)
        self._best = self._moves[0]
        self._thinking = self._think(self._way_is_clear(), [0] * self._count, self._race())

    def step(self) -> bool:
        self._pause = self._state[WORK] + (_SLICE if VIPER else _SLICE_WITHOUT_VIPER)
        done = True
        for done in self._thinking:  # noqa: B007
            break
        self.nodes = self._state[NODES]
        return done

    def best(self) -> list[int]:
        move = self._best & 0xFFFF
        return [self._game.move(move >> 8, move & 0xFF) if move else PASS]

    def score(self) -> int:
        """The lead once the best move is made, less half a move for the reply."""
        rows = self._steps_gained(self._best)
        # Tripled, so that a lead of seven moves or so fills the scale.
        lead = 3 * (self._lead + _PER_ROW * rows - _PER_MOVE // 2)
        return self._proved or max(1 - WON, min(WON - 1, lead))

    def _rows(self, side: int, aim: int) -> list[int]:
        """How many steps each marble of a side is from the tip of `aim`'s target."""
        game = self._game
        return [game.steps_left(aim, cell) for cell in game.marbles(side)]

    def _set_marbles(self, mover: int) -> None:
        """Take the position, with that side as ME."""
        game, state, board = self._game, self._state, self._board
        self._side, self._pause = mover, 0
        sides = game.racing()
        # In turn order from ME. Those that are home come after them, as marbles to hop over.
        self._racing = sides[sides.index(mover) :] + sides[: sides.index(mover)]
        for index in range(STACK):
            state[index] = 0
        state[MARBLES] = len(game.targets[0])
        state[SWAPS] = int(game.swaps)
        board[:CELLS] = bytes((CLOSED,)) * CELLS
        for cell in game.holes:
            board[cell] = 0
        for order, side in enumerate(self._racing + list(game.passed_over), ME):
            first = order << SIDE_SHIFT
            for number, cell in enumerate(game.targets[side - 1], first):
                board[TARGETS + number] = cell
                board[OWNERS + cell] = order
            for marble, cell in enumerate(game.marbles(side), CLOSED + first):
                board[cell] = marble
                board[PLACES + marble] = cell

    def _set_plan(self) -> None:
        board, sides = self._board, len(self._racing)
        # Hindering a rival who is far behind would only lengthen a won game.
        style = _STYLES[3 if sides == 2 and self._lead > _SAFE_LEAD else sides]
        own_width, other_width, other_weight, leeway = style
        for order, side in enumerate(self._racing, ME):
            self._set_costs(side, COSTS + order * CELLS, leeway, self._rears[order - ME])
        for ply in range(MOST_PLIES):
            width, weight = (other_width, other_weight) if ply % sides else (own_width, _OWN_WEIGHT)
            # Later gains are less sure, and must not be worth waiting for.
            weight = weight * 8 // (8 + ply // sides)
            plan = PLAN + ply * PLAN_STEP
            board[plan : plan + PLAN_STEP] = bytes((ply % sides + 1, width, weight))

    def _set_costs(self, side: int, costs: int, leeway: int, rear: int) -> None:
        """Rows near the rearmost marble cost most, as one left behind has nothing to hop over."""
        game, board = self._game, self._board
        rank = game.rank
        rows = [0]
        for row in range(1, 4 * rank + 1):
            extra = _NEAR_THE_REAR[max(0, rear - row)] if rear - row < len(_NEAR_THE_REAR) else 0
            rows.append(rows[-1] + _ROW_COST + row // 4 + extra)
        for row, cells in enumerate(game.rows_from(side)):
            across = 1 - len(cells)
            for cell in cells:
                aside = across if across > 0 else -across
                across += 2
                cost = rows[row if row > aside else (row + aside) >> 1]
                if row >= rank:
                    cost += aside * (aside + 12) // leeway
                board[costs + cell] = cost if cost < 255 else 255

    def _listed(self, origin: int, target: int) -> int:
        costs = COSTS + ME * CELLS
        gain = self._board[costs + origin] - self._board[costs + target]
        return (NO_GAIN + gain) << GAIN_SHIFT | origin << 8 | target

    def _candidates(self) -> list[int]:
        """The legal moves, longest first: but only a win, and none that needlessly loses."""
        game = self._game
        side, placed = game.side(), len(game.passed_over)
        moves: list[int] = []
        gifts: list[int] = []
        barred: list[int] = []
        for origin in game.marbles(side):
            for target in game.landings(origin):
                if self.avoided and game.move(origin, target) in self.avoided:
                    barred.append(self._listed(origin, target))
                    continue
                move = self._listed(origin, target)
                arrivals = []
                if game.board[CELLS + target]:
                    game.make(game.move(origin, target))
                    arrivals = game.home()[placed:]
                    game.unmake()
                if side in arrivals:
                    self._proved = WON
                    return [move]
                (gifts if arrivals else moves).append(move)
        return sorted(moves or gifts or barred or [NO_GAIN << GAIN_SHIFT], reverse=True)

    def _notices(self, move: int) -> bool:
        noticed = _NOTICED[self._game.rank] + _NOTICED_IN_A_CROWD[self._game.sides]
        return self._steps_gained(move) < 2 or self._roll(move + 1) % 100 < noticed

    def _steps_gained(self, move: int) -> int:
        game, side = self._game, self._side
        return game.steps_left(side, move >> 8 & 0xFF) - game.steps_left(side, move & 0xFF)

    def _way_is_clear(self) -> bool:
        """True once the others no longer matter, or thinking about them has led nowhere."""
        game = self._game
        side, sides = self._side, len(self._racing)
        rear = self._rears[0]
        plans = self._level[3] > 0
        overlap = _OVERLAP if self._lead > _SAFE_LEAD else 0
        if plans and sides == 2 and rear - overlap <= min(self._rows(self._racing[1], side)):
            return True
        plies = range(max(0, game.moves_made - 3 * game.sides), game.moves_made)
        recent = [ply for ply in plies if game.seat_at(ply) == side][-3:]
        gain = 0
        for index in recent:
            if game.history[index] != PASS:
                gain += (self._listed(*game.ends(game.history[index])) >> GAIN_SHIFT) - NO_GAIN
        is_stuck = len(recent) == 3 and gain <= 0
        return is_stuck or rear <= game.rank + plans or game.rounds() >= _PATIENCE

    def _roll(self, move: int) -> int:
        """Fifteen random bits that depend on the seed, the turn and the move alone."""
        bits = ((move & 0xFFFF) * 1103 + self._luck) % _PRIME
        bits = (bits * bits + self._luck) % _PRIME
        return bits * bits % _PRIME

    def _think(self, racing: bool, values: list[int], race: "Iterator[bool]") -> "Iterator[bool]":
        """Deepen a turn at a time. The first pass, one round after every move, finds threats."""
        state, moves, sides = self._state, self._moves, len(self._racing)
        budget, deepest, noise, _ = self._level
        last_ply = sides - 1 if deepest else 0
        limit = 1 << 29
        while self._count > 1:
            best = -UNBOUNDED
            for index in range(self._count):
                move = moves[index]
                chance = self._roll(move) * noise >> 15 if move >> GAIN_SHIFT > NO_GAIN else 0
                state[FRAME] = STACK
                state[PLY] = 0
                state[LAST_PLY] = last_ply
                state[STACK + ALPHA] = EVEN + (best - chance if self.depth else -UNBOUNDED)
                state[STACK + BETA] = EVEN + UNBOUNDED
                state[STACK + NEXT] = STACK + MOVES
                state[STACK + END] = STACK + MOVES + 1
                state[STACK + MOVES] = move
                while True:
                    state[STOP] = min(self._pause, limit)
                    if look_ahead(state, self._board):
                        break
                    if state[WORK] >= limit:
                        return
                    yield False
                state[WORK] += _ROOT_WORK
                value = values[index] = state[STACK + ALPHA] - EVEN + chance
                if value > best:
                    best = value
                    self._best = move

            is_lost = best < -DECIDED
            if not self.depth:
                # Keep the moves that let nobody win, or else those that put it off the longest.
                floor = best - DELAY // 2 if is_lost else -DECIDED
                self._count = 0
                for index in range(len(moves)):
                    if values[index] >= floor:
                        moves[self._count] = moves[index]
                        self._count += 1
                if is_lost and sides == 2:
                    self._proved = -WON
            self.depth = last_ply + 1
            if (racing or is_lost) and self._count > 1:
                yield from race
                return
            last_ply += sides - last_ply % sides
            if best > DECIDED or last_ply > min(deepest // 2 * sides, MOST_PLIES - 2):
                return
            limit = budget // 100 * self.effort
            index = moves.index(self._best)
            while index:
                moves[index] = moves[index - 1]
                index -= 1
            moves[0] = self._best
            self._count = min(self._count, _ROOT_WIDTH)

    def _begin_race(self, beam: int) -> None:
        """Lift the mover's marbles into the first slot, and open an empty layer."""
        state, board = self._state, self._board
        for number in range(state[MARBLES]):
            cell = board[SLOTS + number] = board[PLACES + CLOSED + (ME << SIDE_SHIFT) + number]
            board[cell] = 0
        state[BEAM] = beam
        state[ENOUGH] = WINS
        state[CHILDREN] = state[CHILDREN_END] = LAYERS + MOST_BEAM

    def _race(self) -> "Iterator[bool]":
        """Choose the first move of the shortest way home, or else of the one that gets nearest."""
        state, board = self._state, self._board
        self._begin_race(self._level[3] or 16)
        state[WIDTH] = 0
        for index in range(min(self._count, MOST_BEAM)):
            state[STACK] = self._moves[index]
            board[SLOTS + FIRST_MOVE] = index
            widen(state, board, MOST_COST << COST_SHIFT)

        state[WIDTH] = RACE_WIDTH
        lowest = UNBOUNDED
        for turn in range(_RACE_TURNS):
            self.depth = max(self.depth, turn + 1)
            first, end = state[CHILDREN], state[CHILDREN_END]
            state[CHILDREN] = state[CHILDREN_END] = 2 * LAYERS + MOST_BEAM - first
            for index in range(first, end):
                parent = state[index]
                wins = widen(state, board, parent)
                if wins or parent >> COST_SHIFT < lowest:
                    lowest = parent >> COST_SHIFT
                    slot = SLOTS + (parent & SLOT_MASK) * SLOT_SIZE
                    self._best = self._moves[board[slot + FIRST_MOVE]]
                if wins:
                    return
                if state[WORK] >= self._pause:
                    yield False
