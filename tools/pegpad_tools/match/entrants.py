"""The text that names a player, such as `5`, `mcts:1000` or `cmd:java -jar engine.jar`."""

import re
import shlex
import shutil
import sys
import textwrap
from dataclasses import dataclass
from functools import cache

from pegpad_games.game import Game
from pegpad_games.registry import new_game
from pegpad_games.search import LEVELS
from pegpad_tools import unix_port
from pegpad_tools.engine_link import EngineProcess
from pegpad_tools.errors import UserError
from pegpad_tools.games import families, tools_of
from pegpad_tools.match.child import ChildPlayer
from pegpad_tools.match.engines import EnginePlayer, LocalEngine
from pegpad_tools.match.player import Player, PlayerFailed, RandomPlayer

# By name: the family that it plays, and the baseline.
_BASELINES = {
    baseline.name: (family, baseline)
    for family in families()
    for baseline in tools_of(family).baselines
}

_HELP = {
    f"1 to {LEVELS}": "Pegpad at that level",
    "random": "any legal move",
    "child": "half the time the move that gains most, and otherwise any forward move",
    **{f"{each.name}[:{each.option}]": each.summary for _, each in _BASELINES.values()},
    "cmd:COMMAND": "a program that speaks the engine protocol",
    "cmdN:COMMAND": "the same, told to play at level N",
}
FORMS = "\n".join(
    textwrap.fill(summary, 80, initial_indent=f"  {form:19}", subsequent_indent=" " * 21)
    for form, summary in _HELP.items()
)

_LEVEL = f"[1-{LEVELS}]"
_FORM = "|".join(
    [_LEVEL, "random", "child", f"cmd{_LEVEL}?:.+"]
    + [f"{each.name}(:({each.pattern}))?" for _, each in _BASELINES.values()]
)


@dataclass(frozen=True)
class Entrant:
    """Makes a player for each game. `runtime` is where our levels run; None is the fastest."""

    text: str
    timeout_s: float = 60
    runtime: str | None = None

    @property
    def name(self) -> str:
        return f"level {self.text}" if self.text.isdigit() else self.text

    def check(self, spec: str) -> None:
        """Raise `UserError` unless this is a player, and one that can start that game."""
        if not re.fullmatch(_FORM, self.text, re.DOTALL):
            raise UserError(
                f"unknown player '{self.text}': choose 1 to {LEVELS}, random, child, "
                f"{', '.join(_BASELINES)} or cmd:COMMAND"
            )
        try:
            self.player(new_game(spec), 0).close()
        except PlayerFailed as error:
            raise UserError(str(error)) from None

    def player(self, game: Game, seed: int) -> Player:
        kind, _, argument = self.text.partition(":")
        if kind == "random":
            return RandomPlayer(game, seed)
        if kind == "child":
            return ChildPlayer(game, seed, tools_of(game.family).gains)
        if kind in _BASELINES:
            family, baseline = _BASELINES[kind]
            if game.family != family:
                raise UserError(f"{kind} plays only {', '.join(families()[family])}")
            return baseline.player(game, seed, argument)
        if kind.isdigit() and game.no_opponent:
            raise UserError(game.no_opponent.lower())
        level = int(kind.removeprefix("cmd") or 0)
        return EnginePlayer(game, self.name, lambda: self._engine(argument), level, seed)

    def _engine(self, command: str) -> EngineProcess | LocalEngine:
        if command:
            return EngineProcess.of_command(_words(command), self.timeout_s)
        return own_engine(self.runtime, self.timeout_s)


def own_engine(runtime: str | None = None, timeout_s: float = 60) -> EngineProcess | LocalEngine:
    """On that runtime, or else on the fastest."""
    if (runtime or _fastest_runtime()) == "cpython":
        return LocalEngine()
    return EngineProcess.on_micropython(timeout_s=timeout_s)


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command) or [""]
    except ValueError as error:
        raise UserError(f"cannot read the command '{command}': {error}") from None
    if not shutil.which(words[0]):
        raise UserError(f"'{words[0]}' is not a program")
    return words


@cache
def _fastest_runtime() -> str:
    try:
        unix_port.executable()
    except unix_port.NoMicroPython as error:
        print(f"Playing on CPython, which is slow: {error}", file=sys.stderr)
        return "cpython"
    return "micropython"
