"""The text that names a player, such as `5`, `mcts:1000` or `cmd:java -jar engine.jar`."""

import re
import shlex
import shutil
import sys
from dataclasses import dataclass
from functools import cache

from pegpad_games.game import Game
from pegpad_games.pawns.rules import Pawns
from pegpad_games.registry import new_game
from pegpad_games.search import LEVELS
from pegpad_tools import unix_port
from pegpad_tools.engine_link import EngineProcess
from pegpad_tools.errors import UserError
from pegpad_tools.match.alphabeta import PLIES, AlphaBetaPlayer
from pegpad_tools.match.baselines import GreedyPlayer, RandomPlayer
from pegpad_tools.match.engines import EnginePlayer, LocalEngine
from pegpad_tools.match.mcts import SIMULATIONS, MctsPlayer
from pegpad_tools.match.player import Player, PlayerFailed

FORMS = f"""\
  1 to {LEVELS}             Pegpad at that level
  random             any legal move
  greedy[:steps]     Chinese Checkers: most shortens the squared distance to the
                     far tip, in a straight line, or counted in steps
  alphabeta[:N]      pawn games: {PLIES} plies, or N, counting material and advance
  mcts[:N]           Twixt: OpenSpiel's MCTS with {SIMULATIONS:,} simulations, or N
  cmd:COMMAND        a program that speaks the engine protocol
  cmdN:COMMAND       the same, told to play at level N"""

_LEVEL = f"[1-{LEVELS}]"
_FORM = rf"{_LEVEL}|random|greedy(:steps)?|(alphabeta|mcts)(:[1-9][0-9]{{0,8}})?|cmd{_LEVEL}?:.+"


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
                f"unknown player '{self.text}': choose 1 to {LEVELS}, random, greedy, "
                "alphabeta, mcts or cmd:COMMAND"
            )
        try:
            self.player(new_game(spec), 0).close()
        except PlayerFailed as error:
            raise UserError(str(error)) from None

    def player(self, game: Game, seed: int) -> Player:
        kind, _, argument = self.text.partition(":")
        match kind:
            case "random":
                return RandomPlayer(game, seed)
            case "greedy":
                if game.family != "star":
                    raise UserError("greedy plays only chinese-checkers")
                return GreedyPlayer(game, seed, in_steps=bool(argument))
            case "alphabeta":
                if not isinstance(game, Pawns):
                    raise UserError("alphabeta plays only octopawn, hexapawn and pawns8")
                return AlphaBetaPlayer(game, seed, int(argument or PLIES))
            case "mcts":
                return MctsPlayer(game, seed, int(argument or SIMULATIONS))
        level = int(kind.removeprefix("cmd") or 0)
        return EnginePlayer(game, self.name, lambda: self._engine(argument), level, seed)

    def _engine(self, command: str) -> EngineProcess | LocalEngine:
        if command:
            return EngineProcess.of_command(_words(command), self.timeout_s)
        if (self.runtime or _fastest_runtime()) == "cpython":
            return LocalEngine()
        return EngineProcess.on_micropython(timeout_s=self.timeout_s)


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
