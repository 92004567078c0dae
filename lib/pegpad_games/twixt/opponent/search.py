"""The Twixt opponent: settles wins in one exactly, then searches deeper while the level allows."""

from array import array

from pegpad_games.game import MORE
from pegpad_games.kernel import VIPER, const
from pegpad_games.search import WON
from pegpad_games.twixt.layout import HOLE_MASK, LINK, SWAP, UNLINK
from pegpad_games.twixt.opponent.board import links_of, place, turned
from pegpad_games.twixt.opponent.candidates import propose
from pegpad_games.twixt.opponent.geometry import GAME_WAYS
from pegpad_games.twixt.opponent.memory import (
    ADD,
    ALL_LINKS,
    ALPHA,
    BARRED,
    BEST_INDEX,
    BEST_VALUE,
    BETA,
    BOTH_VIEWS,
    CELLS_SIZE,
    CHAIN,
    COUNT,
    DEPTH,
    FIRST_VIEW,
    HOLE,
    IN_FULL,
    INDEX,
    LAST_MOVE,
    MOVES,
    NODES,
    OWN,
    OWN_LINKS_BAR,
    PARENT,
    REMOVE,
    ROOT,
    ROW,
    SECOND_VIEW,
    TOP_FRAME,
    VIEW,
    WORDS_SIZE,
    WORK,
    ZERO,
)
from pegpad_games.twixt.opponent.position import cell_of, hole_of, load, winning_cell, wins
from pegpad_games.twixt.opponent.routes import sweep
from pegpad_games.twixt.opponent.tree import advance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad_games.twixt.rules import Twixt

# For each level: the work after which no deeper pass begins, the most passes, and how badly it
# misjudges tolls. A unit of work is about 7 us of viper on an RP2040.
_LEVELS = ((9000, 1, 200), (9000, 1, 60), (20000, 3, 24), (70000, 99, 12), (300000, 99, 9))
# A pass is broken off at this many eighths of that work.
_OVERTIME = const(14)
_ROOT_WIDTH = const(20)
_FIRST_DEPTH = const(8)
_DEEPER = const(8)
_MAX_DEPTH = const(200)
_CHECK_EVERY = const(200)
# What a second peg is worth against a peg that links.
_SECOND_PEG = const(48)


class TwixtSearch:
    def __init__(self, game: "Twixt") -> None:
        self._game = game
        self._words = array("H", bytes(2 * WORDS_SIZE))
        self._cells = bytearray(CELLS_SIZE)

    def start(self, level: int, seed: int) -> None:
        game, words = self._game, self._words
        budget, self._passes, haze = _LEVELS[level - 1]
        self.nodes = self.depth = self._spent = self._value = self._second = self._proof = 0
        words[WORK] = words[NODES] = 0
        words[OWN_LINKS_BAR] = game.rules not in ("pp", "standard")
        self._alert = level > 1
        self._in_danger = self._last_hope = False
        self._view = FIRST_VIEW if game.side() == 1 else SECOND_VIEW
        dice = (seed % 65521 * 4093 + (seed >> 16) + game.ply * 977) % 65521
        dice = dice * (dice & 4095 | 1) % 65521
        self._first = self._plain_choice(dice)
        self._last_move = 0
        for move in game.last_turn():
            if not move & (LINK | UNLINK) and move != SWAP:
                self._last_move = cell_of(move & HOLE_MASK, 3 - game.side())
        self._turn: list[int] = []
        if game.rules == "standard":
            from pegpad_games.twixt.opponent.boxed import winning_turn

            self._turn = winning_turn(game)
            self._proof = WON if self._turn else 0
        elif game.rules == "twopeg":
            budget //= 3
        if game.can_swap() and self._too_good(cell_of(game.history[0] & HOLE_MASK, 1) - FIRST_VIEW):
            self._turn = [SWAP]
        # A generator is made on the heap, so all that might be needed are made now.
        loads = [load(game, self._cells, words, haze, dice) for _ in range(2)]
        self._plan = self._think(loads, [self._search(budget, turn) for turn in range(3)])

    def step(self) -> bool:
        words = self._words
        done = True
        for _ in self._plan:
            if words[WORK] >= (2500 if VIPER else 120):
                done = False
                break
        self._spent += words[WORK]
        self.nodes += words[NODES]
        words[WORK] = words[NODES] = 0
        return done

    def best(self) -> list[int]:
        if self._turn:
            return self._turn
        hole = hole_of(self._first)
        if self._game.rules == "standard":
            from pegpad_games.twixt.opponent.boxed import turn_with

            return turn_with(self._game, hole, self._last_hope)
        return [hole | MORE, hole_of(self._second)] if self._second else [hole]

    def score(self) -> int:
        value = -self._value if self._turn == [SWAP] else self._value
        size = abs(value) * (WON - 1) // (abs(value) + 128)
        return self._proof or (size if value > 0 else -size)

    def _plain_choice(self, dice: int) -> int:
        """The first peg of the game, or a stand-in until the search has something better."""
        game = self._game
        size = game.size
        if game.ply:
            return cell_of(next(game.open_holes()), game.side())
        spread = size // 4 + 1
        column = (size - spread + (dice & 1)) // 2 + (dice >> 1) % spread
        row = (size - spread + (dice >> 7 & 1)) // 2 + (dice >> 8) % spread
        if game.swap:
            row = 1 if dice & 128 else size - 2
        return FIRST_VIEW + row * ROW + column

    def _too_good(self, hole: int) -> bool:
        """Whether a first peg here is better taken over than played against."""
        last = self._game.size - 2
        return 1 < hole // ROW < last and 1 < hole % ROW < last

    def _think(
        self, loads: "list[Iterator[None]]", searches: "list[Iterator[None]]"
    ) -> "Iterator[None]":
        game, cells, words = self._game, self._cells, self._words
        if self._proof:
            return
        yield from loads[0]
        win = winning_cell(cells, words, self._view)
        if win and game.rules == "standard":
            # `start` found no such win, so that chain would have to cross itself.
            words[OWN_LINKS_BAR] = 1
            yield from loads[1]
        elif win:
            self._first, self._proof = win, WON
            return
        if game.ply:
            yield from searches[0]
        if game.rules == "twopeg":
            if links_of(words, self._first) and not self._in_danger:
                yield from searches[1]
            if not links_of(words, self._first):
                place(cells, words, self._first, ADD)
                yield from searches[2]

    def _search(self, budget: int, stage: int) -> "Iterator[None]":
        """Stage 0 chooses any peg, 1 a first peg that leaves room for a second, 2 the second."""
        game, cells, words, view = self._game, self._cells, self._words, self._view
        enemy = BOTH_VIEWS - view
        began = self._spent + words[WORK] if stage else 0
        to_beat = self._value - _SECOND_PEG if stage == 1 else -ZERO
        threat = winning_cell(cells, words, enemy) if self._alert else 0
        self._in_danger, self._last_hope = threat > 0, False
        count = 0
        end = view + game.size * ROW
        while threat:
            for cell in range(view, end):
                if count < _ROOT_WIDTH and self._stops(cell, threat, stage):
                    words[ROOT + MOVES + count] = cell - view
                    count += 1
                words[WORK] += 6
                yield
            if count or self._last_hope or game.rules != "standard":
                break
            self._last_hope = True
        if threat and not count:
            self._last_hope = False
            if game.rules in ("simple", "pp"):
                self._proof = -WON
            if self._may_play(turned(threat), stage):
                words[ROOT + MOVES] = turned(threat) - view
                count = 1
        count = count or self._list_moves(stage)
        words[ROOT + COUNT] = count
        words[ROOT + VIEW] = view
        for passes in range(self._passes if count else 0):
            words[ROOT + DEPTH] = ZERO + (_FIRST_DEPTH + _DEEPER * passes if passes else 0)
            words[ROOT + BETA] = 2 * ZERO
            for field in (ALPHA, BEST_VALUE, BEST_INDEX, INDEX, IN_FULL):
                words[ROOT + field] = 0
            words[TOP_FRAME] = ROOT
            while True:
                left = began + budget * _OVERTIME // 8 - self._spent
                done = advance(cells, words, min(left, 2500 if VIPER else 120))
                best = words[ROOT + MOVES + words[ROOT + BEST_INDEX]]
                if stage == 2:
                    self._second = view + (best & HOLE)
                elif not stage:
                    self._first = view + (best & HOLE)
                if words[ROOT + BEST_VALUE]:
                    self._value = words[ROOT + BEST_VALUE] - ZERO
                if done or words[WORK] >= left:
                    break
                yield
            for slot in range(ROOT + MOVES + words[ROOT + BEST_INDEX], ROOT + MOVES, -1):
                words[slot] = words[slot - 1]
            words[ROOT + MOVES] = best
            self.depth = max(self.depth, passes + done)
            words[WORK] += 60
            if (
                self._spent + words[WORK] - began > budget
                or abs(self._value) > CHAIN // 2
                or _DEEPER * passes > _MAX_DEPTH
                or (count == 1 and passes > 2)
            ):
                break
        frame = words[TOP_FRAME] if count else ROOT
        while frame != ROOT:
            place(cells, words, words[frame + LAST_MOVE], ALL_LINKS | REMOVE)
            frame = words[frame + PARENT]
        if stage == 1 and count and self._value > to_beat:
            self._first = view + (words[ROOT + MOVES] & HOLE)
        elif stage == 1:
            self._value = to_beat + _SECOND_PEG

    def _may_play(self, cell: int, stage: int) -> bool:
        words = self._words
        return not (words[cell] & (OWN | BARRED) or (stage and links_of(words, cell)))

    def _stops(self, cell: int, threat: int, stage: int) -> bool:
        """Whether a peg here leaves the other side, which could win at `threat`, no win in one."""
        game, cells, words = self._game, self._cells, self._words
        if not (self._may_play(cell, stage) and (links_of(words, cell) or turned(cell) == threat)):
            return False
        links = ALL_LINKS
        if game.rules == "standard" and not self._last_hope:
            # Only the links that need no removals.
            links, ways = 0, game.links_for(hole_of(cell))
            for way in range(8):
                links |= (ways >> way & 1) << 8 + GAME_WAYS[game.side() * 8 - 8 + way]
        place(cells, words, cell, links | ADD)
        lost = wins(cells, words, threat) or winning_cell(cells, words, BOTH_VIEWS - self._view)
        place(cells, words, cell, links | REMOVE)
        return not lost

    def _list_moves(self, stage: int) -> int:
        """Fill the root with the likeliest moves that the stage allows, and return how many."""
        game, cells, words, view = self._game, self._cells, self._words, self._view
        words[ROOT + VIEW] = view
        words[ROOT + LAST_MOVE] = self._last_move
        sweep(cells, words, FIRST_VIEW)
        sweep(cells, words, SECOND_VIEW)
        count = 0
        for slot in range(ROOT + MOVES, ROOT + MOVES + propose(cells, words, ROOT, _ROOT_WIDTH)):
            if self._may_play(view + (words[slot] & HOLE), stage):
                words[ROOT + MOVES + count] = words[slot]
                count += 1
        for hole in range(0 if count else game.size * ROW):
            if count < _ROOT_WIDTH and self._may_play(view + hole, stage):
                words[ROOT + MOVES + count] = hole
                count += 1
        return count
