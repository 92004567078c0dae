"""A list to choose from, under a heading, with a note on the chosen row."""

from pegpad.loader import has_room
from pegpad.theme import ACCENT, BACK, BOARD_LIGHT, DIM, PANEL, SIDE, TEXT
from pegpad.widgets.plates import arrow_size, arrows, button, button_name, dotted_rule, round_off
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.app import App

    # A label, or (label, value at the right, note at the foot). A fourth part is the side whose
    # piece it shows, or the label whose icon it borrows. A value that left and right change is
    # written `<so>`, and gets arrowheads. The value X or Y is drawn as that button.
    Row = str | tuple[str, str, str] | tuple[str, str, str, int | str]


class Menu:
    """Rows from `top` to the foot of the screen. They scroll, and the choice wraps."""

    def __init__(self, app: "App", rows: "Sequence[Row]", top: int, index: int = 0) -> None:
        self.app = app
        self.rows = rows
        self.index = index
        self._top = top
        # The row at the top.
        self.first = 0
        self._painted: list[int] = []
        theme = app.theme
        canvas = theme.canvas
        self._note_font = font = theme.small if theme.mono else theme.font
        has_notes = any(row[2] for row in rows if not isinstance(row, str))
        # Where the rows end, and the note's left, top, width and height.
        self.width = canvas.width
        self.foot = canvas.height - has_notes * (2 * font.height + theme.margin + 3)
        self.note_area = (theme.margin, self.foot + 2, theme.room, canvas.height - self.foot - 2)
        self._pitch = theme.font.height + (theme.margin or 2)
        self._icons = None
        if not theme.mono and (not app.is_cramped or has_room()):
            from pegpad.widgets.icons import Icons

            self._icons = Icons(theme, theme.margin > 4)

    def draw(self) -> None:
        theme = self.app.theme
        canvas, foot = theme.canvas, self.foot
        self._fit = (foot - self._top) // self._pitch
        canvas.fill_rect(0, self._top, self.width, foot - self._top, BACK)
        canvas.fill_rect(0, foot, canvas.width, canvas.height - foot, theme.ground(PANEL))
        if theme.mono:
            dotted_rule(theme, foot)
        # How wide each line of rows, and then the note, is painted. Only the wider of old and
        # new is filled, which halves what a step sends to the panel.
        # A note that is not at the foot still has an earlier menu's words under it.
        self._painted = [0] * self._fit + [self.note_area[2] * (self.note_area[1] < foot)]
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
            self.app.hurry()
            old = self.index
            self.index = (old + (1 if key == "D" else -1)) % len(self.rows)
            if 0 <= self.index - self.first < self._fit:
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
        first = self.first
        if is_step and not theme.mono:
            # Redrawing every row in colour is slow, so go by pages, and the next steps are quick.
            first = self.index if self.index > first else 0
        self.first = max(min(first, self.index, count - fit), self.index - fit + 1, 0)
        if count > fit:
            span, pen = fit * self._pitch, theme.margin // 4 + 1
            x, y = self.width - pen, self._top + span * self.first // count
            canvas.fill_rect(x, self._top, pen, span, theme.ground(PANEL))
            canvas.fill_rect(x, y, pen, max(span * fit // count, 1), DIM)
        for index in range(self.first, min(self.first + fit, count)):
            self._draw_row(index)
        self._draw_note()

    def _draw_row(self, index: int) -> None:
        theme, row, icons = self.app.theme, self.rows[index], self._icons
        font, pitch = theme.font, self._pitch
        label, value = (row, "") if isinstance(row, str) else row[:2]
        icon = label if isinstance(row, str) or len(row) < 4 else row[3]
        is_chosen = index == self.index
        ground, ink = (ACCENT, BACK) if is_chosen else (BACK, TEXT)
        line = index - self.first
        y = self._top + line * pitch
        edge, x = theme.margin // 2, theme.margin or 1
        size = icons.size if icons else 0 if isinstance(icon, str) else font.height - 1 | 1
        left = x + size + (size and edge + 2)
        width = self.width - 2 * edge - 2 * (len(self.rows) > self._fit)
        painted = width if is_chosen or value else left - edge + theme.width(label)
        theme.canvas.fill_rect(edge, y, max(painted, self._painted[line]), pitch, ground)
        self._painted[line] = painted
        # In one colour a corner would run into the first letter.
        if is_chosen and not theme.mono:
            round_off(theme, edge, y, width, pitch, BACK)
        if isinstance(icon, int):
            side = size - 2 * (size > 9) - 1 | 1
            colour = BACK if is_chosen else SIDE + icon
            theme.canvas.stamp(
                theme.shape(icon, side), x + (size - side) // 2, y + (pitch - side) // 2, colour
            )
        elif icons:
            icons.draw(icon, x, y + (pitch - size) // 2, BACK if is_chosen else -1)
        y += (pitch - font.height + 1) // 2
        theme.text(label, left, y, ink)
        if value:
            self._draw_value(value, left + theme.width(label), width - 1, y, is_chosen)

    def _draw_value(self, value: str, left: int, right: int, y: int, is_chosen: bool) -> None:
        theme = self.app.theme
        if value in ("X", "Y") and not theme.mono:
            button(theme, button_name(self.app, value), right, y, ACCENT if is_chosen else BACK)
            return
        text = button_name(self.app, value.strip("<>"))
        wide, inset = theme.width(text), arrow_size(theme) + theme.margin // 2 + 1
        if value[0] == "<" and right - wide - 2 * inset > left:
            colour = BACK if is_chosen else theme.ground(BOARD_LIGHT)
            arrows(theme, right - wide - 2 * inset, right, y, colour)
            right -= inset
        theme.text(text, right - wide, y, BACK if is_chosen else DIM)

    def _draw_note(self) -> None:
        theme, row, font = self.app.theme, self.rows[self.index], self._note_font
        x, y, room, height = self.note_area
        if height < font.height:
            return
        lines = theme.wrap("" if isinstance(row, str) else row[2], room, font)
        painted = max([theme.width(line, font) for line in lines])
        theme.canvas.fill_rect(x, y, max(painted, self._painted[-1]), height, theme.ground(PANEL))
        self._painted[-1] = painted
        y += (height + 1 - len(lines) * (font.height + 1)) // 2
        for line in lines:
            theme.text(line, x, y, DIM, font)
            y += font.height + 1


def choose(app: "App", title: str, rows: "Sequence[Row]", index: int = 0) -> int:
    """A whole screen: the row chosen with A, or -1 for B.

    Label and value together get about 16 characters; a note gets two lines of 18.
    """
    return Menu(app, rows, heading(app.theme, title), index).choose()
