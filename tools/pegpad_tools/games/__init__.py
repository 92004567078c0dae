"""What the PC side knows about each family of games.

Every family in the registry has a package of the same name here, whose `TOOLS` is a `GameTools`.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import Any

from pegpad_games.registry import GAMES
from pegpad_tools.diagrams.diagram import Diagram
from pegpad_tools.match.child import Gains
from pegpad_tools.match.player import Player
from pegpad_tools.puzzles.batch import Batch
from pegpad_tools.puzzles.proof import Position


@dataclass(frozen=True)
class Baseline:
    """A player to measure against in `pegpad match`, where it is named `NAME` or `NAME:OPTION`."""

    name: str
    # The option as the help shows it, and a regular expression that it must match.
    option: str
    pattern: str
    summary: str
    # From the game, a seed and the option, which may be empty.
    player: Callable[[Any, int, str], Player]


@dataclass(frozen=True)
class Puzzles:
    # Progress is saved by a puzzle's place in its game's list, so new batches go at the end.
    batches: Sequence[Batch]
    # From a spec and N: the positions of one random game that may be wins in N, with their turns.
    candidates: Callable[[str, int, Random], Iterator[tuple[list[str], Position]]]
    # As in "win in 3".
    aim: str = "win"
    # By a name among the firmware's `THEMES`: whether it holds for a spec, turns and winning line.
    themes: Mapping[str, Callable[[str, list[str], list[str]], bool]] = field(default_factory=dict)


@dataclass(frozen=True)
class GameTools:
    """Each function is given a game of this family. Only the diagram is required."""

    diagram: Callable[[Any], Diagram]
    # Whether a turn, in notation, may be among a match's random first turns.
    is_fair_opening: Callable[[Any, str], bool] = lambda game, turn: True
    baselines: Sequence[Baseline] = ()
    puzzles: Puzzles | None = None
    # For a match's `child`. Without it, every move is as good as the next.
    gains: Gains = lambda game, moves: [1] * len(moves)


def tools_of(family: str) -> GameTools:
    tools: GameTools = import_module(f"{__name__}.{family}").TOOLS
    return tools


def families() -> dict[str, list[str]]:
    """The names of the games in each family."""
    names: dict[str, list[str]] = {}
    for name, (family, _) in GAMES.items():
        names.setdefault(family, []).append(name)
    return names
