"""Players that speak the engine protocol: our levels, and outside commands."""

from collections.abc import Callable

from pegpad_games.engine import Engine
from pegpad_games.game import Game
from pegpad_tools.engine_link import EngineGone, EngineProcess
from pegpad_tools.match.player import Player, PlayerFailed


class LocalEngine(Engine):
    """Our engine in this process, with the manners of one in another."""

    def close(self) -> None:
        pass


class EnginePlayer(Player):
    def __init__(
        self,
        game: Game,
        name: str,
        start: Callable[[], EngineProcess | LocalEngine],
        level: int | None,
        seed: int,
    ) -> None:
        super().__init__(game)
        self._name = name
        self._engine = start()
        try:
            self._ask(f"new {game.spec}")
            if level:
                self._ask(f"level {level}")
            # An outside engine need not have seeds.
            self._ask(f"seed {seed}", may_refuse=True)
        except BaseException:
            self.close()
            raise

    def choose(self) -> str:
        return self._ask("genmove")

    def observe(self, turn: str) -> None:
        self._ask(f"play {turn}")

    def close(self) -> None:
        self._engine.close()

    def _ask(self, command: str, may_refuse: bool = False) -> str:
        try:
            answer = self._engine.reply(command)
        except EngineGone as error:
            raise PlayerFailed(f"{self._name}: at '{command}', {error}") from None
        if answer.startswith("?") and not may_refuse:
            raise PlayerFailed(f"{self._name} refused '{command}': {answer[1:].strip()}")
        return answer[1:].strip()
