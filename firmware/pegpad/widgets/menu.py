"""A list to choose from, under a heading, with a note on the chosen row."""

from pegpad.theme import ACCENT, BACK, DIM, PANEL, TEXT
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.app import App

    # A label, or (label, value at the right, note at the foot).
    Row = str | tuple[str, str, str]


class Menu:
    """Rows from `top` to the foot of the screen. They scroll, and the choice wraps."""

    def __init__(self, app: "App", rows: "Sequence[Row]", top: int, index: int = 0) -> None:
        self.app = app
        self.rows = rows
        self.index = index
        self._top = top
        self._first = 0
        self._painted: list[int] = []
        theme = app.theme
        self._note_font = font = theme.small if theme.mono else theme.font
        self._note_line = font.height + 1
        lines = 2 if any(row[2] for row in rows if not isinstance(row, str)) else 0
        self._foot = theme.canvas.height - (lines and lines * self._note_line + theme.margin + 1)
        self._pitch = theme.font.height + (theme.margin or 2)
        self._fit = (self._foot - top) // self._pitch

    def draw(self) -> None:
        theme = self.app.theme
        canvas, foot = theme.canvas, self._foot
        canvas.fill_rect(0, self._top, canvas.width, foot - self._top, BACK)
        canvas.fill_rect(0, foot, canvas.width, canvas.height - foot, theme.ground(PANEL))
        if theme.mono:
            canvas.stamp_row(canvas.mask(b"\x80", 1, 1), 0, foot, DIM, canvas.width // 2, 2)
        # How wide each line of rows, and then of the note, is painted. Only the wider of old and
        # new is filled, which halves what a step sends to the panel.
        self._painted = [0] * (self._fit + 2)
        self._scroll()

    def redraw_choice(self) -> None:
        self._draw_row(self.index)
        self._draw_note()

    def wait(self) -> str:
        """Follow up and down, and return any other key."""
        while True:
            key = self.app.key()
            if key not in "UD":
                return key
            old = self.index
            self.index = (old + (1 if key == "D" else -1)) % len(self.rows)
            if 0 <= self.index - self._first < self._fit:
                self._draw_row(old)
                self.redraw_choice()
            else:
                self._scroll(is_step=True)

    def choose(self) -> int:
        """Draw, and return the row chosen with A, or -1 for B."""
        self.draw()
        while True:
            key = self.wait()
            if key in "AB":
                return self.index if key == "A" else -1

    def _scroll(self, is_step: bool = False) -> None:
        theme = self.app.theme
        canvas, fit, count = theme.canvas, self._fit, len(self.rows)
        first = self._first
        if is_step and not theme.mono:
            # Redrawing every row in colour is slow, so go by pages, and the next steps are quick.
            first = self.index if self.index > first else 0
        self._first = max(min(first, self.index, count - fit), self.index - fit + 1, 0)
        if count > fit:
            span, pen = fit * self._pitch, theme.margin // 4 + 1
            y = self._top + span * self._first // count
            canvas.fill_rect(canvas.width - pen, self._top, pen, span, BACK)
            canvas.fill_rect(canvas.width - pen, y, pen, max(span * fit // count, 1), DIM)
        for index in range(self._first, min(self._first + fit, count)):
            self._draw_row(index)
        self._draw_note()

    def _draw_row(self, index: int) -> None:
        theme, row = self.app.theme, self.rows[index]
        canvas, font, pitch = theme.canvas, theme.font, self._pitch
        label, value = (row, "") if isinstance(row, str) else row[:2]
        is_chosen = index == self.index
        line = index - self._first
        y = self._top + line * pitch
        edge, left = theme.margin // 2, theme.margin or 1
        width = canvas.width - 2 * edge - 2 * (len(self.rows) > self._fit)
        painted = width if is_chosen or value else left - edge + theme.width(label)
        cleared = max(painted, self._painted[line])
        self._painted[line] = painted
        canvas.fill_rect(edge, y, cleared, pitch, ACCENT if is_chosen else BACK)
        y += (pitch - font.height + 1) // 2 + (font.height > 8)
        theme.text(label, left, y, BACK if is_chosen else TEXT)
        if value:
            theme.text(value, width - 1 - theme.width(value), y, BACK if is_chosen else DIM)

    def _draw_note(self) -> None:
        theme, row, font = self.app.theme, self.rows[self.index], self._note_font
        canvas, y = theme.canvas, self._foot + theme.margin // 2 + 2
        if y > canvas.height:
            return
        lines = theme.wrap("" if isinstance(row, str) else row[2], 0, font)
        for index, line in enumerate(lines if len(lines) > 1 else lines + [""]):
            slot = self._fit + (index > 0)
            painted = theme.width(line, font)
            cleared = max(painted, self._painted[slot])
            self._painted[slot] = painted
            canvas.fill_rect(theme.margin, y, cleared, font.height, theme.ground(PANEL))
            theme.text(line, theme.margin, y, DIM, font)
            y += self._note_line


def choose(app: "App", title: str, rows: "Sequence[Row]", index: int = 0) -> int:
    """A whole screen: the row chosen with A, or -1 for B.

    Label and value together get 16 characters; a note gets two lines of 18.
    """
    return Menu(app, rows, heading(app.theme, title), index).choose()
