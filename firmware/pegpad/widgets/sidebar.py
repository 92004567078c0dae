"""Beside the board on a wide panel: who sits where, and the last moves."""

from pegpad.theme import ACCENT, BOARD, DIM, PANEL, SIDE, TEXT
from pegpad.widgets.names import PLACES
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
# Where the shapes, the seats' names and the moves start.
_INDENT = const(5)
_WORDS = const(21)
_MOVES = const(33)


class Sidebar:
    """It takes the right of an area, and leaves the `rest`."""

    def __init__(self, theme: "Theme", session: "Session", area: "Area") -> None:
        self._theme, self._session = theme, session
        x, self._y, width, self._height = area
        self._x = x + width - _WIDTH
        self.rest = (x, self._y, width - _WIDTH, self._height)
        self._listed: tuple[int, list[int]] | None = None
        self._moves: list[tuple[int, str]] = []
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
        players, home = self._session.players, self._session.game.passed_over
        if side in home:
            return PLACES[home.index(side)]
        if side <= len(self._names) and self._names[side - 1]:
            return self._names[side - 1]
        if players[seat - 1]:
            return "Level %d" % players[seat - 1]
        return "You" if list(players).count(0) == 1 else self._theme.side_name(side)

    def _draw_moves(self, top: int) -> None:
        theme, game, x = self._theme, self._session.game, self._x
        count = min((self._y + self._height - top) // _MOVE_HEIGHT, game.ply, _MOST_MOVES)
        latest = list(game.history[max(game.moves_made - _MOST_MOVES, 0) : game.moves_made])
        font = theme.small
        # Writing a move out takes as long as drawing it.
        if self._listed != (game.moves_made, latest):
            self._listed, self._moves = (game.moves_made, latest), self._last_moves(count)
        for ply, (side, move) in enumerate(self._moves, game.ply + 1 - count):
            is_latest = ply == game.ply
            theme.text(str(ply), x + _INDENT, top, ACCENT if is_latest else DIM, font)
            theme.piece(side, x + 24, top + 1, 5)
            theme.text(move, x + _MOVES, top, TEXT if is_latest else SIDE + side, font)
            top += _MOVE_HEIGHT

    def _last_moves(self, count: int) -> "list[tuple[int, str]]":
        """With their sides, oldest first."""
        theme, game = self._theme, self._session.game
        moves: list[tuple[int, str]] = []
        end = game.moves_made
        for back in range(1, count + 1):
            start = end - 1
            while start and game.history[start - 1] >= MORE:
                start -= 1
            move = theme.fit(game.format(game.history[start:end]), _WIDTH - _MOVES, theme.small)
            moves.insert(0, ((game.seat_at(game.ply - back) - 1) % game.sides + 1, move))
            end = start
        return moves
