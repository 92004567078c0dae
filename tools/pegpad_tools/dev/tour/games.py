"""Each game of the handheld at its worst, and the saves that the tour sets out with."""

import random
from array import array
from collections.abc import Sequence
from functools import cache

from pegpad.coach import blunders
from pegpad.games import TITLES
from pegpad.hardware import Storage
from pegpad.saves import Saves
from pegpad.saves.formats import encode_game
from pegpad.saves.shelf import FINISHED_KEPT, PUSHED, next_name
from pegpad.session import PERSON, Session
from pegpad_games.game import Game
from pegpad_games.registry import GAMES, format_spec, new_game
from pegpad_games.search import LEVELS, choose

# The library can have a game that the handheld does not offer.
OFFERED = [name for name in GAMES if name in TITLES]

# Where a game's worst is not simply the largest of each number.
_WORST = {"twixt": "twixt size=24 rules=standard"}
# CircuitPython's `nvm` has no room for more, with a long game of every kind in it.
_LONG_GAME, _LONG_GAME_IF_CRAMPED = 299, 69
# A long game must last this many more rounds at this level, so that the tour cannot end it.
_SPARE_ROUNDS, _PROVING_LEVEL = 2, 4


def numbers(name: str, largest: bool) -> dict[str, int]:
    """The options that are numbers: at their defaults, or the largest that the computer plays."""
    return {
        option: _largest(name, option, choices) if largest else default
        for option, default, choices in GAMES[name][1]
        if isinstance(default, int)
    }


def beyond_the_computer(name: str) -> dict[str, int]:
    """The options that go higher between people, at their largest."""
    highest = {option: max(choices) for option, _, choices in GAMES[name][1]}
    played = numbers(name, largest=True)
    return {option: highest[option] for option in played if highest[option] > played[option]}


def _largest(name: str, option: str, choices: Sequence[int]) -> int:
    games = {value: new_game(f"{name} {option}={value}") for value in choices}
    return max(value for value, game in games.items() if not game.no_opponent)


def worst_spec(name: str) -> str:
    return _WORST.get(name) or format_spec(name, numbers(name, largest=True))


def stock(storage: Storage) -> None:
    """Push a long game of each kind against level 5, and fill the shelf with finished ones."""
    turns = _LONG_GAME_IF_CRAMPED if storage.cramped else _LONG_GAME
    saves = Saves(storage)
    for name in OFFERED:
        stored, session = next_name(storage, PUSHED), long_game(worst_spec(name), turns)
        # Not by `push`, which would keep half of `nvm` for play.
        storage.write(stored, encode_game(session))
        if name in _WORST:
            blunders.keep(saves, [_last_turn_as_blunder(stored, session.game)])
    for number in range(FINISHED_KEPT):
        session = _random_game(OFFERED[number % len(OFFERED)], 2, number % LEVELS + 1)
        session.resign(1)
        saves.save(session)
    saves.flush()


def _last_turn_as_blunder(stored: str, game: Game) -> list[str]:
    played = game.undo()
    best = game.format(choose(game.new_search(), _PROVING_LEVEL))
    game.play(played)
    return blunders.entry(stored, game.history, game.ply, best, 99)


@cache
def long_game(spec: str, turns: int) -> Session:
    """Random turns, as many of these as leave the game some rounds to go."""
    session = _random_game(spec, turns, LEVELS)
    game = session.game
    while game.ply > 1 and not _goes_on(game):
        for _ in range(game.ply // 10 + 1):
            game.undo()
    return session


def _random_game(spec: str, turns: int, level: int) -> Session:
    session, dice = Session(spec), random.Random(spec)
    game = session.game
    session.players = bytes([PERSON] + [level] * (game.seats - 1))
    moves = array("H", bytes(2 * game.max_moves))
    while game.ply < turns and not game.result():
        session.play([dice.choice(moves[: game.legal_moves(moves)])])
    return session


def _goes_on(game: Game) -> bool:
    start, search = game.ply, game.new_search()
    while game.ply < start + _SPARE_ROUNDS * game.sides and not game.result():
        game.play(choose(search, _PROVING_LEVEL))
    goes_on = not game.result()
    while game.ply > start:
        game.undo()
    return goes_on
