"""The title in one colour: one entry at a time, with its picture."""

from pegpad.loader import load
from pegpad.theme import BACK, TEXT
from pegpad.widgets.art import draw_cover
from pegpad.widgets.battery import draw_battery
from pegpad.widgets.icons import Icons
from pegpad.widgets.plates import round_off, stepper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.screens.title import Entry


def choose(app: "App", entries: "list[Entry]", index: int) -> int:
    theme = app.theme
    canvas, icons, font = theme.canvas, Icons(theme, True), theme.font
    theme.clear()
    foot = canvas.height - font.height - 2
    size = foot - 1 if canvas.height > 40 else foot - font.height - 2
    top, left = foot - 1 - size, size + 3 + theme.margin
    theme.text("Pegpad", 0 if top else left, 0)
    draw_battery(app, canvas.width, 0)
    families = [entry[2] for entry in entries if entry[2]]
    while True:
        label, note, family, _ = entries[index]
        canvas.fill_rect(size, font.height + 1, canvas.width, foot - font.height - 1, BACK)
        # A dot for each entry shows where on the reel this one is.
        pitch = 2 + 3 * theme.margin
        x, y = (27, 1) if top else (left, foot - 6)
        canvas.fill_rect(x, y, pitch * len(entries), 3, BACK)
        canvas.stamp_row(canvas.mask(b"\x80", 1, 1), x, y + 1, TEXT, len(entries), pitch)
        canvas.fill_rect(x + index * pitch, y, 1 + theme.margin, 3, TEXT)
        if family:
            draw_cover(theme, (0, top, size, size), family)
        else:
            canvas.fill_rect(0, top, size, size, BACK)
            theme.frame(0, top, size, size, TEXT)
            round_off(theme, 0, top, size, size, BACK)
            icons.draw(label, (size - icons.size) // 2, top + (size - icons.size) // 2, TEXT)
        lines = theme.wrap(note, canvas.width - left)
        y = (foot + theme.line - 6 * theme.margin - len(lines) * theme.line) // 2 + 1
        for row, line in enumerate(lines):
            theme.text(line, left, y + row * theme.line)
        stepper(theme, label)
        # Pictures are loaded while nobody waits for them.
        app.show()
        while families and not app.pending:
            load("games.%s.art" % families.pop(0))
            app.pending = app.poll()
        key = app.key()
        app.hurry()
        if key == "A":
            return index
        index = (index + (key in "DR") - (key in "UL")) % len(entries)
