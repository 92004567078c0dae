"""Twixt with one peg a turn: the cursor, the links that it would get, and swap."""

from pegpad.games.twixt.picture import GROWN, Picture
from pegpad.theme import SIDE
from pegpad.widgets.view import View
from pegpad_games.kernel import VIPER, const
from pegpad_games.twixt.layout import BARE_PEG, BIAS, MARGIN, PEG, STRIDE, SWAP
from pegpad_games.twixt.rules import hole_name, mirrored

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.twixt.rules import Twixt

    # A line to lay over the links: two holes, a colour and a thickness.
    Line = tuple[int, int, int, int]

_LEAST_PITCH = const(5)
# With less than this for a hole, the whole board is only for a glance, and not where a game starts.
_LEAST_OVERVIEW = const(3)
_GREATEST_PITCH = const(30)
# A large board is painted in tiles. A grid of stamps has 28 columns, of which links and rings
# from outside take three on each side. Few rows at a time need little memory.
# Without viper any board goes in such rows, each on show while the next is worked out.
_TILE_COLUMNS = const(22)
_TILE_HEIGHT = const(72)
# The width of a magnifier of five holes.
LENS = const(39)


class TwixtView(View):
    """The public attributes say what `Picture` shows besides pegs and links. Hole 0 is none."""

    game: "Twixt"

    def __init__(self, theme: "Theme", game: "Twixt", area: "Area") -> None:
        super().__init__(theme, area)
        # What is shown: the game itself, or a draft of it while a turn is half made.
        self.game = self._live = game
        self._middle = game.hole_at(game.size - 1 >> 1, game.rows - 1 >> 1)
        self.lay_out()

    def lay_out(self) -> None:
        theme, game = self.theme, self.game
        across, down = self.width + (not theme.mono), self.height + (not theme.mono)
        pitch = min(across // game.size, down // game.rows, _GREATEST_PITCH)
        self.zooms = pitch < _LEAST_PITCH
        self.scrolls = self.zooms and (pitch < _LEAST_OVERVIEW) != (theme.rescaled == game.spec)
        self._tile_width, self._tile_height = self.width, self.height
        # What makes up for a panel that is too small for this board.
        self._aid: Any = None
        # Coordinates and guide lines.
        self.markings: Any = None
        if self.zooms and not self.scrolls:
            from pegpad.games.twixt.overview import Overview

            self.picture: Picture = Overview(self)  # type: ignore[assignment]
            return
        if self.scrolls:
            pitch = 7 if min(across, down) > 50 else _LEAST_PITCH
        if not theme.is_plain:
            from pegpad.games.twixt.markings import Markings

            self.markings = Markings(self, pitch)
            pitch = self.markings.pitch
        left, top = (self.markings.left, self.markings.top) if self.markings else (0, 0)
        if game.stride != STRIDE:
            self._tile_width = _TILE_COLUMNS * pitch
        if game.stride != STRIDE or not VIPER:
            self._tile_height = _TILE_HEIGHT
        self.picture = picture = Picture(theme, pitch, game, self._tile_height)
        width, height = game.size * pitch, game.rows * pitch
        inset = (pitch >> 1) - MARGIN * pitch
        picture.x = self.x + (self.width + left - width >> 1) + inset
        picture.y = self.y + (self.height + top - height + 1 >> 1) + inset
        if self.scrolls:
            from pegpad.games.twixt.window import Window

            self._aid = Window(self)
        elif pitch < 7 and self.width > left + width + LENS and not theme.mono:
            from pegpad.games.twixt.magnifier import Magnifier

            self._aid = Magnifier(self, left)

    def sync(self) -> None:
        self.abandon_steps()
        game = self.game
        self.cursor = 0
        # Of the last peg's links.
        self.growth = GROWN
        self.previews: list[Line] = []
        self.last = self.pegs_of(game.last_turn())
        # Hints or marks; after a win, the chain.
        self.overlay: Any = self._victory() if game.result() in (1, 2) else None
        self.follow(self.last[-1] if self.last else self._middle)

    def repaint(self, x: int, y: int, width: int, height: int) -> None:
        wide, tall = self._tile_width, self._tile_height
        if width <= wide and height <= tall:
            View.repaint(self, x, y, width, height)
            return
        for top in range(y, y + height, tall):
            for left in range(x, x + width, wide):
                View.repaint(
                    self, left, top, min(wide, x + width - left), min(tall, y + height - top)
                )

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        self.picture.paint(self, x, y, width, height)
        if self._aid:
            self._aid.paint(x, y, width, height)

    def spot(self, place: int) -> tuple[int, int, int]:
        x, y = self.picture.centre(place)
        return x, y, (self.picture.peg >> 1) + 1

    def begin_turn(self) -> None:
        """The cursor starts two holes from the last peg, towards the middle: both stay in sight."""
        if not self.game.result():
            hole = self._middle
            if self.last:
                hole = self.last[-1] + self.game.stride * (2 if self.last[-1] < hole else -2)
            self.point_at(self.open_hole_near(hole))

    def end_turn(self) -> None:
        changed = self.game.mid_turn() or (self.overlay and self.cursor)
        self.abandon_steps()
        if changed:
            self.overlay = None
        self.point_at(0)
        if changed:
            self.draw()

    def press(self, key: str) -> list[int] | None:
        cursor, game = self.cursor, self.game
        if key == "A":
            if self.overlay and cursor == self.overlay.hole and not game.mid_turn():
                return list(self.overlay.turn)
            return [SWAP] if self._on_swap() else self.choose()
        if key == "Y" and self.zooms:
            self.zoom()
        stride = game.stride
        row = cursor // stride - MARGIN + (key == "D") - (key == "U")
        column = cursor % stride - MARGIN + (key == "R") - (key == "L")
        self.point_at(game.hole_at(column % game.size, row % game.rows))
        return None

    def choose(self) -> list[int] | None:
        """A was pressed on the cursor's hole."""
        return [self.cursor]

    def actions(self) -> "Sequence[str]":
        return ("Swap",) * self.game.can_swap() + tuple(View.actions(self))

    def act(self, action: str) -> list[int] | None:
        return [SWAP] if action == "Swap" else View.act(self, action)

    def pan(self, right: int, down: int) -> None:
        if self.scrolls and self._aid.pan(right, down):
            self.draw()

    def prompt(self) -> str:
        game = self.game
        if not self.cursor or game.ply > 2:
            return ""
        if game.ply == 2:
            return "Peg was swapped" if game.history[game.moves_made - 1] == SWAP else ""
        if game.can_swap():
            return "A: swap" if self._on_swap() else "Move, or swap"
        return "Join left-right" if game.ply else "Join top-bottom"

    def label(self) -> str:
        if self.theme.mono and self._on_swap():
            return "Swp"
        return hole_name(self.cursor, self.picture.stride) if self.cursor else ""

    def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
        old, had_overlay, self.overlay = self.last, self.overlay, None
        self.last = self.pegs_of(turn)
        hole = self.last[-1]
        self.growth = 0
        if self.follow(hole) or had_overlay or len(turn) > 1 or turn[0] == SWAP:
            self.draw()
        for peg in old + [hole]:
            self.refresh([peg])
        ends = self._ends(hole, self.game.links[hole])
        while ends and self.growth < GROWN:
            yield
            self.growth += 1
            self.refresh(ends + [hole])
        self.growth = GROWN
        yield
        if self.game.result() in (1, 2):
            self.overlay = self._victory()
            yield from self.overlay.frames()

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        self.abandon_steps()
        self.overlay = self._hints()
        self.overlay.hint(turn, step)
        self.draw()

    def mark(self, names: "Sequence[str]") -> None:
        if (names or self.overlay) and not self.game.result():
            # A hint that is on show stays.
            self.overlay = self.overlay or self._hints()
            self.overlay.mark(names)
            self.draw()

    def draft(self) -> "Twixt":
        """A copy of the game on which to make a turn's steps. It is shown in the game's place."""
        if self.game is self._live:
            self.game = self._live.copy()
        return self.game

    def abandon_steps(self) -> None:
        """Forget a turn that is half done. Draws nothing."""
        self.game = self._live

    def point_at(self, hole: int) -> None:
        """Move the cursor, or hide it with 0."""
        old = self._cursor_holes()
        jumped = abs(hole - self.cursor) not in (0, 1, self.picture.stride)
        self.cursor = hole
        self.previews = self.preview() if hole else []
        if hole and self.follow(hole):
            self.draw()
        elif jumped:
            self.refresh(old)
            self.refresh(self._cursor_holes())
        else:
            self.refresh(old + self._cursor_holes())

    def preview(self) -> "list[Line]":
        """The links that a peg at the cursor would get."""
        game, hole = self.game, self.cursor
        ways = 0 if game.hole_objection(hole) else game.links_for(hole)
        return [(hole, end, SIDE + game.side(), 1) for end in self._ends(hole, ways)]

    def refresh(self, holes: "Sequence[int]") -> None:
        """Repaint the rectangle around these holes."""
        if holes:
            picture = self.picture
            stride = picture.stride
            columns = [hole % stride for hole in holes]
            x, y = picture.centre(min(holes) // stride * stride + min(columns))
            right, bottom = picture.centre(max(holes) // stride * stride + max(columns))
            reach = picture.reach
            self.repaint(
                x - reach, y - reach, right - x + 2 * reach + 1, bottom - y + 2 * reach + 1
            )
            if self._aid:
                self._aid.refresh()

    def follow(self, hole: int) -> bool:
        """Make this the hole that stays in sight. True if the board moved for it."""
        self.focus = hole
        moved = bool(self._aid and self._aid.follow(hole))
        self.focus_y = self.picture.centre(hole)[1]
        return moved

    def open_hole_near(self, hole: int) -> int:
        """Found by walking a spiral."""
        leg, stride = 0, self.game.stride
        while True:
            for _ in range(leg // 2 + 1):
                if not self.game.hole_objection(hole):
                    return hole
                hole += (stride if leg & 1 else 1) * (1 - (leg & 2))
            leg += 1

    def pegs_of(self, turn: "Sequence[int]") -> list[int]:
        game = self.game
        if turn and turn[0] == SWAP:
            return [mirrored(game.history[0] % game.span, game.stride)]
        return [hole for action, hole in map(game.split, turn) if action in (PEG, BARE_PEG)]

    def _cursor_holes(self) -> list[int]:
        return [self.cursor] + [line[1] for line in self.previews] if self.cursor else []

    def _ends(self, hole: int, ways: int) -> list[int]:
        steps = self.game.steps
        return [hole + steps[way] - BIAS for way in range(8) if ways >> way & 1] if ways else []

    def _on_swap(self) -> bool:
        return self.game.can_swap() and self.cursor in self.last

    def _hints(self) -> "Any":
        from pegpad.games.twixt.hints import Hints

        return Hints(self)

    def _victory(self) -> "Any":
        from pegpad.games.twixt.victory import Victory

        return Victory(self)
