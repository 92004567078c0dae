"""Who was ahead after each turn of a game, and which turn changed that for good."""

from array import array

from pegpad_games.game import DRAW, MORE
from pegpad_games.kernel import const
from pegpad_games.search import LEVELS, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.session import Session
    from pegpad_games.search import Search

# A lead beyond this already decides the game, so adding to it turns nothing.
_CLEAR_LEAD = const(400)
# A smaller change than this is not worth a word.
_NOTABLE = const(40)
# A longer game is judged at a quicker level.
_LONG_GAME = const(60)


class Analysis:
    """`leads[n]` is how `side` stood after n turns, from -WON to WON, for n from `first` on.

    Of more than two sides, only the turns of `side` are judged.
    """

    def __init__(self, session: "Session", side: int) -> None:
        game = self._game = session.game
        self._session = session
        self.side = side
        self.winner = session.result() if session.result() <= game.sides else 0
        self.length = game.ply
        self.first = game.ply + 1
        self.leads = array("h", bytes(2 * self.first))
        self.is_exact = game.spec in ("octopawn", "hexapawn")
        # What the search would have played instead, or MORE.
        self._others = array("H", [MORE] * self.first)
        self._judged: list[int] = []
        self.hurry = False

    def judge_all(self, search: "Search") -> "Iterator[None]":
        """Work from the last turn back to the first, yielding after each slice.

        `hurry` ends the work on the position at hand.
        """
        game = self._game
        turns = self.length if game.sides == 2 else self.length // game.sides
        level = LEVELS if self.is_exact else 2 if turns > _LONG_GAME else 3
        if game.family == "twixt":
            # Its lower levels overlook moves on purpose, and this one is as quick.
            level = 4
        played: list[int] = []
        lead = 0
        while True:
            result = game.result()
            self.hurry = False
            if result:
                lead = 0 if result == DRAW else WON if result == self.side else -WON
            elif game.sides == 2 or game.side() == self.side:
                search.start(level, 0)
                while not search.step() and (self.is_exact or not self.hurry):
                    yield
                lead = search.score() if game.side() == self.side else -search.score()
                best = search.best()
                if best != played and len(best) == 1:
                    self._others[game.ply] = best[0]
                if abs(lead) < WON:
                    self._judged.append(game.ply)
            self.first = game.ply
            self.leads[game.ply] = lead
            yield
            played = game.last_turn()
            if not self._session.back():
                return

    def even_out(self) -> None:
        """Take off what merely being the one to move added to each estimate, which zigzags."""
        if self._game.sides == 2 and len(self._judged) > 5:
            signs = [1 if ply % 2 + 1 == self.side else -1 for ply in self._judged]
            total = sum(sign * self.leads[ply] for sign, ply in zip(signs, self._judged))
            for sign, ply in zip(signs, self._judged):
                lead = self.leads[ply] - sign * total // len(signs)
                self.leads[ply] = max(1 - WON, min(WON - 1, lead))

    def turning_move(self) -> int:
        """The turn, from 1, that gave a winner who was not ahead the most that it then kept.

        Without a winner it is the largest swing. It is 0 if no turn stands out.
        """
        sign = 1 if self.winner == self.side else -1
        found, most, kept = 0, _NOTABLE // 2, _CLEAR_LEAD
        for turn in range(self.length, self.first, -1):
            before, after = sign * self._capped(turn - 1), sign * self._capped(turn)
            kept = min(kept, after)
            change = kept - before if self.winner else abs(after - before)
            if change >= most and (before <= _NOTABLE or not self.winner):
                found, most = turn, change
        # A search may see the harm only once the winner has replied.
        if found > 1 and self._game.sides == 2 and (found - 1) % 2 + 1 == self.winner:
            found -= 1
        return found

    def better_than(self, turn: int, is_turning: bool) -> str:
        """What to play instead of a turn that cost its mover something, or else nothing."""
        if turn <= self.first or self._others[turn - 1] == MORE:
            return ""
        mover = (turn - 1) % self._game.sides + 1
        loss = (self._capped(turn - 1) - self._capped(turn)) * (1 if mover == self.side else -1)
        if loss > 2 * _NOTABLE or (is_turning and mover != self.winner):
            return self._game.format([self._others[turn - 1]])
        return ""

    def _capped(self, ply: int) -> int:
        return max(-_CLEAR_LEAD, min(_CLEAR_LEAD, self.leads[ply]))
