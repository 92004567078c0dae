"""The opponent under the simple and the paper-and-pencil rules, where it can prove a win."""

from pegpad_games.kernel import const
from pegpad_games.search import LEVELS
from pegpad_games.twixt.opponent.memory import FRAME, MOST_PEGS, PROOF_STEP, PROVED
from pegpad_games.twixt.opponent.proof import SUCCEEDED, begin_proof, prove
from pegpad_games.twixt.opponent.search import TwixtSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.twixt.opponent.search import Stage

# From this value on, a proof is worth trying. It gets the level's work divided by _PROOF_SHARE.
_PROMISING = const(160)
_PROOF_SHARE = const(6)


class ProvingSearch(TwixtSearch):
    _without_defence = -PROVED

    def _stages(self) -> "tuple[Stage, ...]":
        return super()._stages() + (self._prove(),)

    def _prove(self) -> "Stage":
        """Make sure of the search's move, trying the shortest proofs first."""
        memory = self.memory
        if self._level < LEVELS or not _PROMISING < self.value < PROVED:
            return
        self._limit = self._work + self._budget // _PROOF_SHARE
        # A defender with no hole left has a draw, which a proof would not see.
        room = self._game.fewest_holes - self._game.ply
        for pegs in range(2, min(MOST_PEGS, room // 2) + 1):
            begin_proof(memory, self._best, pegs)
            while memory[FRAME]:
                if self._work >= self._limit:
                    return
                yield prove(memory, self.weights, self._allowance())
            if memory[PROOF_STEP] == SUCCEEDED:
                self.value = PROVED
                return
