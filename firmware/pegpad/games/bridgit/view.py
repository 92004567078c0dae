"""Bridg-it's view. A border looks like a long bridge of its side.

A spot is a column and a row as the rules count them, so the borders are at -1 and `game.width`.
"""

from pegpad.theme import ACCENT, BACK, BOARD, HINT, SIDE, TEXT
from pegpad.widgets.view import View
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.bridgit.rules import Bridgit

    Spot = tuple[int, int]

_FRAMES = const(4)
# On one colour, closer posts are plain dots as thick as their bridges.
_SHAPES_FROM = const(12)
_CROSS = const(5)


def create(theme: "Theme", game: "Bridgit", area: "Area", viewer: int) -> View:
    return BridgitView(theme, game, area)


class BridgitView(View):
    def __init__(self, theme: "Theme", game: "Bridgit", area: "Area") -> None:
        super().__init__(theme, area)
        self.game = game
        size = game.size
        # From a post to the next of its side. Half of that is left for the margins.
        wide = tall = 2 * min(self.width, self.height) // (2 * size + 1)
        if theme.mono:
            # There is width to spare, and the sides' bridges differ in thickness.
            wide = tall + 3 & ~1
            self._pens = (2 + (tall >= _SHAPES_FROM), 1)
        else:
            wide = tall = tall & ~1
            self._pens = (max(tall // 6 | 1, 3),) * 2
        self._wide, self._tall = wide, tall
        self._left = self.x + (self.width - size * wide) // 2
        self._top = self.y + (self.height - size * tall) // 2

    def sync(self) -> None:
        self._cursor: Spot | None = None
        self._marks: Sequence[Spot] = ()
        game = self.game
        # The last move, or the winning chain.
        self._lit = game.winning_chain() or game.last_turn()
        self._frame = _FRAMES
        # On one colour, a winning chain stands out because all other bridges shrink.
        self._fades = self.theme.mono and game.result()
        if game.ply:
            self.focus_y = self._centre(*game.locate(game.last_turn()[0]))[1]

    def begin_turn(self) -> None:
        self._go_near(*self.game.locate((self._lit or [len(self.game.board) // 2])[0]))

    def end_turn(self) -> None:
        self._change(None, ())

    def prompt(self) -> str:
        ply = self.game.ply
        return ("Join top-bottom", "Join left-right")[ply] if self._cursor and ply < 2 else ""

    def label(self) -> str:
        return self.game.format([self._place(*self._cursor)]) if self._cursor else ""

    def press(self, key: str) -> list[int] | None:
        assert self._cursor
        (column, row), width = self._cursor, self.game.width
        if key == "A":
            return [self._place(column, row)]
        if key in "LR":
            # An odd row has one place fewer.
            self._column = (column + (2 if key == "R" else -2)) % (width + 1 - row % 2 * 2)
        elif key in "UD":
            row = (row + (1 if key == "D" else -1)) % width
        # Every other row has a post in the chosen column, so there the cursor steps aside.
        column = self._column
        if (column + row) % 2:
            column += 1 if column < width // 2 else -1
        self._change((column, row), self._marks)
        return None

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        game = self.game
        column, row = game.locate(turn[0])
        # The first step shows only the post at one end.
        if step == 1 and game.is_upright(turn[0], game.side()):
            row += -1 if row else 1
        elif step == 1:
            column += -1 if column else 1
        self._go_near(column, row)
        self._change(self._cursor, [(column, row)])

    def mark(self, names: "Sequence[str]") -> None:
        self._change(self._cursor, [(ord(name[0]) - 97, int(name[1:]) - 1) for name in names])

    def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
        locate, old = self.game.locate, self._lit
        self.sync()
        chain, fades = self._lit, self._fades
        self._lit, self._fades = list(turn), False
        for self._frame in range(1, _FRAMES + 1):
            self._repaint([locate(place) for place in old + self._lit])
            old = []
            yield
        # A winning chain lights up from one border to the other.
        for place in chain:
            if place != turn[0]:
                self._lit.append(place)
                self._repaint([locate(place)])
                yield
        if fades:
            self._fades = fades
            self.draw()

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        theme, game = self.theme, self.game
        size, far, wide, tall = game.size, game.width, self._wide, self._tall
        if not theme.mono:
            span = size * tall + tall // 2 | 1
            self._box(size - 1, size - 1, span, span, BOARD)
        # The spots whose bridge or post may reach into the rectangle.
        columns = _reaching(x - self._left, width, wide, far)
        rows = _reaching(y - self._top, height, tall, far)
        for edge in (-1, far):
            if edge in rows:
                self._box(size - 1, edge, (size - 1) * wide, self._pens[0], SIDE + 1)
            if edge in columns:
                self._box(edge, size - 1, self._pens[1], (size - 1) * tall, SIDE + 2)
        for row in rows:
            for column in columns:
                if (column + row) % 2 == 0 and 0 <= row < far and 0 <= column < far:
                    self._paint_place(column, row)
        for row in rows:
            self._paint_posts(columns, row)
        box = max(wide // 2 | 1, 5 if theme.mono else 7)
        cursors = [self._cursor] if self._cursor else []
        if theme.mono:
            # Only a dark margin sets these apart from the bridges.
            for column, row in cursors + list(self._marks):
                self._box(column, row, box + 2, box + 2, BACK)
        for spot in self._marks:
            x, y = self._centre(*spot)
            x, y = x - box // 2, y - box // 2
            if theme.mono:
                self.canvas.stamp(theme.shape(_CROSS, box), x, y, HINT)
            else:
                theme.frame(x, y, box, box, HINT, tall // 20 + 1)
        for column, row in cursors:
            self._paint_cursor(column, row, box)

    def spot(self, place: int) -> tuple[int, int, int]:
        x, y = self._centre(*self.game.locate(place))
        return x, y, self._tall // 5

    def _paint_place(self, column: int, row: int) -> None:
        place = self._place(column, row)
        side = self.game.board[place]
        if not side:
            return
        pen, is_lit = self._pens[side - 1], place in self._lit
        frame = self._frame if is_lit else _FRAMES
        if self._fades:
            frame = _FRAMES if is_lit else 1
        elif is_lit and self.theme.mono:
            self._bridge(column, row, side, pen + 2, 1, ACCENT)
        elif is_lit:
            self._bridge(column, row, side, pen + 2 + pen // 7 * 2, frame, TEXT)
        self._bridge(column, row, side, pen, frame, SIDE + side)

    def _paint_posts(self, columns: range, row: int) -> None:
        theme, side, size = self.theme, 2 - row % 2, self._tall // 3 | 1
        first = columns.start + (columns.start + row + 1) % 2
        count, shape = (columns.stop + 1 - first) // 2, side
        if theme.mono and self._tall < _SHAPES_FROM:
            size, shape = 3 - side, 1
        x, y = self._centre(first, row)
        x, y, stamp = x - size // 2, y - size // 2, self.canvas.stamp_row
        if side == 2 and size > 5:
            # Clear the bridges out of the ring, unless it is so thin that they would look cut.
            stamp(theme.shape(1, size), x, y, BACK, count, self._wide)
        stamp(theme.shape(shape, size), x, y, SIDE + side, count, self._wide)

    def _paint_cursor(self, column: int, row: int, box: int) -> None:
        """With the bridge that A would build. On one colour that is a slit in a lit square."""
        theme, side = self.theme, self.game.side()
        is_free = not self.game.board[self._place(column, row)]
        if theme.mono:
            self._box(column, row, box, box, TEXT)
            if is_free:
                self._bridge(column, row, side, 1, _FRAMES // 2, BACK)
            return
        pen = self._tall // 20 + 1
        if is_free:
            self._bridge(column, row, side, pen | 1, _FRAMES - 1, SIDE + side)
        x, y = self._centre(column, row)
        box += 2 * pen
        theme.frame(x - box // 2, y - box // 2, box, box, TEXT, pen)

    def _bridge(self, column: int, row: int, side: int, pen: int, frame: int, colour: int) -> None:
        """It grows from its middle, and reaches its posts in the last frame."""
        if column % 2 == side - 1:
            self._box(column, row, pen, self._tall * frame // _FRAMES | 1, colour)
        else:
            self._box(column, row, self._wide * frame // _FRAMES | 1, pen, colour)

    def _box(self, column: int, row: int, width: int, height: int, colour: int) -> None:
        x, y = self._centre(column, row)
        self.canvas.fill_rect(x - width // 2, y - height // 2, width, height, colour)

    def _go_near(self, column: int, row: int) -> None:
        """Put the cursor on the nearest free place."""
        game = self.game
        spot = min(
            (game.locate(place) for place, side in enumerate(game.board) if not side),
            key=lambda spot: (spot[0] - column) ** 2 + (spot[1] - row) ** 2,
        )
        self._column = spot[0]
        self._change(spot, self._marks)

    def _change(self, cursor: "Spot | None", marks: "Sequence[Spot]") -> None:
        changed = [self._cursor, cursor] if cursor != self._cursor else []
        if marks != self._marks:
            changed += list(self._marks) + list(marks)
        self._cursor, self._marks = cursor, marks
        # These stop short of the posts' middles, so fewer neighbours need painting.
        self._repaint([spot for spot in changed if spot], -1)

    def _repaint(self, spots: "Sequence[Spot]", margin: int = 1) -> None:
        """Messages will keep clear of the last of them."""
        span = self._wide + margin
        for spot in spots:
            x, self.focus_y = self._centre(*spot)
            self.repaint(x - span // 2, self.focus_y - span // 2, span, span)

    def _place(self, column: int, row: int) -> int:
        return (row * self.game.width + column) // 2

    def _centre(self, column: int, row: int) -> "tuple[int, int]":
        return self._left + (column + 1) * self._wide // 2, self._top + (row + 1) * self._tall // 2


def _reaching(start: int, length: int, pitch: int, far: int) -> range:
    """Nothing reaches further than the middle of the next spot, to the nearest pixel."""
    first, last = 2 * (start - 1) // pitch - 1, (2 * (start + length) - 1) // pitch
    return range(max(first, -1), min(last, far) + 1)
