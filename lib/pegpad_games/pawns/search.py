"""The opponent of the pawn games: alpha-beta to a depth that the level sets."""

from array import array

from pegpad_games.search import WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.pawns.rules import Pawns


class PawnSearch:
    def __init__(self, game: "Pawns") -> None:
        self._game = game
        self._moves = array("H", bytes(2 * game.max_moves))

    def start(self, level: int, seed: int) -> None:
        game = self._game
        self.nodes = 0
        self.depth = min(level, 3)
        moves = list(self._moves[: game.legal_moves(self._moves)])
        first = (seed + game.ply) % len(moves)
        self._score = -WON - 1
        for move in moves[first:] + moves[:first]:
            value = self._value(move, self.depth, -WON - 1, -self._score)
            if value > self._score:
                self._score, self._best = value, move

    def _value(self, move: int, depth: int, alpha: int, beta: int) -> int:
        game = self._game
        self.nodes += 1
        game.make(move)
        if game.result():
            alpha = -WON
        elif depth == 1:
            alpha = sum(1 if pawn == game.side() else -1 for pawn in game.board if pawn)
        else:
            for reply in self._moves[: game.legal_moves(self._moves)]:
                alpha = max(alpha, self._value(reply, depth - 1, -beta, -alpha))
                if alpha >= beta:
                    break
        game.unmake()
        return -alpha

    def step(self) -> bool:
        return True

    def best(self) -> list[int]:
        return [self._best]

    def score(self) -> int:
        return self._score
