"""What to look for."""

from collections.abc import Callable
from dataclasses import dataclass

from pegpad_tools.puzzles.proof import Position, Prover


@dataclass(frozen=True)
class Batch:
    """So many puzzles of one kind. Decoys are wrong moves that look as good as a right one."""

    spec: str
    win_in: int
    # An index into `pegpad.puzzles.GRADES`.
    grade: int
    size: int
    least_decoys: int
    most_solutions: int = 1
    # The most tempting wrong move must do worse than win a move later.
    is_sharp: bool = True
    # Some wrong move must look as good as a right one even to a practised eye.
    is_hidden: bool = False
    # Every wrong first move must let the other side win within so many moves, unless this is 0.
    lost_within: int = 0
    prover: type[Prover] = Prover
    # For a batch of one that is not looked for in seeded games: its turns and its position.
    given: Callable[[], tuple[list[str], Position]] | None = None
