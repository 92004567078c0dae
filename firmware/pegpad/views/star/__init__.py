"""The Chinese Checkers view: geometry.py places the holes, picture.py paints, view.py plays."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.theme import Theme
    from pegpad.views.view import Area, View
    from pegpad_games.star.rules import Star


def create(theme: "Theme", game: "Star", area: "Area", viewer: int) -> "View":
    from pegpad.views.star.view import StarView

    return StarView(theme, game, area, viewer)
