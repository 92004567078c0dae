"""The Twixt view. The heap is tight, so what only some rules, panels or moments need is apart."""

from pegpad import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.views.view import Area, View


def create(theme: "Theme", game: "Any", area: "Area", viewer: int) -> "View":
    name = game.rules if game.rules in ("standard", "twopeg") else "view"
    return __import__(__name__ + "." + name, None, None, ("create",)).create(theme, game, area)


def load_part(name: str, view: "View") -> "Any":
    """What that module's `create` makes for the view. Its code is freed along with it."""
    name = __name__ + "." + name
    part = __import__(name, None, None, ("create",)).create(view)
    unload(name, [])
    return part
