"""Where the opponent keeps things in its two buffers, `cells` (bytes) and `words` (16 bits).

Each side has its own view of the board, turned so that it plays from top to bottom. A cell is a
hole in one view. The outer columns are the other side's border, so they serve as the margin.
"""

from pegpad_games.kernel import const

ROW = const(24)
# `cell * PER_ROW >> 16` divides by ROW.
PER_ROW = const(2731)
# Two spare rows lie above, between and below the views. These are the views' first cells.
FIRST_VIEW = const(2 * ROW)
SECOND_VIEW = const(28 * ROW)
BOTH_VIEWS = const(FIRST_VIEW + SECOND_VIEW)
CELLS = const(54 * ROW)

# `cells[cell]` is the cost of the best route from the top to here: 0 only for a finished chain.
NO_ROUTE = const(240)
HOPELESS = const(216)
# `cells[TOLL + cell]` is what an empty hole adds to a route, plus TOLL_BIAS.
TOLL = const(CELLS - FIRST_VIEW)
TOLL_BIAS = const(64)
# `cells[APPEAL + hole]` is how good a move looks, where a hole is a cell less its view's first.
APPEAL = const(TOLL + CELLS - 2 * ROW)
NO_APPEAL = const(80)
# The low byte of the move that did best in a position, by the position's hash.
HINTS = const(APPEAL + 24 * ROW)
HINT_MASK = const(255)
CELLS_SIZE = const(HINTS + HINT_MASK + 1)

# `words[cell]` has these flags. LIFTED, in a row's first cell, says that a route climbs there.
OWN = const(1)
BARRED = const(2)
BELOW_OWN = const(4)
LIFTED = const(8)
# Above them, three bits for each of the four ways up count the links that cross that way.
# Ways 4 to 7 are the same steps downward, and are counted at their lower end.
CROSSED_SHIFT = const(4)
WAY_BIAS = const(64)

# Then come the search's registers.
SIZE = const(CELLS)
OWN_LINKS_BAR = const(SIZE + 1)
HASH = const(SIZE + 2)
WORK = const(SIZE + 3)
NODES = const(SIZE + 4)
TOP_FRAME = const(SIZE + 5)
# For each view, the first row whose costs are out of date. `view >> VIEW_SHIFT` is 0 or 1.
STALE = const(SIZE + 6)
VIEW_SHIFT = const(9)
# For each view, the cell at which the best route ends.
GOAL = const(SIZE + 8)
ROOT = const(SIZE + 10)
WORDS_SIZE = const(ROOT + 300)

# A frame of the search's stack. Values and depths are stored plus ZERO.
PARENT = const(0)
VIEW = const(1)
LAST_MOVE = const(2)
DEPTH = const(3)
ALPHA = const(4)
BETA = const(5)
BEST_VALUE = const(6)
BEST_INDEX = const(7)
INDEX = const(8)
IN_FULL = const(9)
COUNT = const(10)
MOVES = const(11)
ZERO = const(4096)
# A listed move is a hole, and above it the depth that the move uses up.
HOLE_BITS = const(10)
HOLE = const(1023)

# A value of 64 is odds of e to 1. A finished chain is worth this, less a little for each ply.
CHAIN = const(2000)

# What `stamp` does with a pattern.
ADD = const(1)
REMOVE = const(255)
TO_APPEAL = const(0)
ALL_LINKS = const(0xFF00)

# The patterns. Those up to ENEMY_LINK + 3 change tolls, the rest appeal.
OWN_PEG = const(0)
ENEMY_PEG = const(1)
ENEMY_LINK = const(2)
LAST_PEG = const(6)
OWN_LAST_PEG = const(7)
CUT = const(8)
# Six for the mover's best route, then six for the other side's.
OWN_ROUTE = const(9)
ENEMY_ROUTE = const(15)
PATTERNS = const(21)
# Each of these is followed by its form for a dear hole or gap.
ROUTE_HOLE = const(0)
GAP_HEAD = const(2)
GAP_FOOT = const(4)

# WEIGHTS begins with single numbers and short tables.
FLAT_STEP = const(0)
CLIMB = const(1)
PEG_TOLL = const(2)
ENEMY_SCALE = const(3)
TEMPO = const(4)
# What appeal a hole loses by its number of links (to 2), and by its distance (to 7) from each edge.
BY_LINKS = const(5)
BY_COLUMN = const(8)
BY_ROW = const(16)
# The toll of a hole on an empty board, by its distances (to 5) from a goal row and from a side.
BARE_TOLL = const(24)
# Six bytes a pattern: its reach left and up, its width and height, and where its weights begin.
SHAPES = const(60)
# `a - WEIGHTS[EITHER + a - b]` is the cost of having the choice of two routes.
EITHER_REACH = const(272)
EITHER = const(SHAPES + 6 * PATTERNS + EITHER_REACH)
PATTERN_WEIGHTS = const(EITHER + EITHER_REACH)
