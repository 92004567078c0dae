"""Text to read, a screenful at a time."""

from pegpad.theme import DIM, PANEL
from pegpad.widgets.plates import button, plate
from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad.app import App
    from pegpad.theme import Theme

    # It takes the theme, the line, and the top and height of its place.
    Illustrator = Callable[[Theme, str, int, int], None]


def read(app: "App", title: str, text: str, draw: "Illustrator | None" = None) -> bool:
    """Show text of any length. True if it was left with A on the last page, False for B.

    With `draw`, a paragraph may begin with a line that starts with @, and is a picture.
    """
    theme = app.theme
    top = heading(theme, title) + theme.margin // 2 + 1
    foot = theme.canvas.height - (0 if theme.mono else theme.line + theme.margin // 2)
    fit = (foot - top - theme.font.height) // theme.line + 1
    # The lines that a picture takes. In one colour it has a page of its own, after its words.
    tall = fit if theme.mono else fit - 4
    pages: list[list[str]] = [[]]
    for paragraph in text.split("\n\n"):
        picture, _, rest = paragraph.partition("\n")
        drawn = [picture] + [""] * (tall - 1) if draw and picture[:1] == "@" else []
        lines = drawn * (not theme.mono) + theme.wrap(rest if drawn else paragraph)
        # A paragraph goes whole to the next page, if it does not fit on this one.
        if pages[-1] and len(pages[-1]) + len(lines) < fit:
            pages[-1] += [""] + lines
        else:
            pages = [page for page in pages if page]
            pages += [lines[at : at + fit] for at in range(0, len(lines), fit)]
        if drawn and theme.mono:
            pages.append(drawn)
    page = 0
    while True:
        heading(theme, title, "%d/%d" % (page + 1, len(pages)) if len(pages) > 1 else "")
        if len(pages) == 1 and len(pages[0]) < fit - 1 and not theme.mono:
            _draw_notice(theme, pages[0], top, foot)
        else:
            for row, line in enumerate(pages[page]):
                y = top + row * theme.line
                if draw and line[:1] == "@":
                    draw(theme, line, y, tall * theme.line - theme.margin // 2 - 1)
                else:
                    theme.text(line, theme.margin, y)
        if not theme.mono:
            _draw_keys(theme, foot, page == len(pages) - 1)
        key = app.key()
        if key == "B" or (key == "A" and page == len(pages) - 1):
            return key == "A"
        page = max(page - 1, 0) if key in "UL" else min(page + 1, len(pages) - 1)


def _draw_notice(theme: "Theme", lines: list[str], top: int, foot: int) -> None:
    width, edge = theme.canvas.width, theme.margin // 2
    height = (len(lines) + 2) * theme.line
    y = (top + foot - height) // 2
    plate(theme, edge, y, width - 2 * edge, height, PANEL)
    for line in lines:
        y += theme.line
        theme.centre(line, width // 2, y + 1)


def _draw_keys(theme: "Theme", y: int, is_last: bool) -> None:
    canvas = theme.canvas
    canvas.fill_rect(0, y, canvas.width, canvas.height - y, PANEL)
    right, y = canvas.width - theme.margin, y + theme.margin // 2 + 1
    for name, action in (("A", "OK"),) if is_last else (("A", "More"), ("B", "Close")):
        right -= theme.width(action)
        theme.text(action, right, y, DIM)
        right = button(theme, name, right - theme.margin // 2 - 1, y, PANEL) - 2 * theme.margin
