"""The opponent when a turn may place two pegs that get no links. It chooses them one by one."""

from pegpad_games.game import MORE
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import SWAP
from pegpad_games.twixt.opponent.memory import CHAIN, FAR_AHEAD, MOVER
from pegpad_games.twixt.opponent.moves import play
from pegpad_games.twixt.opponent.search import TwixtSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.twixt.opponent.search import Stage

# How much worse a peg without links may be, given that a second can follow it.
_SECOND_PEG = const(64)
# The searches that settle what kind of turn it is get this much work at most. So a turn that is
# cut short, as it always is without viper, has both its pegs.
_QUICK = const(40_000)

# Which pegs a search may choose from.
_ANY = const(0)
_LOOSE = const(1)
_LINKED = const(2)


class TwoPegSearch(TwixtSearch):
    def best(self) -> list[int]:
        if self._first and self._first != self._best:
            return [self._first | MORE, self._best]
        return super().best()

    def score(self) -> int:
        return super().score() if self._game.ply else 0

    def _stages(self) -> "tuple[Stage, ...]":
        self._first = 0
        self._choice = _ANY
        stages = [self.load()]
        for budget in (_QUICK, _QUICK, max(self._budget - 2 * _QUICK, _QUICK)):
            stages.append(super()._think(self._list_root(), self._deepen(budget, self._survey())))
        return tuple(stages)

    def _think(self, *stages: "Stage") -> "Stage":
        load, any_peg, loose_peg, last_peg = stages
        yield from load
        if self._game.ply:
            yield from any_peg
        best, value = self._best, self.value
        if value > CHAIN // 2 or self._opening == SWAP:
            return
        # Far ahead, more loose pegs would only put off the links that win.
        if self._ways(best) and value <= FAR_AHEAD:
            self._choice = _LOOSE
            yield from loose_peg
            if self.value + _SECOND_PEG < value:
                self._best, self.value = best, value
        self._choice = _ANY
        if self._ways(self._best):
            self._choice = _LINKED
        else:
            self._choice, self._first = _LOOSE, self._best
            play(self.memory, self.weights, self._first, 0)
            self.memory[MOVER] ^= 1
        yield from last_peg

    def _list_root(self) -> "Stage":
        return self._unsettled(super()._list_root())

    def _unsettled(self, listing: "Stage") -> "Stage":
        # Two pegs may stop what one cannot, so no earlier search settles the next.
        self.value = max(self.value, -CHAIN // 2)
        yield from listing

    def _ways(self, hole: int) -> int:
        ways = TwixtSearch._ways(self, hole)
        return -1 if self._choice == (_LOOSE if ways else _LINKED) else ways

    def _winning_hole(self) -> int:
        return 0 if self._choice == _LOOSE else TwixtSearch._winning_hole(self)
