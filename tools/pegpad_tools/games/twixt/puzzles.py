"""Which Twixt puzzles to look for, and games to look for them in."""

from collections.abc import Iterator
from random import Random

from pegpad_games.registry import parse_spec
from pegpad_tools.games.twixt.deep import DeepProver
from pegpad_tools.games.twixt.position import NO_ROUTE, position_after
from pegpad_tools.puzzles.batch import Batch
from pegpad_tools.puzzles.proof import Position


def _deep(size: int, win_in: int, text: str) -> Batch:
    """A position from a game that the opponent played against itself.

    It is written out because the opponent changes. One peg wins, and every other loses.
    """
    turns = text.split()
    return Batch(
        f"twixt size={size}",
        win_in,
        grade=2 if win_in < 5 else 3,
        size=1,
        least_decoys=1,
        is_sharp=False,
        lost_within=7,
        prover=DeepProver,
        given=lambda: (turns, position_after(size, turns)),
    )


BATCHES = (
    Batch("twixt size=6", 2, 0, 4, 1),
    Batch("twixt size=8", 2, 0, 6, 2),
    Batch("twixt size=8", 2, 1, 4, 2, is_hidden=True),
    Batch("twixt size=8", 3, 1, 10, 3, is_sharp=False),
    Batch("twixt size=10", 3, 1, 4, 3, is_sharp=False),
    Batch("twixt size=8", 3, 2, 8, 3, is_sharp=False, is_hidden=True),
    Batch("twixt size=8", 4, 2, 1, 2, 2, is_sharp=False),
    _deep(10, 4, "f6 f4 e4 d3 c3 b2 h5 g2"),
    _deep(9, 4, "d4 d8 e7 f7 g6 e6 f8 g5 h4"),
    _deep(12, 4, "e6 e8 d8 f6 g5 c9 h7 h9 g10 g11 f8"),
    _deep(12, 4, "e8 e6 g6 g7 h8 h9 i10 i11 e5 k10 d7 d11 c9 b10"),
    _deep(10, 5, "g5 g7 f7 h5 e4 e8"),
    _deep(10, 5, "f5 f7 g7 h8 i8 e5 g9"),
    _deep(11, 5, "g7 g5 g3 f7 h5 h8 d7 c5 i8"),
    _deep(12, 5, "f8 g4 h7 h6 e6 e3 i5 i3 j3"),
    _deep(12, 5, "h7 g5 i5 f7 f8 i4 j3 e9 i1 g10 j8"),
    _deep(12, 6, "g7 g5 h5 i4 j4 k3 c5 e6 d7 d8"),
    _deep(12, 6, "e5 e7 e8 f9 f10 c6 c7 h10 b5 b4 j9 i7 g6 i8 k7 j6"),
    _deep(10, 6, "f7 f4 d6 d3 c4 b4 f5 g6 i4 j5"),
)


def candidates(spec: str, win_in: int, random: Random) -> Iterator[tuple[list[str], Position]]:
    """The positions of a game between two hasty players in which both are still in the race."""
    position = position_after(parse_spec(spec)[1]["size"])
    board = position.board
    turns: list[str] = []
    while (moves := position.moves()) and min(position.needs) < NO_ROUTE:
        needs = position.needs[len(turns) % 2], position.needs[1 - len(turns) % 2]
        if len(turns) >= board.size and win_in - 1 <= needs[0] <= win_in and needs[1] <= win_in + 1:
            yield list(turns), position
        inland = [move for move in moves if move & board.holes[0] & board.holes[1]]
        choices = inland if len(turns) < 6 else moves
        seen = random.sample(choices, min(len(choices), 2 + len(turns), 14))
        move = max(seen, key=lambda move: position.after(move).appeal())
        turns.append(position.name(move))
        position = position.after(move)
