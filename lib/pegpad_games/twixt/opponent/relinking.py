"""Turns that move own links out of the way. The opponent drops this module after each use."""

from pegpad_games.game import MORE
from pegpad_games.twixt.layout import (
    A1,
    BACK,
    BARE_PEG,
    BIAS,
    COLUMN_MASK,
    HOLE_MASK,
    HOLES,
    LINK,
    ROW_SHIFT,
    UNLINK,
    WAY_SHIFT,
)
from pegpad_games.twixt.tables import CROSSINGS, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad_games.twixt.rules import Twixt


def winning_turn(game: "Twixt") -> list[int]:
    """A turn that finishes a chain, whatever links it must remove and add; or else none."""
    pegs, side, last = game.pegs, game.side(), game.size - 1
    along, across = (0, ROW_SHIFT) if side == 1 else (ROW_SHIFT, 0)
    # A trail is its last hole, its empty hole if any, its last link, and the trail before that.
    trails: list = []
    for place in range(1, last):
        hole = A1 + (place << along)
        if pegs[hole] != 3 - side:
            trails.append((hole, 0 if pegs[hole] else hole, 0, None))
    seen = bytearray(HOLES)
    while trails:
        trail = trails.pop(0)
        hole, empty = trail[:2]
        if hole - A1 >> across & COLUMN_MASK == last:
            links = list(_links_along(trail))
            return _turn(game, empty or next(game.open_holes()), links)
        for way in range(8):
            to = hole + STEPS[way] - BIAS
            free = not (pegs[to] or empty) and 0 < to - A1 >> along & COLUMN_MASK < last
            mark = 2 if empty or free else 1
            if (free or pegs[to] == side) and not seen[to] & (mark | 1):
                link = _link(hole, way)
                for other in _crossing(link):
                    if _made(game, other) == 3 - side or other in _links_along(trail):
                        break
                else:
                    # Another trail may use the same empty hole by better links.
                    seen[to] |= 0 if free else mark
                    trails.append((to, to if free else empty, link, trail))
    return []


def insist_on(game: "Twixt", hole: int) -> list[int]:
    """A peg with every link that the other side allows, removing own links that are in the way."""
    side = game.side()
    links = []
    for way in range(8):
        # Checked first: what would cross a link that leaves the board lies beyond the padding.
        if game.pegs[hole + STEPS[way] - BIAS] == side:
            link = _link(hole, way)
            if not any(_made(game, other) == 3 - side for other in _crossing(link)):
                links.append(link)
    return _turn(game, hole, links)


def last_defence(game: "Twixt", hole: int) -> list[int]:
    """This peg with late links; or, if the other side would still win, a peg where it would."""
    turn = _with_late_links(game, hole)
    after = type(game)(game.spec, game.size, game.rules, False, game.seats)
    after.pegs[:], after.links[:], after.ply = game.pegs, game.links, game.ply
    for step in turn:
        after.make(step)
    for step in winning_turn(after) if any(after.open_holes()) else ():
        if not step & (LINK | UNLINK) and step & HOLE_MASK in game.open_holes():
            return _with_late_links(game, step & HOLE_MASK)
    return turn


def _with_late_links(game: "Twixt", hole: int) -> list[int]:
    """A peg, then every link that can be added between the pegs that were there."""
    side, ways = game.side(), game.links_for(hole)
    made = [_link(hole, way) for way in range(8) if ways >> way & 1]
    steps = [hole]
    for peg in range(HOLES):
        for way in range(BACK if game.pegs[peg] == side else 0):
            link = _link(peg, way)
            if game.pegs[peg + STEPS[way] - BIAS] == side and not _made(game, link):
                crossed = any(other in made or _made(game, other) for other in _crossing(link))
                if not crossed:
                    made.append(link)
                    steps.append(LINK | link)
    return [step | MORE for step in steps[:-1]] + steps[-1:]


def _link(hole: int, way: int) -> int:
    """A link as a move names it, from its upper end."""
    if way >= BACK:
        hole, way = hole + STEPS[way] - BIAS, way - BACK
    return way << WAY_SHIFT | hole


def _made(game: "Twixt", link: int) -> int:
    """The side that has this link on the board, or 0."""
    hole = link & HOLE_MASK
    return game.pegs[hole] * (game.links[hole] >> (link >> WAY_SHIFT) & 1)


def _crossing(link: int) -> "Iterator[int]":
    first = (link >> WAY_SHIFT) * 8
    for pair in range(first, first + 8, 2):
        for way in range(8):
            if CROSSINGS[pair + 1] >> way & 1:
                yield _link((link & HOLE_MASK) + CROSSINGS[pair] - BIAS, way)


def _links_along(trail: tuple) -> "Iterator[int]":
    while trail[3]:
        yield trail[2]
        trail = trail[3]


def _turn(game: "Twixt", hole: int, links: list[int]) -> list[int]:
    """The steps that place the peg and leave these links on the board."""
    missing = [link for link in links if not _made(game, link)]
    steps = sorted({UNLINK | it for link in missing for it in _crossing(link) if _made(game, it)})
    if not steps and all(link in [_link(hole, way) for way in range(8)] for link in missing):
        return [hole]
    steps += [BARE_PEG | hole] + [LINK | link for link in missing]
    return [step | MORE for step in steps[:-1]] + steps[-1:]
