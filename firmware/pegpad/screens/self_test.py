"""Shows colours, edges and each button, for finding wiring mistakes.

It ends by itself, and a button counts only as it goes down, so none that is dead or stuck can
trap the player here.
"""

from pegpad import route
from pegpad.theme import ACCENT, BACK, DIM, HINT, PALETTE, TEXT
from pegpad.widgets.plates import button_name
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.theme import Theme

_LEAVE_AFTER_MS = const(15_000)
_LOOK_EVERY_MS = const(100)
# Pure colours, lent the sides' places in the palette, show a swapped or inverted channel.
_FIRST_SWATCH = const(8)
_SWATCHES = (0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF)


def run(app: "App") -> route.Route:
    board, theme = app.board, app.theme
    after = _FIRST_SWATCH + len(_SWATCHES)
    board.canvas.set_palette(PALETTE[:_FIRST_SWATCH] + _SWATCHES + PALETTE[after:])
    try:
        _draw_card(theme)
        _follow_buttons(app)
    finally:
        theme.clear()
        board.canvas.set_palette(PALETTE)
    return route.BACK


def _follow_buttons(app: "App") -> None:
    board = app.board
    seen = last = down = key = ""
    shown = None
    start = board.ticks_ms()
    while board.elapsed_ms(start) < _LEAVE_AFTER_MS:
        is_new = key and key not in down
        down = board.buttons.held() + key
        if is_new:
            if key == last == "B":
                return
            seen += "" if key in seen else key
            last, start = key, board.ticks_ms()
            app.sound("move")
        if shown != (down, seen):
            shown = (down, seen)
            _draw_buttons(app, down, seen)
            board.canvas.show()
        down = board.buttons.held()
        key = board.buttons.wait(_LOOK_EVERY_MS)


def _draw_card(theme: "Theme") -> None:
    canvas = theme.canvas
    width, height = canvas.width, canvas.height
    theme.clear()
    theme.frame(0, 0, width, height, TEXT)
    theme.centre("Self-test: top", width // 2, 2 + theme.margin, TEXT)
    theme.centre("B twice: leave", width // 2, height - 2 - theme.margin - theme.font.height, DIM)
    y, tall = height // 4, height // 5
    if theme.mono:
        # Single lit pixels show a dead column or a shifted page.
        dot = canvas.mask(b"\x80", 1, 1)
        for row in range(tall):
            canvas.stamp_row(dot, 3 + row % 2, y + row, TEXT, (width - 6) // 2, 2)
        return
    wide = (width - 2 * theme.margin) // len(_SWATCHES)
    for index, name in enumerate(("Red", "Green", "Blue", "White")):
        x = theme.margin + index * wide
        canvas.fill_rect(x, y - theme.line // 2, wide - 2, tall, _FIRST_SWATCH + index)
        theme.centre(name, x + wide // 2, y + tall - theme.line // 4, TEXT)


def _draw_buttons(app: "App", down: str, seen: str) -> None:
    """Filled while down, and framed once it has worked."""
    theme, letters = app.theme, app.board.buttons.names
    canvas, names = theme.canvas, [button_name(app, letter) for letter in letters]
    spare = (canvas.width - 6 - sum([theme.width(name) for name in names])) // len(names)
    tall = theme.font.height + 4 + theme.margin // 2 * 2
    x, y = 4, canvas.height * 5 // 8 - theme.mono * 4
    for letter, name in zip(letters, names):
        wide = theme.width(name) + spare - 2
        canvas.fill_rect(x, y, wide, tall, ACCENT if letter in down else BACK)
        if letter in seen:
            theme.frame(x, y, wide, tall, HINT)
        theme.centre(
            name, x + wide // 2, y + 2 + theme.margin // 2, BACK if letter in down else TEXT
        )
        x += wide + 2
