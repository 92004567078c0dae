"""How holes, links and moves are numbered. Saves store the moves, so this never changes.

A hole is `(row + 2) * 32 + column + 2`, both from 0. The margin of two means that a knight's step
from any hole stays inside the arrays, whatever the size of the board.
"""

from pegpad_games.kernel import const

ROW_SHIFT = const(5)
STRIDE = const(32)
COLUMN_MASK = const(31)
MARGIN = const(2)
A1 = const(MARGIN * STRIDE + MARGIN)
HOLES = const(28 * STRIDE)

# `pegs[hole]` is 0, a side, or this for a corner and everything off the board.
NO_HOLE = const(3)

# `links[hole]` has bit `way` set for each link, at both of its ends. The eight ways go clockwise
# from two right and one down, so 0 to 3 lead down the board, and `way ^ BACK` is the way back.
# A way leads to `hole + STEPS[way] - BIAS`.
BACK = const(4)
BIAS = const(66)

# Each of the nine links that cross a link has an end in one of the four other holes of its 2x3
# box. From `way * 8`, CROSSINGS has four pairs: such a hole's offset plus BIAS, and a mask of ways.

# A move is `kind | hole`, with `way << WAY_SHIFT` added for the two kinds that name a link.
HOLE_MASK = const(0x03FF)
WAY_SHIFT = const(10)
KIND_MASK = const(0x7C00)
PEG = const(0x0000)
SWAP = const(0x0400)
# The rest are steps of a turn under the standard rules.
BARE_PEG = const(0x0800)
LIFT = const(0x0C00)
UNLINK = const(0x2000)
LINK = const(0x4000)
