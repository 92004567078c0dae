"""The opponent, with a way to count the moves that any side needs to get home.

It plays a side's next few moves alone, as in the opponent's race, so that ladders count. After
each, the rest is estimated from where the marbles stand. The mean of those counts is far steadier
than the last alone, since the others may yet break a ladder.
"""

from pegpad_games.kernel import const
from pegpad_games.star.kernels import widen
from pegpad_games.star.layout import CELLS
from pegpad_games.star.memory import (
    CHILDREN,
    CHILDREN_END,
    COST_SHIFT,
    COSTS,
    LAYERS,
    MARBLES,
    ME,
    MOST_BEAM,
    MOST_COST,
    RACE_WIDTH,
    SLOT_MASK,
    SLOT_SIZE,
    SLOTS,
    WIDTH,
)
from pegpad_games.star.search import StarSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Counts are in hundredths of a move.
MOVE = const(100)

# Further on, the other marbles would no longer be where they are.
_TURNS_PLAYED = const(4)
_LEEWAY = const(3)

# Fitted to how long the winners of level 4 and 5 games still took. A step is cheaper among more
# sides, whose marbles make more ladders.
_PER_STEP = {2: 33, 3: 29, 4: 24, 5: 21, 6: 18}
_PER_MARBLE_OUT = const(60)
_PER_REAR_STEP = const(30)
_TO_FINISH = const(70)


class Homing(StarSearch):
    def moves_home(self, side: int, beam: int, pulse: "Callable[[], object]") -> int:
        """In hundredths. `beam` is how many positions it keeps at each turn. It ends any search."""
        state, board = self._state, self._board
        self._set_marbles(side)
        self._set_costs(side, COSTS + ME * CELLS, _LEEWAY, max(self._rows(side, side)))
        self._begin_race(min(beam, MOST_BEAM))
        state[WIDTH] = RACE_WIDTH
        parents = [MOST_COST << COST_SHIFT]
        counts = [self._estimate(side, self._cells(parents[0]))]
        for turn in range(1, _TURNS_PLAYED + 1):
            for parent in parents:
                pulse()
                if widen(state, board, parent):
                    # A target that is full of marbles that have yet to leave is no home.
                    is_home = turn == 1 or 2 * self._out(side, self._cells(parent)) < state[MARBLES]
                    return turn * MOVE if is_home else sum(counts) // len(counts)
            first, end = state[CHILDREN], state[CHILDREN_END]
            if first == end:
                break
            state[CHILDREN] = state[CHILDREN_END] = 2 * LAYERS + MOST_BEAM - first
            parents = [state[index] for index in range(first, end)]
            counts.append(turn * MOVE + self._estimate(side, self._cells(parents[0])))
        # Not home in those turns, so it needs one more at least.
        return max(sum(counts) // len(counts), len(counts) * MOVE)

    def _cells(self, key: int) -> list[int]:
        first = SLOTS + (key & SLOT_MASK) * SLOT_SIZE
        return [self._board[first + number] for number in range(self._state[MARBLES])]

    def _out(self, side: int, cells: list[int]) -> int:
        return len([cell for cell in cells if self._game.board[CELLS + cell] != side])

    def _estimate(self, side: int, cells: list[int]) -> int:
        game = self._game
        steps = [game.steps_left(side, cell) for cell in cells]
        at_home = [game.steps_left(side, cell) for cell in game.targets[side - 1]]
        return max(
            MOVE,
            _TO_FINISH
            + _PER_STEP[len(self._racing)] * (sum(steps) - sum(at_home))
            + _PER_MARBLE_OUT * self._out(side, cells)
            + _PER_REAR_STEP * (max(steps) - max(at_home)),
        )
