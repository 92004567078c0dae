"""The pawn games' view: choose a pawn that can move, then where it goes."""

from pegpad.theme import ACCENT, BOARD, BOARD_LIGHT, DIM, HINT, SHADOW, SIDE, TEXT, WARNING
from pegpad.widgets.view import View
from pegpad_games.kernel import const
from pegpad_games.pawns.layout import NOWHERE, ORIGIN_SHIFT, TARGET_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area
    from pegpad_games.pawns.rules import Pawns

_SLIDE_FRAMES = const(4)
# In a smaller square a pawn is just its side's shape.
_FIGURE_FROM = const(18)


def create(theme: "Theme", game: "Pawns", area: "Area", viewer: int) -> View:
    return PawnView(theme, game, area, viewer)


class PawnView(View):
    def __init__(self, theme: "Theme", game: "Pawns", area: "Area", viewer: int) -> None:
        super().__init__(theme, area)
        self.game = game
        self._is_turned = viewer == 2
        size = game.size
        border = (size < 8) * 4 if theme.mono else 2 * (theme.small.height + 3)
        self._tall = tall = (min(self.width, self.height) - border) // size
        # Where eight ranks leave few rows each, spare width makes room for the cursor.
        self._wide = tall + 2 if theme.mono and tall <= 9 else tall
        self._left = self.x + (self.width - size * self._wide) // 2
        self._top = self.y + (self.height - size * tall) // 2
        self._head = tall * 3 // 8 + 1 & ~1 | tall & 1
        if tall >= _FIGURE_FROM and not theme.mono:
            self._body = theme.symmetric(tall, tall * 2 // 5, self._body_span)

    def sync(self) -> None:
        self._cursor = self._origin = self._sliding = NOWHERE
        self._choices: Sequence[int] = ()
        self._marks: Sequence[int] = ()
        self._read_game()

    def begin_turn(self) -> None:
        game = self.game
        own_last = game.history[game.ply - 2] & TARGET_MASK if game.ply > 1 else NOWHERE
        self._select(NOWHERE, own_last)

    def end_turn(self) -> None:
        self._change(NOWHERE, NOWHERE, ())
        self.mark(())

    def cancel(self) -> bool:
        if self._origin == NOWHERE:
            return False
        self._select(NOWHERE, self._origin)
        return True

    def press(self, key: str) -> list[int] | None:
        if key == "A":
            if self._origin != NOWHERE:
                return [self._origin << ORIGIN_SHIFT | self._cursor]
            self._select(self._cursor, NOWHERE)
        elif key != "Y":
            # Left and right go through the choices by file, up and down by rank.
            size = self.game.size
            order = sorted(self._choices, key=lambda at: (at % size if key in "LR" else 0, at))
            index = order.index(self._cursor) + (1 if (key in "RU") != self._is_turned else -1)
            self._change(self._origin, order[index % len(order)], self._choices)
        return None

    def label(self) -> str:
        return "" if self._cursor == NOWHERE else self._name(self._cursor)

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        origin, target = turn[0] >> ORIGIN_SHIFT, turn[0] & TARGET_MASK
        if step == 1:
            self._select(NOWHERE, origin)
        else:
            self._select(origin, target)
        self.mark([self._name(origin if step == 1 else target)])

    def mark(self, names: "Sequence[str]") -> None:
        old = self._marks
        self._marks = [(int(name[1]) - 1) * self.game.size + ord(name[0]) - 97 for name in names]
        if names:
            self.focus_y = self._place(self._marks[0])[1] + self._tall // 2
        self._repaint_squares(list(old) + list(self._marks))

    def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
        old = self._last
        self._read_game()
        self._sliding = self._last[1]
        self._repaint_squares(old)
        (x, y), (to_x, to_y) = [self._place(square) for square in self._last]
        # This rectangle also holds a pawn taken en passant.
        swept = (min(x, to_x), min(y, to_y), abs(to_x - x) + self._wide, abs(to_y - y) + self._tall)
        for frame in range(1, _SLIDE_FRAMES):
            self.repaint(*swept)
            self._pawn(
                3 - self.game.side(),
                x + (to_x - x) * frame // _SLIDE_FRAMES,
                y + (to_y - y) * frame // _SLIDE_FRAMES,
            )
            yield
        self._sliding = NOWHERE
        if self._winner:
            self.draw()
        else:
            self.repaint(*swept)

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        size, wide, tall = self.game.size, self._wide, self._tall
        x, y = x - self._left, y - self._top
        if min(x, y) < 0 or x + width > size * wide or y + height > size * tall:
            self._paint_border()
        for row in range(max(y // tall, 0), min((y + height - 1) // tall + 1, size)):
            for column in range(max(x // wide, 0), min((x + width - 1) // wide + 1, size)):
                square = (size - 1 - row) * size + column
                self._paint_square(size * size - 1 - square if self._is_turned else square)

    def spot(self, place: int) -> tuple[int, int, int]:
        x, y = self._place(place)
        return x + self._wide // 2, y + self._tall // 2, self._tall * 2 // 5

    def _read_game(self) -> None:
        game = self.game
        self._winner = game.result()
        self._last: Sequence[int] = ()
        self._is_stuck = False
        if game.ply:
            move = game.history[game.ply - 1]
            self._last = (move >> ORIGIN_SHIFT, move & TARGET_MASK)
            self.focus_y = self._place(self._last[1])[1]
            self._is_stuck = bool(self._winner) and 0 < self._last[1] // game.size < game.size - 1

    def _select(self, origin: int, wanted: int) -> None:
        """Offer the pawn's targets, or for NOWHERE the pawns that can move."""
        game = self.game
        if origin == NOWHERE:
            side = game.side()
            choices = [
                at for at, pawn in enumerate(game.board) if pawn == side and game.targets(at)
            ]
        else:
            choices = game.targets(origin)
        self._change(origin, wanted if wanted in choices else choices[0], choices)

    def _change(self, origin: int, cursor: int, choices: "Sequence[int]") -> None:
        changed = [self._cursor, cursor]
        if origin != self._origin:
            changed += [origin, self._origin] + list(
                self._choices if origin == NOWHERE else choices
            )
        self._origin, self._cursor, self._choices = origin, cursor, choices
        if cursor != NOWHERE:
            self.focus_y = self._place(cursor)[1] + self._tall // 2
        self._repaint_squares(changed)

    def _repaint_squares(self, squares: "Sequence[int]") -> None:
        for square in set(squares):
            if square != NOWHERE:
                x, y = self._place(square)
                self.repaint(x, y, self._wide, self._tall)

    def _name(self, square: int) -> str:
        return self.game.format([square])[2:]

    def _place(self, square: int) -> "tuple[int, int]":
        size = self.game.size
        if self._is_turned:
            square = size * size - 1 - square
        rank, file = divmod(square, size)
        return self._left + file * self._wide, self._top + (size - 1 - rank) * self._tall

    def _paint_border(self) -> None:
        theme, size, tall = self.theme, self.game.size, self._tall
        left, top, font = self._left, self._top, theme.small
        if theme.mono:
            gap = 2 if size < 8 else 1
            theme.frame(
                left - gap, top - gap, size * self._wide + 2 * gap, size * tall + 2 * gap, DIM
            )
            return
        theme.frame(left - 2, top - 2, size * tall + 4, size * tall + 4, SHADOW, 2)
        for square in range(0, size * size, size + 1):
            (x, y), name = self._place(square), self._name(square)
            theme.centre(name[0], x + tall // 2, top + size * tall + 3, DIM, font)
            theme.text(
                name[1], left - theme.width("8", font) - 4, y + (tall - font.height) // 2, DIM, font
            )

    def _paint_square(self, square: int) -> None:
        theme, game, fill = self.theme, self.game, self.canvas.fill_rect
        (x, y), wide, tall = self._place(square), self._wide, self._tall
        side = 0 if square == self._sliding else game.board[square]
        pen = 1 if theme.mono else tall // 20 + 1
        if theme.mono:
            fill(x, y, 1, 1, DIM)
        else:
            is_light = (square // game.size + square % game.size) & 1
            fill(x, y, wide, tall, BOARD_LIGHT if is_light else BOARD)
        if self._winner and square == self._last[1]:
            theme.frame(x, y, wide, tall, ACCENT, pen if theme.mono else 2 * pen)
        elif square in self._last and theme.mono and square == self._last[1]:
            fill(x + 2, y + tall - 1, wide - 4, 1, ACCENT)
        elif square in self._last and theme.mono:
            self.canvas.stamp(theme.shape(5, 3), x + wide // 2 - 1, y + tall // 2 - 1, ACCENT)
        elif square in self._last:
            theme.frame(x, y, wide, tall, ACCENT, (pen + 1) // 2)
        if side:
            self._pawn(side, x, y)
            if self._is_stuck and side != self._winner:
                for offset in range(pen):
                    self.canvas.line(
                        x + 1, y + tall - 2 - offset, x + wide - 2 - offset, y + 1, WARNING
                    )
        if self._origin != NOWHERE and square in self._choices:
            dot = tall // 5 | 1
            fill(x + (wide - dot) // 2, y + (tall - dot) // 2, dot, dot, HINT)
        if square in self._marks:
            inset = 0 if theme.mono else pen
            theme.frame(x + inset, y + inset, wide - 2 * inset, tall - 2 * inset, HINT, pen)
        if square == self._cursor and theme.mono:
            # Brackets, because a lit square would turn a disc into a ring.
            for edge, tick in ((x, x), (x + wide - 1, x + wide - 2)):
                fill(edge, y, 1, tall, TEXT)
                fill(tick, y, 2, 1, TEXT)
                fill(tick, y + tall - 1, 2, 1, TEXT)
        elif square == self._cursor:
            theme.frame(x, y, wide, tall, TEXT, pen)
        elif square == self._origin and theme.mono:
            fill(x, y + 2, 1, tall - 4, HINT)
            fill(x + wide - 1, y + 2, 1, tall - 4, HINT)
        elif square == self._origin:
            theme.frame(x, y, wide, tall, HINT, pen)

    def _pawn(self, side: int, x: int, y: int) -> None:
        """A figure whose head is the side's shape."""
        theme, tall = self.theme, self._tall
        if tall < _FIGURE_FROM or theme.mono:
            size = max(min(tall - 2 - (tall > 8) * 2, self._wide - 4), 3)
            theme.piece(side, x + (self._wide - size) // 2, y + (tall - size) // 2, size)
            return
        head, top = self._head, y + tall // 8
        self.canvas.stamp(self._body, x, top + head - 1 - tall // 40, SIDE + side)
        theme.piece(side, x + (tall - head) // 2, top, head)

    def _body_span(self, y: int) -> "tuple[int, int]":
        """A neck, a collar, a flaring stem and a base."""
        tall = self._tall
        down = 100 * y // (tall * 2 // 5)
        percent = 16 + down * down // 170 if down <= 74 else 66
        if 8 < down <= 22:
            percent = 40
        return (tall * percent // 100) ** 2, 0
