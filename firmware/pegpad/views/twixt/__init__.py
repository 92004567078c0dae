"""The Twixt view. What only some rules or panels need is loaded only for them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.views.view import Area, View


def create(theme: "Theme", game: "Any", area: "Area", viewer: int) -> "View":
    if game.rules == "standard":
        from pegpad.views.twixt.editing import EditingView

        return EditingView(theme, game, area)
    if game.rules == "twopeg":
        from pegpad.views.twixt.two_pegs import TwoPegView

        return TwoPegView(theme, game, area)
    from pegpad.views.twixt.view import TwixtView

    return TwixtView(theme, game, area)
