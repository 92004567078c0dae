"""What the lessons say is true: a claim for every task, and for each text that states a fact."""

import pytest

from pegpad.games import FAMILIES
from pegpad.screens.lessons import course
from pegpad.screens.lessons.player import position
from pegpad_games.twixt.layout import BIAS, CROSSINGS
from pegpad_games.twixt.tables import STEPS
from support import pawn_solver, star_proof
from support.lesson_steps import BASICS, is_marked, is_won, steps_of, wins_now
from support.portable import game_after, legal
from support.quick_board import PANELS, QuickBoard
from support.twixt_proof import Prover


def pawns_of(game):
    return "".join(".12"[pawn] for pawn in game.board)


def wins_with_best_play(step):
    game = step.game
    step.accepts_exactly(lambda: pawn_solver.plies_left((pawns_of(game), "2")) % 2 == 0)


def is_stuck(step):
    origins = {move[:2] for move in pawn_solver.moves((pawns_of(step.game), "2"))}
    assert origins and not origins & set(step.marks)


def marks_win_for_the_rival(step):
    step.game.ply += 1
    assert step.moves_where(lambda: step.game.result() == 2) == step.marks
    step.game.ply -= 1


def stops_a_win_within(pegs):
    def claim(step):
        prover = Prover(step.game)
        step.accepts_exactly(lambda: not prover.can_win(pegs))

    return claim


def wins_within(pegs):
    def claim(step):
        prover = Prover(step.game)
        if step.marks:
            assert prover.wins_with(step.hole(step.answers[0]), pegs)
        else:
            wins = [hole for hole in legal(step.game) if prover.wins_with(hole, pegs)]
            assert sorted(wins) == sorted(map(step.hole, step.answers))

    return claim


def rival_wins_anyway(step):
    prover = Prover(step.game)
    assert step.moves_where(lambda: not prover.can_win(2)) == []


def own_link_bars_it(step):
    paper = game_after(
        "twixt size=7 rules=pp", " ".join(step.game.format([m]) for m in step.game.history)
    )
    hole = step.hole(step.answers[0])
    assert paper.links_for(hole) and not step.game.links_for(hole)


def joining_holes(game):
    one, other = (hole for hole, side in enumerate(game.pegs) if side == 1)
    steps = STEPS[:CROSSINGS]
    return {one + step - BIAS for step in steps} & {other + step - BIAS for step in steps}


def is_a_safe_set_up(step):
    game, holes = step.game, joining_holes(step.game)
    assert holes == set(map(step.hole, step.marks))

    def is_cut():
        return all(game.pegs[hole] or game.links_for(hole).bit_count() < 2 for hole in holes)

    assert step.moves_where(is_cut) == []


def joins_the_set_up(step):
    game = step.game
    assert sorted(game.pegs[hole] for hole in joining_holes(game)) == [0, 2]
    step.accepts_exactly(lambda: game.links[game.last_turn()[0]].bit_count() == 2)


def needs_the_removal(step):
    game = step.game
    assert step.moves_where(game.result) == []
    game.play(game.parse(step.answers[0]))
    assert game.result() == 1
    game.undo()


def climbs(rows):
    def claim(step):
        game = step.game

        def is_the_climb():
            origin, target = game.ends(game.last_turn()[0])
            is_meant = game.name(origin) in step.marks or not step.marks
            return is_meant and star_proof.rows_gained(origin, target) >= rows

        step.accepts_exactly(is_the_climb)

    return claim


def completes_the_ladder(step):
    assert star_proof.longest_leap(step.game) < 8
    step.accepts_exactly(lambda: star_proof.longest_leap(step.game) >= 8)


def is_the_quickest_way_home(moves):
    def claim(step):
        assert not star_proof.home_within(step.game, moves - 1)
        quickest = step.moves_where(lambda: star_proof.home_within(step.game, moves - 1))
        marked = [move for move in quickest if not step.marks or move[:2] in step.marks]
        assert sorted(marked) == sorted(step.answers)

    return claim


def opens_a_leap_of(rows):
    def claim(step):
        game = step.game
        assert star_proof.longest_leap(game) < rows
        game.play(game.parse(step.answers[0]))
        assert star_proof.longest_leap(game) == rows
        game.undo()

    return claim


def has_gained_thirteen_rows(step):
    game = step.game
    moves = [game.ends(move) for move in game.history[: game.ply : 2]]
    assert (len(moves), sum(star_proof.rows_gained(*move) for move in moves)) == (4, 13)
    assert game.holes[-1] not in game.marbles(1)


def rivals_leap(game):
    moves = [(origin, target) for origin in game.marbles(2) for target in game.landings(origin)]
    return max(-star_proof.rows_gained(*move) for move in moves)


def marks_the_rivals_leap(step):
    game = step.game
    ends = game.ends(game.parse(f"{step.marks[0]}-{step.marks[-1]}")[0])
    assert list(map(game.name, game.path(*ends))) == step.marks
    assert -star_proof.rows_gained(*ends) == rivals_leap(game) == 8


def halves_the_rivals_leap(step):
    step.accepts_exactly(lambda: rivals_leap(step.game) == 4)
    step.accepts_exactly(lambda: rivals_leap(step.game) < 6)


def took_the_rivals_ladder(step):
    game = step.game
    assert rivals_leap(game) < 8
    turn = game.undo()
    assert rivals_leap(game) == star_proof.rows_gained(*game.ends(turn[0])) == 8
    game.play(turn)


def stepping_home_is_slow(step):
    game = step.game
    game.play(game.parse(step.marks[0] + "-c1"))
    assert not star_proof.home_within(game, 2)
    game.undo()


def is_the_quickest_sidestep(step):
    assert star_proof.rows_gained(*step.game.ends(step.hole(step.answers[0]))) == 0
    is_the_quickest_way_home(3)(step)


# By how the text begins.
CLAIMS = {
    "Reach the far row": wins_now,
    "You won": is_won,
    "This pawn is stuck": is_stuck,
    "A side with no move": wins_now,
    "Only one move wins": wins_with_best_play,
    "Now leave them": wins_now,
    "They cannot move": is_won,
    "Lure it away": wins_with_best_play,
    "The way is open": wins_now,
    "But only two openings": wins_with_best_play,
    "Link to the bottom": wins_now,
    "Either of these holes": marks_win_for_the_rival,
    "Links cannot cross": stops_a_win_within(1),
    "Your own links": own_link_bars_it,
    "A set-up": is_a_safe_set_up,
    "One is taken": joins_the_set_up,
    "Three and one": joins_the_set_up,
    "So is three": joins_the_set_up,
    "And two in": joins_the_set_up,
    "And corner": joins_the_set_up,
    "It just walks round": rival_wins_anyway,
    "Again. Block": stops_a_win_within(3),
    "Run along it": wins_within(3),
    "That is a ladder": wins_within(2),
    "You got round": wins_now,
    "Start the ladder": wins_within(3),
    "Run on": wins_within(2),
    "Finish": wins_now,
    "Cut it and place": needs_the_removal,
    "Hops can chain": climbs(4),
    "One rung is missing": completes_the_ladder,
    "Now climb": climbs(8),
    "Send it home": is_the_quickest_way_home(4),
    "The leaders can wait": is_the_quickest_way_home(4),
    "One hole is left": lambda step: step.accepts_exactly(step.game.result),
    "Make room": is_the_quickest_way_home(2),
    "Fill the target": wins_now,
    "No matter": wins_now,
    "A good start": opens_a_leap_of(4),
    "That opens a road": climbs(4),
    "Hop this one out": opens_a_leap_of(6),
    "Now the last marble": climbs(6),
    "Thirteen rows": has_gained_thirteen_rows,
    "Your rival is about to hop": marks_the_rivals_leap,
    "Fill a landing": halves_the_rivals_leap,
    "A ladder runs both ways": climbs(8),
    "You gained eight": took_the_rivals_ladder,
    "Get home in three": is_the_quickest_way_home(3),
    "The last marble hops": is_the_quickest_way_home(2),
    "And the rung": wins_now,
    "Home in three again": is_the_quickest_way_home(3),
    "This one could step home": stepping_home_is_slow,
    "Step it sideways": is_the_quickest_sidestep,
    "Now the last one": is_the_quickest_way_home(2),
    "Home in three.": wins_now,
    "Find the sidestep": is_the_quickest_sidestep,
}
LESSONS = [lesson for family in FAMILIES for lesson in course(family)]
# The other lessons have their claims in files of their own.
CLAIMED = [*course("pawns"), *list(course("twixt"))[:BASICS], *course("star")]


@pytest.mark.parametrize("lesson", CLAIMED, ids=lambda lesson: lesson.split("\n")[0])
def test_claims(lesson):
    for step in steps_of(lesson):
        claims = [claim for start, claim in CLAIMS.items() if step.text.startswith(start)]
        assert claims or step.marks or not step.answers, f"nothing proves: {step.text}"
        for claim in claims or [is_marked] * (step.answers != ["swap"]):
            claim(step)


def test_every_claim_is_of_some_text():
    texts = [step.text for lesson in CLAIMED for step in steps_of(lesson)]
    assert [start for start in CLAIMS if not any(text.startswith(start) for text in texts)] == []


def test_texts_fit():
    texts = [step.text for lesson in LESSONS for step in steps_of(lesson)]
    for theme in (QuickBoard(panel).app.theme for panel in PANELS):
        assert [text for text in texts if len(theme.wrap(text)) > 2 + theme.mono] == []
    assert all(len(list(steps_of(lesson))) <= 9 for lesson in LESSONS)


def test_positions_could_arise_in_play():
    for line in (line for lesson in LESSONS for line in lesson.split("\n") if line[0] == "@"):
        game = position(line)
        assert not game.result()
        # On the star only the last move, which is shown, is a real one.
        turns = [game.undo() for _ in range(min(game.ply, 1) if "checkers" in line else game.ply)]
        for turn in reversed(turns):
            game.play(turn)


def test_a_task_with_several_answers_is_the_last_in_its_position():
    for scene in (scene for lesson in LESSONS for scene in lesson.split("\n@")):
        moves = [line for line in scene.split("\n") if " > " in line or line[0] == "<"]
        assert [line for line in moves[:-1] if " " in line.partition(" > ")[2]] == []


def test_every_task_can_say_why_another_move_is_wrong():
    smallest = QuickBoard("72x40").app.theme
    for step in (step for lesson in LESSONS for step in steps_of(lesson)):
        assert len(smallest.wrap(step.objection)) <= 2
        is_a_marked_hole = step.answers == step.marks
        assert step.objection or is_a_marked_hole or not step.answers, step.text
