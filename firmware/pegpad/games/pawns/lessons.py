"""The lessons of the pawn games."""

COURSE = (
    """
First steps: Step, take and win
@ octopawn:
* a1 b1 c1 d1
These pawns are yours. They only go up. Press A.
* a1
! Start with the marked pawn.
Press A on this pawn, and A again to step. > a1a2
< b4b3
* b3
! That takes nothing.
Pawns take diagonally. Aim with the D-pad. > a2b3
< d4d3
! That is not the far row.
Reach the far row, and you win. > b3b4 b3a4 b3c4
You won! One pawn across is enough.
In a game, B has hints, undo and the rules.
""",
    """
No move: The other way to win
@ hexapawn: a1a2 b3b2
* a3
This pawn is stuck: none takes straight on.
! They could still move.
A side with no move loses. Leave them none! > c1c2
@ octopawn: c1c2 b4b3 d1d2 b3c2 b1c2 a4a3
! That lets them win.
Only one move wins here. Block a pawn. > a1a2
< c4c3
! They could still move.
Now leave them with no move at all. > d2d3
They cannot move, so you win. Count the moves!
""",
    """
Sacrifice: Give a pawn to get through
@ octopawn: a1a2 b4b3 b1b2 c4c3 a2a3 c3c2 d1c2 b3c2
* a4
This pawn is all that holds yours back.
! That lets them win.
Lure it away: give it something to take. > b2b3
< a4b3
! That is not the far row.
The way is open. > a3a4
Being first matters more than having more pawns.
""",
    """
Opening: The first move decides
@ octopawn:
The first player can always win OctoPawn.
! That loses to perfect play.
But only two openings do it. Try an edge. > a1a2 d1d2
Right. From b or c, you lose to perfect play.
""",
    """
Chessboard: Double step and en passant
@ pawns8:
* e2 e4
! Take the marked pawn two steps.
Here a pawn's first move may be two steps. Try it. > e2e4
< a7a6
* e4
! Move the marked pawn again.
From now on, it takes one step at a time. > e4e5
< d7d5
* d6
! That lets it slip by.
It slipped by! Take it on the square it skipped. > e5d6
That is en passant. It must be done at once.
""",
)
