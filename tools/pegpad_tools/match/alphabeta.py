"""The baseline of the pawn games: plain alpha-beta to a fixed depth, on material and advance."""

from collections.abc import Iterator
from random import Random

from pegpad_games.pawns.rules import Pawns
from pegpad_tools.match.player import Player, legal_turns

PLIES = 6
PAWN = 100
RANK = 10
_WIN = 100_000


class AlphaBetaPlayer(Player):
    """Each side's pawns are a bit mask, a bit a square. Equal moves are chosen among by seed."""

    def __init__(self, game: Pawns, seed: int, plies: int) -> None:
        super().__init__(game)
        self._pawns = game
        self._random = Random(seed)
        self._plies = plies
        size = self._size = game.size
        ranks = [((1 << size) - 1) << size * rank for rank in range(size)]
        first_file = sum(1 << size * rank for rank in range(size))
        self._not_first_file, self._not_last_file = ~first_file, ~(first_file << size - 1)
        self._goals = (ranks[-1], ranks[0])
        self._skippable = (ranks[2], ranks[5]) if size == 8 else (0, 0)

    def choose(self) -> str:
        game = self._pawns
        turns = legal_turns(game)
        self._random.shuffle(turns)
        best, best_value = turns[0], -2 * _WIN
        for turn in turns:
            game.play(game.parse(turn))
            value = 2 * _WIN if game.result() else -self._value_of_game(-best_value)
            game.undo()
            if value > best_value:
                best, best_value = turn, value
        return best

    def _value_of_game(self, beta: int) -> int:
        game = self._pawns
        side = game.side() - 1
        masks, worths = [0, 0], [0, 0]
        for square, owner in enumerate(game.board):
            if owner:
                masks[owner - 1] |= 1 << square
                worths[owner - 1] += self._worth(square, owner - 1)
        skipped = getattr(game, "skipped", lambda: -1)()
        position = (side, masks[side], masks[1 - side], 1 << skipped if skipped >= 0 else 0)
        lead = worths[side] - worths[1 - side]
        return self._value(*position, lead, self._plies - 1, -3 * _WIN, beta)

    def _worth(self, square: int, side: int) -> int:
        rank = square // self._size
        return PAWN + RANK * (self._size - 1 - rank if side else rank)

    def _value(
        self, side: int, own: int, other: int, skipped: int,
        lead: int, plies: int, alpha: int, beta: int,
    ) -> int:  # fmt: skip
        """Negamax. A win counts for more the sooner it comes."""
        best = -_WIN - plies
        for origin, target, victim, passed in self._moves(side, own, other, skipped):
            if not plies:
                return lead
            if target & self._goals[side]:
                return _WIN + plies - 1
            gain = 2 * RANK if passed else RANK
            if victim:
                gain += self._worth(victim.bit_length() - 1, 1 - side)
            after = (1 - side, other ^ victim, own ^ origin ^ target, passed)
            value = -self._value(*after, -lead - gain, plies - 1, -beta, -alpha)
            if value > best:
                best, alpha = value, max(alpha, value)
                if alpha >= beta:
                    break
        return best

    def _moves(
        self, side: int, own: int, other: int, skipped: int
    ) -> Iterator[tuple[int, int, int, int]]:
        """Origin, target, the pawn taken and the square passed over, as bits; captures first."""
        size = self._size
        ahead = own >> size if side else own << size
        for targets, leftwards in (
            ((ahead & self._not_first_file) >> 1 & (other | skipped), True),
            ((ahead & self._not_last_file) << 1 & (other | skipped), False),
        ):
            while targets:
                target = targets & -targets
                targets ^= target
                behind = target << size if side else target >> size
                origin = behind << 1 if leftwards else behind >> 1
                yield origin, target, behind if target == skipped else target, 0
        empty = ~(own | other)
        targets = ahead & empty
        while targets:
            target = targets & -targets if side else 1 << targets.bit_length() - 1
            targets ^= target
            origin = target << size if side else target >> size
            if target & self._skippable[side]:
                double = target >> size if side else target << size
                if double & empty:
                    yield origin, double, 0, target
            yield origin, target, 0, 0
