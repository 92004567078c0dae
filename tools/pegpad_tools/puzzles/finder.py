"""How a puzzle is picked from a game."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from random import Random

from pegpad_games.registry import family_of, new_game
from pegpad_tools.errors import UserError
from pegpad_tools.games import Puzzles, tools_of
from pegpad_tools.puzzles.batch import Batch
from pegpad_tools.puzzles.proof import Position, Prover, UnsettledError

_MOST_GAMES = 20_000


@dataclass
class Step:
    """A turn of the solver's. Moves are in notation; a reply of "" is none."""

    # By winning move: the best defence, and the step after it unless the game is won.
    answers: dict[str, tuple[str, "Step | None"]] = field(default_factory=dict)
    # What shows a wrong move up: the usual reply, and the moves that need another.
    usual_escape: str = ""
    escapes: dict[str, str] = field(default_factory=dict)


@dataclass
class Found:
    spec: str
    win_in: int
    grade: int
    # The number of the seeded game that it comes from.
    game_number: int
    moves: list[str]
    first_step: Step
    decoys: int
    likeness: Hashable


def puzzles_of(spec: str) -> Puzzles:
    puzzles = tools_of(family_of(spec)).puzzles
    if not puzzles:
        raise UserError(f"{spec} has no puzzles")
    return puzzles


def batches_of(name: str) -> list[Batch]:
    return [batch for batch in puzzles_of(name).batches if batch.spec.split()[0] == name]


def find_all(name: str, seed: int = 0) -> Iterator[Found]:
    """One game's puzzles, easiest first."""
    seen = set()
    for batch in batches_of(name):
        chosen = []
        for number in range(1 if batch.given else _MOST_GAMES):
            found = find_in_game(batch, seed, number)
            if found and found.likeness not in seen:
                seen.add(found.likeness)
                chosen.append(found)
                if len(chosen) == batch.size:
                    break
        else:
            raise UserError(f"too few puzzles of the kind {batch}")
        yield from sorted(chosen, key=lambda found: found.decoys)


def find_in_game(batch: Batch, seed: int, number: int) -> Found | None:
    """The first good puzzle in the game of that number. No opponent of ours has a say in it."""
    random = Random(f"{seed} {batch.spec} {batch.win_in} {batch.grade} {number}")
    prover = batch.prover()
    candidates = puzzles_of(batch.spec).candidates(batch.spec, batch.win_in, random)
    for moves, position in [batch.given()] if batch.given else candidates:
        try:
            if any(prover.wins(position, within) for within in range(1, batch.win_in)):
                continue
            decoys = _decoys(prover, position, batch)
            if decoys < batch.least_decoys:
                continue
            step = _step(prover, position, batch.win_in, {})
        except UnsettledError:
            continue
        spec = new_game(batch.spec).spec
        likeness = position.likeness()
        return Found(spec, batch.win_in, batch.grade, number, moves, step, decoys, likeness)
    return None


def _decoys(prover: Prover, position: Position, batch: Batch) -> int:
    """-1 if there is no win, or one that is hard to miss."""
    solutions = prover.solutions(position, batch.win_in, batch.most_solutions + 1)
    if not 1 <= len(solutions) <= min(batch.most_solutions, len(position.moves()) - 2):
        return -1
    lures = {move: position.after(move).lure() for move in position.moves()}
    bar = max(lures.pop(move) for move in solutions)
    decoys = sum(lure >= bar for lure in lures.values())
    if batch.is_hidden:
        bar = max(position.after(move).appeal() for move in solutions)
        if all(position.after(move).appeal() < bar for move in lures):
            return -1
    if decoys >= batch.least_decoys and batch.is_sharp:
        tempting = max(lures, key=lures.__getitem__)
        if prover.holds(position.after(tempting), batch.win_in):
            return -1
    if decoys >= batch.least_decoys and batch.lost_within:
        afters = map(position.after, sorted(lures, key=lures.__getitem__, reverse=True))
        if not all(prover.surely_wins(after, batch.lost_within) for after in afters):
            return -1
    return decoys


def _step(prover: Prover, position: Position, within: int, made: dict[Hashable, Step]) -> Step:
    """Lines that meet again share their steps."""
    if position.key in made:
        return made[position.key]
    step = made[position.key] = Step()
    solutions = prover.solutions(position, within)
    escapes = {}
    for move in position.moves():
        name, after = position.name(move), position.after(move)
        if move not in solutions:
            if within > 1 and position.is_opposed:
                escapes[name] = [after.name(reply) for reply in prover.escapes(after, within - 1)]
        elif not after.is_sound():
            raise UnsettledError
        elif after.is_won:
            step.answers[name] = ("", None)
        else:
            defence = prover.best_defence(after, within - 1)
            following = _step(prover, after.after(defence), within - 1, made)
            step.answers[name] = (after.name(defence), following)
    for usual, _ in Counter(replies[0] for replies in escapes.values() if replies).most_common(1):
        step.usual_escape = usual
        step.escapes = {
            name: replies[0] if replies else ""
            for name, replies in escapes.items()
            if usual not in replies
        }
    return step
