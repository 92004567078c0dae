"""The engine protocol: one command a line, framed as in the Go Text Protocol."""

import sys
from array import array

from pegpad_games.clock import Stopwatch
from pegpad_games.game import DRAW, PLAYING
from pegpad_games.kernel import const
from pegpad_games.perft import perft
from pegpad_games.registry import new_game
from pegpad_games.search import LEVELS, SEEDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

    from pegpad_games.game import Game
    from pegpad_games.search import Search

LONGEST_LINE = const(4096)

_WITH_ARGUMENT = ("new", "play", "level", "seed", "perft")
_WITHOUT = ("undo", "legal", "status", "links", "places", "genmove", "info", "quit")


class Engine:
    """`pulse` is called again and again during a long command, so that it can show life."""

    def __init__(self, pulse: "Callable[[], object] | None" = None) -> None:
        self._pulse = pulse
        self._current: Game | None = None
        self._search: Search | None = None
        self._chosen_level = 3
        self._chosen_seed = 0
        self._last_search = "nodes=0 ms=0"

    def reply(self, line: "bytes | str") -> str:
        """`= result` or `? reason`, as one line without its end."""
        try:
            words = _words(line)
            command, argument = words[0], " ".join(words[1:])
            if command in _WITH_ARGUMENT and argument:
                return "= " + (getattr(self, "_" + command)(argument) or "")
            if command in _WITHOUT and not argument:
                return "= " + (getattr(self, "_" + command)() or "")
            raise ValueError(_misuse(command))
        except ValueError as error:
            return "? %s" % error
        except MemoryError:
            return "? out of memory"

    def _game(self) -> "Game":
        if self._current is None:
            raise ValueError("no game yet: start one with new")
        return self._current

    def _new(self, spec: str) -> None:
        self._current = new_game(spec)
        self._search = None

    def _play(self, text: str) -> None:
        game = self._game()
        game.play(game.parse(",".join(step.strip() for step in text.split(","))))

    def _undo(self) -> None:
        self._game().undo()

    def _legal(self) -> str:
        game = self._game()
        moves = array("H", bytes(2 * game.max_moves))
        return " ".join(game.format((move,)) for move in moves[: game.legal_moves(moves)])

    def _status(self) -> str:
        return status_text(self._game())

    def _links(self) -> str:
        game: Any = self._game()
        if not hasattr(game, "link_names"):
            raise ValueError("only Twixt has links")
        return " ".join(game.link_names())

    def _places(self) -> str:
        game: Any = self._game()
        if not hasattr(game, "places"):
            raise ValueError("only Chinese Checkers has places")
        return " ".join([str(side) for side in game.places()])

    def _level(self, text: str) -> None:
        if not (text.isdigit() and 1 <= int(text) <= LEVELS):
            raise ValueError("level must be 1 to %d" % LEVELS)
        self._chosen_level = int(text)

    def _seed(self, text: str) -> None:
        # By way of text, as older MicroPythons keep the remainder as a long integer, which
        # allocates in every sum and which `list.insert` misreads.
        self._chosen_seed = int(str(_whole_number("seed", text) % SEEDS))

    def _genmove(self) -> str:
        game = self._game()
        if game.result() != PLAYING:
            raise ValueError("the game is over")
        search = self._search = self._search or game.new_search()
        watch = Stopwatch()
        search.start(self._chosen_level, self._chosen_seed)
        while not search.step():
            if self._pulse:
                self._pulse()
        turn = search.best()
        figures = (search.nodes, watch.ms(), search.depth, search.score())
        game.play(turn)
        self._last_search = "nodes=%d ms=%d depth=%d score=%d" % figures
        return game.format(turn)

    def _info(self) -> str:
        return self._last_search

    def _perft(self, text: str) -> str:
        return str(perft(self._game(), _whole_number("depth", text), pulse=self._pulse))

    def _quit(self) -> None:
        """Only `serve` has anything to end."""


def status_text(game: "Game") -> str:
    """`turn N`, `won N` or `draw`."""
    result = game.result()
    if result == PLAYING:
        return "turn %d" % game.seat()
    return "draw" if result == DRAW else "won %d" % result


def serve(reply: "Callable[[bytes], str] | None" = None) -> None:
    """Answer standard input until `quit` or its end, with a new `Engine` unless given `reply`."""
    reply = reply or Engine().reply
    while True:
        line = _read_line(sys.stdin.buffer)
        if not line:
            return
        if line.strip() or len(line) > LONGEST_LINE:
            answer = reply(line)
            sys.stdout.write(answer + "\n\n")
            if hasattr(sys.stdout, "flush"):
                sys.stdout.flush()
            if answer[0] == "=" and line.strip().lower() == b"quit":
                return


def _read_line(stream: "BinaryIO") -> bytes:
    """Of an overlong line, just enough to show that it is one."""
    line = part = stream.readline(LONGEST_LINE + 1)
    while part and not part.endswith(b"\n"):
        part = stream.readline(LONGEST_LINE)
    return line


def _words(line: "bytes | str") -> list[str]:
    data = line.encode() if isinstance(line, str) else line
    if len(data) > LONGEST_LINE:
        raise ValueError("the line is longer than %d bytes" % LONGEST_LINE)
    if any(not 32 <= byte < 127 and byte not in (9, 10, 13) for byte in data):
        raise ValueError("the line holds bytes that are not plain text")
    return data.decode().lower().split() or [""]


def _misuse(command: str) -> str:
    if command in _WITH_ARGUMENT:
        return "%s needs an argument" % command
    if command in _WITHOUT:
        return "%s takes no argument" % command
    return "unknown command '%s'" % command[:20]


def _whole_number(name: str, text: str) -> int:
    if not text.isdigit():
        raise ValueError("%s must be a whole number, 0 or more" % name)
    return int(text)
