"""Proves "win in N" by trying every defence."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from itertools import islice
from typing import Any

Move = Any


class UnsettledError(Exception):
    """There is no proof either way, so the position makes no puzzle."""


class Position(ABC):
    """A game as the prover needs it: quick, and never changed once made."""

    # Equal for equal positions.
    key: Hashable
    # Whether the move that led here won.
    is_won: bool
    # False in a race, where the replies are scripted and show no wrong move up.
    is_opposed = True

    @abstractmethod
    def moves(self) -> Sequence[Move]:
        """Every legal move."""

    @abstractmethod
    def attempts(self, within: int) -> Sequence[Move]:
        """The moves, less any that cannot start a win in that many."""

    @abstractmethod
    def after(self, move: Move) -> "Position": ...

    @abstractmethod
    def name(self, move: Move) -> str:
        """In the game's notation."""

    @abstractmethod
    def appeal(self) -> float:
        """How good the move that led here looks without searching."""

    def lure(self) -> float:
        """How good it looks to a beginner."""
        return self.appeal()

    def can_finish(self) -> bool:
        """Whether there is a win in one."""
        return any(self.after(move).is_won for move in self.attempts(1))

    def is_sound(self) -> bool:
        """False where a shortcut in `moves` may have left out a defence."""
        return True

    def likeness(self) -> Hashable:
        """Equal for positions that would be the same puzzle."""
        return self.key


class Prover:
    """`within` always counts the attacker's own moves."""

    def __init__(self) -> None:
        self._known: dict[tuple[Hashable, int], bool] = {}
        # By `within`: the defence that last worked, which is likely to work again.
        self._saving: dict[int, Move] = {}

    def wins(self, position: Position, within: int) -> bool:
        """With the attacker to move."""
        if not within or position.is_won:
            return False
        if within == 1:
            return position.can_finish()
        key = (position.key, within)
        if key not in self._known:
            attempts = position.attempts(within)
            self._known[key] = any(self.holds(position.after(m), within - 1) for m in attempts)
        return self._known[key]

    def surely_wins(self, position: Position, within: int) -> bool:
        """The same, where it is no matter if a win is missed."""
        return self.wins(position, within)

    def solutions(self, position: Position, within: int, most: int | None = None) -> list[Move]:
        attempts = position.attempts(within)
        found = (move for move in attempts if self.holds(position.after(move), within - 1))
        return list(islice(found, most))

    def best_defence(self, position: Position, within: int) -> Move:
        """In a lost position: the longest, then the one that leaves the fewest ways to win."""
        return max(position.moves(), key=lambda move: self._stubbornness(position, move, within))

    def _stubbornness(self, position: Position, move: Move, within: int) -> tuple[float, ...]:
        after = position.after(move)
        if self.wins(after, within - 1):
            return False, 0, 0
        return True, -len(self.solutions(after, within)), after.appeal()

    def escapes(self, position: Position, within: int) -> list[Move]:
        """The defences that stop the win, most convincing first: those that stop a slower one."""
        afters = {move: position.after(move) for move in position.moves()}
        found = [move for move, after in afters.items() if not self.wins(after, within)]
        found.sort(key=lambda move: (afters[move].is_won, afters[move].appeal()), reverse=True)
        if within < 2:
            found = [move for move in found if not self.wins(afters[move], within + 1)] or found
        return found

    def holds(self, position: Position, within: int) -> bool:
        """Whether the attacker has won or will, with the defender to move."""
        if position.is_won or not within:
            return position.is_won
        defences = list(position.moves())
        if self._saving.get(within) in defences:
            defences.insert(0, self._saving[within])
        for defence in defences:
            if not self.wins(position.after(defence), within):
                self._saving[within] = defence
                return False
        # A defender with no move has drawn.
        return bool(defences)
