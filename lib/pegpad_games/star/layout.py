"""How holes and moves are numbered. Saves store the moves, so their encoding never changes.

Both stars lie in the middle of one padded array of 256 cells. A row is 13.5 cells after the row
above, so each of the six directions is a fixed offset, and a wall ends every walk off the star.

A move is `origin << 8 | target`, each the hole's place in reading order, from 0.
"""

from pegpad_games.kernel import const

CELLS = const(256)
CENTRE = const(128)

# The offsets of three directions; the other three are their negatives.
RIGHT = const(1)
DOWN_LEFT = const(13)
DOWN_RIGHT = const(14)

# A cell holds 0, a side, or this.
WALL = const(8)

ORIGIN_SHIFT = const(8)
TARGET_MASK = const(0xFF)
PASS = const(0x7F7F)

# It is a draw once every side has moved this often.
MOVE_LIMIT = const(200)


def locate(cell: int) -> tuple[int, int]:
    """Half holes to the right of the centre, and rows below it."""
    halves = 2 * (cell - CENTRE)
    row = (halves + DOWN_LEFT) // (DOWN_LEFT + DOWN_RIGHT)
    return halves - row * (DOWN_LEFT + DOWN_RIGHT), row
