"""Goes through a game from its start, and fills in its review."""

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.coach.judge import Choice, Judge
    from pegpad.coach.review import Review

_LINE_TURNS = const(3)


def judge_turns(review: "Review", judge: "Judge", quick: int, deep: int) -> "Iterator[None]":
    """Yields after each turn. If it is broken off, it can be started again to go on from there.

    Every turn gets a look with the `quick` effort. If another seems better, the positions after
    both are searched alike with the `deep` one, and only that decides.
    """
    review.slips, review.is_exact = judge.slips, judge.is_exact
    game = review.game
    choice: Choice | None = None
    while review.judged < review.length:
        review.go_to(review.judged)
        try:
            choice = (
                _judge(review, judge, choice, quick, deep) if game.side() in review.sides else None
            )
        finally:
            game.undo_to(review.judged)
        review.judged += 1
        yield


def _judge(
    review: "Review", judge: "Judge", choice: "Choice | None", quick: int, deep: int
) -> "Choice | None":
    """Given the best turn here if that is known, it returns the next one likewise."""
    game, played = review.game, review.next_turn()
    turn = game.ply + 1
    chance, reply = judge.after(played, quick)
    # A record may play on after the rules have ended the game.
    best, best_chance = (played, chance) if game.result() else choice or judge.choose(quick)
    if best == played or 2 * (best_chance - chance) < judge.slips[0]:
        best_chance = chance
    elif not judge.is_exact:
        best_chance = judge.after(best, deep)[0]
        chance, reply = judge.after(played, deep)
    side = game.side()
    if best_chance - chance >= judge.slips[0]:
        review.note(turn, [best] + _line_after(judge, played, reply, quick))
    review.movers[turn], review.chances[turn] = side, chance
    review.best_chances[turn] = max(chance, best_chance)
    return reply


def _line_after(
    judge: "Judge", played: list[int], reply: "Choice | None", effort: int
) -> list[list[int]]:
    """Both sides' best turns after that one. It leaves them made, but for the last."""
    game = judge.game
    line: list[list[int]] = []
    while len(line) < _LINE_TURNS:
        for move in line[-1] if line else played:
            game.make(move)
        if game.result():
            break
        line.append((reply or judge.choose(effort))[0])
        reply = None
    return line
