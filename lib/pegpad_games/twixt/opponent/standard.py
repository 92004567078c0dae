"""The opponent under the standard rules.

It searches as if own links could cross, since a last turn can remove those that are in the way.
"""

from pegpad_games.twixt.opponent.memory import OWN_LINKS_BAR, PROVED
from pegpad_games.twixt.opponent.relinking import assess, last_defence
from pegpad_games.twixt.opponent.search import TwixtSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.twixt.opponent.search import Stage


class StandardSearch(TwixtSearch):
    def best(self) -> list[int]:
        if self._threatened and self._level > 1 and not self._win:
            return last_defence(self._game, self.memory, self._best)
        return self._win or super().best()

    def _stages(self) -> "tuple[Stage, ...]":
        self._win, self._threatened = assess(self._game, self.memory)
        if self._win and self._win[0] in self.avoided:
            self._win = []
        self.memory[OWN_LINKS_BAR] = 0
        deepen = self._deepen(self._budget, self._survey())
        return self.load(), self._list_root(), self._list_root(), deepen

    def _think(self, *stages: "Stage") -> "Stage":
        load, list_root, list_again, deepen = stages
        if self._win:
            self.value = PROVED
        elif self._game.ply:
            yield from load
            yield from list_root
            if self.value or TwixtSearch._winning_hole(self):
                # A win that `start` did not find would have to cross itself. A loss may too, or
                # `best` may stop it by moving links. So search on with the links as they are.
                self.value = 0
                self.memory[OWN_LINKS_BAR] = 1
                yield from list_again
            yield from deepen

    def _ways(self, hole: int) -> int:
        ways = TwixtSearch._ways(self, hole)
        return ways & self._game.links_for(hole) if ways > 0 else ways

    def _winning_hole(self) -> int:
        # `start` has looked, and knows of chains that would cross themselves.
        return 0
