"""The part of a search's state that its kernels share with the Python that drives them.

The state is one buffer, and starts with the pawns. It holds the stack too, as an array for each
thing that a ply must remember.

A value is from the view of the side to move and never negative: `top - value` is the other side's
view, and having lost at ply `n` is worth `n`, so a quick win and a long defence come out best.
A ply keeps only its alpha, the most that it is sure of; its beta is `top` less the alpha before.
"""

from pegpad_games.kernel import const

PLIES = const(24)
# Values this near to 0 or to the top are proved losses and wins.
PROVED = const(64)

PLY = const(16)
# How deep the pass goes, from the root.
DEPTH = const(17)
# By ply. The slot before the first stays 0.
ALPHA = const(19)
# By ply: the move being tried.
CURRENT = const(ALPHA + PLIES)
# By ply, in the small games: the value of the pawns left.
MATERIAL = const(CURRENT + PLIES)

# The small games list every move that a side could ever have, a side's entries alternating with
# the other's. An entry is the origin (NOWHERE ends the list), the target, what must stand there,
# and the entry where the replies begin: after a move to the far rank, at their end.
TARGET = const(1)
OCCUPANT = const(2)
REPLIES = const(3)
ENTRY = const(4)
