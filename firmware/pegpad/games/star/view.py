"""Turns keys into a move: first a marble among those that can move, then one of its landings."""

from pegpad.games.star.geometry import is_hop
from pegpad.games.star.picture import StarPicture, route_of
from pegpad_games.game import DRAW, PLAYING
from pegpad_games.kernel import const
from pegpad_games.star.layout import CELLS, PASS, locate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.star.rules import Star

_HOP_FRAMES = const(4)


def create(theme: "Theme", game: "Star", area: "Area", viewer: int) -> "StarView":
    return StarView(theme, game, area, viewer)


class StarView(StarPicture):
    def sync(self) -> None:
        super().sync()
        # The marbles that can move, the one with the longest move first; None between turns.
        self._movers: list[int] | None = None
        # For each of those, its landing nearest to the target.
        self._best: dict[int, int] = {}
        self.set_trail(self._last_path())
        self._note_outcome()
        game = self.game
        self.follow(self.trail[-1] if self.trail else CELLS - game.targets[game.side() - 1][-1])

    def begin_turn(self) -> None:
        game = self.game
        ranked = []
        self._best = {}
        for cell in game.marbles(game.side()):
            landings = game.landings(cell)
            if landings:
                best = self._best[cell] = min(landings, key=self._distance)
                ranked.append((self._distance(best) - self._distance(cell), cell))
        self._movers = [cell for _, cell in sorted(ranked)]
        if ranked:
            self._point(self._movers[0], 0)

    def end_turn(self) -> None:
        self._movers = None
        self.mark(())
        self._point(0, 0)

    def press(self, key: str) -> list[int] | None:
        if not self._movers:
            return [PASS] if key == "A" else None
        cursor, picked = self.cursor, self.picked
        if key == "A" and picked:
            return [self.game.move(picked, cursor)]
        if key == "A":
            self._point(self._best[cursor], cursor)
            return None
        choices = sorted(self.landings) if picked else self._movers
        if key == "Y":
            if picked:
                choices.sort(key=self._distance)
            self._point(choices[choices.index(cursor) - len(choices) + 1], picked)
        else:
            self._point(self.geometry.toward(key, cursor, choices), picked)
        return None

    def cancel(self) -> bool:
        picked = self.picked
        if picked:
            self._point(picked, 0)
        return bool(picked)

    def prompt(self) -> str:
        return "Stuck: A passes" if self._movers == [] else "Where to?" if self.picked else ""

    def label(self) -> str:
        return self.game.name(self.cursor) if self.cursor else "A" if self._movers == [] else ""

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        if turn[0] != PASS:
            origin, target = self.game.ends(turn[0])
            self._set_marks([origin] if step == 1 else [target])
            if step == 1:
                self._point(origin, 0)
            else:
                self._point(target, origin)

    def mark(self, names: "Sequence[str]") -> None:
        game = self.game
        self._set_marks([game.ends(game.parse(name + "-" + name)[0])[0] for name in names])
        if names and not self.cursor and self.follow(self.marks[0]):
            self.draw()

    def look_at_goal(self) -> None:
        if self.scrolls:
            self.mark(("a1",))
            self.mark(())

    def honour(self, side: int) -> bool:
        before, self.mover = self.mover, side
        # A hole in the middle of its target.
        return (bool(side) and self.follow(self.game.targets[side - 1][4])) or side != before

    def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
        board, xs, ys = self.game.board, self.geometry.xs, self.geometry.ys
        path = self._last_path()
        old = self.trail
        self.set_trail(())
        if path:
            # Until it lands, a marble that it swaps with is still in the target.
            self.vacated = {path[0]: 0, path[-1]: board[path[0]]}
        self.repaint_holes(old)
        for index in range(1, len(path)):
            start, end = path[index - 1 : index + 1]
            height = self.reach if is_hop(start, end) else 0
            if self.follow(end) and not self.is_skipping:
                self.draw()
            for frame in range(1, _HOP_FRAMES + 1):
                if self.is_skipping:
                    break
                rest = _HOP_FRAMES - frame
                x = (xs[start] * rest + xs[end] * frame) // _HOP_FRAMES
                y = (ys[start] * rest + ys[end] * frame - height * frame * rest) // _HOP_FRAMES
                self.flying = (board[path[-1]], x, y)
                self.set_trail(path[: index + (not rest)])
                self.repaint_holes((start, end), height)
                yield
        self.flying, self.vacated = None, {}
        self.set_trail(path)
        self._note_outcome()
        self.draw()

    def _point(self, cursor: int, picked: int) -> None:
        """Move the cursor, and pick up or put down a marble."""
        unringed, old_picked, old_landings = [self.cursor], self.picked, self.landings
        self.cursor, self.picked = cursor, picked
        if not picked:
            # Only where A would take the cursor. One colour has no quiet way to show even that.
            is_shown = cursor in self._best and not self.theme.mono
            self.landings = {self._best[cursor]} if is_shown else set()
        elif picked != old_picked:
            self.landings = set(self.game.landings(picked))
        changed, joined = self._find_route() if picked or old_picked else ([], [])
        if picked != old_picked:
            unringed += [old_picked, picked]
            changed.extend(self.wake)
            # Only once a marble is picked are those marked that it could swap with.
            changed += [cell for cell in old_landings | self.landings if self.game.board[cell]]
        if (cursor and self.follow(cursor)) or (picked != old_picked and self.theme.mono):
            self.draw()
        else:
            self.retouch(unringed, changed, joined, old_landings ^ self.landings)

    def _find_route(self) -> tuple[list[int], list[int]]:
        """From the picked marble to the cursor. Returns the holes that change, and that join it."""
        old = self.route
        self.path = self.game.path(self.picked, self.cursor) if self.picked else ()
        self.route = new = route_of(self.path)
        changed = [cell for cell in old if old[cell] != new.get(cell)]
        return changed, [cell for cell in new if cell not in old]

    def _set_marks(self, cells: list[int]) -> None:
        old, self.marks = self.marks, cells
        self.repaint_holes(list(old) + cells)

    def _distance(self, cell: int) -> int:
        """The square of how far a hole is from the tip that the side to move aims at."""
        x, y = locate(cell)
        tip_x, tip_y = locate(self.game.targets[self.game.side() - 1][0])
        return (x - tip_x) ** 2 + 3 * (y - tip_y) ** 2

    def _last_path(self) -> list[int]:
        game = self.game
        if not game.moves_made:
            return []
        move = game.unmake()
        path = [] if move == PASS else game.path(*game.ends(move))
        game.make(move)
        return path

    def _note_outcome(self) -> None:
        result = self.game.result()
        self.mover = self.game.side() if result == PLAYING else 0 if result == DRAW else result
        self.winners = () if result in (PLAYING, DRAW) else list(self.game.targets[result - 1])
