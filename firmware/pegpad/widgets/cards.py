"""A list of cards, each with a picture. Only those on show are read, so any number is quick."""

from pegpad.theme import ACCENT, BACK, BOARD, DIM, HINT, PANEL, TEXT
from pegpad.widgets.plates import plate
from pegpad.widgets.text import heading
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.app import App
    from pegpad.widgets.view import Area

    # A label, a value at its right, a note, and the percent of its progress bar or else -1.
    Card = tuple[str, str, str, int]
    # Takes a card's number. It draws the picture in the area, on that ground.
    Dealer = Callable[[int, Area, int], Card]

# A page that takes longer is shown card by card.
_SHOW_AFTER_MS = const(100)


class Cards:
    def __init__(self, app: "App", title: str, count: int, deal: "Dealer") -> None:
        self._app, self._title, self._count, self._deal = app, title, count, deal
        theme = app.theme
        self._top = heading(theme, title)
        room = theme.canvas.height - self._top
        self._fit = room // (2 * theme.small.height + theme.font.height + 2 * theme.margin + 5)
        self._fit = max(self._fit, 1)
        # One more is squeezed in, where that saves a page.
        self._fit += count == self._fit + 1 and not theme.mono
        self._pitch = room // self._fit
        # The labels and values of the page, as far as it is drawn.
        self._shown: list[tuple[str, str]] = []

    def choose(self, index: int) -> int:
        """The card chosen with A, or -1 for B. Left and right turn the page."""
        app, count, fit = self._app, self._count, self._fit
        first = -fit
        app.hurry()
        while True:
            if not first <= index < first + fit:
                first, self._shown = index - index % fit, []
                page = "%d/%d" % (first // fit + 1, (count - 1) // fit + 1)
                heading(app.theme, self._title, page * (count > fit))
            elif index - first < len(self._shown):
                self._draw_label(index - first, True)
            key = self._draw_rest(first, index) or app.key()
            app.hurry()
            if key in "AB":
                return index if key == "A" else -1
            old = index
            if key in "UD":
                index = (index + (1 if key == "D" else -1)) % count
            elif key in "LR":
                index = (first + fit if key == "R" else (first or count) - 1) // fit * fit
                index *= index < count
            if first <= index < first + fit and old - first < len(self._shown):
                self._draw_label(old - first, False)

    def _draw_rest(self, first: int, index: int) -> str:
        """The cards that the page still lacks. A press cuts that short, and is returned."""
        app = self._app
        start = app.board.ticks_ms()
        while len(self._shown) < min(self._fit, self._count - first):
            self._draw_card(first, len(self._shown), index)
            key = app.poll()
            app.hurry()
            if key or app.board.elapsed_ms(start) > _SHOW_AFTER_MS:
                app.show()
            if key:
                return key
        return ""

    def _picture(self, place: int) -> "Area":
        theme = self._app.theme
        y, size = self._top + place * self._pitch, self._pitch - theme.margin // 2 - 1
        if self._fit == 1:
            # The label needs the whole width, above it.
            return 0, y + theme.line + 2, size - theme.line - 1, size - theme.line - 1
        return theme.margin // 2, y, size, size

    def _draw_card(self, first: int, place: int, index: int) -> None:
        theme = self._app.theme
        area = x, y, size, _ = self._picture(place)
        right, font, ground = theme.canvas.width - x, theme.small, theme.ground(PANEL)
        plate(theme, x, y, right - x, size, ground)
        label, value, note, percent = self._deal(first + place, area, BACK)
        self._shown.append((label, value))
        self._draw_label(place, first + place == index, is_new=True)
        left, right = x + size + theme.margin + 2, right - theme.margin
        top = y + 1 if self._fit == 1 else y + theme.line + 2 + theme.margin // 2
        for line in theme.wrap(note, right - left, font):
            if top + font.height <= y + size:
                theme.text(line, left, top, DIM, font)
            top += font.height + 1 + (font.height > 5)
        if percent >= 0:
            height = font.height // 2 + 1
            if top + height > y + size:
                left, top = (left + right) // 2, top - font.height
            theme.canvas.fill_rect(left, top + height // 2, right - left, 1, BOARD)
            theme.canvas.fill_rect(left, top, right - left, height * (not theme.mono), BACK)
            theme.canvas.fill_rect(left, top, ((right - left) * percent + 99) // 100, height, HINT)

    def _draw_label(self, place: int, is_chosen: bool, is_new: bool = False) -> None:
        theme = self._app.theme
        label, value = self._shown[place]
        x, y, size, _ = self._picture(place)
        right, ground, edge = theme.canvas.width - x, theme.ground(PANEL), theme.margin // 2
        x, y = (0, self._top) if self._fit == 1 else (x + size + edge + 1, y + edge // 2)
        right -= edge // 2
        if is_chosen:
            plate(theme, x, y, right - x, theme.line + 1, ACCENT, ground)
        elif not is_new or self._fit == 1:
            theme.canvas.fill_rect(x, y, right - x, theme.line + 1, ground)
        x, y, right = x + edge + 1, y + (theme.line + 2 - theme.font.height) // 2, right - edge - 1
        theme.text(label, x, y, BACK if is_chosen else TEXT)
        value = theme.fit(value, right - x - theme.width(label) - 3)
        theme.text(value, right - theme.width(value), y, BACK if is_chosen else ACCENT)
