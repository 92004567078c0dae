"""Plays games, and after each round of them moves the weights towards what the searches found.

The seed and the number of rounds decide the weights, however many cores there are.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

from pegpad_games.twixt.opponent.weights_layout import TABLES
from pegpad_tools.dev.tables import bytes_rows, bytes_table
from pegpad_tools.dev.twixt_training import native, shapes
from pegpad_tools.dev.twixt_training.losses import ChoiceBatch, ValueBatch
from pegpad_tools.dev.twixt_training.model import Model
from pegpad_tools.dev.twixt_training.self_play import lessons, play_game

T = TypeVar("T")
Batches = tuple[list[ValueBatch], list[ChoiceBatch]]


class Phase(NamedTuple):
    first_round: int
    # For each move.
    work: int
    # How much of a position's target comes from the next position's, not from its own search.
    blend: float
    rate: float
    # The share of the batches so far that it learns from, and how free they leave it to move.
    kept: float = 0.5
    freedom: float = 1


# At first a search knows little, so the games are quick and their results count for most.
_PHASES = (
    Phase(0, 300_000, 0.96, 0.02),
    Phase(15, 500_000, 0.94, 0.012),
    Phase(50, 800_000, 0.92, 0.008),
)
# Weights that have been trained play well from the first game, and are worth staying near.
_GOING_ON = Phase(0, 1_200_000, 0.93, 0.008, 1, 0.4)
# What 130 rounds from the first guess made of an earlier opponent, with one tempo for all phases.
HEAD_START = Path(__file__).with_name("head_start.bin")
_TASKS_A_ROUND = 2
_GAMES_A_TASK = 100
_POSITIONS_A_BATCH = 512
_CHOICES_A_BATCH = 256
# It learns from the newest batches, and from no more than these.
_MOST_BATCHES = 1500, 900
# The steps that each new batch is worth, and the independent samples in it: the positions of a
# game share one result.
_STEPS_A_BATCH = 5, 1.5
_EVIDENCE_A_BATCH = 150, 256
_SETTLING_STEPS = 4000


def weights_source(table: bytes) -> str:
    header = "# Written by `pegpad train-twixt`: change the training, not this file.\n"
    pieces = [
        f"    # {shape.length} along, "
        + ("to a border\n" if shape.to_border else f"{shape.drift} across\n")
        + bytes_rows(table[piece]).removesuffix("\n")
        + ",\n"
        for shape, piece in shapes.pieces().items()
    ]
    return (
        header
        + bytes_table("WEIGHTS", table[:TABLES], "As weights_layout.py lays them out.")
        + f"\nLANE_TABLES = (\n{''.join(pieces)})  # fmt: skip\n"
    )


class Trainer:
    def __init__(self, seed: int, table: bytes | None = None) -> None:
        """With a table, it goes on from those weights. Without, it starts from a guess."""
        self.model = Model(table)
        self._seed = seed
        self._phases = (_GOING_ON,) if table else _PHASES
        self._dice = Random(seed)
        # First of values, then of choices.
        self._batches: list[deque[ValueBatch | ChoiceBatch]] = [deque(), deque()]
        self._counts = [0, 0]

    def rounds(self, pool: Executor, count: int) -> Iterator[list[float]]:
        """After each round, both losses on its games before they were learned from."""
        playing = self._start(pool, 0)
        for number in range(count):
            results = [task.result() for task in playing]
            # The next games are played while these are learned from.
            playing = self._start(pool, number + 1) if number + 1 < count else []
            phase = self._phase(number)
            yield [
                self._take_in(kind, [batch for result in results for batch in result[kind]], phase)
                for kind in range(2)
            ]

    def settle(self, count: int) -> None:
        """After so many rounds, let the rate fall to nothing."""
        steps = min(_SETTLING_STEPS, 20 * count)
        phase = self._phase(count)
        for left in range(steps, 0, -1):
            for kind in range(2):
                self._step(kind, phase._replace(rate=phase.rate * left / steps))

    def _phase(self, number: int) -> Phase:
        return max(phase for phase in self._phases if phase.first_round <= number)

    def _start(self, pool: Executor, number: int) -> list[Future[Batches]]:
        table, phase = self.model.table(), self._phase(number)
        seeds = [f"{self._seed} {number} {task}" for task in range(_TASKS_A_ROUND)]
        return [pool.submit(play, table, phase, seed, _GAMES_A_TASK) for seed in seeds]

    def _take_in(self, kind: int, new: list[ValueBatch | ChoiceBatch], phase: Phase) -> float:
        loss = fmean(batch.loss(self.model.values) for batch in new)
        self._batches[kind] += new
        self._counts[kind] += len(new)
        kept = min(max(self._counts[kind] * phase.kept, 3 * len(new)), _MOST_BATCHES[kind])
        while len(self._batches[kind]) > kept:
            self._batches[kind].popleft()
        for _ in range(round(_STEPS_A_BATCH[kind] * len(new))):
            self._step(kind, phase)
        return loss

    def _step(self, kind: int, phase: Phase) -> None:
        batches = self._batches[kind]
        evidence = _EVIDENCE_A_BATCH[kind] * len(batches) * phase.freedom
        self.model.step(kind, self._dice.choice(batches).loss, phase.rate, evidence)


def play(weights: bytes, phase: Phase, seed: str, games: int) -> Batches:
    with native.compiled():
        records = [play_game(weights, phase.work, f"{seed} {game}") for game in range(games)]
        taught = [lessons(record, weights, phase.blend) for record in records]
    positions = _dealt([each for part, _ in taught for each in part], _POSITIONS_A_BATCH)
    choices = _dealt([each for _, part in taught for each in part], _CHOICES_A_BATCH)
    return [ValueBatch(part) for part in positions], [ChoiceBatch(part) for part in choices]


def _dealt(items: list[T], size: int) -> list[list[T]]:
    count = max(1, len(items) // size)
    return [items[first::count] for first in range(count)]
