"""What any game's position has to show, free of how it is shown."""

from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any

from pegpad_games.game import Game
from pegpad_games.pawns import layout as pawn_layout
from pegpad_games.star import layout as star_layout
from pegpad_games.twixt import layout as twixt_layout
from pegpad_games.twixt.rules import mirrored
from pegpad_games.twixt.tables import STEPS

# Half holes from the left, since a star's rows are staggered, and rows from the top.
Place = tuple[int, int]


@dataclass
class Diagram:
    # The side in each hole or square, or 0.
    places: dict[Place, int]
    row_names: list[str]
    column_names: str = ""
    chequered: bool = False
    last_move: list[Place] = field(default_factory=list)
    links: list[tuple[Place, Place]] = field(default_factory=list)
    winning_chain: list[Place] = field(default_factory=list)
    # The side whose border or target a hole is.
    homes: dict[Place, int] = field(default_factory=dict)


def diagram_of(game: Game) -> Diagram:
    return {"pawns": _pawns, "twixt": _twixt, "star": _star}[game.family](game)


def _pawns(game: Any) -> Diagram:
    size = game.size

    def place(square: int) -> Place:
        return 2 * (square % size), size - 1 - square // size

    diagram = Diagram(
        {place(square): game.board[square] for square in range(size * size)},
        [str(rank) for rank in range(size, 0, -1)],
        ascii_lowercase[:size],
        chequered=True,
    )
    for move in game.last_turn():
        ends = (move >> pawn_layout.ORIGIN_SHIFT, move & pawn_layout.TARGET_MASK)
        diagram.last_move = [place(square) for square in ends]
    return diagram


def _twixt(game: Any) -> Diagram:
    def place(hole: int) -> Place:
        row, column = divmod(hole - twixt_layout.A1, twixt_layout.STRIDE)
        return 2 * column, row

    size = game.size
    holes = [hole for hole, peg in enumerate(game.pegs) if peg != twixt_layout.NO_HOLE]
    diagram = Diagram(
        {place(hole): game.pegs[hole] for hole in holes},
        [str(row + 1) for row in range(size)],
        ascii_lowercase[:size],
        winning_chain=[place(hole) for hole in game.winning_chain()],
    )
    for x, y in diagram.places:
        if y in (0, size - 1) or x // 2 in (0, size - 1):
            diagram.homes[x, y] = 1 if y in (0, size - 1) else 2
    for hole in holes:
        for way in range(twixt_layout.BACK if game.links[hole] else 0):
            if game.links[hole] >> way & 1:
                diagram.links.append((place(hole), place(hole + STEPS[way] - twixt_layout.BIAS)))
    for move in game.last_turn():
        if move == twixt_layout.SWAP:
            diagram.last_move.append(place(mirrored(game.history[0] & twixt_layout.HOLE_MASK)))
        elif move & twixt_layout.KIND_MASK in (twixt_layout.PEG, twixt_layout.BARE_PEG):
            diagram.last_move.append(place(move & twixt_layout.HOLE_MASK))
    return diagram


def _star(game: Any) -> Diagram:
    located = {cell: star_layout.locate(cell) for cell in game.holes}
    left, top = (min(axis) for axis in zip(*located.values()))
    place = {cell: (x - left, y - top) for cell, (x, y) in located.items()}
    diagram = Diagram(
        {place[cell]: game.board[cell] for cell in game.holes},
        list(ascii_lowercase[: 1 - 2 * top]),
        homes={place[cell]: side for side, cells in enumerate(game.targets, 1) for cell in cells},
    )
    for move in game.last_turn():
        if move != star_layout.PASS:
            diagram.last_move = [place[cell] for cell in game.ends(move)]
    return diagram
