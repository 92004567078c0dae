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


def nearly_home(options):
    """Three sides: 2 is a step from home, 3 three steps and 1 far off."""
    marbles = "a1 b1 b2 c1 e5 g4", "h7 i8 i9 j8 j9 j10", "g3 i1 i2 j1 j2 j3"
    return position("players=3 marbles=6 " + options, *marbles)
