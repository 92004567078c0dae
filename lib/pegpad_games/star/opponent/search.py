"""The opponent: which moves are worth a thought, and which kind of search judges them.

While the sides are in each other's way, alpha-beta looks ahead in turn order. With three or more,
each of the others is expected to make its longest move. Once the way is clear, a beam search finds
the quickest way home.
"""

from array import array

from pegpad_games.game import PLAYING
from pegpad_games.kernel import VIPER, const
from pegpad_games.search import WON
from pegpad_games.star.layout import CELLS, PASS
from pegpad_games.star.opponent.lookahead import look_ahead
from pegpad_games.star.opponent.memory import (
    ALPHA,
    BEAM,
    BETA,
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
    HASH_MASK,
    HASH_SHIFT,
    LAST_PLY,
    LAYERS,
    MARBLES,
    MOST_BEAM,
    MOST_PLIES,
    MOVES,
    NEXT,
    NO_GAIN,
    NODES,
    OWNERS,
    PARENTS,
    PLACES,
    PLAN,
    PLAN_SIDE,
    PLAN_STEP,
    PLAN_WEIGHT,
    PLAN_WIDTH,
    PLY,
    RACE_WIDTH,
    SIDE_SHIFT,
    SLOT_MASK,
    SLOT_SIZE,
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
from pegpad_games.star.opponent.race import widen
from pegpad_games.star.opponent.tables import COSTS_6, COSTS_10, TURN_6, TURN_10

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad_games.star.rules import Star

# For each level: its work, the most turns of its own that it looks ahead, the most that chance
# adds to a move's value, and its beam.
_LEVELS = (
    (0, 0, 400, 0),
    (4000, 1, 200, 0),
    (20000, 2, 60, 8),
    (120000, 9, 16, 24),
    (1500000, 9, 8, MOST_BEAM),
)
_WEIGHT = const(16)
_RACE_TURNS = const(16)
P = {
    "root": 20,
    "w": 12,
    "taper": 0,
    "ow": 1,
    "oweight": 4,
    "disc": 1,
    "dw": 16,
    "mw": 10,
    "gap": 0,
    "home": 70,
    "inc": 1,
}


class StarSearch:
    def __init__(self, game: "Star") -> None:
        self._game = game
        self._board = board = bytearray(COSTS + CELLS * (game.sides + 1))
        self._state = array("I", bytes(4 * STATE_WORDS))
        self._slots = bytearray(2 * MOST_BEAM * SLOT_SIZE)
        self.P = P
        self.levels = _LEVELS
        self.nodes = self.depth = 0
        self.set_costs(COSTS_10 if len(game.targets[0]) == 10 else COSTS_6)

    def set_costs(self, costs):
        game, board = self._game, self._board
        turn = TURN_10 if len(game.targets[0]) == 10 else TURN_6
        side = 0
        for point in range(6):
            if side < game.sides and game.points[side] == point:
                side += 1
                for place, cell in enumerate(game.holes):
                    board[COSTS + side * CELLS + cell] = costs[place]
            costs = bytes([costs[place] for place in turn])

    def start(self, level: int, seed: int) -> None:
        game, state = self._game, self._state
        self._budget, self._turns, self._noise, self._beam = self.levels[level - 1]
        self._side = game.side()
        self._luck = (seed % 32749 + seed // 32749 * 7 + game.ply * 7919) % 32749
        self.nodes = self.depth = 0
        for index in range(STACK):
            state[index] = 0
        state[MARBLES] = len(game.targets[0])
        state[SWAPS] = int(game.swaps)
        self._set_board()
        self._set_plan()
        totals = [sum(self._costs_of(side)) for side in range(1, game.sides + 1)]
        self._total = totals.pop(self._side - 1)
        self._lead = min(totals) - self._total
        self._value = 0
        self._proved = 0
        self._moves = self._candidates()
        self._values = [0] * len(self._moves)
        self._count = len(self._moves)
        self._best = self._moves[0]
        self._racing = self._way_is_clear()
        self._thinking = self._think(self._look_ahead(), self._race())

    def step(self) -> bool:
        self._pause = self._state[WORK] + (10000 if VIPER else 500)
        done = next(self._thinking)
        self.nodes = self._state[NODES]
        return done

    def best(self) -> list[int]:
        move = self._best & 0xFFFF
        return [self._game.move(move >> 8, move & 0xFF) if move else PASS]

    def score(self) -> int:
        return self._proved or max(1 - WON, min(WON - 1, 4 * self._lead + self._value // 4))

    def _set_board(self) -> None:
        game, board = self._game, self._board
        board[:CELLS] = bytes((CLOSED,)) * CELLS
        board[OWNERS:PLACES] = game.board[CELLS:]
        marbles = [CLOSED + (side << SIDE_SHIFT) for side in range(game.sides + 1)]
        for cell in game.holes:
            side = game.board[cell]
            board[cell] = side and marbles[side]
            if side:
                board[PLACES + marbles[side]] = cell
                marbles[side] += 1
        for side, cells in enumerate(game.targets, 1):
            start = TARGETS + (side << SIDE_SHIFT)
            board[start : start + len(cells)] = cells

    def _set_plan(self) -> None:
        sides, board, P = self._game.sides, self._board, self.P
        for ply in range(MOST_PLIES):
            if sides == 2:
                width, weight = (
                    max(4, P["w"] - P["taper"] * ply // 2),
                    (P["dw"] if ply & 1 else _WEIGHT),
                )
            elif ply % sides:
                width, weight = P["ow"], P["oweight"]
            else:
                width, weight = P["mw"], max(1, _WEIGHT - ply // sides * P["disc"])
            plan = PLAN + ply * PLAN_STEP
            board[plan + PLAN_SIDE] = (self._side - 1 + ply) % sides + 1
            board[plan + PLAN_WIDTH] = width
            board[plan + PLAN_WEIGHT] = weight

    def _cells_of(self, side: int) -> bytearray:
        start = PLACES + CLOSED + (side << SIDE_SHIFT)
        return self._board[start : start + self._state[MARBLES]]

    def _costs_of(self, side: int) -> list[int]:
        return [self._board[COSTS + side * CELLS + cell] for cell in self._cells_of(side)]

    def _listed(self, origin: int, target: int) -> int:
        costs = COSTS + self._side * CELLS
        gain = self._board[costs + origin] - self._board[costs + target]
        return (NO_GAIN + gain) << GAIN_SHIFT | origin << 8 | target

    def _candidates(self) -> list[int]:
        """Every legal move, longest first; but a win alone, and a gift of the game only if forced."""
        game, side = self._game, self._side
        moves, gifts = [], []
        for origin in self._cells_of(side):
            for target in game.landings(origin):
                move = self._listed(origin, target)
                winner = PLAYING
                if game.board[CELLS + target]:
                    game.make(game.move(origin, target))
                    winner = game.result()
                    game.unmake()
                if winner == side:
                    self._proved = WON
                    return [move]
                (gifts if PLAYING < winner <= game.sides else moves).append(move)
        return sorted(moves or gifts or [self._listed(0, 0)], reverse=True)

    def _way_is_clear(self) -> bool:
        game, side, P = self._game, self._side, self.P
        rear = max(self._costs_of(side))
        if rear <= P["home"] - (0 if self._beam else 14) or game.ply >= 60 * game.sides:
            return True
        if game.sides == 2 and self._beam:
            costs = COSTS + side * CELLS
            if rear + P["gap"] < min(
                self._board[costs + cell] for cell in self._cells_of(3 - side)
            ):
                return True
        # So is a side that has got nowhere in three turns.
        recent = range(game.moves_made - game.sides, -1, -game.sides)[:3]
        gain = 0
        for index in recent:
            if game.history[index] != PASS:
                gain += (self._listed(*game.ends(game.history[index])) >> GAIN_SHIFT) - NO_GAIN
        return len(recent) == 3 and gain <= 0

    def _chance(self, move: int) -> int:
        mixed = ((move & 0xFFFF) * 1103 + self._luck) % 32749
        mixed = (mixed * mixed + self._luck) % 32749
        return mixed * mixed % 32749 * self._noise >> 15

    def _think(self, looking: "Iterator[bool]", racing: "Iterator[bool]") -> "Iterator[bool]":
        if self._count > 1:
            yield from looking
        if self._count > 1 and self._racing:
            yield from racing
        while True:
            yield True

    def _look_ahead(self) -> "Iterator[bool]":
        state, moves, values, sides = self._state, self._moves, self._values, self._game.sides
        # The first pass is one round after every move, whatever the budget: it finds the threats.
        last_ply = sides - 1 if self._turns else 0
        limit = UNBOUNDED * 256
        while True:
            best = -UNBOUNDED
            for index in range(self._count):
                move = moves[index]
                chance = self._chance(move)
                state[FRAME], state[PLY], state[LAST_PLY] = STACK, 0, last_ply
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
                value = values[index] = state[STACK + ALPHA] - EVEN + chance
                if value > best:
                    best, self._best = value, move
                    self._value = value - chance
            if not self.depth:
                self._drop_losing(best)
            self.depth = last_ply + 1
            if best < -DECIDED:
                self._racing = True
            last_ply += self.P["inc"] if sides == 2 else sides - last_ply % sides
            if self._racing or self._count == 1 or best > DECIDED:
                return
            if last_ply >= min(
                self._turns * sides, MOST_PLIES - 1, 11 if sides == 2 else 5 * sides
            ):
                return
            limit = self._budget
            index = moves.index(self._best)
            while index:
                moves[index] = moves[index - 1]
                index -= 1
            moves[0] = self._best
            self._count = min(self._count, self.P["root"])

    def _drop_losing(self, best: int) -> None:
        """Keep the moves that let nobody win this round, or else those that put it off longest."""
        floor = -DECIDED if best > -DECIDED else best - DELAY // 2
        kept = 0
        for index in range(self._count):
            if self._values[index] >= floor:
                self._moves[kept] = self._moves[index]
                kept += 1
        self._count = kept
        if best < -DECIDED and self._game.sides == 2:
            self._proved = -WON

    def _race(self) -> "Iterator[bool]":
        state, board, slots, side = self._state, self._board, self._slots, self._side
        marbles = PLACES + CLOSED + (side << SIDE_SHIFT)
        state[BEAM] = beam = self._beam or 16
        state[WIDTH], state[ENOUGH] = RACE_WIDTH, WINS
        first, end = LAYERS, LAYERS + min(self._count, beam)
        for slot in range(end - first):
            move = self._moves[slot]
            origin, target = move >> 8 & 0xFF, move & 0xFF
            for number in range(state[MARBLES]):
                cell = board[marbles + number]
                slots[slot * SLOT_SIZE + number] = target if cell == origin else cell
            slots[slot * SLOT_SIZE + FIRST_MOVE] = slot
            cost = self._total + NO_GAIN - (move >> GAIN_SHIFT)
            mix = (target * target * target >> 4) - (origin * origin * origin >> 4)
            state[first + slot] = cost << COST_SHIFT | (mix & HASH_MASK) << HASH_SHIFT | slot
        for number in range(state[MARBLES]):
            board[board[marbles + number]] = 0

        lowest = UNBOUNDED
        for turn in range(_RACE_TURNS):
            self.depth = max(self.depth, turn + 1)
            state[CHILDREN] = state[CHILDREN_END] = 2 * LAYERS + MOST_BEAM - first
            for parent in range(first, end):
                state[PARENTS] = parent
                wins = widen(state, board, slots, side)
                if wins or state[parent] >> COST_SHIFT < lowest:
                    lowest = state[parent] >> COST_SHIFT
                    slot = state[parent] & SLOT_MASK
                    self._best = self._moves[slots[slot * SLOT_SIZE + FIRST_MOVE]]
                if wins:
                    return
                if state[WORK] >= self._pause:
                    yield False
            first, end = state[CHILDREN], state[CHILDREN_END]
