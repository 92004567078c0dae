"""What a bridge is worth to a child. It shares no code with the opponent that it measures."""

from pegpad_games.bridgit.layout import FAR_BORDER, NEAR_BORDER
from pegpad_games.bridgit.rules import Bridgit


def gains(game: Bridgit, moves: list[int]) -> list[int]:
    """2 on a shortest way across, else 1 if it goes on from a bridge of the mover's."""
    side = game.side()
    ends = game.ends[side - 1]
    posts = [(ends[2 * place], ends[2 * place + 1]) for place in range(len(game.board))]
    # Each place that is left to the mover, with the bridges that it takes to pass it.
    ways = [(*pair, int(not held)) for pair, held in zip(posts, game.board) if held in (0, side)]
    near, far = _bridges_from(NEAR_BORDER, ways), _bridges_from(FAR_BORDER, ways)
    built = {post for *pair, toll in ways if not toll for post in pair} - {NEAR_BORDER, FAR_BORDER}

    def gain(one: int, other: int) -> int:
        if one in near and min(near[one] + far[other], near[other] + far[one]) < near[FAR_BORDER]:
            return 2
        return int(one in built or other in built)

    return [gain(*posts[move]) for move in moves]


def _bridges_from(border: int, ways: list[tuple[int, int, int]]) -> dict[int, int]:
    needs, queue = {border: 0}, [border]
    for post in queue:
        for one, other, toll in ways:
            if post in (one, other):
                beyond, need = one + other - post, needs[post] + toll
                if need < needs.get(beyond, need + 1):
                    needs[beyond] = need
                    queue.append(beyond)
    return needs
