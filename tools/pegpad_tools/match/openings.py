"""Seeded first turns, so that no two rounds of a match are the same game."""

from random import Random

from pegpad_games.registry import new_game, parse_spec
from pegpad_tools.match.player import legal_turns


def opening(spec: str, plies: int, random: Random) -> list[str]:
    """That many random turns; fewer if the game would end."""
    game = new_game(spec)
    name, options = parse_spec(spec)
    turns: list[str] = []
    while len(turns) < plies:
        choices = legal_turns(game)
        if name == "twixt":
            choices = [turn for turn in choices if _is_central(turn, options["size"])] or choices
        turn = random.choice(choices)
        game.play(game.parse(turn))
        if game.result():
            break
        turns.append(turn)
    return turns


def _is_central(turn: str, size: int) -> bool:
    """A peg near the border is as good as a pass, and would decide the game."""
    if turn == "swap":
        return False
    margin = size // 4
    column, row = ord(turn[0]) - ord("a"), int(turn[1:]) - 1
    return margin <= column < size - margin and margin <= row < size - margin
