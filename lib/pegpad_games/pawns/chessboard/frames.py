"""The rest of the state of the pawns8 search, and how it writes a move.

The state starts with 16 rows, a bit for each file: side 1's ranks from its own end, then side 2's
from its own end. So forward is the next row for both, and `row ^ OTHER_SIDE` is the same rank.
"""

from pegpad_games.kernel import const

# As in ../frames.py: MicroPython cannot build a constant from an imported one.
_PLIES = const(24)
_SHARED = const(67)

OTHER_SIDE = const(15)

TOP = const(2046)
EVEN = const(TOP // 2)

# The first row of the side to move at the root: 0 or 8.
ROOT_ROW = const(_SHARED)
# The seed's say in the values: a multiplier, and a mask for the size of the error.
SALT = const(_SHARED + 1)
NOISE = const(_SHARED + 2)

# By ply: the move that led here.
LAST = const(_SHARED + 3)
# By ply: the plies still to search. At 0 only captures are tried.
LEFT = const(LAST + _PLIES)
# By ply: where its moves end and the next ply's begin.
END = const(LEFT + _PLIES)
# By ply: 1 while its move gets only a quick look, with a closed window and perhaps less depth.
GLANCING = const(END + _PLIES)
# By ply: the square that its best move goes to, if a move has raised its alpha.
BEST = const(GLANCING + _PLIES)
# By ply: the square of the last move that refuted any position there.
KILLER = const(BEST + _PLIES)
# By ply: where the position belongs in the transposition table, and the key that proves it.
SLOT = const(KILLER + _PLIES)
KEY = const(SLOT + _PLIES)
# The moves of all the plies.
MOVES = const(KEY + _PLIES)
MOST_MOVES = const(32)
# The transposition table.
MEMORY = const(MOVES + 176)
SLOTS = const(512)
STATE_SIZE = const(MEMORY + 2 * SLOTS)

# A move, from the lowest bit: the origin's file as a mask, the target's file as a mask, the
# target's row, three flags, and how early to try it. The target's file and row are its square.
TARGET_SHIFT = const(8)
SQUARE_MASK = const(0xFFF)
ROW_SHIFT = const(16)
DOUBLE_SHIFT = const(20)
PASSING_SHIFT = const(21)
CAPTURE_SHIFT = const(22)
ORDER_SHIFT = const(23)

# The transposition table has two words for each position: its key, then the best move's square,
# the value, the depth, and whether the value is at least or at most the true one.
VALUE_SHIFT = const(12)
DEPTH_SHIFT = const(23)
FLOOR_SHIFT = const(28)
CEILING_SHIFT = const(29)
