"""What a move of Chinese Checkers is worth to a child."""

from pegpad_games.star.layout import PASS
from pegpad_games.star.rules import Star


def gains(game: Star, moves: list[int]) -> list[int]:
    """The steps that each takes a marble nearer to the tip of its target."""
    side = game.side()
    ends = (game.ends(0 if move == PASS else move) for move in moves)
    return [game.steps_left(side, start) - game.steps_left(side, end) for start, end in ends]
