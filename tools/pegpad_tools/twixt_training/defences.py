"""Finds side 2's best chances on 8x8, where the first peg usually wins against the best defence.

The search is expectimax: side 2 takes its best move, and side 1's replies are drawn from the
sparring partner. A game is its holes, each `row * 8 + column`, and a chance is the points expected.
"""

import ctypes
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import count, takewhile

import numpy as np

from pegpad_games.twixt.opponent import weights
from pegpad_games.twixt.opponent.memory import ROW
from pegpad_tools.twixt_training import native, sparring
from pegpad_tools.twixt_training.model import Model
from pegpad_tools.twixt_training.sparring import SIZE

# How many moves are tried at side 2's first turn, its second, and so on; one after that.
Widths = tuple[int, ...]
# Each is used only if the one before found nothing good.
_STAGES: tuple[Widths, ...] = ((16, 8, 4, 2), (16, 24, 14, 5, 2), (0, 48, 48, 8, 3))

_WORK = 200_000
_LONG_WORK = 20_000_000
# Values of the opponent's own search: it needs no advice above the first, and has won above the
# second.
_AHEAD = 150
_WINNING = 400
_GOOD = 0.85
# A move is tried against this many replies, unless it does badly in the first few.
_REPLIES = 12
# A game varies among this many moves at most, whose chances are this close to the best.
_CHOICES = 3
_AS_GOOD = 0.04


def advice(game: bytes) -> tuple[list[int], float]:
    """Side 2's best moves, and their chance. No moves where the opponent needs no advice."""
    value, listed = _opinion(game)
    if value > _WINNING or not listed:
        return [], _chance(game, ())
    holes = _sound_moves(game)
    if holes:
        chance = _trial(game + bytes(holes[:1]), _STAGES[0], 0)
    else:
        holes, chance = _traps(game)
    return [] if value > _AHEAD and listed[0] in holes else holes, chance


def sequels(game: bytes, draws: int) -> Iterator[bytes]:
    """The game after that many draws of side 1's reply, but for those that decide it."""
    if sparring.outcome(game) == sparring.UNSOLVED:
        for draw in range(draws):
            sequel, lost = _sequel(game, draw)
            if not lost and sparring.outcome(sequel) == sparring.UNSOLVED:
                yield sequel


def _sound_moves(game: bytes) -> list[int]:
    """Those that keep side 2 ahead in a long search. A trap must not be preferred to them."""
    value, listed = _opinion(game, _LONG_WORK)
    if value <= _AHEAD:
        return []
    others = listed[1 : 2 * _CHOICES] if len(game) == 1 else []
    sound = [hole for hole in others if -_opinion(game + bytes([hole]), _LONG_WORK)[0] > _WINNING]
    return [listed[0], *sound][:_CHOICES]


def _traps(game: bytes) -> tuple[list[int], float]:
    """The moves after which side 1 most often goes wrong, and their chance."""
    chances: dict[int, float] = {}
    for widths in _STAGES:
        for hole, chance in _chances(game, widths).items():
            chances[hole] = max(chance, chances.get(hole, 0))
        if max(chances.values()) >= _GOOD:
            break
    ranked = sorted(chances, key=lambda hole: -chances[hole])
    best = chances[ranked[0]]
    return [hole for hole in ranked[:_CHOICES] if chances[hole] > best * (1 - _AS_GOOD)], best


@cache
def _chances(game: bytes, widths: Widths) -> dict[int, float]:
    """By side 2's move. Empty if the game is as good as over."""
    value, listed = _opinion(game)
    if value > _WINNING or not listed:
        return {}
    others = [hole for hole in range(SIZE, SIZE * (SIZE - 1)) if hole not in (*game, *listed)]
    turn = len(game) // 2
    chances: dict[int, float] = {}
    for hole in [*listed, *others][: widths[turn] if turn < len(widths) else 1]:
        chances[hole] = _trial(game + bytes([hole]), widths, max(chances.values(), default=0))
        # The first moves of a game are worth a choice.
        if sum(chance >= _GOOD for chance in chances.values()) >= (1 if turn else _CHOICES):
            break
    return chances


def _chance(game: bytes, widths: Widths) -> float:
    chances = _chances(game, widths)
    return max(chances.values()) if chances else 1 if _opinion(game)[1] else 0.5


def _trial(game: bytes, widths: Widths, to_beat: float) -> float:
    """Side 2's chance after its move."""
    outcome = sparring.outcome(game)
    if outcome != sparring.UNSOLVED:
        return 1 if outcome == sparring.WON else 0.5
    points = 0.0
    for draws in range(1, _REPLIES + 1):
        sequel, lost = _sequel(game, draws - 1)
        if not lost:
            drawn = sparring.outcome(sequel) == sparring.DRAWN
            points += 0.5 if drawn else _chance(sequel, widths)
        if not points or (points + 1) / (draws + 1) < to_beat:
            break
    return points / draws


@cache
def _sequel(game: bytes, draw: int) -> tuple[bytes, bool]:
    hole, lost = sparring.reply(game, zlib.crc32(game) << 8 | draw)
    return game + bytes([hole]), lost


@cache
def _opinion(game: bytes, work: int = _WORK) -> tuple[int, list[int]]:
    """The mover's value by the opponent's search, and the moves that it tried, the best first."""
    record = np.zeros(1, native.GAME)
    record["size"] = SIZE
    for ply, hole in enumerate(game):
        row, column = divmod(hole, SIZE)
        record["holes"][0, ply] = column * ROW + row if ply % 2 else row * ROW + column
    value = ctypes.c_int()
    _opponent().think(native.pointer(record), len(game), work, 0, ctypes.byref(value))
    listed = (divmod(hole, ROW) for hole in takewhile(bool, map(_opponent().root_hole, count())))
    return value.value, [x * SIZE + y if len(game) % 2 else y * SIZE + x for y, x in listed]


@cache
def _opponent() -> ctypes.CDLL:
    model, library = Model(), native.load()
    model.read(weights.SMALL)
    library.use(model.to_bytes(), 0)
    return library
