"""What tests need that run on MicroPython too, where there is no pytest."""

from array import array

from pegpad_games.registry import new_game


class Dice:
    """Seeded random numbers that are the same on every runtime."""

    def __init__(self, seed):
        self.state = seed + 1

    def below(self, limit):
        self.state = self.state * 48271 % 2147483647
        return (self.state >> 4) % limit

    def pick(self, choices):
        return choices[self.below(len(choices))]


def game_after(spec, turns=""):
    game = new_game(spec)
    for text in turns.split():
        game.play(game.parse(text))
    return game


def legal(game):
    moves = array("H", bytes(2 * game.max_moves))
    return list(moves[: game.legal_moves(moves)])


def refusal(action, *arguments):
    """The message of the ValueError that the action must raise."""
    try:
        action(*arguments)
    except ValueError as error:
        return str(error)
    raise AssertionError("not refused: %r" % (arguments,))
