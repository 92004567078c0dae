"""The lessons of Chinese Checkers, on the small star, which every panel shows best."""

COURSE = (
    """
Hops: Step, hop and hop again
@ chinese-checkers marbles=6:
* a1 b1 b2 c1 c2 c3
Race all your marbles to the far point.
* k1 j5
! That is not the marked step.
A picks a marble, A moves it. Step to the mark. > k1-j5
< c1-d4
* l2 j7
! That is not the marked hop.
Or hop over any marble. Nothing is captured. > l2-j7
< c3-d7
* m1
! Take the marked one four rows on.
Hops can chain. Take this one four rows on. > m1-i5
Hops are how you win the race.
""",
    """
Ladders: Build a road of hops
@ chinese-checkers marbles=6: l2-i5 c1-e5 k3-h5 c3-d7
* k2 i5 e5
Marbles with gaps between make a ladder.
* h5
! That is not the missing rung.
One rung is missing. Step this marble into place. > h5-g4
< c2-d6
! That is not eight rows on.
Now climb: eight rows in a single move. > l1-d5
Any marble is a rung, for your rival too.
""",
    """
Stragglers: Leave nobody behind
@ chinese-checkers marbles=6: m1-a1 l1-b1 k3-c3 l2-d5 k1-f4 k2-g4 b2-l2 c1-j3 c2-i1 i1-j2
* g4
Left alone, this one would have to walk.
! Take the marked one all the way.
Send it home while it has others to hop. > g4-c2
@ chinese-checkers marbles=6: m1-a1 k1-c1 k3-c3 l1-d6 l2-e6 k2-g5 b1-l1 b2-j3 c2-i1 i1-j2
! There is a quicker way home.
The leaders can wait. Line up the last one. > g5-f5
The game ends with your last marble. Mind it.
""",
    """
Home: Fill the target
@ chinese-checkers marbles=6: m1-a1 l1-b1 k1-c1 k2-c2 k3-c3 l2-d4 b2-i1 i1-j2
* b2
One hole is left, but it is out of reach.
* b1
! Move the marked one further in.
Make room: marbles may move inside the target. > b1-b2
< j2-j3
! That leaves a hole empty.
Fill the target to win. > d4-b1
@ chinese-checkers marbles=6: l1-b1 l2-b2 k1-c1 k2-c2 m1-e6 k3-d7 c3-i1 i1-j2
* a1
Your rival left one at home, to keep you out.
! That leaves a hole empty.
No matter: a full target wins. Fill it. > d7-c3
You won! Staying at home does not pay.
""",
    """
Opening: Get out fast on the full star
@ chinese-checkers:
* n1 m6
! That is not the marked step.
A good start: step inwards from the edge. > n1-m6
< d4-e8
* p1
! Take the marked one four rows on.
That opens a road. Take this one four rows on. > p1-l6
< b2-f7
* o3 m9
! That is not the marked hop.
Hop this one out, to open a road for the last. > o3-m9
< c1-e5
! That is not six rows on.
Now the last marble can go six rows. > q1-k5
Thirteen rows in four moves, and no straggler.
""",
    """
Blocking: Spoil your rival's ladder
@ chinese-checkers marbles=6: l2-i5 b1-e5 k2-j4 c1-g4 k3-j7 c3-d7
* b2 d5 f5 h4 j6
Your rival is about to hop eight rows.
! They can still go six or more.
Fill a landing, so that they get only four. > i5-h4
@ chinese-checkers marbles=6: l2-i5 b1-e5 k3-j7 c1-g4 k1-j4 c3-d7
! That is not eight rows on.
A ladder runs both ways. Climb this one first. > l1-d5
You gained eight rows, and they lost their hop.
""",
    """
Packing: Fill the target from the back
@ chinese-checkers marbles=6: m1-e5 a1-m1 l1-b1 l2-d5 k1-c1 k2-c2 k3-c3 b2-f1 f1-g1 g1-h2
! That is not home in three.
Get home in three. Fill the tip first. > c1-a1
< h2-i3
! That is too slow.
The last marble hops while it has a rung. > e5-c1
< i3-j4
! That leaves a hole empty.
And the rung goes home. > d5-b2
@ chinese-checkers marbles=6: m1-a1 l1-f4 b1-l1 l2-b2 k1-c1 k2-e4 k3-c3 c2-f1 f1-g1 g1-h2
! That is not home in three.
Home in three again. Which goes first? > f4-b1
The last goes first, and as deep as it can.
""",
    """
Sidesteps: Line up the last hops
@ chinese-checkers marbles=6: m1-e5 a1-m1 l1-b1 l2-b2 k1-d4 k2-c2 k3-c3 c1-f1 f1-g1 g1-h2
* d4
This one could step home, but that is slow.
! That is not home in three.
Step it sideways, as a rung for the last. > d4-d5
< h2-i3
! That is too slow.
Now the last one reaches the tip. > e5-a1
< i3-j4
! That leaves a hole empty.
Home in three. > d5-c1
@ chinese-checkers marbles=6: m1-e6 a1-m1 l1-b1 l2-b2 k1-c1 k2-c2 k3-d7 c3-f1 f1-g1 g1-h2
! That is not home in three.
Find the sidestep that gets home in three. > e6-e7
Near home, count moves, not rows.
""",
)
