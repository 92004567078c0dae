"""A game's picture, from its family's `art.py`."""

from pegpad.games import family_of
from pegpad.loader import load
from pegpad.theme import BACK, BOARD, WARNING
from pegpad.widgets.plates import plate, round_off
from pegpad_games.registry import parse_spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pegpad.games.contract import Art
    from pegpad.theme import Theme
    from pegpad.widgets.view import Area


def draw_board(
    theme: "Theme",
    area: "Area",
    spec: str,
    moves: "Sequence[int]" = (),
    ground: int = BACK,
    viewer: int = 1,
) -> None:
    """The whole board after these moves, without loading the rules."""
    name, options = parse_spec(spec)
    options["viewer"] = viewer
    x, y, width, height = area
    rim = 0 if theme.mono else 1 + width // 50
    inner = (x + rim, y + rim, width - 2 * rim, height - 2 * rim)
    _begin(theme, area, family_of(spec)).board(theme, inner, name, options, moves)
    _end(theme, area, ground)


def draw_cover(theme: "Theme", area: "Area", family: str, ground: int = BACK) -> None:
    """The picture that a family is known by."""
    _begin(theme, area, family).cover(theme, area)
    _end(theme, area, ground)


def draw_sign(theme: "Theme", area: "Area", sign: str, ground: int = BACK) -> None:
    """For a card that is no game's."""
    x, y, width, height = area
    plate(theme, x, y, width, height, WARNING, ground)
    theme.centre(sign, x + width // 2, y + (height - theme.font.height + 1) // 2, BACK)


def _begin(theme: "Theme", area: "Area", family: str) -> "Art":
    art: Art = load("games.%s.art" % family)
    theme.canvas.clip(*area)
    theme.canvas.fill_rect(area[0], area[1], area[2], area[3], theme.ground(BOARD))
    return art


def _end(theme: "Theme", area: "Area", ground: int) -> None:
    if not theme.mono:
        round_off(theme, area[0], area[1], area[2], area[3], ground)
    theme.canvas.unclip()
