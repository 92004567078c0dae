"""What Bridg-it's lessons say is true."""

import pytest

from pegpad.screens.lessons import course
from pegpad_games.search import WON, choose
from support.lesson_steps import is_marked, is_won, steps_of, wins_now
from support.portable import legal

PAIRS = ({"a1", "c1"}, {"a3", "c3"}, {"a5", "c5"})


def winning_places(game, side):
    """Where one more bridge would win for that side, whoever is to move."""
    skipped = game.side() != side
    game.ply += skipped
    found = set()
    for place in range(len(game.board)):
        if not game.board[place]:
            game.make(place)
            found |= {game.format([place])} if game.result() == side else set()
            game.unmake()
    game.ply -= skipped
    return found


def wins_after(game, *moves):
    """Whether side 1 has then won, or wins with best play."""
    for move in moves:
        game.play(game.parse(move))
    found = game.result() == 1
    if not game.result():
        search = game.new_search()
        choose(search, 5, 0)
        found = search.score() == (WON if game.side() == 1 else -WON)
    for _ in moves:
        game.undo()
    return found


def marks_own_posts(step):
    assert step.marks == [column + row for row in "24" for column in "ace"]
    assert step.game.size == 3 and step.game.side() == 1


def is_shut(step):
    assert [step.game.board[step.hole(mark)] for mark in step.marks] == [2]


def reaches_the_top(step):
    def would_win_with_c5():
        return "c5" in winning_places(step.game, 1)

    step.accepts_exactly(would_win_with_c5)


def blocks(step):
    assert winning_places(step.game, 2) == set(step.answers)
    assert not winning_places(step.game, 1)


def forks(step):
    step.accepts_exactly(lambda: len(winning_places(step.game, 1)) > 1)


def marks_the_fork(step):
    assert winning_places(step.game, 1) == set(step.marks) and not winning_places(step.game, 2)


def marks_pairs(step):
    game = step.game
    assert set(step.marks) == set().union(*PAIRS)
    assert all(wins_after(game, game.format([move])) for move in legal(game))


def takes_the_partner(step):
    assert {step.game.format(step.game.last_turn()), *step.answers} in PAIRS
    assert wins_after(step.game, *step.answers)


CLAIMS = {
    "These posts": marks_own_posts,
    "Press A": is_marked,
    "Bridges never cross": is_shut,
    "Go round": is_marked,
    "Now bridge up": reaches_the_top,
    "One more bridge": wins_now,
    "You won": is_won,
    "They need one": blocks,
    "They try": blocks,
    "And once more": blocks,
    "Your walls": wins_now,
    "Build so that": forks,
    "That is a fork": marks_the_fork,
    "Take the other": wins_now,
    "A bridge sideways": is_marked,
    "Now each gap": marks_pairs,
    "They cut one": takes_the_partner,
    "The same again": takes_the_partner,
    "And the last pair": wins_now,
    "With a pair": is_won,
}


@pytest.mark.parametrize("lesson", [*course("bridgit")], ids=lambda lesson: lesson.split(":")[0])
def test_every_text_has_a_true_claim(lesson):
    for step in steps_of(lesson):
        (claim,) = [claim for start, claim in CLAIMS.items() if step.text.startswith(start)]
        claim(step)
