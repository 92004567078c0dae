# Written by `pegpad train-twixt --book`: change the training, not this file.

# A line is the turns so far, and side 2's choices. The first peg is mirrored into the top left.
LINES = b"""
b2 d6 d5: c4
b2: d5 d6
b3 c4 c5: d6
b3 c5 e4: e6
b3 c5 e5: f4
b3: c5 d5 c4
b4 c3 d3: d6
b4 c4 d3: d6
b4 c4 d5: e5
b4 c6 e5: f5
b4: c4 c6 c3
c1 c5 e5: f4
c1 d5 d3: f6
c1 d6 c5: c4
c1 d6 f5: g5
c1: d5 d6 c5
c2 e5 c6: b6
c2 e5 d5: c6
c2: e5
c3 d3 d5: e5
c3 d3 e4: f4
c3 e4 d5 b2 c7 d3 f4: g3
c3 e4 d5 b2 c7: d3
c3 e4 d5 b2 e7: d3
c3 e4 d5 b2 f6 d3 f4: g3
c3 e4 d5 b2 f6: d3
c3 e4 d5: b2
c3: d5
c4 c3 d2 d6 b6 b7 f5: g5
c4 c3 d2 d6 b6: b7
c4 c3 d2: d6
c4 c6 d6 f7 e3: e7
c4 c6 d6: f7
c4 d3 d2 c5 e4 f6 b6: b7
c4 d3 d2 c5 e4: f6
c4 d3 d2: c5
c4 d3 e5: f7
c4 d4 e5: f5
c4 d5 d6: e7
c4 d6 b6: b7
c4 e3 d2: d6
c4 e3 e5: f7
c4 e4 e5: f7
c4 e6 d6: b7
c4 f3 b6: b7
c4 f3 e5: f7
c4 f4 e5: f5
c4: d6 d4
d1 d5 e5: f4
d1 d6 d5: c4
d1 d6 f5: g5
d1: d4 d6 d5
d2: d5
d3 c3 c5 f2 b7: e2
d3 c3 c5 f2 e6: e2
d3 c3 c5: f2
d3 d4 e5 c2 c6: e3
d3 d4 e5 c2 d7: e3
d3 d4 e5 c2 f7: e3
d3 d4 e5: c2
d3 d6 e5: f5
d3 e3 e5: d4
d3: d5 d4
d4 d6 c6: e4
d4 d6 e6: e5
d4 e3 e6: c2
d4 e3 f3: c4
d4 e4 f3: d6
d4 e5 e6: f7
d4 f6 e6: c7
d4: e5 c4
"""
