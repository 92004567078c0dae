"""What the menus are built of: rounded plates, arrowheads, and buttons by their names."""

from pegpad.theme import ACCENT, BACK, BOARD_LIGHT, DIM, PANEL, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.theme import Theme


def plate(
    theme: "Theme", x: int, y: int, width: int, height: int, colour: int, ground: int = BACK
) -> None:
    theme.canvas.fill_rect(x, y, width, height, colour)
    round_off(theme, x, y, width, height, ground)


def round_off(theme: "Theme", x: int, y: int, width: int, height: int, ground: int) -> None:
    """Take the corners off what fills this rectangle."""
    canvas, size = theme.canvas, 3 if theme.margin > 4 else 1
    if -size not in theme.shapes:
        # Top left, top right, bottom left and bottom right, kept with the pieces' shapes.
        rows = b"\xe0\x80\x80\xe0\x20\x20\x80\x80\xe0\x20\x20\xe0" if size > 1 else b"\x80" * 4
        theme.shapes[-size] = [
            canvas.mask(rows[at * size : (at + 1) * size], size, size) for at in range(4)
        ]
    for at, corner in enumerate(theme.shapes[-size]):
        canvas.stamp(corner, x + (at & 1) * (width - size), y + (at >> 1) * (height - size), ground)


def arrows(theme: "Theme", left: int, right: int, y: int, colour: int) -> None:
    """Pointing out of these two columns, beside text whose top is at y."""
    size = arrow_size(theme)
    y += theme.font.height * 4 // 9
    for step in range(size):
        theme.canvas.fill_rect(left + step, y - step, 1, 2 * step + 1, colour)
        theme.canvas.fill_rect(right - 1 - step, y - step, 1, 2 * step + 1, colour)


def arrow_size(theme: "Theme") -> int:
    return theme.font.height // 3 + (theme.font.height < 9)


def button_name(app: "App", letter: str) -> str:
    """As it is printed on the handheld."""
    return getattr(app.board, "labels", {}).get(letter, letter)


def button(theme: "Theme", name: str, right: int, y: int, ground: int) -> int:
    """A button beside text whose top is at y. Returns its left edge."""
    font = theme.font
    height = font.height + (font.height < 9)
    width = max(theme.width(name) + font.height // 2, height)
    plate(theme, right - width, y - 1, width, height, BOARD_LIGHT, ground)
    theme.centre(name, right - (width + 1) // 2, y)
    return right - width


def name_bar(theme: "Theme", y: int, height: int, label: str, note: str) -> None:
    """A line that names what is chosen and says what it does. With no label, the note is larger."""
    canvas, font, x = theme.canvas, theme.font, theme.margin
    canvas.fill_rect(0, y, canvas.width, height, PANEL)
    top = y + (height - font.height + 1) // 2
    if label:
        width = theme.width(label) + 2 * x
        plate(theme, x // 2, top - 2, width, font.height + 3, ACCENT, PANEL)
        theme.text(label, x // 2 + x, top, BACK)
        x += width + x // 2
    if label or theme.width(note) > theme.room:
        font = theme.small
    if x + theme.width(note, font) < canvas.width:
        theme.text(note, x, y + (height - font.height + 1) // 2, DIM if label else TEXT, font)


def dotted_rule(theme: "Theme", y: int) -> None:
    canvas = theme.canvas
    canvas.stamp_row(canvas.mask(b"\xaa", 8, 1), 0, y, DIM, canvas.width // 8, 8)


def stepper(theme: "Theme", label: str) -> None:
    """In one colour: the one choice on show, along the foot of the screen."""
    canvas, height = theme.canvas, theme.font.height + 2
    y = canvas.height - height
    plate(theme, 0, y, canvas.width, height, ACCENT)
    theme.centre(label, canvas.width // 2, y + 1, BACK)
    arrows(theme, 1, canvas.width - 1, y + 1, BACK)
