"""The title in colour: the games' pictures in two rows, and a rail of icons beside them.

Down goes through every entry, one column after another. Left and right cross the columns.
"""

from pegpad.fonts import wordmark
from pegpad.theme import ACCENT, BACK, BOARD, BOARD_LIGHT, PANEL, SIDE, TEXT
from pegpad.widgets.art import draw_cover
from pegpad.widgets.battery import draw_battery
from pegpad.widgets.icons import Icons
from pegpad.widgets.miniature import Miniature
from pegpad.widgets.plates import name_bar, plate, round_off

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.app import App
    from pegpad.screens.title import Entry
    from pegpad.widgets.view import Area


def choose(app: "App", entries: "list[Entry]", index: int) -> int:
    shelves = _Shelves(app, entries)
    for other in range(len(entries)):
        shelves.draw(other, other == index, is_whole=True)
    while True:
        shelves.explain(index)
        key = app.key()
        app.hurry()
        if key == "A":
            return index
        if key in "UDLR":
            shelves.draw(index, False)
            index = shelves.beside(index, key)
            shelves.draw(index, True)


class _Shelves:
    def __init__(self, app: "App", entries: "list[Entry]") -> None:
        self._theme = theme = app.theme
        self._entries, self._is_roomy = entries, app.is_roomy
        width, height = theme.canvas.width, theme.canvas.height
        self._icons = Icons(theme, theme.margin > 4)
        games = [index for index, entry in enumerate(entries) if entry[2]]
        # The entries before the games stand beside the wordmark, and those after on the rail.
        self._first, self._after = games[0], games[-1] + 1
        gap, bar = theme.margin // 2 + 1, theme.line + 1 + theme.margin // 4
        top, self._foot = 2 * bar + 3 * gap, height - bar - gap
        rail, columns = self._icons.size + 2 * gap + 2, (len(games) + 1) // 2
        across, down = (width - rail - 2 * gap) // columns, (self._foot - top - gap) // 2
        longest = max([theme.width(entries[index][0]) for index in games])
        self._font = theme.font if longest < across - gap - 2 else theme.small
        theme.clear()
        theme.canvas.fill_rect(0, 0, width, top, PANEL)
        left = self._draw_wordmark(top)
        self._boxes: list[Area] = []
        for row in range(self._first):
            y = gap + row * (bar + gap) + (2 - self._first) * (bar + gap) // 2
            x = max(left + 2 * gap, width // 2 - gap)
            self._boxes.append((x, y, width - x - gap, bar))
        for game in range(len(games)):
            x, y = gap + game // 2 * across, top + gap + game % 2 * down
            self._boxes.append((x, y, across - gap, down - gap))
        count = len(entries) - self._after
        for row in range(count):
            y = top + gap + row * (2 * down) // count
            self._boxes.append((width - gap - rail, y, rail, 2 * down // count - gap))
        if not self._first:
            area = (left + gap, 0, width - left - gap, top)
            self._picture("", lambda: self._draw_chains(area))
        draw_battery(app, left if self._first else width - gap, 2)

    def beside(self, index: int, key: str) -> int:
        if key in "UD":
            return (index + (1 if key == "D" else -1)) % len(self._entries)
        x, y, _, height = self._boxes[index]
        way, width = 1 if key == "R" else -1, self._theme.canvas.width
        distances = [
            (((box[0] - x) * way - 1) % width, abs(2 * (box[1] - y) + box[3] - height), other)
            for other, box in enumerate(self._boxes)
            if other >= self._first
        ]
        return min(distances)[2]

    def explain(self, index: int) -> None:
        label, note, _, _ = self._entries[index]
        height = self._theme.canvas.height - self._foot
        name_bar(self._theme, self._foot, height, label * (index >= self._after), note)

    def draw(self, index: int, is_chosen: bool, is_whole: bool = False) -> None:
        theme, icons = self._theme, self._icons
        label, _, family, _ = self._entries[index]
        x, y, width, height = self._boxes[index]
        ink = BACK if is_chosen else TEXT
        if not family:
            is_named = index < self._first
            colour = ACCENT if is_chosen else BOARD if is_named else PANEL
            plate(theme, x, y, width, height, colour, PANEL if is_named else BACK)
            x += theme.margin if is_named else (width - icons.size) // 2
            icons.draw(label, x, y + (height - icons.size) // 2, BACK if is_chosen else -1)
            if is_named:
                top = y + (height - theme.font.height + 1) // 2
                theme.text(label, x + icons.size + theme.margin, top, ink)
            return
        font = self._font
        colour, pen = ACCENT if is_chosen else PANEL, theme.margin // 4 + 1
        strip = font.height + pen + 2 + (font.height == 8) * pen
        if is_whole:
            theme.canvas.fill_rect(x, y, width, height, colour)
            area = (x + pen, y + pen, width - 2 * pen, height - strip - pen)
            self._picture(family, lambda: draw_cover(theme, area, family, BOARD))
        else:
            theme.frame(x, y, width, height - strip + pen, colour, pen)
            theme.canvas.fill_rect(x, y + height - strip, width, strip, colour)
        top = y + height - (strip + font.height - 1) // 2 - (font.height == 5)
        theme.centre(theme.fit(label, width - 2, font), x + width // 2, top, ink, font)
        round_off(theme, x, y, width, height, BACK)

    def _picture(self, name: str, draw: "Callable[[], None]") -> None:
        """Where there is room its strokes are kept, since the title is come back to so often."""
        if not self._is_roomy:
            draw()
        else:
            from pegpad.widgets.tracing import trace

            trace(self._theme, name, draw)

    def _draw_wordmark(self, height: int) -> int:
        """Returns its right edge."""
        theme = self._theme
        lettering = wordmark.LARGE if theme.margin > 4 else wordmark.SMALL
        wide, tall = lettering[0], lettering[1]
        mask = theme.canvas.mask(lettering[2:], wide, tall)
        x, y = theme.margin + 1, (height - tall) // 2 + 1
        theme.canvas.stamp(mask, x, y + theme.margin // 3, SIDE + 1)
        theme.canvas.stamp(mask, x, y, TEXT)
        return x + wide

    def _draw_chains(self, area: "Area") -> None:
        picture = Miniature(self._theme, area, area[2] * 4 // area[3], 4)
        dot = self._theme.canvas.mask(b"\xc0\xc0", picture.pen, picture.pen)
        x, y = picture.at(0, 0)
        rows = [(1 << picture.columns) - 1] * 4
        self._theme.canvas.stamp_grid(dot, x, y, BOARD_LIGHT, rows, picture.pitch)
        for side, chain in ((1, ((0, 3), (1, 1), (3, 0), (5, 1))), (2, ((3, 2), (5, 3), (7, 2)))):
            for start, end in zip(chain, chain[1:]):
                picture.link(SIDE + side, picture.at(*start), picture.at(*end))
            for column, row in chain:
                picture.piece(side, column, row)
