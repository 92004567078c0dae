"""The opponent. It ranks the places by eye (routes.py), and knows which win (pebbles.py).

The levels differ in how well they see, and in how often they trouble to know.

Its stages are generators, which yield the work that they have done so that `step` can pause them.
Making a generator allocates, so `_begin` makes all that will be needed.
"""

from pegpad_games.bridgit.layout import FAR_BORDER, NEAR_BORDER, POSTS
from pegpad_games.bridgit.pebbles import SOLID_WITH_BORDERS, clear, gather, lay
from pegpad_games.bridgit.routes import (
    COUNT_SHIFT,
    NO_CHOICE,
    forget,
    need_through,
    shorten,
    take_cheapest,
)
from pegpad_games.kernel import VIPER, const
from pegpad_games.search import WON, Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad_games.bridgit.rules import Bridgit
    from pegpad_games.kernel import ptr8
    from pegpad_games.search import Workspace

    Stage = Iterator[int]

# A place costs this for each bridge that the mover's chain through it needs.
_OWN_WEIGHT = const(6)
# The costs of a place that wins at once, and of one that stops such a win.
_WINS = const(0)
_BLOCKS = const(1)

# For each level: the weight of the other side's chain; the most that chance adds to a cost; and
# on how many turns in 16 it plays exactly.
_LEVELS = (
    (0, 42, 0),
    (2, 30, 0),
    (6, 6, 3),
    (6, 5, 10),
    (6, 5, 16),
)

# How the side to move stands: it wins whatever it plays, it wins by the right move, or it loses.
_SAFE = const(0)
_WINNING = const(1)
_LOSING = const(2)

# When lost, it weighs this many moves, each by this many of the likeliest replies.
_TRAPS = const(10)
_REPLIES = const(8)

# Work is counted in about half a millisecond of bytecode on a handheld.
_SLICE = const(400)
_BYTECODE_SLICE = const(24)
_PLACE_WORK = const(1)
_BOARD_WORK = const(8)

# The largest prime whose square needs no long integer.
_PRIME = const(32749)


class BridgitSearch(Search):
    _game: "Bridgit"

    def __init__(self, game: "Bridgit", workspace: "Workspace" = None) -> None:
        super().__init__(game, workspace)
        places = len(game.board)
        self._board = self._claim_bytes(places)
        self._costs = self._claim_bytes(places)
        self._reply_costs = self._claim_bytes(places)
        self._needs = (self._claim_bytes(2 * POSTS), self._claim_bytes(2 * POSTS))
        self._slots = self._claim_bytes(2 * POSTS)
        self._notes = self._claim_bytes(2 * POSTS)

    def _begin(self, level: int, seed: int) -> None:
        game = self._game
        side = self._side = game.side()
        self._board[:] = game.board
        self._luck = (seed % _PRIME + seed // _PRIME * 7 + game.ply * 7919) % _PRIME
        self._heed, self._haze, exact_turns = _LEVELS[level - 1]
        self._is_exact = self._roll(len(game.board)) % 16 < exact_turns
        # Every attribute is set here, as adding one during `step` could allocate.
        self._standing = _LOSING
        self._score = 0
        self._best = list(game.board).index(0)
        replies = [
            (self._solve(3 - side), self._rank(3 - side, self._reply_costs))
            for _ in range(_TRAPS if self._is_exact else 0)
        ]
        self._plan = self._think(
            self._solve(side), self._rank(side, self._costs), self._set_a_trap(replies)
        )

    def step(self) -> bool:
        left = _SLICE if VIPER else _BYTECODE_SLICE
        for work in self._plan:
            left -= work
            if left <= 0:
                return False
        return True

    def best(self) -> list[int]:
        return [self._best]

    def score(self) -> int:
        """Exact at every level, and 0 until it is known."""
        return self._score

    def _think(self, solve: "Stage", rank: "Stage", set_a_trap: "Stage") -> "Stage":
        yield from solve
        is_won = self._standing != _LOSING
        self._score = WON if is_won else -WON
        if self._is_exact and is_won:
            # Whatever keeps the win is defence enough, so head straight for home.
            self._heed, self._haze = 0, _OWN_WEIGHT - 1
        yield from rank
        self.depth = 1
        for place in self.avoided:
            self._costs[place] = NO_CHOICE - 1
        is_forced = min(self._costs) <= _BLOCKS
        self._best = take_cheapest(self._costs, len(self._board))
        if self._is_exact and is_won:
            likeliest = self._best
            while not self._wins_with(self._side, self._best):
                yield _BOARD_WORK
                self._best = take_cheapest(self._costs, len(self._board))
            if self._best in self.avoided:
                self._best, self._score = likeliest, -WON
        elif self._is_exact and not is_forced:
            yield from set_a_trap

    def _set_a_trap(self, replies: "list[tuple[Stage, Stage]]") -> "Stage":
        """Every move loses, so choose the one whose likeliest replies throw the win away."""
        board, place = self._board, self._best
        least_ease = 1 << _REPLIES
        for solve, rank in replies:
            if place < 0 or place in self.avoided:
                break
            board[place] = self._side
            yield from solve
            yield from rank
            # A bit for each reply that wins, the likeliest first.
            ease = 0
            for _ in range(_REPLIES):
                reply = take_cheapest(self._reply_costs, len(board))
                ease = 2 * ease + (reply < 0 or self._wins_with(3 - self._side, reply))
                yield _BOARD_WORK
            if ease < least_ease:
                self._best, least_ease = place, ease
            board[place] = 0
            place = take_cheapest(self._costs, len(board))
        self.depth = 2

    def _solve(self, side: int) -> "Stage":
        """Find how a side stands if it is to move, and lay its strands for `_wins_with`."""
        board, slots, notes = self._board, self._slots, self._notes
        ends = self._game.ends[side - 1]
        clear(slots, notes)
        yield _BOARD_WORK
        for place in range(len(board)):
            strands = 2 if board[place] == side else 0 if board[place] else 1
            for _ in range(strands):
                lay(slots, notes, ends[2 * place], ends[2 * place + 1])
                yield _PLACE_WORK
        # Moving first is as good as moving second with one more strand, from border to border:
        # the other side has to spend its move on cutting that.
        if not lay(slots, notes, NEAR_BORDER, FAR_BORDER):
            self._standing = _SAFE
        elif not lay(slots, notes, NEAR_BORDER, FAR_BORDER):
            self._standing = _WINNING
        else:
            self._standing = _LOSING
        self.nodes += 1

    def _wins_with(self, side: int, place: int) -> bool:
        """Whether a bridge here keeps the win, for the side that was solved last."""
        self.nodes += 1
        if self._standing != _WINNING:
            return self._standing == _SAFE
        # A bridge is a second strand in its place. That can stand in for the one between the
        # borders exactly if the smallest solid group around the place holds them both.
        ends = self._game.ends[side - 1]
        found = gather(self._slots, self._notes, ends[2 * place], ends[2 * place + 1])
        return found == SOLID_WITH_BORDERS

    def _rank(self, side: int, costs: "ptr8") -> "Stage":
        """Give each place a cost: the lower, the better it looks to that side."""
        board, needs, ends = self._board, self._needs, self._game.ends
        for index in range(2):
            forget(needs[index])
            yield _BOARD_WORK
            while shorten(needs[index], board, ends[index], len(board) << COUNT_SHIFT | index + 1):
                yield _BOARD_WORK
        for place in range(len(board)):
            cost = NO_CHOICE
            if not board[place]:
                own = need_through(needs[side - 1], ends[side - 1], place)
                other = need_through(needs[2 - side], ends[2 - side], place)
                cost = _OWN_WEIGHT * own + self._heed * other + self._roll(place) % (self._haze + 1)
                if own == 1:
                    cost = _WINS
                elif other == 1 and self._heed:
                    cost = _BLOCKS
                yield _PLACE_WORK
            costs[place] = cost

    def _roll(self, number: int) -> int:
        """Random bits that depend on the seed, the turn and the number alone."""
        bits = (number * 1103 + self._luck) % _PRIME
        bits = (bits * bits + self._luck) % _PRIME
        return bits * bits % _PRIME
