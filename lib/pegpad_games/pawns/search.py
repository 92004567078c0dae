"""The opponent of OctoPawn and Hexapawn: alpha-beta, which at level 5 sees to the end."""

from pegpad_games.kernel import VIPER, const, kernel, ptr8
from pegpad_games.pawns.frames import (
    ALPHA,
    CURRENT,
    DEPTH,
    ENTRY,
    MATERIAL,
    OCCUPANT,
    PLIES,
    PLY,
    PROVED,
    REPLIES,
    TARGET,
)
from pegpad_games.pawns.layout import NOWHERE, ORIGIN_SHIFT, TARGET_MASK
from pegpad_games.search import WON, Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod

    from pegpad_games.kernel import ptr32
    from pegpad_games.pawns.rules import Pawns
    from pegpad_games.search import Workspace

_TOP = const(254)
_PAWN = const(15)


@kernel
def _explore(state: ptr8, moves: ptr8, work: int) -> int:
    """Go on with the root's current move, for at most `work` nodes; return how many are left."""
    ply = state[PLY]
    while work:
        at = state[CURRENT + ply]
        side = 2 if at & ENTRY else 1
        while moves[at] != NOWHERE and (
            state[moves[at]] != side or state[moves[at + TARGET]] != moves[at + OCCUPANT]
        ):
            at += 2 * ENTRY
        value = state[ALPHA + ply]
        if moves[at] != NOWHERE and value + state[ALPHA - 1 + ply] < _TOP:
            value = state[MATERIAL + ply]
            if ply < state[DEPTH]:
                state[CURRENT + ply] = at
                state[moves[at]] = 0
                state[moves[at + TARGET]] = side
                if moves[at + OCCUPANT]:
                    value += _PAWN
                ply += 1
                state[MATERIAL + ply] = _TOP - value
                state[CURRENT + ply] = moves[at + REPLIES]
                value = state[ALPHA - 2 + ply]
                state[ALPHA + ply] = value if value > ply else ply
                work -= 1
                continue
        ply -= 1
        at = state[CURRENT + ply]
        state[moves[at]] = 3 - side
        state[moves[at + TARGET]] = moves[at + OCCUPANT]
        state[CURRENT + ply] = at + 2 * ENTRY
        if _TOP - value > state[ALPHA + ply]:
            state[ALPHA + ply] = _TOP - value
        if not ply:
            break
    state[PLY] = ply
    return work


class DeepeningSearch(Search):
    """Deepens a ply at a time, and hands the kernel the root's moves one by one, best first."""

    _game: "Pawns"
    _state: "ptr8 | ptr32"
    # The value of a win at once, and the nodes of one step.
    _top: int
    _slice: int
    # The level's limits, in plies and in nodes.
    _deepest: int
    _budget: int

    def _begin(self, level: int, seed: int) -> None:
        self._tried = 0
        self._value = self._top // 2
        seed = seed % 65521 + 97 * self._game.ply
        # The order decides between equal moves.
        self._roots: list[int] = []
        for move in self._load(level, seed):
            seed = (seed * 75 + 74) % 65537
            self._roots.insert(seed * 251 // 64 % (len(self._roots) + 1), move)
        self._roots = [
            root for root in self._roots if self._move(root) not in self.avoided
        ] or self._roots
        # Like a child, level 1 thinks of two or three moves, and of any to the far rank.
        noticed = 1 + self._game.size // 3
        self._overlooks = level == 1 and len(self._roots) > noticed
        if self._overlooks:
            self._roots[noticed:] = [root for root in self._roots[noticed:] if self._ends(root)]
        self._budget = self._budget // 100 * self.effort
        state = self._state
        state[PLY] = state[ALPHA] = 0
        state[DEPTH] = 1

    def step(self) -> bool:
        state, roots = self._state, self._roots
        work = min(self._slice, self._budget - self.nodes)
        while work and state[DEPTH]:
            if not state[PLY]:
                state[CURRENT] = roots[self._tried]
            alpha = state[ALPHA]
            left = self._explore(work)
            self.nodes += work - left
            work = left
            if state[PLY]:
                break
            if state[ALPHA] > alpha:
                for place in range(self._tried, 0, -1):
                    roots[place], roots[place - 1] = roots[place - 1], roots[place]
            self._tried += 1
            if self._tried == len(roots):
                self._value, self.depth = state[ALPHA], state[DEPTH]
                self._tried = state[ALPHA] = 0
                plies_left = min(self._value, self._top - self._value)
                # Another pass would tell nothing new, or is not worth starting.
                is_done = self.depth >= min(plies_left, self._deepest)
                state[DEPTH] = 0 if is_done or 2 * self.nodes > self._budget else self.depth + 1
        return not state[DEPTH] or self.nodes == self._budget

    def best(self) -> list[int]:
        return [self._move(self._roots[0])]

    def score(self) -> int:
        lead = self._value - self._top // 2
        if PROVED <= self._value <= self._top - PROVED:
            return lead * WON // (self._top // 2)
        return WON if lead > 0 else self._overlooks - WON

    def _ends(self, root: int) -> bool:
        size = self._game.size
        return not 0 < (self._move(root) & TARGET_MASK) // size < size - 1

    if TYPE_CHECKING:

        @abstractmethod
        def _load(self, level: int, seed: int) -> list[int]:
            """Take the game's position and the level's limits; return the root's moves."""

        @abstractmethod
        def _move(self, root: int) -> int:
            """One of those as the game numbers it."""

        @abstractmethod
        def _explore(self, work: int) -> int:
            """Run the kernel for at most this many nodes; return how many are left."""


class PawnSearch(DeepeningSearch):
    _state: "ptr8"
    _top = _TOP
    _slice = 3000 if VIPER else 60

    def __init__(self, game: "Pawns", workspace: "Workspace" = None) -> None:
        super().__init__(game, workspace)
        self._state = self._claim_bytes(MATERIAL + PLIES)
        self._table = game.every_move

    def _move(self, root: int) -> int:
        return self._table[root] << ORIGIN_SHIFT | self._table[root + TARGET]

    def _explore(self, work: int) -> int:
        return _explore(self._state, self._table, work)  # type: ignore[arg-type]  # only read

    def _load(self, level: int, seed: int) -> list[int]:
        self._deepest = (1, 2, 4, 6, PLIES - 1)[level - 1]
        self._budget = 1 << 23
        state, moves, side = self._state, self._table, self._game.side()
        state[MATERIAL] = _TOP // 2
        for square, owner in enumerate(self._game.board):
            state[square] = owner
            if owner:
                state[MATERIAL] += _PAWN if owner == side else -_PAWN
        roots = []
        for at in range((side - 1) * ENTRY, len(moves) - 2 * ENTRY, 2 * ENTRY):
            if state[moves[at]] == side and state[moves[at + TARGET]] == moves[at + OCCUPANT]:
                roots.append(at)
        return roots
