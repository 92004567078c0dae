"""Twixt in miniature."""

from pegpad.theme import SIDE
from pegpad.widgets.miniature import Miniature
from pegpad_games.game import MORE
from pegpad_games.twixt.layout import (
    BACK,
    BARE_PEG,
    BIAS,
    CROSSINGS,
    HOLE_MASK,
    KIND_MASK,
    LARGE_SPAN,
    LARGE_STRIDE,
    LIFT,
    LINK,
    MARGIN,
    MOST_LINES,
    PEG,
    SPAN,
    STRIDE,
    SWAP,
    UNLINK,
    WAY_SHIFT,
)
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.theme import Theme
    from pegpad.widgets.view import Area

# Each side's chain, as the column and row of each peg.
_WIDE_COVER = (((1, 0), (3, 1), (5, 0), (6, 2)), ((0, 2), (2, 3), (4, 2), (6, 3)))
_SQUARE_COVER = (((0, 0), (2, 1), (3, 3)), ((0, 1), (1, 3)))


def cover(theme: "Theme", area: "Area") -> None:
    is_wide = area[2] > area[3]
    picture = Miniature(theme, area, 7 if is_wide else 4, 4)
    picture.holes()
    for side, chain in enumerate(_WIDE_COVER if is_wide else _SQUARE_COVER, 1):
        for start, end in zip(chain, chain[1:]):
            picture.link(SIDE + side, picture.at(*start), picture.at(*end))
        for column, row in chain:
            picture.piece(side, column, row)


def board(
    theme: "Theme", area: "Area", name: str, options: "dict[str, Any]", moves: "Sequence[int]"
) -> None:
    columns, rows = options["size"], options.get("rows", options["size"])
    picture = Miniature(theme, area, columns, rows)
    if not moves or picture.pitch > (5 if theme.mono else 2):
        picture.holes()
    picture.borders(1)
    if max(columns, rows) > MOST_LINES:
        _draw_large(picture, moves)
        return
    try:
        pegs = bytearray((rows + 2 * MARGIN) * STRIDE)
        # Any closer, and links would only blot the pegs' colours out.
        links = bytearray(len(pegs) * (picture.pitch > 2 or theme.mono))
    except MemoryError:
        # A worn heap may have no such gap, and a thumbnail is not worth a crash.
        return
    placed = _replay(moves, pegs, links, options["rules"] == "pp")
    # Where one colour cannot tell two sides' links apart, the last mover's are those that won.
    hidden = 3 - pegs[placed[-1]] if placed and picture.pitch <= 2 else 0
    for hole in placed if links else ():
        for way in range(BACK if pegs[hole] != hidden else 0):
            if links[hole] >> way & 1:
                ends = [hole, hole + STEPS[way] - BIAS]
                start, end = [
                    picture.at(at % STRIDE - MARGIN, at // STRIDE - MARGIN) for at in ends
                ]
                picture.link(SIDE + pegs[hole], start, end)
    del links
    for hole in placed:
        if pegs[hole]:
            picture.piece(pegs[hole], hole % STRIDE - MARGIN, hole // STRIDE - MARGIN)


def _draw_large(picture: Miniature, moves: "Sequence[int]") -> None:
    """Its pegs alone, straight from the moves: a small heap has no room for a second such board."""
    lifted = {}
    for index, move in enumerate(moves):
        if (move & ~MORE) // LARGE_SPAN * SPAN == LIFT:
            lifted[(move & ~MORE) % LARGE_SPAN] = index
    side = 1
    for index, move in enumerate(moves):
        code, hole = divmod(move & ~MORE, LARGE_SPAN)
        if move == SWAP:
            row, column = divmod(moves[0] % LARGE_SPAN, LARGE_STRIDE)
            hole = column * LARGE_STRIDE + row
        is_swapped = index == 0 and len(moves) > 1 and moves[1] == SWAP
        if code * SPAN in (PEG, BARE_PEG) and lifted.get(hole, 0) <= index and not is_swapped:
            picture.piece(side, hole % LARGE_STRIDE - MARGIN, hole // LARGE_STRIDE - MARGIN)
        if move < MORE:
            side = 3 - side


def _replay(
    moves: "Sequence[int]", pegs: bytearray, links: bytearray, may_cross: bool
) -> list[int]:
    """Fills `pegs`, and `links` unless that is empty. Returns the holes that have had a peg."""
    placed: list[int] = []
    side = 1
    for move in moves:
        action, hole = move & KIND_MASK, move & HOLE_MASK
        if move == SWAP and placed:
            pegs[placed[0]] = 0
            action, hole = PEG, placed[0] % STRIDE * STRIDE + placed[0] // STRIDE
        if not MARGIN * STRIDE + MARGIN <= hole < len(pegs) - MARGIN * STRIDE - MARGIN:
            break
        if action in (PEG, BARE_PEG):
            pegs[hole] = side
            placed.append(hole)
        elif action == LIFT:
            pegs[hole] = 0
        for way in range(8) if links else ():
            other = hole + STEPS[way] - BIAS
            if action == PEG:
                if pegs[other] != side or _is_barred(pegs, links, hole, way, may_cross):
                    continue
            elif action != LIFT and action - (way << WAY_SHIFT) not in (LINK, UNLINK):
                continue
            is_linked = action == PEG or action >= LINK
            links[hole] = links[hole] & ~(1 << way) | is_linked << way
            links[other] = links[other] & ~(1 << (way ^ BACK)) | is_linked << (way ^ BACK)
        if move < MORE:
            side = 3 - side
    return placed


def _is_barred(pegs: bytearray, links: bytearray, hole: int, way: int, may_cross: bool) -> bool:
    for pair in range(CROSSINGS + way * 8, CROSSINGS + way * 8 + 8, 2):
        beside = hole + STEPS[pair] - BIAS
        if links[beside] & STEPS[pair + 1] and not (may_cross and pegs[beside] == pegs[hole]):
            return True
    return False
