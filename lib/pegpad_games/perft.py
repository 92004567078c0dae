"""Counts move sequences: the usual proof that two programs play by the same rules."""

from array import array

from pegpad_games.clock import Stopwatch
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pegpad_games.game import Game

    Pulse = Callable[[], object] | None

_PROBES = const(16)
# More positions than any runtime visits in an hour.
_HOPELESS = const(1_000_000_000)
# The forecast is rough, so only a clear overrun is refused untried.
_FORECAST_MARGIN = const(2)


def perft(game: "Game", depth: int, limit_ms: int = 60_000, pulse: "Pulse" = None) -> int:
    """The number of sequences of exactly `depth` plies, or `ValueError` if that takes too long."""
    if depth == 0:
        return 1
    start = game.moves_made
    try:
        if _forecast_ms(game, depth) <= _FORECAST_MARGIN * limit_ms:
            count = _count(game, depth, limit_ms, pulse)
            if count >= 0:
                return count
    finally:
        _return_to(game, start)
    raise ValueError("too deep to finish in %d seconds" % (limit_ms // 1000))


def _count(game: "Game", depth: int, limit_ms: int, pulse: "Pulse") -> int:
    """Negative once the time is up."""
    watch = Stopwatch()
    moves = array("H", bytes(2 * game.max_moves))
    # For each position on the way down, the moves still to try.
    untried: list[list[int]] = []
    total = 0
    while watch.ms() <= limit_ms:
        if pulse:
            pulse()
        count = game.legal_moves(moves)
        if len(untried) == depth - 1:
            total += count
            count = 0
        untried.append(list(moves[:count]))
        while not untried[-1]:
            untried.pop()
            if not untried:
                return total
            game.unmake()
        game.make(untried[-1].pop())
    return -1


def _forecast_ms(game: "Game", depth: int) -> int:
    """Knuth's estimate: the branching along a few scattered lines stands for the whole tree."""
    watch = Stopwatch()
    moves = array("H", bytes(2 * game.max_moves))
    start = game.moves_made
    visited = positions = scatter = 0
    for _ in range(_PROBES):
        breadth = 1
        while breadth and game.moves_made - start < depth:
            visited += 1
            positions += breadth
            if positions > _HOPELESS:
                return _HOPELESS
            count = game.legal_moves(moves)
            breadth *= count
            if count:
                scatter = (scatter * 75 + 74) % 65537
                game.make(moves[scatter % count])
        _return_to(game, start)
    return watch.ms() * positions // (visited * _PROBES)


def _return_to(game: "Game", moves_made: int) -> None:
    while game.moves_made > moves_made:
        game.unmake()
