"""The map of WEIGHTS. Training writes all of it, but learns only what lies from LEARNED on.

The lanes' tables stand apart in LANE_TABLES, a piece for each shape, as a worn heap has no room for
so much in one block.
"""

from pegpad_games.kernel import const

# `32 * ln(1 + e ** (-n / 32))`, which rounds off the corner of a minimum or a maximum.
SOFT = const(0)
SOFT_REACH = const(128)

# A gap's shape, by its length times REACH plus its drift; for a gap to a border, by its length.
REACH = const(15)
SHAPE_OF = const(SOFT + SOFT_REACH)
BORDER_SHAPE_OF = const(SHAPE_OF + REACH * REACH)

# A shape has a table for each lane. It covers the first half of the gap, in half holes, and the
# left lane's is stored mirrored. Turned round, the two also serve for the second half.
SHAPES = const(BORDER_SHAPE_OF + 24)
SHAPE_COUNT = const(20)
SHAPE_SIZE = const(8)
# Where in the shape's piece the gap's start lies in each table, low byte first.
RIGHT_TABLE = const(0)
LEFT_TABLE = const(2)
# The bytes in a row. Each half hole has two, one for each slope.
ROW_BYTES = const(4)
# How far the tables reach to the left, to the right and ahead. They begin BEHIND the start.
LEFTMOST = const(5)
RIGHTMOST = const(6)
FURTHEST = const(7)
BEHIND = const(3)
# A table has what a peg or a link of the other side adds to the lane, plus OBSTACLE_BIAS.
OBSTACLE_BIAS = const(64)
# Neither can lie half a hole behind and beside a hole. Those two bytes have the appeal of a peg in
# that hole: for the gap's owner, and for the other side.

LEARNED = const(SHAPES + SHAPE_COUNT * SHAPE_SIZE)

# What a lane costs with nothing in the way, in fours, plus BARE_BIAS.
BARE_BIAS = const(64)
# Between pegs: by their distance in the side's own direction times REACH, plus that across it.
BARE_GAP = const(LEARNED)
# By the half holes from the gap's middle to the edge on that hand, plus ROOMS at a side's flanks.
ROOMS = const(12)
BARE_ROOM = const(BARE_GAP + REACH * REACH)
# By whether the side's own links or the other's border close that lane of a gap of two links.
BARE_CLOSED = const(BARE_ROOM + 2 * ROOMS)
# To a border: by the length times ROOMS, plus the holes to the edge on this hand and on the other.
BARE_BORDER = const(BARE_CLOSED + 2)
BARE_BORDER_BEHIND = const(BARE_BORDER + 24 * ROOMS)

# A cost grows by this many 4096ths of its square, so that a wall is far worse than a hindrance.
CURVE = const(BARE_BORDER_BEHIND + 24 * ROOMS)

# A second way to a node takes off CHOICE_SHARE 64ths of the cost since the two ways parted, up to
# CHOICE_CAP, less CHOICE_FADE 64ths of what more it costs.
CHOICE_SHARE = const(CURVE + 1)
CHOICE_CAP = const(CHOICE_SHARE + 1)
CHOICE_FADE = const(CHOICE_SHARE + 2)

# A lead counts in full up to SURE, in fours, less SURE_FADE 32nds of the cost of the leader's own
# route: however bad the other's is, a side that does not get through has only a draw.
SURE = const(CHOICE_SHARE + 3)
SURE_FADE = const(SURE + 1)

# In the value, what the cost of each route and of its dearest gap count for, in 32nds. From here
# to the appeals, all but URGENCY are plus SIGN_BIAS.
SIGN_BIAS = const(128)
OWN_ROUTE = const(SURE + 2)
ENEMY_ROUTE = const(OWN_ROUTE + 1)
OWN_DEAREST = const(OWN_ROUTE + 2)
ENEMY_DEAREST = const(OWN_ROUTE + 3)

# By the phase of the game: the board's size in STAGES, plus the pegs in twos. The worth of being on
# the move, in twos, and how far the routes can be trusted, in 64ths.
STAGES = const(16)
PHASES = const(7 * STAGES)
TEMPO = const(OWN_ROUTE + 4)
TRUST = const(TEMPO + PHASES)

# Of appeal, 16 is odds of e to 1. A gap's tables count for this many 32nds: by its cost, plus
# URGENCIES for a gap to a border, and twice that for one of the other side's.
URGENCIES = const(16)
URGENCY = const(TRUST + PHASES)
# By the distances from the last peg and from the one before, in the mover's direction and across.
NEARBY = const(5)
NEAR_LAST = const(URGENCY + 4 * URGENCIES)
# For each own peg a knight's move away.
IN_REACH = const(NEAR_LAST + 2 * NEARBY * NEARBY)

# The rest is reckoned only for the shortlist.
# By the distances, up to 5, from the mover's borders and from its flanks.
PLACE = const(IN_REACH + 1)
# For each peg within two holes: by those two distances, plus 9 for one of the other side's.
NEIGHBOUR = const(PLACE + 36)
# By the number of nodes that the peg links, up to 2, plus 3 if it has any link.
JOINS = const(NEIGHBOUR + 18)
# By how much its links add to the other side's route.
HARMS = const(16)
HARM = const(JOINS + 6)

# Where WEIGHTS ends. For training, the pieces of LANE_TABLES follow it in one run of bytes.
TABLES = const(HARM + HARMS)
