"""The map of the opponent's one buffer, an array of 16-bit numbers.

A kernel takes four arguments at most, so all that the kernels share lies here. Holes are numbered
as in twixt/layout.py. Sides are 0 and 1: side 0 plays from top to bottom.
"""

from pegpad_games.kernel import const

MOVER = const(0)
# False where a side's own links may cross each other.
OWN_LINKS_BAR = const(1)
# Done since somebody last collected it. A unit is about 0.17 us on an RP2040.
WORK = const(2)
NODES = const(3)
# It misjudges each position by up to HAZE. By how much depends on DICE, which comes from the seed.
DICE = const(4)
HAZE = const(5)
# A hash of the pegs that the search has added.
KEY = const(6)
# The top records of PLAYED and FRAMES. FRAME is 0 once a pass has ended.
LAST = const(7)
FRAME = const(8)
# The best move at the root so far, and its value plus VALUE_BIAS.
BEST = const(9)
VALUE = const(10)
PROOF_STEP = const(11)
# While it heads for home, by how much a move must beat the best so far to replace it. Else 0.
LOYALTY = const(12)
# A copy of twixt/tables.py's STEPS.
WAYS = const(13)

# BOARD has a cell for each hole. A peg's has its links, as the game has them, its owner's bit and
# its node. An empty hole's says only whom it is closed to: a side's border is closed to the other.
BOARD = const(WAYS + 72)
LINKS = const(255)
OWNER = const(256)
OWNERS = const(3 * OWNER)
NODE_SHIFT = const(10)
CLOSED = const(1024)

# By hole, and all zeros between two uses: how a move appeals, or the notes of finishing.py.
SCRATCH = const(BOARD + 896)

# A node is a group of linked pegs. Those on a border belong to that border's node.
NEAR_BORDER = const(0)
FAR_BORDER = const(1)
MOST_NODES = const(40)
# For pegs beyond that many groups, which no route then uses.
NO_NODE = const(63)

# Each side has a block of these.
SIDES = const(SCRATCH + 896)
# The row or column of its far border, margin included.
FAR_LINE = const(0)
NODE_COUNT = const(1)
# Where its lists of spots and gaps end.
SPOT_END = const(2)
GAP_END = const(3)
# Its route counts as no dearer than this.
CEILING = const(4)
# What each peg that a gap lacks adds to its cost, while the side heads for home or is cut off.
HURRY = const(5)
# The cost of the dearest gap on its best route, and the gaps of that route, ending with 0.
DEAREST = const(6)
ROUTE = const(7)
LONGEST_ROUTE = const(12)
# A spot is where a peg or the middle of a link lies, in half holes: `y << 8 | x << 1 | slope`.
# The slope is 1 for a link that leans like `/`.
SPOTS = const(ROUTE + LONGEST_ROUTE + 1)
SPOTS_FULL = const(SPOTS + 144)
# A spot with any of these bits is a link's.
LINK_SPOT = const(0x0102)
GAPS = const(SPOTS_FULL)
GAP_SIZE = const(8)
GAPS_FULL = const(GAPS + 76 * GAP_SIZE)
SIDE_SIZE = const(GAPS_FULL)

# A gap lies between two pegs of a side, or between a peg and a border. Its fields:
# The two nodes, a byte each.
ENDS = const(0)
# The hole where it starts, and the flags that turn it to run down and to the right.
START = const(1)
HOLE = const(1023)
SIDEWAYS = const(1024)
BACKWARD = const(2048)
LEFTWARD = const(4096)
TO_BORDER = const(8192)
# Five bits each: its length along its longer axis, its drift along the other, and its shape.
SPAN = const(2)
# The corners, as spots, of the box in which the other side's pegs and links affect it.
LOW = const(3)
HIGH = const(4)
# `(spot - low | high - spot) & OUTSIDE` tests both coordinates at once.
OUTSIDE = const(0x8080)
# How hard it is to pass on either hand, plus LANE_BIAS, and what it costs in all.
RIGHT_LANE = const(5)
LEFT_LANE = const(6)
LANE_BIAS = const(12_000)
COST = const(7)

# Of lanes and costs, 32 is odds of e to 1. Only a finished chain costs 0.
HOPELESS = const(400)
NO_ROUTE = const(640)

# By node, for routes.py: the cost of the best way there and of the second best, and the last gap of
# each; in which order the costs became final, from 1; and the node before on the best way.
OFFER = const(SIDES + 2 * SIDE_SIZE)
SECOND_OFFER = const(OFFER + MOST_NODES)
VIA = const(SECOND_OFFER + MOST_NODES)
SECOND_VIA = const(VIA + MOST_NODES)
RANK = const(SECOND_VIA + MOST_NODES)
PARENT = const(RANK + MOST_NODES)
# gaps.py borrows two of them for a node's nearest pegs: the square of the distance, above the peg's
# place in SPOTS.
NEAREST = const(OFFER)
NEXT_NEAREST = const(SECOND_OFFER)

MAX_PLY = const(16)
# A record for each peg played: its hole, and what `take_back` restores. The first two records
# hold only the game's last two pegs.
PLAYED = const(PARENT + MOST_NODES)
OLD_CELL = const(1)
OLD_NODE_COUNT = const(2)
OLD_SPOT_END = const(3)
OLD_GAP_END = const(4)
PLAYED_SIZE = const(5)
# How many pegs are on the board. It lies in what the first record leaves unused.
PEG_COUNT = const(PLAYED + 1)

# A listed move is its hole, and above that the depth that it uses up. A list ends with 0.
DEPTH_SHIFT = const(10)
ROOT_WIDTH = const(20)
# The survey of the whole board adds this many to the root's list.
SURVEYED = const(4)
WIDTH = const(8)
ROOT_MOVES = const(PLAYED + (MAX_PLY + 3) * PLAYED_SIZE)
# Pairs of a hole and its appeal, the best first.
SHORTLIST = const(ROOT_MOVES + ROOT_WIDTH + SURVEYED + 1)

# The search's stack: a frame and a list for each ply. Afterwards, proof.py has all from here.
FRAMES = const(SHORTLIST + 3 * ROOT_WIDTH)
FRAME_SIZE = const(6)
MOVES = const(FRAMES + MAX_PLY * FRAME_SIZE)
# By KEY, the move that did best there in an earlier pass, below the rest of that KEY.
HINTS = const(MOVES + (MAX_PLY - 1) * (WIDTH + 1))
HINT_COUNT = const(128)
MEMORY_SIZE = const(HINTS + HINT_COUNT)

# A proof has a frame for each of the attacker's pegs, and then their zones.
MOST_PEGS = const(8)
PROOF_FRAME_SIZE = const(9)
ZONES = const(FRAMES + MOST_PEGS * PROOF_FRAME_SIZE)

# Of values, 64 is odds of e to 1. A finished chain is worth CHAIN, less a little for each ply.
CHAIN = const(4000)
PROVED = const(2 * CHAIN)
VALUE_BIAS = const(PROVED)
# From this lead on, it heads for home.
FAR_AHEAD = const(192)
