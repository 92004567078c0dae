"""The game's position as the opponent sees it, and exact answers about wins in one."""

from array import array

from pegpad_games.twixt.layout import A1, COLUMN_MASK, ROW_SHIFT
from pegpad_games.twixt.opponent.board import clear, links_of, mark_link, place, turned
from pegpad_games.twixt.opponent.geometry import GAME_WAYS, WAYS
from pegpad_games.twixt.opponent.memory import (
    ADD,
    ALL_LINKS,
    BARRED,
    FIRST_VIEW,
    OWN,
    REMOVE,
    ROW,
    SECOND_VIEW,
    SIZE,
    WAY_BIAS,
    WORK,
)
from pegpad_games.twixt.opponent.routes import sweep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad_games.twixt.rules import Twixt


def cell_of(hole: int, side: int) -> int:
    cell = FIRST_VIEW + (hole - A1 >> ROW_SHIFT) * ROW + (hole - A1 & COLUMN_MASK)
    return cell if side == 1 else turned(cell)


def hole_of(cell: int) -> int:
    cell = (cell if cell < SECOND_VIEW else turned(cell)) - FIRST_VIEW
    return A1 + (cell // ROW << ROW_SHIFT) + cell % ROW


def load(
    game: "Twixt", cells: bytearray, words: "array[int]", haze: int, dice: int
) -> "Iterator[None]":
    """Set up both views, a little at a time. Each toll is misjudged by up to `haze` eighths."""
    size = game.size
    clear(cells, words, size, haze << 16 | dice & 0xFFFF)
    for row in range(size):
        for hole in range(A1 + (row << ROW_SHIFT), A1 + (row << ROW_SHIFT) + size):
            side = game.pegs[hole]
            if 0 < side < 3:
                cell = cell_of(hole, side)
                place(cells, words, cell, ADD)
                for way in range(4):
                    if game.links[hole] >> way & 1:
                        mark_link(cells, words, cell, GAME_WAYS[side * 8 - 8 + way] << 8 | ADD)
                words[WORK] += 40
                yield
        words[WORK] += 2 * size


def wins(cells: bytearray, words: "array[int]", cell: int) -> bool:
    """Whether a peg in this cell would finish a chain."""
    if words[cell] & (OWN | BARRED):
        return False
    place(cells, words, cell, ALL_LINKS | ADD)
    cost = sweep(cells, words, FIRST_VIEW if cell < SECOND_VIEW else SECOND_VIEW)
    place(cells, words, cell, ALL_LINKS | REMOVE)
    return not cost


def winning_cell(cells: bytearray, words: "array[int]", view: int) -> int:
    """A cell that finishes the view's chain, or 0. It must touch what is joined to the top."""
    last_row = view + (words[SIZE] - 1) * ROW
    finished = not sweep(cells, words, view)
    words[WORK] += 60 * words[SIZE]
    for joined in range(view - 2 * ROW, last_row + ROW):
        if finished and not words[joined] & (OWN | BARRED):
            return joined
        if not cells[joined] and (joined < view or words[joined] & OWN):
            for way in range(4 if joined < view else 0, 8):
                cell = joined + WAYS[way] - WAY_BIAS
                if not words[cell] & (OWN | BARRED):
                    links = links_of(words, cell)
                    at_border = cell < view + ROW or cell > last_row
                    if links if at_border else links & links - 1:
                        if wins(cells, words, cell):
                            return cell
                        sweep(cells, words, view)
    return 0
