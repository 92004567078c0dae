"""Beside the board on a wide panel: who sits where, and the last moves."""

from pegpad.theme import ACCENT, BOARD, DIM, PANEL, SIDE, TEXT
from pegpad_games.game import MORE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.session import Session
    from pegpad.theme import Theme
    from pegpad.widgets.view import Area

_WIDTH = const(80)
_SEAT_HEIGHT = const(19)
_MOVE_HEIGHT = const(11)
_MOST_MOVES = const(10)
# Where the shapes and the words start.
_INDENT = const(5)
_WORDS = const(21)


class Sidebar:
    """It takes the right of an area, and leaves the `rest`."""

    def __init__(self, theme: "Theme", session: "Session", area: "Area") -> None:
        self._theme, self._session = theme, session
        x, self._y, width, self._height = area
        self._x = x + width - _WIDTH
        self.rest = (x, self._y, width - _WIDTH, self._height)
        self._names = list(session.names)
        if self._names:
            from pegpad.widgets.players import short_name

            self._names = [short_name(name, 8) for name in self._names]

    def draw(self) -> None:
        theme, session, x = self._theme, self._session, self._x
        game, fill, y = session.game, theme.canvas.fill_rect, self._y + 3
        fill(x, self._y, _WIDTH, self._height, PANEL)
        mover = 0 if game.result() else game.seat()
        for seat in range(1, game.seats + 1):
            side = (seat - 1) % game.sides + 1
            if seat == mover:
                fill(x, y, _WIDTH, _SEAT_HEIGHT, BOARD)
                fill(x, y, 2, _SEAT_HEIGHT, SIDE + side)
            theme.piece(side, x + _INDENT, y + 4, 11)
            name = theme.fit(self._name(seat, side), _WIDTH - _WORDS)
            theme.text(name, x + _WORDS, y + 3, TEXT if seat == mover else DIM)
            y += _SEAT_HEIGHT
        fill(x + _INDENT, y + 3, _WIDTH - 2 * _INDENT, 1, BOARD)
        self._draw_moves(y + 8)

    def _name(self, seat: int, side: int) -> str:
        players = self._session.players
        if side <= len(self._names) and self._names[side - 1]:
            return self._names[side - 1]
        if players[seat - 1]:
            return "Level %d" % players[seat - 1]
        return "You" if list(players).count(0) == 1 else self._theme.side_name(side)

    def _draw_moves(self, top: int) -> None:
        """The latest is at the foot."""
        theme, game, x = self._theme, self._session.game, self._x
        font, history, end = theme.small, game.history, game.moves_made
        count = min((self._y + self._height - top) // _MOVE_HEIGHT, game.ply, _MOST_MOVES)
        for back in range(count):
            start, ply = end - 1, game.ply - back
            while start and history[start - 1] >= MORE:
                start -= 1
            y, move = top + (count - 1 - back) * _MOVE_HEIGHT, game.format(history[start:end])
            side = (game.seat_at(ply - 1) - 1) % game.sides + 1
            theme.text(str(ply), x + _INDENT, y, DIM if back else ACCENT, font)
            theme.piece(side, x + 24, y + 1, 5)
            # Only a turn of several steps can be too long.
            move = theme.fit(move, _WIDTH - 34, font) if end - start > 1 else move
            theme.text(move, x + 33, y, SIDE + side if back else TEXT, font)
            end = start
