"""Twixt with one peg a turn: the cursor, the links that it would get, swap and hints."""

from pegpad.theme import SIDE
from pegpad.views.twixt.picture import GROWN, Picture
from pegpad.views.view import View
from pegpad_games.game import PLAYING
from pegpad_games.kernel import const
from pegpad_games.twixt.layout import (
    A1,
    BARE_PEG,
    BIAS,
    COLUMN_MASK,
    HOLE_MASK,
    KIND_MASK,
    MARGIN,
    PEG,
    ROW_SHIFT,
    STRIDE,
    SWAP,
)
from pegpad_games.twixt.rules import hole_name, mirrored
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.views.view import Area
    from pegpad_games.twixt.rules import Twixt

_LEAST_PITCH = const(5)
_GREATEST_PITCH = const(30)
# The width of a magnifier of five holes.
LENS = const(39)


class TwixtView(View):
    """The public attributes say what `Picture` shows besides pegs and links. Hole 0 is none."""

    def __init__(self, theme: "Theme", game: "Twixt", area: "Area") -> None:
        super().__init__(theme, area)
        self.game = game
        room = min(self.width, self.height) + (not theme.mono)
        pitch = min(room // game.size, _GREATEST_PITCH)
        if pitch < _LEAST_PITCH:
            pitch = 7 if room > 50 else _LEAST_PITCH
        self.picture = picture = Picture(theme, pitch)
        span = game.size * pitch
        picture.x = self.x + (self.width - span >> 1) + (pitch >> 1) - MARGIN * pitch
        picture.y = self.y + (self.height - span + 1 >> 1) + (pitch >> 1) - MARGIN * pitch
        # What makes up for a panel that is too small for this board.
        self._aid: Any = None
        if span > room:
            from pegpad.views.twixt.window import Window

            self._aid = Window(self)
        elif pitch < 7 and self.width > span + LENS and not theme.mono:
            from pegpad.views.twixt.magnifier import Magnifier

            self._aid = Magnifier(self)

    def sync(self) -> None:
        game = self.game
        self.cursor = self.growing = self.growth = self.region = 0
        self.region_span = 3 if game.size < 12 else 4
        self.marks: Sequence[int] = ()
        # Lines to lay over the links: two holes, a colour and a thickness.
        self.previews: list[tuple[int, int, int, int]] = []
        self.last = self._pegs_of(game.last_turn())
        self.chain = game.winning_chain()
        self._hinted: Sequence[int] = ()
        self._follow(self.last[-1] if self.last else A1 + (game.size - 1 >> 1) * (STRIDE + 1))

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        self.picture.paint(self, x, y, width, height)
        if self._aid:
            self._aid.paint(x, y, width, height)

    def begin_turn(self) -> None:
        if self.game.result() == PLAYING:
            self.point_at(self._open_hole_near(self._focus))

    def end_turn(self) -> None:
        changed = self.region or self._hinted or self.game.mid_turn()
        self.abandon_steps()
        if self._hinted:
            self.marks = self._hinted = ()
        self.region = 0
        self.point_at(0)
        if changed:
            self.draw()

    def press(self, key: str) -> list[int] | None:
        cursor, size = self.cursor, self.game.size
        if key == "A":
            if self._hinted and cursor == self.marks[0] and not self.game.mid_turn():
                return list(self._hinted)
            return [SWAP] if self._on_swap() else self.choose()
        row = (cursor >> ROW_SHIFT) - MARGIN + (key == "D") - (key == "U")
        column = (cursor & COLUMN_MASK) - MARGIN + (key == "R") - (key == "L")
        self.point_at(A1 + row % size * STRIDE + column % size)
        return None

    def choose(self) -> list[int] | None:
        """A was pressed on the cursor's hole."""
        return [self.cursor]

    def actions(self) -> "Sequence[str]":
        return ("Swap",) if self.game.can_swap() else ()

    def act(self, action: str) -> list[int] | None:
        return [SWAP]

    def prompt(self) -> str:
        game = self.game
        if not self.cursor or game.ply > 1:
            return ""
        if game.can_swap():
            return "A: swap" if self._on_swap() else "Move, or swap"
        return "Join left-right" if game.ply else "Join top-bottom"

    def label(self) -> str:
        if self.theme.mono and self._on_swap():
            return "Swp"
        return hole_name(self.cursor) if self.cursor else ""

    def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
        stale = self.last + list(self.marks)
        self.marks = ()
        self.last = self._pegs_of(turn)
        hole = self.growing = self.last[-1]
        self.growth = 0
        if self._follow(hole) or len(turn) > 1 or turn[0] == SWAP:
            self.draw()
        for old in stale + [hole]:
            self.refresh([old])
        ends = self._ends(hole, self.game.links[hole])
        while ends and self.growth < GROWN:
            yield
            self.growth += 1
            self.refresh(ends + [hole])
        self.growing = 0
        for link in self.game.winning_chain():
            yield
            self.chain.append(link)
            if self._follow(link) or len(self.chain) == 1:
                self.draw()
            else:
                self.refresh(self.chain[-2:])
        yield

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        game, span = self.game, self.region_span
        self.abandon_steps()
        holes = [move & HOLE_MASK or self.last[0] for move in turn]
        hole = holes[0] if turn[0] == SWAP else self._pegs_of(turn)[0]
        if step == 1:
            row = min(((hole >> ROW_SHIFT) - MARGIN) // span * span, game.size - span)
            column = min(((hole & COLUMN_MASK) - MARGIN) // span * span, game.size - span)
            self.region = A1 + row * STRIDE + column
            hole = self._open_hole_near(self.region + STRIDE + 1)
        else:
            self.region = 0
            self._hinted = turn
            self.marks = [hole] + holes
        self.point_at(hole)
        self.draw()

    def mark(self, names: "Sequence[str]") -> None:
        self._hinted = ()
        self.marks = [A1 + (int(name[1:]) - 1) * STRIDE + ord(name[0]) - 97 for name in names]
        self.draw()

    def abandon_steps(self) -> None:
        """Unmake the moves of a turn that is half done. Draws nothing."""
        while self.game.mid_turn():
            self.game.unmake()

    def point_at(self, hole: int) -> None:
        """Move the cursor, or hide it with 0."""
        old = self._cursor_holes()
        jumped = abs(hole - self.cursor) not in (0, 1, STRIDE)
        self.cursor = hole
        self.previews = self.preview() if hole else []
        if hole and self._follow(hole):
            self.draw()
        elif jumped:
            self.refresh(old)
            self.refresh(self._cursor_holes())
        else:
            self.refresh(old + self._cursor_holes())

    def preview(self) -> "list[tuple[int, int, int, int]]":
        """The links that a peg at the cursor would get."""
        game, hole = self.game, self.cursor
        ways = 0 if game.hole_objection(hole) else game.links_for(hole)
        return [(hole, end, SIDE + game.side(), 1) for end in self._ends(hole, ways)]

    def refresh(self, holes: "Sequence[int]") -> None:
        """Repaint the rectangle around these holes."""
        if holes:
            picture = self.picture
            columns = [hole & COLUMN_MASK for hole in holes]
            x, y = picture.centre(min(holes) & ~COLUMN_MASK | min(columns))
            right, bottom = picture.centre(max(holes) & ~COLUMN_MASK | max(columns))
            reach = picture.reach
            self.repaint(
                x - reach, y - reach, right - x + 2 * reach + 1, bottom - y + 2 * reach + 1
            )
            if self._aid:
                self._aid.refresh()

    def _cursor_holes(self) -> list[int]:
        return [self.cursor] + [line[1] for line in self.previews] if self.cursor else []

    def _ends(self, hole: int, ways: int) -> list[int]:
        return [hole + STEPS[way] - BIAS for way in range(8) if ways >> way & 1] if ways else []

    def _follow(self, hole: int) -> bool:
        """Make this the hole that stays in sight. True if the board moved for it."""
        self._focus = hole
        moved = bool(self._aid and self._aid.follow(hole))
        self.focus_y = self.picture.centre(hole)[1]
        return moved

    def _on_swap(self) -> bool:
        return self.game.can_swap() and self.cursor == self.last[0]

    def _open_hole_near(self, hole: int) -> int:
        """Found by walking a spiral."""
        leg = 0
        while True:
            for _ in range(leg // 2 + 1):
                if not self.game.hole_objection(hole):
                    return hole
                hole += (1, STRIDE, -1, -STRIDE)[leg & 3]
            leg += 1

    def _pegs_of(self, turn: "Sequence[int]") -> list[int]:
        if turn and turn[0] == SWAP:
            return [mirrored(self.game.history[0] & HOLE_MASK)]
        return [move & HOLE_MASK for move in turn if move & KIND_MASK in (PEG, BARE_PEG)]
