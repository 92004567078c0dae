"""Chinese Checkers: race your marbles across the star, by steps and chains of hops."""

from pegpad_games.game import DRAW, PLAYING, Game, IllegalMove
from pegpad_games.kernel import const, kernel, ptr8
from pegpad_games.star.layout import (
    CELLS,
    CENTRE,
    DOWN_LEFT,
    DOWN_RIGHT,
    MOVE_LIMIT,
    ORIGIN_SHIFT,
    PASS,
    RIGHT,
    TARGET_MASK,
    WALL,
    locate,
)
from pegpad_games.star.tables import DIRECTIONS, HOLES_6, HOLES_10, POINTS_6, POINTS_10

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from pegpad_games.search import Search, Workspace

# A chain stays on every second row and diagonal: at most 37 holes, and 6 steps besides.
_MOST_LANDINGS = const(43)


def create(spec: str, players: int, marbles: int, block: str, finish: str = "first") -> Game:
    if finish == "all":
        from pegpad_games.star.every_place import EveryPlace

        return EveryPlace(spec, players, marbles, block == "swap")
    return Star(spec, players, marbles, block == "swap")


@kernel
def _reach(board: ptr8, trail: ptr8, origin: int, swaps: int) -> int:
    """Find every landing of a marble, nearest first, and return how many there are.

    `trail` gets the cell that each was reached from, and from `CELLS + 1` on, the landings.
    """
    directions = ptr8(DIRECTIONS)
    side = board[origin]
    cell = 0
    while cell < CELLS:
        trail[cell] = 0
        cell += 1
    trail[origin] = origin
    trail[CELLS] = origin
    head = CELLS
    tail = CELLS + 1
    while head < tail:
        here = trail[head]
        head += 1
        # A chain goes on from an empty hole that it hopped into. A step ends the move.
        gap = here - trail[here]
        if here != origin and (board[here] or gap & 1 or gap * gap == DOWN_RIGHT * DOWN_RIGHT):
            continue
        # The first six ways are hops and the others steps.
        for way in range(12 if here == origin else 6):
            offset = directions[way] - DOWN_RIGHT
            cell = here + offset
            if way < 6:
                if board[cell] == 0 or board[cell] == WALL:
                    continue
                cell += offset
            if trail[cell]:
                continue
            if board[cell] == 0 or (swaps and board[CELLS + cell] == side and board[cell] != side):
                trail[cell] = here
                trail[tail] = cell
                tail += 1
    return tail - CELLS - 1


class Star(Game):
    """Holes are cells of `board`, as layout.py describes.

    `holes` lists them in reading order. `board[cell]` is 0 or the side with a marble there, and
    `board[CELLS + cell]` is 0 or the side whose target it is. For each side from the first,
    `points` has where it starts, clockwise from the bottom, and `targets` the holes to fill.
    """

    # Far above anything that play reaches, but no position can pass it.
    max_moves = 10 * _MOST_LANDINGS

    def __init__(self, spec: str, players: int, marbles: int, swaps: bool) -> None:
        super().__init__(spec, players, players)
        self.swaps = swaps
        # The rows of one point.
        self.rank = 4 if marbles == 10 else 3
        self.holes, corners = (HOLES_10, POINTS_10) if marbles == 10 else (HOLES_6, POINTS_6)
        self.points = b"\0\1\3\4" if players == 4 else bytes(range(0, 6, 6 // players))
        self.targets: list[bytes] = []
        self._trail = bytearray(CELLS + 1 + _MOST_LANDINGS)
        self.board = board = bytearray(bytes((WALL,)) * CELLS + bytes(CELLS))
        for cell in self.holes:
            board[cell] = 0
        for side, point in enumerate(self.points, 1):
            start = (point + 3) % 6 * marbles
            self.targets.append(corners[start : start + marbles])
            for cell in self.targets[-1]:
                board[CELLS + cell] = side
                # The same hole, mirrored in the centre.
                board[CELLS - cell] = side

    def marbles(self, side: int) -> list[int]:
        """The holes that hold this side's marbles."""
        board = self.board
        return [cell for cell in self.holes if board[cell] == side]

    def rows_from(self, side: int) -> list[range]:
        """The rows of holes as that side sees them: from its target's tip, each left to right."""
        clockwise = (RIGHT, DOWN_RIGHT, DOWN_LEFT, -RIGHT, -DOWN_RIGHT, -DOWN_LEFT, RIGHT)
        point, rank = self.points[side - 1], self.rank
        right, down = clockwise[point : point + 2]
        rows = []
        for row in range(-2 * rank, 2 * rank + 1):
            last = 2 * rank + (abs(row) if abs(row) <= rank else -abs(row))
            first = CENTRE + row * down - (last + row) // 2 * right
            rows.append(range(first, first + (last + 1) * right, right))
        return rows

    def steps_left(self, side: int, cell: int) -> int:
        """From a hole to the tip of the side's target."""
        x, y = locate(cell)
        tip_x, tip_y = locate(self.targets[side - 1][0])
        return max(abs(y - tip_y), (abs(x - tip_x) + abs(y - tip_y)) // 2)

    def steps_to_go(self, side: int) -> int:
        """The steps that all the side's marbles still lack. A hop makes up for two."""
        return sum([self.steps_left(side, cell) for cell in self.marbles(side)]) - sum(
            [self.steps_left(side, cell) for cell in self.targets[side - 1]]
        )

    def rounds(self) -> int:
        """How often every side that is still playing has moved."""
        return self.ply // self.sides

    def home(self) -> list[int]:
        """The sides that are home, in the order of their places."""
        sides = [(self.ply - 1 + later) % self.sides + 1 for later in range(self.sides)]
        return [side for side in sides if self._is_home(side, True)]

    def places(self) -> list[int]:
        """The standings: those home, then the rest by `steps_to_go` and by who moves sooner."""
        home, mover = self.home(), self.side()
        rest = [
            (self.steps_to_go(side), (side - mover) % self.sides, side)
            for side in range(1, self.sides + 1)
            if side not in home
        ]
        return home + [side for _, _, side in sorted(rest)]

    def landings(self, origin: int) -> bytes:
        """Where the marble in this hole may end a move, were it its turn."""
        board = self.board
        count = _reach(board, self._trail, origin, int(self.swaps))
        found = bytes(self._trail[CELLS + 1 : CELLS + 1 + count])
        if board[CELLS + origin] != board[origin]:
            return found
        return bytes([cell for cell in found if board[CELLS + cell] == board[origin]])

    def path(self, origin: int, target: int) -> list[int]:
        """The holes of a shortest way to one of `landings(origin)`, both ends included."""
        _reach(self.board, self._trail, origin, int(self.swaps))
        cells = [target]
        while cells[0] != origin and self._trail[cells[0]]:
            cells.insert(0, self._trail[cells[0]])
        return cells

    def move(self, origin: int, target: int) -> int:
        """The move from one hole to another."""
        return self._place(origin) << ORIGIN_SHIFT | self._place(target)

    def ends(self, move: int) -> tuple[int, int]:
        """The two holes of any move but `PASS`."""
        return self.holes[move >> ORIGIN_SHIFT], self.holes[move & TARGET_MASK]

    def name(self, cell: int) -> str:
        place = 1
        while self.board[cell - place] != WALL:
            place += 1
        return "%c%d" % (97 + locate(cell)[1] - locate(self.holes[0])[1], place)

    def result(self) -> int:
        return self._ending(minds_walls=True)

    def legal_moves(self, moves: "array[int]") -> int:
        if self.result() != PLAYING:
            return 0
        count = 0
        for origin in self.marbles(self.side()):
            start = self._place(origin) << ORIGIN_SHIFT
            for target in self.landings(origin):
                moves[count] = start | self._place(target)
                count += 1
        if not count:
            moves[0] = PASS
        return count or 1

    def check(self, move: int) -> None:
        is_over = self._ending(minds_walls=not self.replaying) != PLAYING
        reason = "the game is over" if is_over else self._objection(move)
        if reason:
            raise IllegalMove(reason)

    def parse(self, text: str) -> list[int]:
        if text == "pass":
            return [PASS]
        names = text.split("-")
        if len(names) != 2 or not all(names):
            raise IllegalMove("write two holes, as %s-%s" % tuple(map(self.name, self.holes[:2])))
        return [self.move(self._hole(names[0]), self._hole(names[1]))]

    def format(self, turn: "Sequence[int]") -> str:
        return "pass" if turn[0] == PASS else "-".join(map(self.name, self.ends(turn[0])))

    def new_search(self, workspace: "Workspace" = None) -> "Search":
        from pegpad_games.star.search import StarSearch

        return StarSearch(self, workspace)

    def _ending(self, minds_walls: bool) -> int:
        for later in range(self.sides):
            side = (self.ply - 1 + later) % self.sides + 1
            if self._is_home(side, minds_walls):
                return side
        return DRAW if self.ply >= MOVE_LIMIT * self.sides else PLAYING

    def _is_home(self, side: int, minds_walls: bool) -> bool:
        board, target = self.board, self.targets[side - 1]
        own = 0
        for cell in target:
            own += board[cell] == side
        if self.swaps or not own:
            return own == len(target)
        # From the base of the point, where an empty hole is soonest found to be open.
        for cell in reversed(target):
            if not board[cell] and not (minds_walls and self._is_walled_in(cell, side)):
                return False
        return True

    def _is_walled_in(self, hole: int, side: int) -> bool:
        """Whether none of the side's marbles could get there, were the others the only marbles.

        Steps and hops go both ways, so it searches from the hole, and seldom goes far.
        """
        board = self.board
        reached = [hole]
        for here in reached:
            for way in range(6):
                offset = DIRECTIONS[way] - DOWN_RIGHT
                cell = here + offset
                if board[cell] not in (0, side, WALL):
                    cell += offset
                if board[cell] == side:
                    return False
                if not board[cell] and cell not in reached:
                    reached.append(cell)
        return True

    def _place(self, cell: int) -> int:
        return self.holes.find(bytes((cell,)))

    def _hole(self, name: str) -> int:
        row = ord(name[0]) - 97 + locate(self.holes[0])[1]
        for cell in self.holes:
            if locate(cell)[1] == row and self.name(cell) == name:
                return cell
        raise IllegalMove("there is no such hole")

    def _objection(self, move: int) -> str:
        board, side = self.board, self.side()
        if move == PASS:
            can_move = any(map(self.landings, self.marbles(side)))
            return "pass only if you cannot move" if can_move else ""
        if not 0 <= move >> ORIGIN_SHIFT < len(self.holes) > move & TARGET_MASK:
            return "that is off the board"
        origin, target = self.ends(move)
        if board[origin] != side:
            return "you have no marble there"
        if bytes((target,)) in self.landings(origin):
            return ""
        if target == origin:
            return "it must end somewhere else"
        if self._trail[target]:
            return "it must stay in its target"
        if board[target] and not (self.swaps and board[CELLS + target] == side != board[target]):
            return "that hole is taken"
        return "no step or hops lead there"

    def _apply(self, move: int) -> None:
        # Exchanging the two ends moves a marble, swaps two, and takes either back.
        if move != PASS:
            board = self.board
            origin = self.holes[move >> ORIGIN_SHIFT]
            target = self.holes[move & TARGET_MASK]
            board[origin], board[target] = board[target], board[origin]

    _revert = _apply
