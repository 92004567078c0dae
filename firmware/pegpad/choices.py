"""What was chosen on a family's set-up screen. It is remembered as `spec|seats|toss`."""

from pegpad.games import RIVALS, games_of
from pegpad_games.kernel import const
from pegpad_games.registry import GAMES, format_spec, parse_spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.saves import Saves

USUAL_LEVEL = const(2)


def next_of(values: "Sequence[Any]", value: "Any", step: int) -> "Any":
    return values[(list(values).index(value) + step) % len(values)]


def values_of(name: str, option: str) -> "Sequence[Any]":
    return next(values for key, _, values in GAMES[name][1] if key == option)


def step_option(name: str, options: "dict[str, Any]", option: str, step: int) -> None:
    options[option] = next_of(values_of(name, option), options[option], step)


class Choices:
    def __init__(self, saves: "Saves", family: str) -> None:
        self.family = family
        self.name, self.options = parse_spec(games_of(family)[0])
        # For all six seats, so that a seat keeps its level while the game has fewer.
        self.levels = [0] + [USUAL_LEVEL] * 5
        self.tosses = False
        # Whether seat 2 is for the game's own opponent, where there is one. It is a setting apart,
        # since an older release would drop a whole set-up that it could not read.
        self.wants_rival = bool(saves.get("rival-" + family))
        try:
            spec, seats, toss = saves.get("setup-" + family).split("|")
            name, options = parse_spec(spec)
            levels = ["012345".index(seat) for seat in seats]
        except ValueError:
            return
        if GAMES[name][0] == family and len(levels) == len(self.levels):
            self.name, self.options, self.levels, self.tosses = name, options, levels, toss == "1"

    def spec(self) -> str:
        return format_spec(self.name, self.options)

    def players(self) -> bytes:
        return bytes(self.levels[: self.options.get("players", 2)])

    def rival(self) -> str:
        """As `Session.rival`."""
        return RIVALS.get(self.name, "") if self.wants_rival else ""

    def adopt(self, spec: str, players: bytes) -> None:
        """Take that game and those seats, at least one of them a person's."""
        self.name, self.options = parse_spec(spec)
        if self.tosses and 0 in self.levels[: len(players)]:
            # The toss turned the seats round.
            turn = list(players).index(0) - self.levels.index(0)
            players = players[turn:] + players[:turn]
        self.levels[: len(players)] = list(players)
        self.wants_rival = False

    def remember(self, saves: "Saves") -> None:
        saves.put("rival-" + self.family, "1" * self.wants_rival)
        seats = "".join(str(level) for level in self.levels)
        saves.put("setup-" + self.family, "%s|%s|%d" % (self.spec(), seats, self.tosses))
