"""The set-up screen's list, with the board and the seats as they have been chosen."""

from pegpad.games import TITLES, about
from pegpad.theme import BACK, BOARD, DIM, PANEL, SIDE, TEXT
from pegpad.widgets.art import draw_board
from pegpad.widgets.menu import Menu
from pegpad.widgets.plates import plate
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.app import App
    from pegpad.choices import Choices
    from pegpad.widgets.menu import Row

_LEVELS = 5


class Preview:
    def __init__(self, app: "App", choices: "Choices") -> None:
        self._app, self._choices = app, choices
        self._sides = about(choices.family).MOST_SIDES
        theme = app.theme
        width, height = theme.canvas.width, theme.canvas.height
        if not theme.mono:
            self._top = height * 9 // 25 + 4 * (height < 200)
            edge = theme.margin // 2 + 1
            self._picture = (edge, edge, self._top - 2 * edge, self._top - 2 * edge)
        elif height > 40:
            self._top, self._picture = theme.line, (width - 38, theme.line + 1, 38, 38)
        else:
            # The note goes beside the picture, and two rows below them.
            self._top, self._picture = 26, (0, 0, 25, 25)
        # What the picture and the seats show.
        self._spec = ""
        self._seats: list[tuple[int, str]] = []

    def side_of(self, seat: int) -> int:
        return seat % self._sides + 1

    def menu(self, rows: "Sequence[Row]", index: int) -> Menu:
        theme = self._app.theme
        menu = Menu(self._app, rows, self._top + theme.margin // 2, index)
        if theme.mono and self._picture[0]:
            menu.width = self._picture[0] - 1
        elif theme.mono:
            menu.foot = theme.canvas.height
            menu.note_area = (self._top + 1, 0, theme.room - self._top - 1, self._top - 1)
        return menu

    def draw(self, seats: "list[tuple[int, str]]", is_whole: bool = False) -> None:
        """What has changed. `seats` has each seat's level and its name."""
        theme, spec = self._app.theme, self._choices.spec()
        title, canvas = TITLES[self._choices.name], theme.canvas
        if is_whole:
            self._spec, self._seats = "", []
            if theme.mono and self._picture[0]:
                heading(theme, title)
            elif theme.mono:
                theme.clear()
            else:
                canvas.fill_rect(0, 0, canvas.width, self._top, PANEL)
                canvas.fill_rect(0, self._top, canvas.width, theme.margin // 2, BACK)
                theme.text(title, self._top + 1, theme.margin - 1)
        if spec != self._spec:
            self._spec = spec
            draw_board(theme, self._picture, spec, (), PANEL)
        if not theme.mono:
            self._draw_seats(seats)

    def _draw_seats(self, seats: "list[tuple[int, str]]") -> None:
        theme = self._app.theme
        gap, top = theme.margin // 2, theme.line + theme.margin
        width, height = theme.canvas.width - self._top, self._top - top - 1
        if len(seats) != len(self._seats):
            theme.canvas.fill_rect(self._top, top, width, height, PANEL)
            self._seats = [(-1, "")] * len(seats)
        columns = 1 + (len(seats) > 3)
        across, down = width // columns, height // ((len(seats) + columns - 1) // columns)
        for seat, (level, name) in enumerate(seats):
            if seats[seat] != self._seats[seat]:
                x, y = self._top + seat % columns * across, top + seat // columns * down
                plate(theme, x, y, across - gap, down - gap, BACK, PANEL)
                self._draw_seat(self.side_of(seat), level, name, (x, y, across - gap, down - gap))
        self._seats = seats

    def _draw_seat(self, side: int, level: int, name: str, box: tuple[int, int, int, int]) -> None:
        """Its piece, then its name, and a computer's level as rising bars, as far as they fit."""
        theme = self._app.theme
        x, y, width, height = box
        size, pen = theme.font.height * 3 // 4 + 1 | 1, theme.margin // 3 + 1
        theme.piece(side, x + pen + 1, y + (height - size) // 2, size)
        left, right = x + size + 2 * pen + 2, x + width - pen - 1
        if level:
            foot = y + (height + size) // 2
            for bar in range(_LEVELS):
                tall, colour = size * (bar + 2) // 6, SIDE + side if bar < level else BOARD
                at = right - (_LEVELS - bar) * (pen + 1)
                theme.canvas.fill_rect(at, foot - tall, pen, tall, colour)
            right -= _LEVELS * (pen + 1) + 1
        for text, font in ((name, theme.font), (name, theme.small), (name[-1:], theme.font)):
            if left + theme.width(text, font) <= right:
                theme.text(
                    text, left, y + (height - font.height + 1) // 2, DIM if level else TEXT, font
                )
                return
