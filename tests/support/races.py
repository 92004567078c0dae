"""A whole game of Chinese Checkers that is played for every place."""

FOR_ALL_PLACES = "chinese-checkers players=3 marbles=6 block=fill finish=all"
# Side 1 gets home with move FIRST_HOME, and side 3 with the last.
FIRST_HOME = 64
_WRITTEN = """
k1-j5 e1-e3 e9-e7 m1-i5 d2-f2 d9-f7 l1-h4 f1-f3 d8-f6 l2-j7 d1-e1 f7-f5 k2-e6 e2-e4 f8-f7 j5-h5
e3-g5 e8-g4 i5-e5 e1-e2 d10-d9 j7-j6 f2-f4 d9-e8 k3-e3 d3-d4 e8-g6 j6-i5 e2-f2 f7-h6 e3-c1 f2-g2
g6-i4 i5-e3 d4-h3 i4-i3 e5-d6 f3-f7 e7-g1 e3-c3 g2-g3 g4-i2 h4-b2 e4-g6 h6-j2 e6-c2 f4-g4 f5-h2
d6-b1 h3-h4 i3-i1 c3-a1 h4-h6 g1-h1 h5-f4 g6-h7 f6-h5 f4-e5 g4-i8 h5-h4 e5-d6 g5-i9 h4-h3 d6-c3
h6-j10 h1-j1 g3-g4 h3-h1 f7-g7 h2-i3 g4-h5 i3-j3
"""
RACE = _WRITTEN.split()
