"""Confetti for a win. It falls down both edges of the board's area, where there is no board."""

from pegpad.theme import BACK, SIDE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.widgets.view import Area

_FRAMES = const(32)
_FRAME_MS = const(40)
_PIECES = const(10)


def throw(app: "App", area: "Area") -> None:
    """A press skips it. A direction also counts, but a stray A must not leave the screen."""
    canvas, size = app.theme.canvas, app.theme.margin // 2 + 1
    left, top, width, height = area
    # No board is wider than it is high.
    strip = (width - height) // 2 - size
    if strip < 3 * size:
        return
    for frame in range(_FRAMES + 1):
        start = app.board.ticks_ms()
        key = app.poll()
        app.pending = "" if key in "AB" else key
        is_over = frame == _FRAMES or bool(key)
        for hand, x in enumerate((left, left + width - strip)):
            canvas.clip(x, top, strip, height)
            canvas.fill_rect(x, top, strip, height, BACK)
            for piece in range(hand * _PIECES, (hand + 1) * _PIECES) if not is_over else ():
                fall = (
                    frame * (4 + piece % 3) * height // (2 * _FRAMES)
                    - piece * 37 % 50 * height // 50
                )
                is_flat = (frame // 3 + piece) & 1
                at = x + piece * 7 % _PIECES * (strip - size) // _PIECES + is_flat
                canvas.fill_rect(at, top + fall, size, size >> is_flat, SIDE + 1 + piece % 6)
        canvas.unclip()
        if is_over:
            return
        app.show()
        app.board.pause(max(0, _FRAME_MS - app.board.elapsed_ms(start)))
