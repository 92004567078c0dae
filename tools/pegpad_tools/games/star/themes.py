"""Facts about a way home in Chinese Checkers, the most telling first."""

from functools import lru_cache

from pegpad_games.registry import new_game
from pegpad_games.star.layout import locate
from pegpad_games.star.rules import Star


@lru_cache(1)
def _game(spec: str, turns: tuple[str, ...]) -> Star:
    game = new_game(spec)
    assert isinstance(game, Star)
    for turn in turns:
        game.play(game.parse(turn))
    return game


def _paths(spec: str, turns: list[str], line: list[str]) -> list[list[int]]:
    """The holes that each of the solver's moves touches."""
    game, paths = _game(spec, tuple(turns)), []
    for turn in line:
        paths.append(game.path(*game.ends(game.parse(turn)[0])))
        game.play(game.parse(turn))
    for _ in line:
        game.undo()
    return paths[::2]


def makes_room(spec: str, turns: list[str], line: list[str]) -> bool:
    """A marble moves that is home already."""
    target = _game(spec, tuple(turns)).targets[0]
    return any(path[0] in target for path in _paths(spec, turns, line))


def sidesteps(spec: str, turns: list[str], line: list[str]) -> bool:
    """A move gains no row."""
    return any(locate(path[-1])[1] >= locate(path[0])[1] for path in _paths(spec, turns, line))


def lays_a_rung(spec: str, turns: list[str], line: list[str]) -> bool:
    """A later move hops over the marble that moved first."""
    first, *others = _paths(spec, turns, line)
    hops = (hop for path in others for hop in zip(path, path[1:], strict=False))
    return any(start + end == 2 * first[-1] for start, end in hops)


def hops_far(spec: str, turns: list[str], line: list[str]) -> bool:
    """A move has two hops or more."""
    return any(len(path) > 2 for path in _paths(spec, turns, line))


def sends_the_last_first(spec: str, turns: list[str], line: list[str]) -> bool:
    last = max(_game(spec, tuple(turns)).marbles(1))
    return locate(_paths(spec, turns, line)[0][0])[1] == locate(last)[1]


THEMES = {
    "Make room": makes_room,
    "Sidestep": sidesteps,
    "Lay a rung": lays_a_rung,
    "Chain of hops": hops_far,
    "Last goes first": sends_the_last_first,
}
