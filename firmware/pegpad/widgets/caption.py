"""Three lines of small print under a board in colour, ruled off by a bar of the chances."""

from pegpad.theme import BOARD_LIGHT, PANEL, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme


class Caption:
    """`height` is what the board must leave it, which in one colour is nothing."""

    def __init__(self, theme: "Theme") -> None:
        self._theme = theme
        self.font = font = theme.small
        self._bar = font.height * 2 // 5
        self.height = 0 if theme.mono else 3 * (font.height + 1) + self._bar
        self.room = theme.canvas.width - 3
        self._top = theme.canvas.height - self.height

    def clear(self, side: int, chance: int, sides: int) -> None:
        """Of two sides, the first has the left of the bar."""
        canvas = self._theme.canvas
        if sides == 2 and side == 2:
            side, chance = 1, 100 - chance
        canvas.fill_rect(0, self._top, canvas.width, self.height, PANEL)
        if side:
            rest = SIDE + 2 if sides == 2 else BOARD_LIGHT
            canvas.fill_rect(0, self._top, canvas.width, self._bar, rest)
            canvas.fill_rect(0, self._top, canvas.width * chance // 100, self._bar, SIDE + side)

    def write(self, line: int, text: str, colour: int, half: int = 0, ground: int = PANEL) -> None:
        """From the left, or with `half` from the middle."""
        canvas, font = self._theme.canvas, self.font
        x, y = half * canvas.width // 2, self._top + self._bar + line * (font.height + 1)
        canvas.fill_rect(x, y, self._theme.width(text, font) + 4, font.height + 1, ground)
        self._theme.text(text, x + 2, y + 1, colour, font)
