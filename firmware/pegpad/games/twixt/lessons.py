"""The lessons of Twixt."""

COURSE = (
    """
Links: Join your two borders
@ twixt size=6:
* b1 c1 d1 e1 b6 c6 d6 e6
Your goal: join the top row to the bottom.
* c1
Steer to the mark. A places a peg. > c1
< a2
* a3 a4 a5 f2 f3 f4 f5
The sides are for your rival alone.
* d3
Two down, one aside: a knight's move links. > d3
< a5
* c5
The cursor shows the links you would get. > c5
< f3
! That leaves a gap in your chain.
Link to the bottom row to win. > e6
You won! A chain with no gap does it.
""",
    """
Barriers: Links cannot cross
@ twixt size=7: d1 a5 f2 c4 b6 e3
* g2 g4
Either of these holes would win for your rival.
! That leaves your rival a win.
Links cannot cross. Bar both with one link. > e4
A link stops more than a peg does.
@ twixt size=7: c2 g5 d4 a6 b3 f6
* d2
Your own links are in the way too. Try here. > d2
No link! So leave your own pegs room.
""",
    """
Set-ups: Two ways to link
@ twixt size=8: d2 h7
* d6
Pegs need not link at once. Leap ahead. > d6
* c4 e4
A set-up: either hole links both your pegs.
< c4
! That does not link both pegs.
One is taken, so use the other. > e4
@ twixt size=8: d2 a7 e5 c4
! That does not link both pegs.
Three and one is a set-up too. Join it. > f3
@ twixt size=8: c2 a7 f5 e3
! That does not link both pegs.
So is three and three. Link the two. > d4
@ twixt size=8: d3 a7 d5 f4
! That does not link both pegs.
And two in a line. Link them. > b4
@ twixt size=8: d4 a7 e5 f3
! That does not link both pegs.
And corner to corner. Link them. > c6
Spread out with set-ups. Link when attacked.
""",
    """
Blocking: Keep your distance
@ twixt size=8: b1 a6 c3 c5
* d5
Your rival is coming. Try a block up close. > d5
< e6
It just walks round, and cannot be stopped.
@ twixt size=8: b1 a6 c3 c5
! Your rival gets past that.
Again. Block its row from further off. > g5
Yes: four ahead. Any other peg loses quickly.
""",
    """
Ladders: Races along the edge
@ twixt size=8: b1 h2 d2 a5 c4 c6
* c6
This chain bars the way down.
* e5
Run along it, and make your rival follow. > e5
< e7
* g6
That is a ladder. Keep one step ahead. > g6
< f7
! That leaves a gap in your chain.
You got round first. Finish. > f8
@ twixt size=8: b1 a3 c3 c4 e6 a7
* e6
A peg that lies ahead can turn a ladder.
* e4
Start the ladder. > e4
< e5
* g5
Run on, and link back to the waiting peg. > g5
< f6
! That leaves a gap in your chain.
Finish. Always look where a ladder will end. > d8 f8
""",
    """
Options: Swap, two pegs, boxed rules
@ twixt size=8 swap=on: d5
* d5
! That is a move, not a swap.
Swap steals the first peg. Press A on it. > swap
It is mirrored, and yours. So open modestly.
@ twixt size=8 rules=twopeg:
* d2 e5
! Place a peg on each mark.
Two-peg rules: place two, if neither links. > d2,e5 e5,d2
@ twixt size=6 rules=standard: b1 f2 d2 c3 e1 b4 d4 b2 c6 b3
* c2
A peg here would win, but for a link of yours.
The boxed rules let you remove your own links.
* b1
To cut a link, press A on its peg, then A again.
* b1 c2
! That leaves a gap in your chain.
Cut it and place the peg. Then A ends the turn. > -b1d2,c2
You won. B takes back an edit, if you slip.
""",
    """
Opening: Where the first pegs go
@ twixt size=7: d1
Here you play second, and join left to right.
* c4
A first peg on the border is slow. Punish it. > c4
With best play, you now win from the middle.
@ twixt size=7:
! That is not the very middle.
So open in the middle. Here that wins by force. > d4
@ twixt size=12:
* e5 h5 e8 h8
! That is outside the square.
On a larger board, open within this square. > f6 e5 f5 g5 h5 e6 g6 h6 e7 f7 g7 h7 e8 f8 g8 h8
@ twixt size=12: f5
! That is not three or four below.
To reply, block three or four holes below it. > f8 f9
Block on its longer way, and never up close.
""",
    """
Names: Beam, tilt, coign, mesh, short
@ twixt size=8: d2 a7
! That is not four in a line.
Four in a line is a beam. Make one, downwards. > d6
@ twixt size=8: d2 a7
! That is not three and three.
Three down, three aside: a tilt. Make one. > g5
@ twixt size=8: d2 a7
! That is not three and one.
Three down, one aside: a coign. Make one. > e5 c5
@ twixt size=8: d2 a7
! That is not two in a line.
Two in a line is a mesh. Make one, downwards. > d4
@ twixt size=8: d2 a7
! That is not one and one.
One down, one aside: a short. Make one. > e3 c3
@ twixt size=12: d1 a8 e3 c9 d5 b7
! That is no win in five.
Now get past this wall: a tilt wins in five. > g8
A link is slower here. Leap when you can.
""",
    """
Cutting: Break a set-up
@ twixt size=8: b1 c5 d4 g5
* e4 e6
Your rival's beam can link through either hole.
! They can still link the two.
One link can bar both ways. Cut the beam. > e6 c6
@ twixt size=8: b1 c3 f4 f6
! They can still link the two.
A cut needs a peg close by. Cut this tilt. > d5 e6
@ twixt size=8: b1 c4 d3 f5
! They can still link the two.
And this coign. > c5
@ twixt size=8: f4 e4 g6 g3 d5 b3
! That loses.
Only a cut saves this game. It even wins. > e3
@ twixt size=8: e3 a7 e7 d4
* d4
Now this peg is ready to cut your beam.
! That does not link both pegs.
Do not wait. Link your two pegs. > f5 d5
Watch each peg that lands beside your set-ups.
""",
    """
Edges: Reach your border
@ twixt size=8: c1 a4 d3 c5 f4 f6
* b8 c8 d8 e8 f8 g8
No rival peg may stand on your border.
! That is no win in two.
So a set-up can end on it. Use one: win in two. > f8
< e6
! That leaves a gap in your chain.
Link it up. > g6
@ twixt size=8: c4 c7 d2 f4 b6 d5
! That loses.
Links can still shut you out. Land while you can. > c8
@ twixt size=8: c4 d5 b5 f6 b6 c3
! That loses.
The top is closing. Take its corner hole. > b2
Corner holes decide many games. This one is won.
""",
    """
Diagonals: Read a ladder at a glance
@ twixt size=12: d1 a5 c3 b7 d5 a10 c7 c9
* e8 c7 g9 i10 k11
A line of links runs out from each corner hole.
* e8
You are on this diagonal. Run a ladder down it. > e8
< e10
* g9
Your rival runs below you. Keep to the line. > g9
< g11
* i10
And again. Your rival is out of room. > i10
< h11
! That leaves a gap in your chain.
Finish. > j12 h12
Find the diagonal before you start a ladder.
""",
    """
Bad ladders: When the diagonal is theirs
@ twixt size=12: c1 a3 d3 b5 c5 c7 e6 e8
* g9 c7 e8 i10 k11
This time your rival is on the diagonal.
* g7
See what a ladder does now. > g7
< g9
* i8
Run on. > i8
< i10
* k9
And on. > k9
< k11
They got the corner hole, and so the game.
@ twixt size=12: c1 a3 d3 b5 c5 c7 e6 e8
* i8
Again. Do not run: block four holes ahead. > i8
Now they have no quick win. The fight goes on.
""",
    """
Chasing: The steep diagonal
@ twixt size=12: f1 c5 g3 e6 h5 g7
* j9 g3 h5 i7 k11
Each corner has a steep diagonal too.
! That is no win in five.
Your rival is passing. Stay on that diagonal. > i7
< h9
! That lets them by.
Head them off again. > j9
< i11
! That is no win in two.
Now take the corner hole. > k11
< k10
! That leaves a gap in your chain.
Finish. > i12
Every block was a link in your own chain.
""",
    """
Counting: Race or block?
@ twixt size=8: d1 a3 c3 b5 e4 d6
Before each move, count the pegs each side lacks.
! That is no win in two.
Two each, and you are first. Race: win in two. > f6
@ twixt size=8: e3 d4 f6 f5 d3 c6
! That loses.
You lack three, they two. Block with a link. > g4
Now you lack two, and they four.
@ twixt size=8: e4 d7 f2 f6 d6 b6 g5 a4
! That loses.
They lack only one. Find the block that wins. > f7
The best pegs block and build at once.
""",
)
