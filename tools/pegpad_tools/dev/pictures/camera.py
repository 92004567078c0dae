"""A simulated handheld that is played by script, and keeps what its panel showed."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from pegpad.saves import Saves
from pegpad.session import Session
from pegpad_boards.storage.files import FileStorage
from pegpad_games.search import choose
from pegpad_tools import handhelds
from pegpad_tools.dev.tour.reading import Page
from pegpad_tools.simulator import FirmwareError, Simulator

# Changes closer together than this belong to one frame.
_FRAME_MS = 20
_LONGEST_FRAME_MS = 700
_LONGEST_MENU = 20
_WHOLE_GAME = 999


class Camera:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        # Each picture, and how many milliseconds it stays.
        self.frames: list[tuple[Image.Image, int]] = []

    def hold(self, ms: int) -> None:
        """Keep the screen as it is now for so long."""
        screen = self.simulator.screen()
        if self.frames and self.frames[-1][0] == screen:
            ms += self.frames.pop()[1]
        self.frames.append((screen, ms))

    def film(self, keys: str, rest_ms: int = 250) -> None:
        """Press each key, keeping every frame of what follows."""
        circuit = self.simulator.circuit
        take = circuit.take
        changed_at: int | None = None

        def watch(kind: int, number: int, data: bytes, ms: int) -> None:
            nonlocal changed_at
            if changed_at is not None and ms - changed_at >= _FRAME_MS:
                self.hold(min(ms - changed_at, _LONGEST_FRAME_MS))
            changed_at = ms
            take(kind, number, data, ms)

        circuit.take = watch  # type: ignore[method-assign]
        try:
            for key in keys:
                changed_at = None
                self.simulator.press(key)
                self.hold(rest_ms)
        finally:
            del circuit.take

    def go_to(self, label: str, rest_ms: int = 0) -> None:
        """Press down until that is chosen: on camera, if there is a rest after each press."""
        for _ in range(_LONGEST_MENU):
            if Page(self.simulator.screen()).chosen.startswith(label.lower()):
                return
            if rest_ms:
                self.film("D", rest_ms)
            else:
                self.simulator.press("D")
        raise FirmwareError(f"there is no '{label}' among {self.simulator.texts()}")

    def pick(self, *labels: str) -> None:
        """Off camera."""
        for label in labels:
            self.go_to(label)
            self.simulator.press("A")

    def film_hinted_moves(self, most: int, rest_ms: int) -> None:
        """Play what the hint says, asking for it off camera, until the game ends."""
        for _ in range(most):
            if {"Play again", "Next level"} & set(self.simulator.texts()):
                return
            self.simulator.press("XX")
            self.film("A", rest_ms)


@contextmanager
def camera_on(
    board: str = handhelds.DEFAULT, spec: str = "", turns: int = 0, is_used: bool = False
) -> Iterator[Camera]:
    """At the title; or, given a game, that many turns into it with a person to move.

    A handheld that `is_used` has some finished games, lessons and puzzles behind it.
    """
    with tempfile.TemporaryDirectory(prefix="pegpad-") as folder:
        saves = Saves(FileStorage(folder))
        if is_used:
            _use(saves)
        if spec:
            saves.save(_played(spec, turns))
        with Simulator(board, data=Path(folder)) as simulator:
            simulator.press("A" if spec else "")
            yield Camera(simulator)
            if simulator.crash():
                raise FirmwareError(simulator.crash())


def _use(saves: Saves) -> None:
    saves.put("puzzles-twixt", "sssssshsssshss-s")
    saves.put("lessons-twixt", "0 1 2 3 4")
    for spec in ("bridg-it", "pawns8", "chinese-checkers marbles=6"):
        saves.save(_played(spec, _WHOLE_GAME))
    # Orange goes astray, so that a review has something to find.
    saves.save(_played("twixt size=10", _WHOLE_GAME, "e5 e8 g6 g7 f3 c7 h2"))
    saves.flush()


def _played(spec: str, turns: int, opening: str = "") -> Session:
    session = Session(spec, seed=1)
    game = session.game
    session.players = bytes([0] + [1] * (game.seats - 1))
    for text in opening.split():
        session.play(game.parse(text))
    search = game.new_search()
    for _ in range(turns):
        session.play(choose(search, 3, session.seed))
        if session.is_over():
            if turns != _WHOLE_GAME:
                session.undo()
            break
    return session
