"""Games of the opponent against itself, and what each of their positions teaches."""

import math
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from pegpad_games.game import DRAW
from pegpad_games.search import LEVELS, choose
from pegpad_games.twixt.opponent.memory import HOLE, PROVED, ROOT_MOVES
from pegpad_games.twixt.rules import Twixt
from pegpad_tools.dev.twixt_training.native import Listener, NativeSearch
from pegpad_tools.dev.twixt_training.samples import Choice, Position, choice_of, route_of

_SIZES = (24, 24, 24, 24, 24, 20, 16, 14, 12, 12, 12, 12, 10, 8, 7)
_HAZE = 10
# How often it plays another listed move than the best, to learn what follows from those too.
_CURIOSITY = 0.07
# Most games end once two searches in a row are this sure. The rest go on, to find the draws.
_DECIDED = 300
_BEYOND_DOUBT = 500
_PLAYED_OUT = 0.25
# A lopsided opening teaches little, so it is drawn again a few times.
_LOPSIDED = 100
_DRAWS = 6
# Games between people begin with a peg near the middle and a good answer, lopsided or not.
_FROM_ONE_PEG = 0.3


class Turn(NamedTuple):
    played: int
    # What the search found; `best` is 0 where there was none.
    best: int = 0
    value: int = 0


@dataclass
class Record:
    size: int
    rows: int
    rules: str
    turns: list[Turn] = field(default_factory=list)

    def empty_board(self) -> Twixt:
        return Twixt("twixt", self.size, self.rules, False, 2, self.rows)


def play_game(weights: bytes, work: int, seed: str) -> Record:
    dice = Random(seed)
    size = dice.choice(_SIZES)
    rows = size if dice.random() < 0.85 else size - dice.randint(1, size // 4)
    record = Record(size, rows, dice.choice(("simple", "pp")))
    game = record.empty_board()
    search = NativeSearch(game, weights)
    search.levels = ((work, 30, _HAZE, 0),) * LEVELS
    # Heading home is good manners, but it bends the values.
    search.far_ahead = PROVED
    record.turns = [Turn(hole) for hole in _open(game, search, dice)]
    sure = _BEYOND_DOUBT if dice.random() < _PLAYED_OUT else _DECIDED
    last_value = 0
    while len(record.turns) < min(150, size * rows // 2):
        best = played = choose(search, LEVELS, dice.getrandbits(30))[0]
        # The score knows who is cut off.
        value = search.value if search.score() else 0
        if dice.random() < _CURIOSITY and abs(value) < sure:
            listed = search.memory[ROOT_MOVES : ROOT_MOVES + 12]
            played = dice.choice([*listed, 0][: [*listed, 0].index(0)] or [best]) & HOLE
        record.turns.append(Turn(played, best, value))
        if abs(value) == PROVED or (
            min(abs(value), abs(last_value)) > sure and value * last_value < 0
        ):
            break
        last_value = value
        game.make(played)
        if game.result():
            if game.result() == DRAW:
                record.turns[-1] = Turn(played, best, 0)
            break
    return record


def _open(game: Twixt, search: NativeSearch, dice: Random) -> list[int]:
    """Play a few pegs, the first of them anywhere and the rest off the rim."""
    if dice.random() < _FROM_ONE_PEG:
        column, row = (round(dice.triangular(1, length - 2)) for length in (game.size, game.rows))
        game.make(game.hole_at(column, row))
        return [game.hole_at(column, row)]
    holes: list[int] = []
    for _ in range(_DRAWS):
        for _ in holes:
            game.unmake()
        holes = []
        for number in range(dice.choice((2, 2, 2, 3, 4, 6))):
            rim = min(game.size, game.rows) // 6 if number else 1
            columns, rows = range(rim, game.size - rim), range(rim, game.rows - rim)
            hole = game.hole_at(dice.choice(columns), dice.choice(rows))
            if not game.pegs[hole]:
                game.make(hole)
                holes.append(hole)
        choose(search, LEVELS)
        if abs(search.value) < _LOPSIDED:
            break
    return holes


def lessons(record: Record, weights: bytes, blend: float) -> tuple[list[Position], list[Choice]]:
    """The positions with the chances that they turned out to have, and the choices made."""
    game = record.empty_board()
    search, listener = NativeSearch(game, weights), _listener()
    positions, choices = [], []
    for turn, chance in zip(record.turns, _chances(record.turns, blend), strict=True):
        if turn.best:
            search.start(LEVELS, 0)
            for _ in search.load():
                pass
            mover = game.side() - 1
            own, enemy = (route_of(search, listener, side) for side in (mover, 1 - mover))
            # No search judges a position before both sides have a peg.
            if own and enemy and game.ply > 1:
                phase = listener.kernels.phase_of(search.memory)
                positions.append(Position(own, enemy, phase, chance))
            # In a lost position the best move only puts off the end.
            if -_DECIDED < turn.value < PROVED:
                choices.append(choice_of(search, listener, turn.best))
        game.make(turn.played)
    return positions, choices


def _chances(turns: list[Turn], blend: float) -> list[float]:
    chances: list[float] = []
    expected = 0.0
    for turn in reversed(turns):
        searched = chance = 1 / (1 + math.exp(-turn.value / 64))
        if chances:
            # After another move than the best, only the surprises that came later count.
            chance += blend * (1 - chances[-1] - (chance if turn.played == turn.best else expected))
        chances.append(min(max(chance, 0), 1))
        expected = 1 - searched
    return chances[::-1]


@cache
def _listener() -> Listener:
    return Listener()
