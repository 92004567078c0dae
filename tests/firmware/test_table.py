"""Seats that change hands, and a game that goes on after its winner is home."""

import re

import pytest

from pegpad.coach.review import Review
from pegpad.saves import Saves
from pegpad.seating import reseat
from pegpad.session import COUNTED_ELSEWHERE, Session
from pegpad.theme import SIDE
from pegpad_boards.storage.files import FileStorage
from pegpad_tools.simulator import Simulator
from support.coached import reviewed, session_after
from support.quick_board import PANELS, QuickBoard
from support.races import FIRST_HOME, FOR_ALL_PLACES, RACE
from support.random_games import random_game, turns_of
from support.scripts import board_with, run, stored

ABOUT_TO_WIN = " ".join(RACE[: FIRST_HOME - 1])
WON = " ".join(RACE[:FIRST_HOME])
HINTED_MOVE = "XXA"


def results(board, game):
    return [board.app.saves.archive.results(game, level) for level in range(1, 6)]


@pytest.mark.parametrize("panel", PANELS)
def test_whoever_leaves_hands_the_seat_to_the_computer(panel):
    board = board_with("chinese-checkers players=3", "n1-m5", b"\0\0\1", panel)

    def script():
        yield "B"
        yield from board.pick("Leave")
        assert board.app.theme.side_name(2) + " leaves?" in board.text()
        yield from board.pick("Hand over")
        saved = stored(board)
        assert (saved.players, saved.turns, saved.result) == (b"\0\1\1", 3, 0)

    run(board, script())


@pytest.mark.parametrize("panel", PANELS)
def test_a_seat_changes_level_and_the_game_is_left_out_of_results(panel):
    board = board_with("octopawn", "a1a2 d4d3", b"\0\5", panel)

    def before_the_cut():
        yield "B"
        yield from board.pick("Players")
        yield "DLLLL"
        assert "Level 1" in board.text() and "will not count" in board.text()
        yield "A"

    def after_it():
        yield "A"
        assert (stored(board).players, stored(board).turns) == (b"\0\1", 2)
        while not stored(board).result:
            yield "A"

    run(board, before_the_cut())
    run(board, after_it())
    assert results(board, "octopawn") == [[0, 0, 0]] * 5


@pytest.mark.parametrize(("moves", "keys", "level"), [("", "DL", 2), ("a1a2 d4d3", "DLR", 3)])
def test_it_counts_if_no_move_was_made_or_no_seat_changed(moves, keys, level):
    board = board_with("octopawn", moves, b"\0\3")

    def script():
        yield "B"
        yield from board.pick("Players")
        yield keys + "BB"
        yield from board.pick("Resign", "Resign")

    run(board, script())
    assert results(board, "octopawn")[level - 1] == [0, 0, 1]


@pytest.mark.parametrize("panel", ["160x128", "72x40"])
def test_the_longest_names_fit(panel):
    board = board_with("chinese-checkers players=6", "n1-m5 j1-i1 e4-e5", panel=panel)

    def script():
        yield "B"
        yield from board.pick("Leave")
        yield "DDB"
        yield from board.pick("Players")
        yield "RRD" * 6
        assert board.chosen() == board.app.theme.side_name(4) and "Level 2" in board.text()

    run(board, script())


def test_moves_of_a_low_level_cannot_be_redone_to_beat_a_high_one():
    session = session_after("octopawn", "a1a2 d4d3", b"\0\1")
    session.undo()
    reseat(session, b"\0\5")
    assert (session.game.ply, session.counted) == (0, COUNTED_ELSEWHERE)


def test_a_person_takes_over_from_the_matchbox_machine():
    board, session = QuickBoard(), Session("hexapawn", b"\0\1")
    session.names = ("You", "Matchbox")
    board.app.saves.save(session)

    def script():
        yield "AB"
        yield from board.pick("Players")
        assert "Matchbox" in board.text()
        yield "DRA"
        assert (stored(board).players, stored(board).names) == (b"\0\0", [])

    run(board, script())


@pytest.mark.parametrize("panel", PANELS)
def test_the_last_person_home_need_not_wait_for_the_computers(panel):
    board = board_with(FOR_ALL_PLACES, ABOUT_TO_WIN, b"\0\2\2", panel)

    def script():
        yield HINTED_MOVE
        assert (stored(board).turns, stored(board).result) == (FIRST_HOME, 0)
        yield from board.pick("Finish now")
        assert (stored(board).turns, stored(board).result) == (FIRST_HOME, 1)

    run(board, script())
    archive = board.app.saves.archive
    assert (archive.results("chinese-checkers", 2), archive.helped_wins("chinese-checkers")[1]) == (
        [1, 0, 0],
        1,
    )
    session = archive.open(archive.shelf()[0])
    assert (session.result(), session.helped) == (1, True)


def test_undo_after_finishing_early_goes_back_to_the_person():
    session = session_after(FOR_ALL_PLACES, WON, b"\0\2\2")
    session.agree_draw()
    assert session.undo() and not session.is_over()
    assert (session.game.ply, session.people()) == (FIRST_HOME - 1, [1])


def test_after_finishing_early_the_winner_stands_out_and_not_the_next_mover():
    board = board_with(FOR_ALL_PLACES, ABOUT_TO_WIN, b"\0\2\2")

    def script():
        yield HINTED_MOVE
        yield from board.pick("Finish now")
        yield "B"
        pixels = board.canvas.frame.histogram()
        assert pixels[SIDE + 1] > 1.5 * max(pixels[SIDE + 2], pixels[SIDE + 3])

    run(board, script())


def test_thumby_has_every_side_s_steps_among_six():
    board = board_with("chinese-checkers players=6 marbles=6", "", b"\0" + b"\2" * 5, "72x40")

    def script():
        yield "B"
        yield from board.pick("Resign", "Resign")
        assert "You resigned" in board.text() and len(re.findall(r"\b\d\d\b", board.text())) == 5

    run(board, script())


def test_nobody_waits_once_the_last_person_still_racing_has_left():
    board = board_with(FOR_ALL_PLACES, WON, b"\0\0\2")

    def script():
        yield "B"
        yield from board.pick("Leave", "Hand over", "Finish now")
        assert (stored(board).turns, stored(board).result) == (FIRST_HOME, 1)

    run(board, script())


def test_the_side_that_gets_home_stands_out_under_its_banner():
    board, lit = board_with(FOR_ALL_PLACES, ABOUT_TO_WIN), []
    pause = board.pause

    def look(ms):
        if "is 1st!" in board.text():
            pixels = board.canvas.frame.crop((0, 20, 240, 240)).histogram()
            lit.append(max((1, 2, 3), key=lambda side: pixels[SIDE + side]))
        pause(ms)

    board.pause = look
    run(board, HINTED_MOVE)
    assert set(lit) == {1}


def test_sides_with_as_far_to_go_share_a_place():
    board = board_with("chinese-checkers players=4", "", b"\0\2\2\2")

    def script():
        yield "B"
        yield from board.pick("Resign", "Resign")
        places = [text for text, *_ in board.canvas.texts.values() if text.isdigit()]
        assert places == ["1", "1", "1", "4"]

    run(board, script())


def test_the_board_does_not_turn_when_a_seat_is_handed_over():
    board = board_with("chinese-checkers players=3", "", b"\0\0\1")

    def script():
        yield "B"
        yield from board.pick("Leave", "Hand over")
        foot = board.canvas.frame.crop((100, 200, 140, 240)).histogram()
        assert foot[SIDE + 1] > 100 and not foot[SIDE + 2]

    run(board, script())


@pytest.mark.parametrize(
    ("turns", "east", "south"), [(0, 1, 0), (1, 1, 1), (3, -1, 0), (4, -1, -1)]
)
def test_thumby_points_the_mover_to_a_target_that_is_out_of_sight(turns, east, south):
    moves = " ".join(turns_of(random_game("chinese-checkers players=6", 1, turns)))
    board = board_with("chinese-checkers players=6", moves, panel="72x40")

    def script():
        arrow = board.canvas.frame.crop((62, 21, 69, 28))
        lit = [(x - 3, y - 3) for x in range(7) for y in range(7) if arrow.getpixel((x, y))]
        # Its head is the heavy end.
        across, down = map(sum, zip(*lit))
        assert ((across > 0) - (across < 0), (down > 0) - (down < 0)) == (east, south)
        yield "B"
        yield from board.pick("Whole board")
        assert not board.canvas.frame.crop((62, 21, 69, 28)).getbbox()

    run(board, script())


def test_or_may_watch_them_finish():
    board = board_with(FOR_ALL_PLACES, ABOUT_TO_WIN, b"\0\2\2")

    def script():
        yield HINTED_MOVE
        yield from board.pick("Watch them")
        assert stored(board).turns > FIRST_HOME and stored(board).result == 1

    run(board, script())


@pytest.mark.parametrize("panel", PANELS)
def test_the_screen_says_who_is_home_and_people_play_on(panel):
    board, said = board_with(FOR_ALL_PLACES, ABOUT_TO_WIN, panel=panel), []
    pause = board.pause
    board.pause = lambda ms: (said.append(board.text()), pause(ms))

    def script():
        yield HINTED_MOVE
        first, second = map(board.app.theme.side_name, (1, 2))
        assert any(first + " is 1st!" in text and "The rest play on" in text for text in said)
        yield "AAAAB"
        yield from board.pick("Players")
        assert board.chosen() == second and first not in board.text()

    run(board, script())


def test_undo_goes_back_to_a_person_who_is_home_and_redo_to_the_end():
    session = session_after(FOR_ALL_PLACES, " ".join(RACE), b"\0\2\2")
    assert session.undo() and (session.game.ply, session.people()) == (FIRST_HOME - 1, [1])
    assert session.redo() and (session.game.places(), session.people()) == ([1, 3, 2], [])


def test_a_resignation_does_not_take_the_win_from_a_side_that_is_home():
    board = board_with(FOR_ALL_PLACES, WON, b"\4\0\4")

    def script():
        yield "B"
        yield from board.pick("Resign", "Resign")
        assert stored(board).result == 1

    run(board, script())
    assert results(board, "chinese-checkers")[3] == [0, 0, 1]


def test_the_coach_judges_the_race_for_each_place():
    review = reviewed(session_after(FOR_ALL_PLACES, " ".join(RACE)), skipped=FIRST_HOME - 1)
    assert list(review.movers[FIRST_HOME : FIRST_HOME + 5]) == [1, 2, 3, 2, 3]
    assert review.chances[FIRST_HOME] == review.chances[len(RACE)] == 100
    assert review.chances[len(RACE) - 1] == 0 < review.chances[FIRST_HOME + 2]


def test_the_turning_point_comes_before_the_first_side_is_home():
    review = Review(session_after(FOR_ALL_PLACES, " ".join(RACE)).game, 1, [3])
    review.judged, review.slips = review.length, (4, 10, 20)
    # Side 3 throws the lead away with its tenth move, and still ends by taking second place.
    for turn, chance, best in ((30, 10, 40), (len(RACE), 100, 100)):
        review.movers[turn], review.chances[turn], review.best_chances[turn] = 3, chance, best
    review.note(30, [[0]])
    assert review.turning_point() == 30


def test_on_micropython_with_the_real_drivers(tmp_path):
    saves = Saves(FileStorage(str(tmp_path)))
    saves.save(session_after(FOR_ALL_PLACES, ABOUT_TO_WIN, b"\0\2\2"))
    saves.flush()
    with Simulator(data=tmp_path) as handheld:
        handheld.press("AXXA")
        assert "Finish now" in handheld.texts()
        handheld.press("DA")
        assert not handheld.crash()
    assert Saves(FileStorage(str(tmp_path))).archive.results("chinese-checkers", 2) == [1, 0, 0]
