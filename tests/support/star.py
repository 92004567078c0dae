"""Chinese Checkers positions for tests, on any runtime."""

from pegpad_games.registry import new_game


def hole(game, name):
    return game.ends(game.parse(name + "-" + name)[0])[0]


def position(options, *marbles, ply=0):
    """A game in which each side has just the marbles named."""
    game = new_game("chinese-checkers " + options)
    for cell in game.holes:
        game.board[cell] = 0
    for side, names in enumerate(marbles, 1):
        for name in names.split():
            game.board[hole(game, name)] = side
    game.ply = ply
    return game
