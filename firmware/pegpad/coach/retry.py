"""One of a player's blunders, set again."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.coach.judge import Judge
    from pegpad_games.game import Game


class Retry:
    """The game stands before the blunder, which was `played`."""

    def __init__(self, game: "Game", played: list[int], best: list[int], best_chance: int) -> None:
        self.game = game
        self.played, self.best, self._best_chance = played, best, best_chance
        # The turn that was tried last, and what the judge made of it.
        self.tried: list[int] = []
        self.is_good = False
        self.reply: list[int] = []

    def judge(self, judge: "Judge", effort: int) -> None:
        """Any turn is good that the review would not have marked."""
        game, ply = self.game, self.game.ply
        self.reply = []
        try:
            chance, reply = judge.after(self.tried, effort)
            self.is_good = self._best_chance - chance < judge.slips[0] and self.tried != self.played
            game.play(self.tried)
            if not (self.is_good or game.result()):
                self.reply = (reply or judge.choose(effort))[0]
        finally:
            game.undo_to(ply)
