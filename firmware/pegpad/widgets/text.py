"""Headings, and text that is longer than a line."""

from pegpad.theme import ACCENT, DIM, PANEL, SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.theme import Theme


def heading(theme: "Theme", title: str, corner: str = "") -> int:
    """Clear the screen and head it. Returns the first free row."""
    canvas, font = theme.canvas, theme.font
    theme.clear()
    if theme.width(title + " " + corner) > theme.room:
        corner = ""
    right = canvas.width - theme.margin - theme.width(corner)
    if theme.mono:
        # A rule beside the title costs none of the few rows.
        y, height, left = 0, font.height + 1, theme.margin + theme.width(title) + 2
        length = right - left - 2 * bool(corner)
        # A short one would read as a minus.
        canvas.fill_rect(left, font.height // 2, length * (length > 2 * font.height), 1, ACCENT)
    else:
        y, height = theme.margin - 1, font.height + 2 * theme.margin
        canvas.fill_rect(0, 0, canvas.width, height, PANEL)
        pen, span = theme.margin // 4 + 1, canvas.width // 6 + 1
        for side in range(6):
            canvas.fill_rect(side * span, height - pen, span, pen, SIDE + int("415326"[side]))
    theme.text(title, theme.margin, y)
    theme.text(corner, right, y, DIM)
    return height + theme.margin // 2


def box_height(theme: "Theme", lines: int) -> int:
    return lines * theme.line + 2 + theme.margin


def box(theme: "Theme", lines: "Sequence[str]", y: int, height: int, edge: int = ACCENT) -> None:
    """Centred lines on a band across the screen, ruled off on the side that faces the middle."""
    canvas = theme.canvas
    canvas.fill_rect(0, y, canvas.width, height, theme.ground(PANEL))
    is_upper = 2 * y + height < canvas.height
    canvas.fill_rect(0, y + height - 1 if is_upper else y, canvas.width, 1, edge)
    y += (height - len(lines) * theme.line + theme.line - theme.font.height) // 2
    y += 0 if is_upper else 1
    for line in lines:
        theme.centre(line, canvas.width // 2, y)
        y += theme.line
