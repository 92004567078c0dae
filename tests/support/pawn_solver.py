"""OctoPawn and Hexapawn solved by brute force on strings, with none of the project's code."""

from functools import cache


def start(size):
    return "1" * size + "." * (size * (size - 2)) + "2" * size, "1"


def moves(position):
    """The position after each legal move, by its notation."""
    board, side = position
    size = round(len(board) ** 0.5)
    other = "21"[side == "2"]
    if "2" in board[:size] or "1" in board[-size:]:
        return {}
    found = {}
    for origin, owner in enumerate(board):
        rank, file = divmod(origin, size)
        ahead = rank + (1 if side == "1" else -1)
        for beside in range(max(file - 1, 0), min(file + 2, size)) if owner == side else ():
            if board[ahead * size + beside] == ("." if beside == file else other):
                after = list(board)
                after[origin], after[ahead * size + beside] = ".", side
                name = f"{'abcd'[file]}{rank + 1}{'abcd'[beside]}{ahead + 1}"
                found[name] = ("".join(after), other)
    return found


@cache
def plies_left(position):
    """With the quickest win and the longest defence. Odd when the side to move wins."""
    lengths = [1 + plies_left(after) for after in moves(position).values()]
    wins = [length for length in lengths if length % 2]
    return min(wins) if wins else max(lengths, default=0)
