"""The catalogue of games. Each family is a folder here, as contract.py describes."""

from pegpad.loader import FIRMWARE, Scope, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.games.contract import About
    from pegpad_games.game import Game

# The family, a line on it, and its games with their titles. It goes by the first one's title.
CATALOGUE: "tuple[tuple[str, str, tuple[tuple[str, str], ...]], ...]" = (
    (
        "pawns",
        "A short race of pawns",
        (("octopawn", "OctoPawn"), ("pawns8", "Pawns 8x8"), ("hexapawn", "Hexapawn")),
    ),
    ("twixt", "Link pegs across the board", (("twixt", "Twixt"),)),
    ("star", "Hop your marbles home", (("chinese-checkers", "Chinese Checkers"),)),
    ("bridgit", "Build bridges from side to side", (("bridg-it", "Bridg-it"),)),
)
# The games that have an opponent of their own for seat 2, and its name.
RIVALS = {"hexapawn": "Matchbox"}

FAMILIES = [family for family, _, _ in CATALOGUE]
TITLES = {name: title for _, _, games in CATALOGUE for name, title in games}
_FAMILY_OF = {name: family for family, _, games in CATALOGUE for name, _ in games}


def games_of(family: str) -> list[str]:
    return [name for name, _ in CATALOGUE[FAMILIES.index(family)][2]]


def family_of(spec: str) -> str:
    """As the registry's, which would have to be loaded for it."""
    return _FAMILY_OF[spec.split()[0]]


def new_game(spec: str) -> "Game":
    """As the registry's, which a linked firmware then lets go."""
    with Scope(FIRMWARE):
        from pegpad_games.registry import new_game as create

        return create(spec)


def parse_spec(spec: str) -> "tuple[str, dict[str, Any]]":
    """Likewise."""
    with Scope(FIRMWARE):
        from pegpad_games.registry import parse_spec as parse

        return parse(spec)


def title_of(spec: str) -> str:
    return TITLES[spec.split()[0]]


def short_title(spec: str) -> str:
    """For a row that has more to say: of a long title, an initial and the last word."""
    title = title_of(spec)
    return title if len(title) < 10 else "%s. %s" % (title[0], title.split()[-1])


def about(family: str) -> "About[Any]":
    module: About[Any] = load("games.%s.about" % family)
    return module
