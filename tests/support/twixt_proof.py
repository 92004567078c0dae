"""Proves forced wins in Twixt with automatic links, by trying every defence."""

from collections import deque

from pegpad_games.twixt.layout import BIAS, COLUMN_MASK, MARGIN, ROW_SHIFT
from pegpad_games.twixt.tables import STEPS


class Prover:
    """True is a proof. False only means that none was found along the attacker's routes."""

    def __init__(self, game):
        self.game = game
        self.tried_first = {}

    def can_win(self, pegs):
        """Whether the side to move wins within so many pegs."""
        first = self.tried_first.get(pegs)
        if first and not self.game.hole_objection(first) and self.wins_with(first, pegs):
            return True
        for hole in self._useful_holes(pegs):
            if hole != first and self.wins_with(hole, pegs):
                self.tried_first[pegs] = hole
                return True
        return False

    def wins_with(self, hole, pegs):
        """The same, beginning with this hole."""
        game, side = self.game, self.game.side()
        game.make(hole)
        if game.result() or pegs == 1:
            won = game.result() == side
        else:
            won = all(self._fails(reply, pegs - 1) for reply in list(game.open_holes()))
        game.unmake()
        return won

    def _fails(self, reply, pegs):
        game = self.game
        game.make(reply)
        fails = not game.result() and any(self.can_win(n) for n in range(1, pegs + 1))
        game.unmake()
        return fails

    def _useful_holes(self, pegs):
        """The empty holes on routes that need no more than so many new pegs."""
        game = self.game
        empty = set(game.open_holes())
        near, far = (self._costs(empty, line) for line in (MARGIN, MARGIN + game.size - 1))
        needs = {hole: near[hole] + far[hole] - 1 for hole in empty & near.keys() & far.keys()}
        return sorted((hole for hole in needs if needs[hole] <= pegs), key=needs.get)

    def _costs(self, empty, line):
        """The new pegs needed to join each hole to one border."""
        game, side = self.game, self.game.side()
        usable = empty | {hole for hole, peg in enumerate(game.pegs) if peg == side}
        shift = ROW_SHIFT if side == 1 else 0
        costs = {hole: hole in empty for hole in usable if hole >> shift & COLUMN_MASK == line}
        queue = deque(sorted(costs, key=costs.get))
        while queue:
            hole = queue.popleft()
            for way, step in enumerate(STEPS):
                end = hole + step - BIAS
                if end in usable and end not in costs and not game.barred(hole, way, side):
                    costs[end] = costs[hole] + (end in empty)
                    (queue.append if end in empty else queue.appendleft)(end)
        return costs
