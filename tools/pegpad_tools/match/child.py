"""The baseline for level 1: a player who heads for the goal, and looks no further."""

from collections.abc import Callable
from random import Random
from typing import Any

from pegpad_games.game import Game
from pegpad_tools.match.player import Player, legal_turns

# From a game and some of its legal moves: how far each takes the mover on. Above 0 is forward.
Gains = Callable[[Any, list[int]], list[int]]


class ChildPlayer(Player):
    """Half the time the move that gains most, and otherwise any forward move."""

    def __init__(self, game: Game, seed: int, gains: Gains) -> None:
        super().__init__(game)
        self._random = Random(seed)
        self._gains = gains

    def choose(self) -> str:
        turns = legal_turns(self.game)
        gains = self._gains(self.game, [self.game.parse(turn)[0] for turn in turns])
        most = max(gains)
        least = most if self._random.random() < 0.5 else min(most, 1)
        return self._random.choice([turn for turn, gain in zip(turns, gains) if gain >= least])
