"""Whose move it is: a bar above the board in colour, and a strip to its right in one colour."""

from pegpad.theme import DIM, PANEL, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme


class Status:
    """`area` is what it leaves for the board, above `reserve` rows at the foot of the screen."""

    def __init__(self, theme: "Theme", reserve: int) -> None:
        self._theme = theme
        width, height = theme.canvas.width, theme.canvas.height - reserve
        if theme.mono:
            strip = 13 if width < 100 else 20
            self._bar = (width - strip + 1, 0, strip - 1, height)
            self.area = (0, 0, width - strip, height)
        else:
            bar = theme.font.height + theme.margin * 2 // 3 - (theme.margin < 7)
            self._bar = (0, 0, width, bar)
            self.area = (0, bar, width, height - bar)
        # Up to 18 characters; 3 for a one-colour panel; and the side whose shape to show, or 0.
        self.text = self.short = ""
        self.side = 0
        self._label = ""

    def draw(self, label: str, prompt: str = "", only_label: bool = False) -> None:
        """`label`, up to 4 characters, goes in the corner. A `prompt`, to 21, is for the text."""
        theme, side = self._theme, self.side
        canvas, font = theme.canvas, theme.font
        x, y, width, height = self._bar
        wide = theme.width(label)
        room, self._label = max(wide, theme.width(self._label)), label
        if theme.mono:
            canvas.fill_rect(x - 1, y, width + 1, height, 0)
            size = font.height + 2 | 1
            if side:
                theme.piece(side, x + (width - size) // 2, 1, size)
            self._centre(self.short, size + 4)
            if wide > width + 1:
                cut = 2 + (label[-1] == "%")
                self._centre(label[:cut], height - 2 * font.height - 2)
                label = label[cut:]
            self._centre(label, height - font.height - 1)
            return
        top = (height - font.height + 1) // 2 + (height > 12)
        right = width - theme.margin - room
        left = right if only_label else 0
        canvas.fill_rect(left, 0, width - left, height, PANEL)
        theme.text(label, right + room - wide, top, DIM)
        if not only_label:
            x, size = theme.margin, font.height * 3 // 4 + 1 | 1
            if side and len(prompt) <= 18:
                theme.piece(side, x, (height - size) // 2, size)
                x += size + theme.margin
            theme.text(prompt or self.text, x, top, SIDE + side)

    def _centre(self, text: str, y: int) -> None:
        x, _, width, _ = self._bar
        theme = self._theme
        while theme.width(text) > width + 1:
            text = text[:-1]
        theme.text(text, x + (width - theme.width(text)) // 2, y, 1)
