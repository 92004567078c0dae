"""What Twixt's later lessons say is true. The wins are settled against every defence."""

import shutil
from functools import cache
from itertools import combinations, product

import pytest

from pegpad.screens.lessons import course
from pegpad_tools.bits import bits
from pegpad_tools.games.twixt.deep import DeepProver
from pegpad_tools.games.twixt.position import position_after
from support.lesson_steps import BASICS, is_marked, is_won, steps_of, wins_now

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the prover needs a C compiler")

LESSONS = list(course("twixt"))[BASICS:]
prover = cache(DeepProver)


def played(step):
    return [step.game.format([move]) for move in step.game.history[: step.game.ply]]


def position(step, *moves):
    return position_after(step.game.size, [*played(step), *moves])


def place(name):
    return ord(name[0]) - ord("a"), int(name[1:]) - 1


def holes_where(step, holds):
    now = position(step)
    return sorted(now.name(move) for move in now.moves() if holds(now.after(move)))


def every(*claims):
    return lambda step: [claim(step) for claim in claims]


def wins_in(pegs):
    """Where a hole is marked, others may win too."""

    def claim(step):
        if step.marks:
            assert prover().surely_holds(position(step, *step.answers), pegs - 1)
        else:
            assert holes_where(step, lambda after: prover().holds(after, pegs - 1)) == step.answers

    return claim


def alone_does_not_lose(step):
    assert holes_where(step, lambda after: not prover().surely_wins(after, 5)) == step.answers
    assert prover().surely_holds(position(step, *step.answers), 4)


def will_win(step):
    assert prover().surely_holds(position(step), 4)


def is_the_middle_and_wins(step):
    assert list(map(place, step.answers)) == [(step.game.size // 2,) * 2]
    assert prover().surely_holds(position(step, *step.answers), 5)


def plays_second(step):
    assert step.game.side() == 2


def marks_the_middle(step):
    assert sorted(map(place, step.answers)) == list(product(range(4, 8), repeat=2))
    assert sorted(map(place, step.marks)) == list(product((4, 7), repeat=2))


def lies_from_the_first_peg(*offsets):
    def claim(step):
        x, y = place(played(step)[0])
        now = position(step)
        holes = [place(now.name(move)) for move in now.moves()]
        wanted = [hole for hole in holes if (abs(hole[0] - x), hole[1] - y) in offsets]
        assert sorted(map(place, step.answers)) == sorted(wanted)

    return claim


def set_ups(now, pegs):
    return [pair for pair in combinations(bits(pegs), 2) if len(now.joints(*pair)) == 2]


def makes_a_set_up(step):
    for answer in step.answers:
        after = position(step, answer)
        assert any(after.hole(answer) in pair for pair in set_ups(after, after.other))


def is_set_up(across, down):
    return every(lies_from_the_first_peg((across, down)), makes_a_set_up)


def is_a_tilt(step):
    x, y = place(step.answers[0])
    assert (x - 3, y - 3) in map(place, played(step)[::2])


def marks_the_joints(step):
    now = position(step)
    (pair,) = set_ups(now, now.other)
    assert list(map(now.name, now.joints(*pair))) == step.marks


def cuts(*shape):
    def claim(step):
        now = position(step)
        (pair,) = set_ups(now, now.other)
        ends = [place(now.name(peg)) for peg in pair]
        assert sorted(abs(one - other) for one, other in zip(*ends)) == sorted(shape)
        assert holes_where(step, lambda after: not after.joints(*pair)) == sorted(step.answers)

    return claim


def is_a_cut(step):
    now, after = position(step), position(step, *step.answers)
    assert any(not after.joints(*pair) for pair in set_ups(now, now.other))


def threatens_to_cut(step):
    now = position(step).passed()
    (pair,) = set_ups(now, now.other)
    cutting = [move for move in now.moves() if not now.after(move).joints(*pair)]
    assert cutting and all(now.leap(move) & now.hole(*step.marks) for move in cutting)


def links_both(step):
    step.accepts_exactly(lambda: step.game.links[step.game.last_turn()[0]].bit_count() == 2)


def marks_holes_closed_to_the_rival(step):
    rival = position(step).passed()
    assert not set(step.marks) & set(map(rival.name, rival.moves()))
    assert {place(mark)[1] for mark in step.marks} == {step.game.size - 1}


def is_on_the_border(step):
    assert place(step.answers[0])[1] == step.game.size - 1


def is_a_corner_hole(step):
    assert set(place(step.answers[0])) <= {1, step.game.size - 2}


def marks_a_diagonal(across, down, side):
    """From the corner hole at the lower right, with that side's last peg on it."""

    def claim(step):
        line = [(10 - links * across, 10 - links * down) for links in range(5)]
        assert sorted(map(place, step.marks)) == sorted(line)
        assert played(step)[side - 1 :: 2][-1] in step.marks

    return claim


def is_lost_within(pegs):
    def claim(step):
        assert holes_where(step, lambda after: not prover().wins(after, pegs)) == []

    return claim


def loses(step):
    assert prover().surely_wins(position(step, *step.answers), 5)


def blocks_four_ahead(step):
    x, y = place(played(step)[-1])
    assert place(step.answers[0]) == (x + 4, y)
    assert prover().surely_wins(position(step).passed(), 5)


def rival_has_no_win_in_five(step):
    assert not prover().wins(position(step), 5)


def lack(own, rivals):
    def claim(step):
        assert position(step).needs == [own, rivals]

    return claim


def links(step):
    assert step.game.links_for(step.hole(step.answers[0]))


# By how the text begins. None is for advice, which states no fact about the position.
CLAIMS = {
    "Here you play second": plays_second,
    "A first peg on the border": wins_in(5),
    "With best play": will_win,
    "So open in the middle": is_the_middle_and_wins,
    "On a larger board": marks_the_middle,
    "To reply": lies_from_the_first_peg((0, 3), (0, 4)),
    "Block on its longer way": None,
    "Four in a line": is_set_up(0, 4),
    "Three down, three": is_set_up(3, 3),
    "Three down, one": is_set_up(1, 3),
    "Two in a line": is_set_up(0, 2),
    "One down": is_set_up(1, 1),
    "Now get past": every(wins_in(5), is_a_tilt),
    # The claim before it leaves no link that wins as soon.
    "A link is slower": will_win,
    "Your rival's beam": marks_the_joints,
    "One link can bar": cuts(4, 0),
    "A cut needs": cuts(3, 3),
    "And this coign": cuts(3, 1),
    "Only a cut": every(alone_does_not_lose, is_a_cut),
    "Now this peg": threatens_to_cut,
    "Do not wait": links_both,
    "Watch each peg": None,
    "No rival peg": marks_holes_closed_to_the_rival,
    "So a set-up": every(wins_in(2), makes_a_set_up, is_on_the_border),
    "Link it up": wins_now,
    "Links can still": every(alone_does_not_lose, is_on_the_border),
    "The top is closing": every(alone_does_not_lose, is_a_corner_hole),
    "Corner holes decide": will_win,
    "A line of links": marks_a_diagonal(2, 1, side=1),
    "You are on this": wins_in(4),
    "Your rival runs": wins_in(3),
    "And again": wins_in(2),
    "Finish": wins_now,
    "Find the diagonal": is_won,
    "This time": marks_a_diagonal(2, 1, side=2),
    "See what": loses,
    "Run on": is_lost_within(4),
    "And on": is_lost_within(3),
    "They got the corner": is_lost_within(1),
    "Again. Do not run": every(is_marked, blocks_four_ahead),
    "Now they have no quick": rival_has_no_win_in_five,
    "Each corner": marks_a_diagonal(1, 2, side=1),
    "Your rival is passing": wins_in(5),
    "Head them off": alone_does_not_lose,
    "Now take the corner": every(wins_in(2), is_a_corner_hole),
    "Every block": is_won,
    "Before each move": None,
    "Two each": every(lack(2, 2), wins_in(2)),
    "You lack three": every(lack(3, 2), alone_does_not_lose, links),
    "Now you lack": lack(2, 4),
    "They lack only one": every(lack(3, 1), alone_does_not_lose),
    "The best pegs": will_win,
}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.split(":")[0])
def test_every_text_has_a_true_claim(lesson):
    for step in steps_of(lesson):
        (claim,) = [claim for start, claim in CLAIMS.items() if step.text.startswith(start)]
        if claim:
            claim(step)
        else:
            assert not step.answers
