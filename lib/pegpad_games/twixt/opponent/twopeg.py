"""The opponent when a turn may place two pegs that get no links. It chooses them one by one."""

from pegpad_games.game import MORE
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import SWAP
from pegpad_games.twixt.opponent.board import place
from pegpad_games.twixt.opponent.memory import ADD, CHAIN, FAR_AHEAD, HOLE, ROOT_WIDTH, UNLINKED
from pegpad_games.twixt.opponent.search import TwixtSearch, hole_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.twixt.opponent.search import Stage

# How much worse a peg without links may be, given that a second can follow it.
_SECOND_PEG = const(64)
# Three searches share a turn, so each has just under a third of WORK_UNIT.
_SHARE = const(2600)


class TwoPegSearch(TwixtSearch):
    def best(self) -> list[int]:
        if self._first and self._first != self._best:
            return [hole_of(self._first) | MORE, hole_of(self._best)]
        return super().best()

    def _stages(self) -> "tuple[Stage, ...]":
        self._first = 0
        self._unlinked = False
        stages = [self._load()]
        for _ in range(3):
            stages.append(super()._think(self._list_root(), self._deepen(_SHARE)))
        return tuple(stages)

    def _think(self, *stages: "Stage") -> "Stage":
        load, any_peg, unlinked_peg, second_peg = stages
        yield from load
        if self._game.ply:
            yield from any_peg
        best, value = self._best, self._value
        if value < CHAIN // 2 and self._opening != SWAP:
            linked = self._ways(best)
            self._unlinked = True
            # Far ahead, more loose pegs would only put off the links that win.
            if linked and value <= FAR_AHEAD:
                self._value = 0
                yield from unlinked_peg
                if self._value + _SECOND_PEG < value:
                    self._best = best
            if not self._ways(self._best):
                self._first, self._value = self._best, 0
                place(self._memory, self._first, ADD, 0)
                yield from second_peg
                value = self._value or value
        # Not every pair of pegs was tried, so no loss is proved.
        self._value = max(value, -CHAIN)

    def _ways(self, cell: int) -> int:
        ways = TwixtSearch._ways(self, cell)
        return -1 if ways and self._unlinked else ways

    def _winning_cell(self) -> int:
        return 0 if self._unlinked else TwixtSearch._winning_cell(self)

    def _propose(self, view: int, last: int, span: int) -> None:
        memory, moves = self._memory, self._moves
        unlinked = memory[UNLINKED]
        at_root = self._unlinked and span == ROOT_WIDTH
        if at_root:
            memory[UNLINKED] = 0
        TwixtSearch._propose(self, view, last, span)
        memory[UNLINKED] = unlinked
        kept = 0
        for slot in range(ROOT_WIDTH + 1 if at_root else 0):
            if not moves[slot] or not self._ways(view + (moves[slot] & HOLE)):
                moves[kept] = moves[slot]
                kept += 1
