"""The screen after a flash that was cut off. It needs only the board's drivers and one font."""

import pegpad_board

from pegpad.fonts import medium

_LINES = ("Update cut", "short: run", "pegpad flash", "again")
_PALETTE = (0x10182C,) + (0xFFFFFF,) * 15


def show() -> None:
    board = pegpad_board.open_board()
    canvas = board.canvas
    scale = max(canvas.width // (medium.advance * 13), 1)
    pitch = (medium.height + 2) * scale
    canvas.set_palette(_PALETTE)
    canvas.fill_rect(0, 0, canvas.width, canvas.height, 0)
    y = (canvas.height - pitch * len(_LINES)) // 2 + scale
    for line in _LINES:
        x = (canvas.width - scale * sum([medium.advances[ord(each) - 32] for each in line])) // 2
        canvas.text(line, x, y, 1, medium, scale)
        y += pitch
    canvas.show()
    board.power.set_brightness(60)
    while True:
        board.buttons.wait(60_000)
