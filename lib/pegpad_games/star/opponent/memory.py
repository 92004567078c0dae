"""Where the opponent's kernels keep things: in the bytes of `board` and the words of `state`."""

from pegpad_games.kernel import const

# The first 256 bytes of `board` are the cells of layout.py. One holds 0, or CLOSED for a wall, or
# CLOSED plus a marble: `side << SIDE_SHIFT` and a number within that side.
CLOSED = const(0x80)
MARBLE = const(0x7F)
SIDE_SHIFT = const(4)
# For each cell, the side whose target it is.
OWNERS = const(256)
# For each value that a cell can hold, the cell that holds it.
PLACES = const(512)
# The cells of each side's target, by marble. They borrow the part of PLACES below CLOSED.
TARGETS = const(PLACES)
QUEUE = const(768)
# For each ply: who moves, how many moves are tried, and what a gain counts for.
PLAN = const(QUEUE + 112)
PLAN_SIDE = const(0)
PLAN_WIDTH = const(1)
PLAN_WEIGHT = const(2)
PLAN_STEP = const(3)
MOST_PLIES = const(32)
# For each side from the first, 256 bytes: what a marble in each cell still has to travel.
COSTS = const(PLAN + MOST_PLIES * PLAN_STEP - 256)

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
# Where `widen` is: see race.py.
PARENTS = const(10)
PARENTS_END = const(11)
CHILDREN = const(12)
CHILDREN_END = const(13)
BEAM = const(14)
# For each side from the first, the marble to try first.
FAVOURITES = const(14)
STACK = const(21)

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
# `cost << COST_SHIFT | hash << HASH_SHIFT | slot`. A slot in `slots` holds the cell of each
# marble, and then the number of the first move that led there.
MOST_BEAM = const(64)
RACE_WIDTH = const(16)
LAYERS = const(STACK + RACE_WIDTH)
COST_SHIFT = const(18)
HASH_SHIFT = const(7)
HASH_MASK = const(0x7FF)
SLOT_MASK = const(0x7F)
FIRST_MOVE = const(10)
SLOT_SIZE = const(11)

STATE_WORDS = const(260)
