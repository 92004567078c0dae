"""Plays the games of a match, each from its own seed, on as many cores as asked."""

import multiprocessing
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from pegpad_games.game import DRAW, PLAYING, Game, IllegalMove
from pegpad_games.registry import new_game
from pegpad_tools.errors import UserError
from pegpad_tools.match.entrants import Entrant
from pegpad_tools.match.openings import even_opening, opening
from pegpad_tools.match.player import Player, PlayerFailed

_SEEDS = 2**30


@dataclass
class Outcome:
    """One game. Pairs are for the first entrant and the second."""

    number: int
    # The side that the first entrant took.
    side: int
    turns: list[str] = field(default_factory=list)
    result: int = PLAYING
    # Why the game has no result.
    failure: str = ""
    own_turns: int = 0
    # The first entrant's, from 1, in a game that is played for every place.
    place: int = 0
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    @property
    def points(self) -> float:
        return 0.5 if self.result == DRAW else float(self.result == self.side)


@dataclass(frozen=True)
class Match:
    """The first entrant takes each side in turn from one opening; the second takes the rest."""

    spec: str
    entrants: tuple[Entrant, Entrant]
    seed: int = 0
    # None is one turn a seat.
    opening_plies: int | None = None
    is_even: bool = False

    def check(self) -> None:
        """Raise `UserError` now if an entrant cannot play this game."""
        for entrant in self.entrants:
            entrant.check(self.spec)
        game = new_game(self.spec)
        if self.is_even and (game.sides > 2 or game.no_opponent):
            raise UserError("--even needs a game of two sides that the computer plays")

    def play_all(self, games: int, jobs: int) -> Iterator[Outcome]:
        """The games as they finish. They are the same whatever the number of jobs."""
        numbers = range(1, games + 1)
        if min(jobs, games) == 1:
            yield from map(self.play, numbers)
        else:
            with multiprocessing.Pool(min(jobs, games), _leave_signals_to_parent) as pool:
                # An even opening takes many searches, so one worker plays it from both sides.
                yield from pool.imap_unordered(self.play, numbers, 2 if self.is_even else 1)
                # An idle worker can miss the signal with which the pool would end it.
                pool.close()
                pool.join()

    def play(self, number: int) -> Outcome:
        game = new_game(self.spec)
        round_number, side = divmod(number - 1, game.sides)
        outcome = Outcome(number, side + 1)
        first_turns = _opening_of(self, round_number)
        seeds = Random(f"players {self.seed} {number}")
        try:
            with ExitStack() as stack:
                players = [
                    stack.enter_context(closing(entrant.player(game, seeds.randrange(_SEEDS))))
                    for entrant in self.entrants
                ]
                for turn in first_turns:
                    _play_turn(game, turn, outcome, players)
                while game.result() == PLAYING:
                    self._ask(game, outcome, players)
            outcome.result = game.result()
            if game.passed_over and hasattr(game, "places"):
                outcome.place = game.places().index(outcome.side) + 1
        except PlayerFailed as error:
            outcome.failure = str(error)
        return outcome

    def _ask(self, game: Game, outcome: Outcome, players: list[Player]) -> None:
        mover = int(game.side() != outcome.side)
        started = time.perf_counter()
        turn = players[mover].choose()
        outcome.seconds[mover].append(time.perf_counter() - started)
        try:
            _play_turn(game, turn, outcome, [players[1 - mover]])
        except IllegalMove as error:
            raise PlayerFailed(f"{self.entrants[mover].name} played '{turn}': {error}") from None


@lru_cache(maxsize=1)
def _opening_of(match: Match, round_number: int) -> list[str]:
    plies = new_game(match.spec).seats if match.opening_plies is None else match.opening_plies
    dice = Random(f"opening {match.seed} {round_number}")
    if match.is_even:
        return even_opening(match.spec, plies, dice, match.entrants[0].runtime)
    return opening(match.spec, plies, dice)


def _play_turn(game: Game, text: str, outcome: Outcome, observers: list[Player]) -> None:
    is_own = game.side() == outcome.side
    turn = game.parse(text.lower())
    game.play(turn)
    outcome.own_turns += is_own
    outcome.turns.append(game.format(turn))
    if game.result() == PLAYING:
        for player in observers:
            player.observe(outcome.turns[-1])


def _leave_signals_to_parent() -> None:
    """Ctrl-C stops the parent, which ends its workers; they unwind, to end their engines."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
