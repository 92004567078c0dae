"""Has a record reviewed, and holds what was found."""

import json
import runpy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import Any

from pegpad.coach.grades import MARKS
from pegpad_tools import unix_port
from pegpad_tools.errors import UserError
from pegpad_tools.records import Record

_GUEST = Path(__file__).parent / "guest" / "coach_game.py"
_HEAP_KB = 8192


@dataclass
class Comment:
    """On one move. Chances are its mover's, in percent."""

    move: str
    side: int
    chance: int
    # The move itself, unless it has a grade.
    best: str
    best_chance: int
    grade: int
    why: str
    # Both sides' best moves after one with a grade.
    line: list[str]

    @property
    def marked(self) -> str:
        return self.move + MARKS[self.grade]


@dataclass
class Findings:
    record: Record
    sides: int
    comments: list[Comment]
    turning_point: int | None


def has_viper() -> bool:
    try:
        unix_port.require_viper()
    except unix_port.NoMicroPython:
        return False
    return True


def review(
    record: Record, efforts: tuple[int, int], on_micropython: bool, tick: Callable[[], object]
) -> Findings:
    """The two looks' `efforts` are in percent of level 5's work. `tick` follows each move."""
    game = record.replay()
    if game.no_opponent:
        raise UserError(f"this game cannot be analysed: {game.no_opponent.lower()}")
    winner = 3 - record.resigned if record.resigned and game.sides == 2 else game.result()
    winner = game.passed_over[0] if game.passed_over else winner
    people = {seat % game.sides + 1 for seat, level in enumerate(record.players) if not level}
    task = {
        "spec": record.spec,
        "moves": record.moves,
        "winner": winner if winner <= game.sides else 0,
        "side": people.pop() if len(people) == 1 else 0,
        "quick": efforts[0],
        "deep": efforts[1],
    }
    steps = (
        _on_micropython(task)
        if on_micropython
        else runpy.run_path(str(_GUEST))["review_game"](task)
    )
    for found in steps:
        if not found:
            tick()
    comments = [Comment(move, **facts) for move, facts in zip(record.moves, found["moves"])]
    return Findings(record, game.sides, comments, found["turning_point"])


def _on_micropython(task: dict[str, Any]) -> Iterator[Any]:
    with unix_port.start(
        [_GUEST], heap_kb=_HEAP_KB, text=True, stdin=PIPE, stdout=PIPE, stderr=STDOUT
    ) as guest:
        assert guest.stdin and guest.stdout
        try:
            print(json.dumps(task), file=guest.stdin, flush=True)
            for line in guest.stdout:
                if not line.startswith(("null", "{")):
                    raise RuntimeError(f"MicroPython failed:\n{line}{guest.stdout.read()}")
                yield json.loads(line)
            if guest.wait():
                raise RuntimeError(f"MicroPython ended with status {guest.returncode}")
        finally:
            guest.kill()
