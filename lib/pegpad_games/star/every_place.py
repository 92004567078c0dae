"""Chinese Checkers with `finish=all`: a side that is home is passed over, until one is left."""

from pegpad_games.game import DRAW, PLAYING
from pegpad_games.star.layout import MOVE_LIMIT
from pegpad_games.star.rules import Star


class EveryPlace(Star):
    """A side keeps its place, even if a marble that helped to fill its target moves away."""

    passed_over: list[int]

    def __init__(self, spec: str, players: int, marbles: int, swaps: bool) -> None:
        super().__init__(spec, players, marbles, swaps)
        self.passed_over = []
        # For each of those, the ply that brought it home.
        self._arrivals: list[int] = []
        # The side of each turn played, and last the side to move.
        self._movers = bytearray(b"\1")
        self._rounds = 0

    def seat(self) -> int:
        return self._movers[-1]

    def side(self) -> int:
        return self._movers[-1]

    def seat_at(self, ply: int) -> int:
        return self._movers[ply]

    def rounds(self) -> int:
        return self._rounds

    def home(self) -> list[int]:
        return self.passed_over[:]

    def _ending(self, minds_walls: bool) -> int:
        home = self.passed_over
        if len(home) < self.sides - 1 and self._rounds < MOVE_LIMIT:
            return PLAYING
        return home[0] if home else DRAW

    def _apply(self, move: int) -> None:
        super()._apply(move)
        mover, home = self.side(), self.passed_over
        for later in range(self.sides):
            side = (mover - 1 + later) % self.sides + 1
            if side not in home and self._is_home(side, True):
                home.append(side)
                self._arrivals.append(self.ply)
        side = mover % self.sides + 1
        while side in home and side != mover:
            side = side % self.sides + 1
        self._movers.append(side)
        self._rounds += side <= mover

    def _revert(self, move: int) -> None:
        super()._revert(move)
        movers = self._movers
        self._rounds -= movers[-1] <= movers[-2]
        movers[-1:] = b""
        while self._arrivals and self._arrivals[-1] == self.ply:
            self._arrivals.pop()
            self.passed_over.pop()
