"""The charge that is left, where the handheld can tell."""

from pegpad.theme import DIM, TEXT, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def draw_battery(app: "App", right: int, y: int) -> None:
    theme, percent = app.theme, app.board.power.battery()
    if percent is None:
        return
    canvas, height = theme.canvas, max(theme.font.height // 2, 5)
    width = 2 * height
    x = right - width - 1
    theme.frame(x, y, width, height, DIM)
    canvas.fill_rect(x + width, y + height // 3, 1, height - height // 3 * 2, DIM)
    filled = ((width - 4) * percent + 99) // 100
    canvas.fill_rect(x + 2, y + 2, filled, height - 4, WARNING if percent <= 15 else TEXT)
