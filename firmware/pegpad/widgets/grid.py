"""Numbered tiles that show what has been done, over a line on the chosen one."""

from pegpad.theme import ACCENT, BACK, BOARD_LIGHT, DIM, PANEL, SIDE, TEXT
from pegpad.widgets.plates import name_bar, plate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from pegpad.app import App

# Of a tile that is to do, half done and done.
_COLOURS = (PANEL, BOARD_LIGHT, SIDE + 3)


class Grid:
    """`states` has 0, 1 or 2 for each tile. `describe` gives a tile's label and note."""

    def __init__(
        self,
        app: "App",
        top: int,
        states: "Sequence[int]",
        describe: "Callable[[int], tuple[str, str]]",
    ) -> None:
        self._app, self._states, self._describe = app, states, describe
        theme = app.theme
        width, count = theme.canvas.width, len(states)
        self._bar = theme.font.height + 2 if theme.mono else theme.line + theme.margin // 2 + 1
        self._foot = theme.canvas.height - self._bar - theme.mono * (theme.small.height + 1)
        self._columns = columns = 7 if count % 7 == 0 else 6 if count <= 36 else 8
        if theme.mono:
            self._columns = columns = 8 if count <= 24 else 10 if count <= 30 else 14
        height, rows = self._foot - top - theme.margin // 2, (count + columns - 1) // columns
        self._across = (width - theme.margin - 1) // columns
        self._down = min((height - 1) // rows, self._across)
        self._left = (width - columns * self._across + 1) // 2
        self._top = top + (height - rows * self._down + 1) // 2

    def choose(self, index: int) -> int:
        """The tile chosen with A, or -1 for B."""
        app, count, columns = self._app, len(self._states), self._columns
        app.hurry()
        self._draw_tiles()
        while True:
            self._draw_cursor(index, ACCENT)
            self._explain(index)
            key = app.key()
            app.hurry()
            if key in "AB":
                return index if key == "A" else -1
            self._draw_cursor(index, BACK)
            if key in "LR":
                index = (index + (1 if key == "R" else -1)) % count
            elif key == "D":
                index = index + columns if index + columns < count else index % columns
            elif key == "U":
                index += -columns if index >= columns else (count - 1 - index) // columns * columns

    def _corner(self, index: int) -> tuple[int, int]:
        row, column = divmod(index, self._columns)
        return self._left + column * self._across, self._top + row * self._down

    def _draw_tiles(self) -> None:
        theme = self._app.theme
        canvas, gap = theme.canvas, theme.margin // 4 + 1
        width, height = self._across - gap, self._down - gap
        font = theme.font if height > theme.font.height + 1 else theme.small
        for index, state in enumerate(self._states):
            x, y = self._corner(index)
            if not theme.mono:
                canvas.fill_rect(x, y, width, height, _COLOURS[state])
                top = y + (height - font.height + 1) // 2
                theme.centre(str(index + 1), x + width // 2, top, TEXT if state else DIM, font)
            elif state:
                # The cursor needs a dark gap all round.
                tall = height - 2
                canvas.fill_rect(
                    x + 1, y + 1 + tall // 2 * (2 - state), width - 2, (tall * state + 1) // 2, TEXT
                )
            else:
                canvas.fill_rect(x + (width - 1) // 2, y + (height - 1) // 2, 1, 1, TEXT)

    def _draw_cursor(self, index: int, colour: int) -> None:
        theme, (x, y) = self._app.theme, self._corner(index)
        pen = theme.margin // 4 + 1
        theme.frame(x - pen, y - pen, self._across + pen, self._down + pen, colour, pen)

    def _explain(self, index: int) -> None:
        theme, (label, note) = self._app.theme, self._describe(index)
        if not theme.mono:
            name_bar(theme, self._foot, self._bar, label, note)
            return
        canvas = theme.canvas
        canvas.fill_rect(0, self._foot, canvas.width, canvas.height, BACK)
        plate(theme, 0, self._foot, canvas.width, self._bar, ACCENT)
        theme.centre(label, canvas.width // 2, self._foot + 1, BACK)
        note = note if theme.width(note, theme.small) <= canvas.width else note.split(", ")[-1]
        theme.centre(note, canvas.width // 2, self._foot + self._bar + 1, TEXT, theme.small)
