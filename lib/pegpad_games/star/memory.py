"""Where the opponent's kernels keep things: in the bytes of `board` and the words of `state`."""

from pegpad_games.kernel import const

# The first 256 bytes of `board` are the cells of layout.py. One holds 0, or CLOSED for a wall, or
# CLOSED plus a marble: `side << SIDE_SHIFT` and a number within that side. Here sides count in
# turn order from the one that is thinking, ME.
ME = const(1)
CLOSED = const(0x80)
MARBLE = const(0x7F)
SIDE_SHIFT = const(4)
# For each cell, the side whose target it is.
OWNERS = const(256)
# For each value that a cell can hold, the cell that holds it.
PLACES = const(512)
# The cells of each side's target, by marble. They borrow the part of PLACES below CLOSED.
TARGETS = const(PLACES)
# A marble's six steps, its origin, and at most one hop over each other marble.
QUEUE = const(768)
# For each ply: who moves, how many moves are tried, and what a gain counts for.
PLAN = const(QUEUE + 6 + 1 + 59)
PLAN_SIDE = const(0)
PLAN_WIDTH = const(1)
PLAN_WEIGHT = const(2)
PLAN_STEP = const(3)
MOST_PLIES = const(22)
# For each side from the first, 256 bytes: what a marble in each cell still has to travel.
COSTS = const(PLAN + MOST_PLIES * PLAN_STEP - 256)
BOARD_SIZE = const(COSTS + 7 * 256)
# The race needs no costs but its own, and keeps its slots in place of the others.
SLOTS = const(COSTS + 2 * 256)

# A listed move is `(NO_GAIN + gain) << GAIN_SHIFT | origin << 8 | target`, plus WINS if it wins.
GAIN_SHIFT = const(16)
NO_GAIN = const(256)
WINS = const(512 << GAIN_SHIFT)

# The words of `state`. Work is counted in cells visited.
WORK = const(0)
STOP = const(1)
NODES = const(2)
MARBLES = const(3)
SWAPS = const(4)
# What `list_moves` is asked for: this many moves, or any one that is this good.
WIDTH = const(5)
ENOUGH = const(6)
# Where `look_ahead` is, and the ply of its leaves.
FRAME = const(7)
PLY = const(8)
LAST_PLY = const(9)
# The layer that `widen` fills, and the most that it may hold.
CHILDREN = const(10)
CHILDREN_END = const(11)
BEAM = const(12)
# For each side from the first, the marble to try first.
FAVOURITES = const(12)
STACK = const(19)

# A frame of the stack. Its moves follow it, and then the next frame.
ALPHA = const(0)
BETA = const(1)
NEXT = const(2)
END = const(3)
PARENT = const(4)
MOVES = const(5)

# Values are stored plus EVEN, to keep them positive.
EVEN = const(1 << 22)
UNBOUNDED = const(1 << 21)
# A win is worth VICTORY, less DELAY for each ply before it.
VICTORY = const(1 << 20)
DELAY = const(1 << 14)
DECIDED = const(VICTORY >> 2)

# A race keeps two layers of positions. Each has a sorted list of keys in `state`, from LAYERS on:
# `cost << COST_SHIFT | hash << HASH_SHIFT | slot`. A slot holds the cell of each
# marble, and then the number of the first move that led there.
MOST_BEAM = const(56)
RACE_WIDTH = const(16)
LAYERS = const(STACK + RACE_WIDTH)
MOST_COST = const(2600)
COST_SHIFT = const(18)
HASH_SHIFT = const(7)
HASH_MASK = const(0x7FF)
SLOT_MASK = const(0x7F)
FIRST_MOVE = const(10)
SLOT_SIZE = const(11)

# Enough for the deepest plan, and for both layers.
STATE_WORDS = const(184)
