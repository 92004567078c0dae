"""Confetti for a win. It falls only where there is nothing else, and leaves that so."""

from pegpad.theme import BACK, SIDE
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.widgets.view import Area

_FRAMES = const(32)
_FRAME_MS = const(40)
_PIECES = const(10)


def throw(app: "App", areas: "list[Area]") -> None:
    """A press skips it. A direction also counts, but a stray A must not leave the screen."""
    canvas, size = app.theme.canvas, app.theme.margin // 2 + 1
    for frame in range(_FRAMES + 1) if areas else ():
        start = app.board.ticks_ms()
        key = app.poll()
        app.pending = "" if key in "AB" else key
        is_over = frame == _FRAMES or bool(key)
        for hand, (x, top, strip, height) in enumerate(areas):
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
