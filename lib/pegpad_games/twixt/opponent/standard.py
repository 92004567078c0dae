"""The opponent under the standard rules.

It searches as if own links could cross, since a last turn can remove those that are in the way.
"""

from pegpad_games.twixt.opponent.memory import OWN_LINKS_BAR, PROVED, ROW, WORK_UNIT
from pegpad_games.twixt.opponent.routes import sweep
from pegpad_games.twixt.opponent.search import TwixtSearch, hole_of, once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.twixt.opponent.search import Stage


class StandardSearch(TwixtSearch):
    def best(self) -> list[int]:
        if self._insists:
            return once("relinking", "insist_on", self._game, hole_of(self._best))
        if self._cornered:
            return once("relinking", "last_defence", self._game, hole_of(self._best))
        return self._win or super().best()

    def _stages(self) -> "tuple[Stage, ...]":
        self._win = once("relinking", "winning_turn", self._game)
        self._insists = self._cornered = False
        self._memory[OWN_LINKS_BAR] = 0
        lists = self._list_root(), self._list_root(), self._list_root()
        return (self._load(), self._load(), self._deepen(WORK_UNIT)) + lists

    def _think(self, *stages: "Stage") -> "Stage":
        load, load_again, deepen, list_root, list_insisting, list_plainly = stages
        if self._win:
            self._value = PROVED
        elif self._game.ply:
            yield from load
            if self._winning_cell(self._view):
                # `start` found no such win, so that chain would have to cross itself.
                self._memory[OWN_LINKS_BAR] = 1
                yield from load_again
            yield from list_root
            if self._value:
                # No plain peg stops the other side; one that displaces own links might.
                self._insists, self._value = True, 0
                yield from list_insisting
            if self._value:
                # Nor does that. The threat may be a chain that crosses itself, so stop what needs
                # no removals, and make any links that were left out.
                self._insists, self._cornered, self._value = False, True, 0
                self._memory[OWN_LINKS_BAR] = 1
                yield from load_again
                yield from list_plainly
                self._value //= 2
            yield from deepen

    def _ways(self, cell: int) -> int:
        ways, game = TwixtSearch._ways(self, cell), self._game
        if ways > 0 and not self._insists:
            ways &= self._seen(game.links_for(hole_of(cell)), game.side())
        return ways

    def _winning_cell(self, view: int) -> int:
        if sweep(self._memory, view) & 255:
            return TwixtSearch._winning_cell(self, view)
        # The chain lacks only links, which may follow any peg.
        for cell in range(view, view + self._game.size * ROW):
            if TwixtSearch._ways(self, cell) >= 0:
                return cell
        return 0
