"""The Twixt opponent: settles wins in one exactly, then searches deeper while the level allows.

docs/strength/twixt.md tells how the parts fit together. The stages are generators that yield the
work they have done. A generator lives on the heap, so `start` makes all of them.
"""

from pegpad_games.kernel import VIPER, const
from pegpad_games.search import LEVELS, WON, Search
from pegpad_games.twixt.layout import A1, HOLE_MASK, HOLES, MARGIN, STRIDE, SWAP, UNLINK
from pegpad_games.twixt.opponent.beginning import first_lead, opening
from pegpad_games.twixt.opponent.board import (
    clear,
    copy_board,
    find_groups,
    links_for,
    winning_hole,
)
from pegpad_games.twixt.opponent.candidates import list_moves
from pegpad_games.twixt.opponent.gaps import open_root_gaps
from pegpad_games.twixt.opponent.lanes import weigh
from pegpad_games.twixt.opponent.memory import (
    BEST,
    BOARD,
    CEILING,
    CHAIN,
    CLOSED,
    COST,
    DEPTH_SHIFT,
    DICE,
    FAR_AHEAD,
    FAR_LINE,
    FRAME,
    GAP_END,
    GAP_SIZE,
    GAPS,
    HAZE,
    HINT_COUNT,
    HINTS,
    HOLE,
    HOPELESS,
    HURRY,
    KEY,
    LAST,
    LOYALTY,
    MEMORY_SIZE,
    MOVER,
    NO_ROUTE,
    NODES,
    OWN_LINKS_BAR,
    OWNERS,
    PLAYED,
    PLAYED_SIZE,
    PROVED,
    ROOT_MOVES,
    ROOT_WIDTH,
    SHORTLIST,
    SIDE_SIZE,
    SIDES,
    SPOT_END,
    SPOTS,
    SURVEYED,
    VALUE,
    VALUE_BIAS,
    WAYS,
    WORK,
)
from pegpad_games.twixt.opponent.moves import play, take_back
from pegpad_games.twixt.opponent.routes import best_route, judge, tempered
from pegpad_games.twixt.opponent.walk import begin_pass, survey, walk
from pegpad_games.twixt.opponent.weights import WEIGHTS
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pegpad_games.search import Workspace
    from pegpad_games.twixt.rules import Twixt

    Stage = Iterator[int]

# For each level: the work after which it stops; the most passes; by how much it may misjudge a
# position; and how many moves in 256 it overlooks.
_LEVELS = (
    (150_000, 1, 60, 185),
    (150_000, 1, 44, 135),
    (150_000, 1, 24, 40),
    (150_000, 3, 16, 0),
    (14_000_000, 30, 4, 0),
)

# The logistic curve, for each half a factor of e in the odds; and the value that is as much.
_SCORES = (0, 245, 462, 635, 762, 848, 905, 941, 964, 978, 987, 992, 995, 997, 998, 999)
_LEAD_STEP = const(32)
# A long game is often a draw. So after _SURE_PLIES a lead fades, to half in _DOUBT more.
_SURE_PLIES = const(12)
_DOUBT = const(44)

# The work of one step, and what is charged for a look at every hole.
_SLICE = const(80_000)
_BYTECODE_SLICE = const(800)
_BOARD_WORK = const(1500)

# Each pass has this much more depth. The first tries each move and no answer.
_DEEPER = const(12)
# The survey comes after this many passes, and gives its finds this depth.
_BEFORE_SURVEY = const(2)
_SURVEYED_DEPTH = const(36)
# For each such budget it comes a pass later. Or it would take all the time of a slow handheld.
_LONG_SEARCH = const(5_000_000)
# It has no factor in common with HOLES, so that many steps visit every hole.
_SURVEY_STEP = const(389)

# The survey gets the level's work divided by this.
_SURVEY_SHARE = const(16)
# What it is charged for each empty hole, besides the judging.
_SURVEY_WORK = const(300)

# More would make a long route seem none at all.
_HURRY = const(24)
# A route this dear is as good as none, so keeping it dearer is worth no peg.
_BEATEN = const(200)


class TwixtSearch(Search):
    """What the opponents of all the rules have in common."""

    _game: "Twixt"
    # The value where no peg stops a win. Under some rules a turn can do more than a peg.
    _without_defence = -CHAIN
    # Training gives a search its own of these three.
    far_ahead = FAR_AHEAD
    weights: "Any" = WEIGHTS
    levels: "tuple[tuple[int, int, int, int], ...]" = _LEVELS

    def __init__(self, game: "Twixt", workspace: "Workspace" = None) -> None:
        super().__init__(game, workspace)
        memory = self.memory = self._claim_words(MEMORY_SIZE, 2)
        for at, step in enumerate(STEPS):
            memory[WAYS + at] = step
        memory[SIDES + FAR_LINE] = game.rows - 1 + MARGIN
        memory[SIDES + SIDE_SIZE + FAR_LINE] = game.size - 1 + MARGIN

    def _begin(self, level: int, seed: int) -> None:
        game, memory = self._game, self.memory
        self._work = self._limit = self._survey_limit = 0
        self.value = self._shortfall = self._cost = 0
        self._is_forced = True
        dice = (seed % 65521 * 4093 + (seed >> 16) + game.ply * 977) % 65521
        memory[DICE] = dice = dice * (dice & 4095 | 1) % 65521
        self._opening = opening(game, dice) if game.ply < 2 else 0
        if game.ply and self._opening in self.avoided:
            self._opening = 0
        # What the score says in place of the search's value, unless it is 0.
        self._by_rule = 0 if game.rules == "twopeg" else -first_lead(game)
        if self._opening == SWAP:
            self._by_rule = first_lead(game)
        self._doubt = _DOUBT + max(game.ply - _SURE_PLIES, 0)
        # With the move settled, any further search can be short.
        self._level = min(level, LEVELS - bool(self._opening))
        self._budget, self._passes, memory[HAZE], self._overlooks = self.levels[self._level - 1]
        self._budget = self._budget // 100 * self.effort
        memory[OWN_LINKS_BAR] = game.rules != "pp"
        # A side that is cut off for good has a draw at best. Under the standard rules none is.
        is_open = game.rules == "standard"
        self._most = WON if is_open or game.has_route(game.side()) else 0
        self._least = -WON if is_open or game.has_route(3 - game.side()) else 0
        # Until the search has a move, the first open hole from the middle on stands in.
        for hole in game.open_holes():
            if hole >= A1 + game.rows // 2 * STRIDE + game.size // 2:
                break
        self._best = self._opening & HOLE_MASK or hole
        # The last two pegs, the newest second.
        memory[PLAYED] = memory[PLAYED + PLAYED_SIZE] = 0
        for move in game.history[max(0, game.moves_made - 2) : game.moves_made]:
            if move & 0x7FFF < UNLINK:
                memory[PLAYED] = memory[PLAYED + PLAYED_SIZE]
                memory[PLAYED + PLAYED_SIZE] = move & HOLE_MASK
        self._plan = self._think(*self._stages())

    def step(self) -> bool:
        memory = self.memory
        pause = self._work + (_SLICE if VIPER else _BYTECODE_SLICE)
        for work in self._plan:
            self._work += work + memory[WORK]
            self.nodes += memory[NODES]
            memory[WORK] = memory[NODES] = 0
            if self._work > pause:
                return False
        return True

    def best(self) -> list[int]:
        return [self._opening or self._best]

    def score(self) -> int:
        """The chance to win, from -WON for none to WON for a certainty."""
        value = self._by_rule or self.value
        lead = (abs(value) * _DOUBT + self._doubt - 1) // self._doubt
        at, part = divmod(min(lead, 15 * _LEAD_STEP - 1), _LEAD_STEP)
        score = _SCORES[at] + (_SCORES[at + 1] - _SCORES[at]) * part // _LEAD_STEP
        if abs(value) == PROVED:
            score = WON
        return max(self._least, min(score if value > 0 else -score, self._most))

    def _think(self, *stages: "Stage") -> "Stage":
        for stage in stages:
            yield from stage

    def _stages(self) -> "tuple[Stage, ...]":
        if self._opening:
            return ()
        return self.load(), self._list_root(), self._deepen(self._budget, self._survey())

    def load(self) -> "Stage":
        """Take the game's position, and find both sides' groups and gaps."""
        game, memory = self._game, self.memory
        memory[MOVER] = game.side() - 1
        memory[LAST] = PLAYED + PLAYED_SIZE
        memory[KEY] = memory[LOYALTY] = memory[WORK] = memory[NODES] = 0
        copy_board(memory, game.pegs, game.links)
        yield _BOARD_WORK
        for side in range(2):
            block = SIDES + side * SIDE_SIZE
            memory[block + CEILING] = NO_ROUTE
            can_win = self._most if side == memory[MOVER] else self._least
            memory[block + HURRY] = 0 if can_win else HOPELESS
            find_groups(memory, side)
            yield _BOARD_WORK
            for at in range(block + SPOTS, memory[block + SPOT_END]):
                open_root_gaps(memory, self.weights, at)
                work, memory[WORK] = memory[WORK], 0
                yield work

    def _list_root(self) -> "Stage":
        """List the moves to choose from: a win, or those that stop one, or else the likeliest."""
        memory = self.memory
        enemy = 1 - memory[MOVER]
        self._is_forced = True
        memory[ROOT_MOVES] = 0
        win = self._winning_hole()
        if win and win not in self.avoided:
            self._best, self.value = win, PROVED
            return
        yield _BOARD_WORK
        threat = winning_hole(memory, enemy) if self._level > 1 else 0
        end = ROOT_MOVES
        # A link that bars the threat starts within three holes of it.
        for near in range(49 if threat else 0):
            hole = threat + (near // 7 - 3) * STRIDE + near % 7 - 3
            ways = self._ways(hole) if 0 <= hole < HOLES else -1
            if ways >= 0 and (ways or hole == threat) and end < ROOT_MOVES + ROOT_WIDTH:
                play(memory, self.weights, hole, ways)
                if not winning_hole(memory, enemy):
                    memory[end] = _DEEPER << DEPTH_SHIFT | hole
                    end += 1
                take_back(memory, self.weights)
                yield _BOARD_WORK
        if threat and end == ROOT_MOVES:
            self.value = self._without_defence
            if self._ways(threat) >= 0:
                # All is lost, but a player would block one way and see.
                self._best = threat
                return
        if end == ROOT_MOVES:
            self._is_forced = False
            self._head_home()
            yield _BOARD_WORK
            list_moves(memory, self.weights, ROOT_MOVES, ROOT_WIDTH)
            for slot in range(ROOT_MOVES, ROOT_MOVES + ROOT_WIDTH):
                move = memory[slot]
                if not move:
                    break
                # The lower levels overlook some moves, though never all.
                luck = (move & HOLE) * memory[DICE] >> 5 & 255
                is_seen = luck >= self._overlooks or (end == ROOT_MOVES and not memory[slot + 1])
                if is_seen and self._ways(move & HOLE) >= 0:
                    memory[end] = move
                    end += 1
        memory[end] = 0
        if end > ROOT_MOVES:
            self._best = memory[ROOT_MOVES] & HOLE
        yield 0

    def _ways(self, hole: int) -> int:
        """The links that the mover's peg would get in this hole, or -1 if it may not go there."""
        memory = self.memory
        if memory[BOARD + hole] & (OWNERS | CLOSED << memory[MOVER]) or hole in self.avoided:
            return -1
        return links_for(memory, hole, memory[MOVER])

    def _winning_hole(self) -> int:
        return winning_hole(self.memory, self.memory[MOVER])

    def _deepen(self, budget: int, surveying: "Stage") -> "Stage":
        """Pass after pass, each deeper, with about that much work."""
        memory = self.memory
        # No pass begins after the first limit, and none goes on beyond the second.
        soft_limit, self._limit = self._work + budget * 5 // 8, self._work + budget * 3 // 2
        root = memory[LAST]
        clear(memory, HINTS, HINTS + HINT_COUNT)
        for passes in range(self._passes if memory[ROOT_MOVES] else 0):
            is_settled = abs(self.value) > CHAIN // 2 or (passes > 3 and not memory[ROOT_MOVES + 1])
            if is_settled or (passes and self._work > soft_limit):
                break
            if passes == _BEFORE_SURVEY + budget // _LONG_SEARCH and not self._is_forced:
                self._survey_limit = self._work + budget // _SURVEY_SHARE
                yield from surveying
            begin_pass(memory, passes * _DEEPER)
            while memory[FRAME] and self._work < self._limit:
                memory[BEST] = 0
                work = walk(memory, self.weights, self._allowance())
                if memory[BEST]:
                    self._best = memory[BEST]
                    self.value = memory[VALUE] - VALUE_BIAS
                    if memory[LOYALTY] and abs(self.value) < CHAIN // 2:
                        self.value = tempered(
                            self.weights, self.value + self._shortfall, self._cost
                        )
                yield work
            if not memory[FRAME]:
                self.depth = passes + 1
        while memory[LAST] > root:
            take_back(memory, self.weights)

    def _allowance(self) -> int:
        """The work for one call of a kernel that can stop and go on."""
        return min(_SLICE // 4 if VIPER else 1, self._limit - self._work)

    def _head_home(self) -> None:
        """Far ahead, do not dawdle: see clearly, gain nothing by blocking and more by linking."""
        memory = self.memory
        haze, memory[HAZE] = memory[HAZE], 0
        lead = judge(memory, self.weights)
        if lead <= self.far_ahead:
            memory[HAZE] = haze
        elif not memory[LOYALTY]:
            own = SIDES + memory[MOVER] * SIDE_SIZE
            enemy = 2 * SIDES + SIDE_SIZE - own
            self._cost = best_route(memory, self.weights, own)
            # From deep down, a link now and a link later look alike.
            memory[LOYALTY] = lead // 4
            untempered = judge(memory, self.weights)
            memory[enemy + CEILING] = min(best_route(memory, self.weights, enemy), _BEATEN)
            memory[own + HURRY] = _HURRY
            for gap in range(own + GAPS, memory[own + GAP_END], GAP_SIZE):
                if memory[gap + COST]:
                    weigh(memory, self.weights, gap, memory[enemy + SPOT_END])
            self._shortfall = untempered - judge(memory, self.weights)

    def _survey(self) -> "Stage":
        """Judge a peg in every other hole of the board, and add the best few to the root's list."""
        memory = self.memory
        clear(memory, SHORTLIST, SHORTLIST + 2 * SURVEYED)
        hole = memory[DICE]
        for _ in range(HOLES):
            hole = (hole + _SURVEY_STEP) % HOLES
            if memory[BOARD + hole] & OWNERS:
                continue
            if self._work >= self._survey_limit:
                break
            if self._ways(hole) >= 0:
                survey(memory, self.weights, hole)
            yield _SURVEY_WORK
        end = ROOT_MOVES
        while memory[end]:
            end += 1
        for found in range(SHORTLIST, SHORTLIST + 2 * SURVEYED, 2):
            if memory[found]:
                memory[end] = _SURVEYED_DEPTH << DEPTH_SHIFT | memory[found]
                end += 1
        memory[end] = 0
