"""The games, their options, and the text that names one: `twixt size=8 swap=on`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad_games.game import Game

    Option = tuple[str, Any, Sequence[Any]]

_TWIXT_OPTIONS = (
    ("size", 12, range(6, 49)),
    ("rules", "simple", ("simple", "pp", "standard", "twopeg")),
    ("swap", "off", ("off", "on")),
    ("players", 2, (2, 4)),
    ("rows", None, range(6, 49)),
)
_STAR_OPTIONS = (
    ("players", 2, (2, 3, 4, 6)),
    ("marbles", 10, (10, 6)),
    ("block", "fill", ("fill", "swap")),
    ("finish", "first", ("first", "all")),
)
# Options that came later than their game. At their default they are left out of its name.
_UNSAID = (("twixt", "players", 2), ("chinese-checkers", "finish", "first"))

# Name: (family, options as (name, default, choices)). A family is a package beside this file,
# whose `rules.create(spec, **options)` makes the game. An option whose default is None is among a
# game's options only where it makes a difference.
GAMES: "dict[str, tuple[str, Sequence[Option]]]" = {
    "octopawn": ("pawns", ()),
    "hexapawn": ("pawns", ()),
    "pawns8": ("pawns", ()),
    "twixt": ("twixt", _TWIXT_OPTIONS),
    "chinese-checkers": ("star", _STAR_OPTIONS),
    "bridg-it": ("bridgit", (("size", 5, range(3, 8)),)),
}


def parse_spec(spec: str) -> "tuple[str, dict[str, Any]]":
    """The game's name and all of its options, or `ValueError` saying what is wrong."""
    words = spec.lower().split() or [""]
    name = words[0]
    if name not in GAMES:
        raise ValueError("unknown game '%.24s': choose %s" % (name, _listed(sorted(GAMES))))
    known = GAMES[name][1]
    options: dict[str, Any] = {}
    for word in words[1:]:
        key, value = _parse_option(name, word)
        if key in options:
            raise ValueError("option %s is given twice" % key)
        options[key] = value
    for key, default, _ in known:
        if default is not None:
            options.setdefault(key, default)
    if "rows" in options:
        if options["rows"] == options["size"]:
            del options["rows"]
        elif options["swap"] == "on":
            raise ValueError("a handicap board has no swap: leave out rows or swap=on")
    return name, options


def format_spec(name: str, options: "dict[str, Any]") -> str:
    """The one spelling of a game with these options."""
    words = [name]
    for key, default, _ in GAMES[name][1]:
        value = options.get(key, default)
        if key == "rows" and value in (None, options.get("size", 12)):
            continue
        if (name, key, value) not in _UNSAID:
            words.append("%s=%s" % (key, value))
    return " ".join(words)


def family_of(spec: str) -> str:
    """The package that holds the game's rules."""
    return GAMES[parse_spec(spec)[0]][0]


def new_game(spec: str) -> "Game":
    """A game at its start. Only that game's rules are loaded."""
    name, options = parse_spec(spec)
    family = GAMES[name][0]
    rules = __import__("pegpad_games.%s.rules" % family, None, None, ("create",))
    game: Game = rules.create(format_spec(name, options), **options)
    game.family = family
    return game


def _parse_option(name: str, word: str) -> "tuple[str, Any]":
    known = GAMES[name][1]
    for key, _, choices in known:
        if word.startswith(key + "="):
            text = word[len(key) + 1 :]
            # Writing out each of many sizes would be slow on a handheld, so try the number first.
            is_number = 0 < len(text) < 9 and not text.strip("0123456789")
            is_listed = is_number and int(text) in list(choices)
            for choice in [int(text)] if is_listed else choices:
                if str(choice) == text:
                    return key, choice
            raise ValueError("%s must be %s, not '%.24s'" % (key, _listed(choices), text))
    if not known:
        raise ValueError("%s takes no options" % name)
    forms = [option[0] + "=..." for option in known]
    raise ValueError("unknown option '%.24s': %s takes %s" % (word, name, _listed(forms)))


def _listed(choices: "Sequence[Any]") -> str:
    if isinstance(choices, range):
        return "%d to %d" % (choices[0], choices[-1])
    return "%s or %s" % (", ".join(str(choice) for choice in choices[:-1]), choices[-1])
