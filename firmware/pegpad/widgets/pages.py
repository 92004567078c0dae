"""Text to read, a screenful at a time."""

from pegpad.widgets.text import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def read(app: "App", title: str, text: str) -> bool:
    """Show text of any length. True if it was left with A on the last page, False for B."""
    theme = app.theme
    lines = theme.wrap(text)
    top = heading(theme, title) + theme.margin // 2 + 1
    fit = (theme.canvas.height - top - theme.font.height) // theme.line + 1
    pages = []
    while lines:
        # A paragraph that would only begin at the foot goes whole to the next page.
        gaps = [at for at in range(fit // 2 + 1, min(fit + 1, len(lines))) if not lines[at]]
        end = gaps[-1] if gaps and len(lines) > fit else fit
        pages.append(lines[:end])
        lines = lines[end:]
        while lines and not lines[0]:
            lines.pop(0)
    page = 0
    while True:
        heading(theme, title, "%d/%d" % (page + 1, len(pages)) if len(pages) > 1 else "")
        for row, line in enumerate(pages[page]):
            theme.text(line, theme.margin, top + row * theme.line)
        key = app.key()
        if key == "B" or (key == "A" and page == len(pages) - 1):
            return key == "A"
        page = max(page - 1, 0) if key in "UL" else min(page + 1, len(pages) - 1)
