"""A message that goes by itself, so that it does not stay over the position."""

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.widgets.stage import Stage

_BANNER_MS = const(1600)
_LOOK_EVERY_MS = const(40)


def announce(stage: "Stage", text: str) -> str:
    """Returns the key that cut it short, or ""."""
    app = stage.app
    stage.say(text)
    app.board.canvas.show()
    for _ in range(_BANNER_MS // _LOOK_EVERY_MS):
        app.board.pause(_LOOK_EVERY_MS)
        key = app.poll()
        if key:
            break
    stage.hush()
    return key
