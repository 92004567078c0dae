"""Bridg-it is solved."""

from pegpad.coach.judge import Judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.coach.judge import Watch
    from pegpad_games.game import Game
    from pegpad_games.search import Workspace


def create(game: "Game", workspace: "Workspace", watch: "Watch") -> Judge:
    judge = Judge(game, game.new_search(workspace), watch)
    judge.is_exact = True
    return judge
