"""What a review finds. test_review_screens.py has how it is shown."""

import pytest

from pegpad.coach.faults import explain
from pegpad.coach.review import Review
from pegpad.loader import load
from pegpad.session import Session
from pegpad_games.search import choose
from pegpad_games.star.homing import MOVE, Homing
from support.coached import THROWN, Patient, reviewed, session_after
from support.portable import Dice, legal

# From move 3 on, each side in turn overlooks the pawn on b3.
MISSED_WIN = ("octopawn", "b1b2 a4a3 b2b3 d4d3 d1d2 c4b3 a1a2")


def mover_wins(game, known):
    key = (bytes(game.board), game.side())
    if key not in known:
        known[key] = False
        for move in legal(game):
            game.make(move)
            known[key] = known[key] or not mover_wins(game, known)
            game.unmake()
            if known[key]:
                break
    return known[key]


@pytest.mark.parametrize("spec", ["hexapawn", "octopawn", "bridg-it size=3"])
def test_in_a_solved_game_a_blunder_is_exactly_a_win_thrown_away(spec):
    known, blunders = {}, 0
    for seed in range(4):
        dice, session = Dice(seed), Session(spec)
        game, thrown, chances = session.game, [], [0]
        while not game.result():
            # Bridg-it's first moves take too long to solve here, and the first one wins.
            if spec.startswith("bridg") and game.ply < 4:
                session.play([dice.pick(legal(game))])
                continue
            could_win = mover_wins(game, known)
            session.play([dice.pick(legal(game))])
            chances.append(0 if mover_wins(game, known) else 100)
            if could_win and not chances[-1]:
                thrown.append(game.ply)
        review = reviewed(session)
        first = review.length - len(chances) + 2
        assert list(review.chances[first:]) == chances[1:]
        assert [turn for turn in review.faults() if turn >= first] == thrown
        assert {review.grade(turn) for turn in review.faults()} <= {3}
        assert review.turning_point() == max(review.faults(), default=0)
        for turn in thrown:
            review.go_to(turn - 1)
            game.play(review.noted(turn)[0])
            assert not mover_wins(game, known)
            game.undo()
        blunders += len(thrown)
    assert blunders


def graded(chances, winner=0):
    """Each is a mover's chance, or that and the best turn's."""
    holes = ["b2", "c3", "d2", "e3", "f2", "g3", "b5", "c6"][: len(chances)]
    review = Review(session_after("twixt size=8", " ".join(holes)).game, winner, (1, 2))
    review.slips, review.judged = (10, 20, 30), len(chances)
    for turn, pair in enumerate(chances, 1):
        chance, best = pair if isinstance(pair, tuple) else (pair, pair)
        review.movers[turn] = 2 - turn % 2
        review.chances[turn], review.best_chances[turn] = chance, best
        if best > chance:
            review.note(turn, [[0]])
    return review


@pytest.mark.parametrize(("loss", "grade"), [(9, 0), (10, 1), (19, 1), (20, 2), (30, 3)])
def test_a_grade_goes_by_the_chance_that_was_lost(loss, grade):
    assert graded([(50 - loss, 50), 50 + loss, 50 - loss]).grade(1) == grade


def test_a_move_that_proves_itself_is_not_blamed():
    assert graded([(20, 55), 70, 40, 50, 60]).faults() == []


def test_a_blunder_stays_one_when_the_other_side_misses_it():
    assert graded([(20, 55), (45, 80), 55, 45, 55]).faults() == [1, 2]


def test_the_move_that_forces_resignation_is_not_corrected():
    assert graded([50, 50, (40, 80)], winner=1).faults() == []
    assert graded([50, 50, (40, 80)], winner=2).faults() == [3]


def test_the_turning_point_is_where_the_game_could_last_be_saved():
    assert graded([(30, 60), 70, 30, 70, (1, 20), 99], winner=2).turning_point() == 1
    assert graded([15, 85, (1, 15), 99], winner=2).turning_point() == 0


def test_a_fault_that_was_made_good_turned_nothing():
    chances = [(10, 60), (40, 90), 60, 40, (35, 60), 65, 30, 70]
    assert graded(chances, winner=2).turning_point() == 5


def test_an_unfinished_game_turned_only_if_a_side_is_losing():
    assert graded([(20, 60), 80, 20]).turning_point() == 1
    assert graded([(40, 60), 60, 40]).turning_point() == 0


def test_a_review_that_is_broken_off_goes_on_to_the_same_findings():
    class Impatient(Patient):
        searches = 0

        def begin(self):
            self.searches += 1
            if self.searches % 7 == 0:
                raise InterruptedError

    whole = reviewed(session_after(*MISSED_WIN))
    watch = Impatient()
    pieces = reviewed(session_after(*MISSED_WIN), watch)
    assert watch.searches > 7 and whole.faults()
    assert (pieces.faults(), pieces.chances) == (whole.faults(), whole.chances)
    pieces.go_to(pieces.length)
    assert pieces.game.board == session_after(*MISSED_WIN).game.board


def why(spec, turns, turn):
    review = reviewed(session_after(spec, turns))
    review.go_to(turn - 1)
    return explain(load(f"games.{review.game.family}.reasons"), review, turn)[0]


def test_a_fault_is_told_by_the_reply_that_it_allows():
    assert why("octopawn", THROWN, 5) == "Allows b2c1, which reaches the far rank"


def test_a_fault_is_told_by_the_move_that_it_misses():
    assert why(*MISSED_WIN, 5) == "Misses b3c4, which reaches the far rank"


def race(levels):
    session = Session("chinese-checkers marbles=6")
    search = session.game.new_search()
    while not session.is_over():
        session.play(choose(search, levels[session.game.ply % 2], 1))
    return session


def test_the_last_moves_home_are_counted_exactly():
    game = race((3, 3)).game
    winner, homing = game.result(), Homing(game)
    game.undo()
    assert homing.moves_home(winner, 8, lambda: None) == MOVE
    game.undo()
    game.undo()
    assert homing.moves_home(winner, 8, lambda: None) == 2 * MOVE


def test_a_target_that_the_other_side_has_yet_to_leave_is_not_nearly_full():
    game = race((4, 4)).game
    while game.ply:
        game.undo()
        if game.ply < 8:
            assert Homing(game).moves_home(game.side(), 16, lambda: None) > 12 * MOVE


def test_no_move_of_a_race_is_blamed_once_it_is_long_lost():
    review = reviewed(race((1, 4)))
    assert review.winner == 2 and review.faults(1)
    assert max(review.faults(1)) < review.length - 10


def test_a_small_loss_turns_no_game():
    review = graded([(45, 50), 55, 45], winner=2)
    review.slips = (4, 10, 20)
    assert review.faults() == [1] and review.turning_point() == 0


def test_a_slight_reason_is_not_offered_as_the_explanation():
    assert why("octopawn", "c1c2 c4c3 d1d2", 1).endswith(", which wins by force")


def test_a_fault_that_leaves_the_game_level_turns_nothing():
    assert graded([(48, 63), 52, 40], winner=2).turning_point() == 0


def test_a_dip_that_the_reply_does_not_bear_out_is_halved():
    review = graded([10, 58, (20, 42), 80])
    assert [review.chance(turn) for turn in (1, 2, 3, 4)] == [26, 58, 20, 80]
