"""The lessons of Bridg-it."""

COURSE = (
    """
Bridges: Join your two borders
@ bridg-it size=3:
* a2 c2 e2 a4 c4 e4
These posts are yours. Join top and bottom.
* c3
! Build on the mark.
Press A to build a bridge between two posts. > c3
< c1
* c1
Bridges never cross, so that way is shut.
* d2
! Build on the mark.
Go round. Aim with the D-pad, and build. > d2
< a3
! That does not reach the top.
Now bridge up to the top border. > e1
< a5
! That does not reach the bottom.
One more bridge joins top and bottom. > c5
You won! In a game, B has hints and undo.
""",
    """
Blocking: Every bridge is a wall
@ bridg-it size=3: a5 a3 c1 c3
! That lets them win.
They need one bridge more. Build there first. > e3
< e1
! That lets them win.
They try to go round. Block again. > d2
< e5
! That lets them win.
And once more. > d4
< c5
! That does not join them.
Your walls are bridges too. Now win. > b4
""",
    """
Forks: Two ways to win at once
@ bridg-it size=3: c1 a1 a5 e5
! That makes no fork.
Build so that you could win in two places. > c3
* b4 c5
That is a fork. They can block only one.
< c5
! That does not join them.
Take the other. > b4
""",
    """
Pairs: Two ways over every gap
@ bridg-it size=3: b2 e3
* b4
! Build on the mark.
A bridge sideways is no waste. Build here. > b4
* a1 c1 a3 c3 a5 c5
Now each gap has a pair of ways over it.
< c3
! That is not its partner.
They cut one of a pair. Take its partner. > a3
< a1
! That is not its partner.
The same again. > c1
< c5
! That is not its partner.
And the last pair wins. > a5
With a pair at every gap, nothing can stop you.
""",
)
