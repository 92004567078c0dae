"""Exact answers to small questions about side 1's marbles, with the other side standing still."""

from pegpad_games.star.layout import locate


def own_moves(game):
    """Each move of side 1, as its two holes."""
    origins = [cell for cell in game.holes if game.board[cell] == 1]
    return [(origin, target) for origin in origins for target in game.landings(origin)]


def rows_gained(origin, target):
    return locate(origin)[1] - locate(target)[1]


def longest_leap(game):
    return max(rows_gained(*move) for move in own_moves(game))


def home_within(game, moves):
    """Whether so many moves can fill the target."""
    board = game.board
    missing = sum(board[cell] != 1 for cell in game.targets[0])
    if not 0 < missing <= moves:
        return not missing
    for origin, target in own_moves(game):
        board[origin], board[target] = 0, 1
        found = home_within(game, moves - 1)
        board[origin], board[target] = 1, 0
        if found:
            return True
    return False
