"""A game's moves, to walk back and forth along."""

from pegpad_games.game import MORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad_games.game import Game


class Line:
    """It moves the game behind its session's back, so go to `length` before that is saved."""

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.length = game.ply
        self.moves = game.history[: game.moves_made]

    def next_turn(self) -> list[int]:
        """What was played from here."""
        end = start = self.game.moves_made
        while self.moves[end] >= MORE:
            end += 1
        return list(self.moves[start : end + 1])

    def go_to(self, ply: int, pulse: "Callable[[], None] | None" = None) -> None:
        """To after that many turns. `pulse` is for a sign of life on a long way."""
        game = self.game
        while game.ply != ply:
            if game.ply > ply:
                game.undo()
            else:
                for move in self.next_turn():
                    game.make(move)
            if pulse and game.ply != ply and not game.ply & 7:
                pulse()
