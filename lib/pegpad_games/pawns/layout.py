"""How squares and moves are numbered. Saves store the moves, so this never changes.

A square is `rank * size + file`, both from 0, so a1 is 0. A move is `origin << 8 | target`.
"""

from pegpad_games.kernel import const

ORIGIN_SHIFT = const(8)
TARGET_MASK = const(0xFF)

# A table of steps has, for each square and within it for each side, three targets: the square
# ahead, then the two diagonal ones. They start at `(2 * square + side - 1) * WAYS`.
WAYS = const(3)
NOWHERE = const(0xFF)
