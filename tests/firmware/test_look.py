"""The title, set-up, the ending and the cards, by what a player sees of them."""

import pytest

from pegpad.saves import Saves
from pegpad.screens import rules
from pegpad.seating import reseat
from pegpad.session import Session
from pegpad_games.search import choose
from support.coached import session_after
from support.quick_board import PANELS, QuickBoard
from support.races import FOR_ALL_PLACES, RACE
from support.saved import MemoryStorage
from support.scripts import board_with, run, stored


@pytest.mark.parametrize("panel", PANELS)
def test_stepping_through_the_title_leaves_nothing_behind(panel):
    board = QuickBoard(panel)
    run(board, "DAA")

    def script():
        first = board.screen()
        yield "D"
        yield from board.go_to("Continue")
        assert board.screen() == first

    run(board, script())


def test_right_crosses_the_title_to_the_rail_and_wraps():
    board, seen = QuickBoard(), []

    def script():
        for key in "RRRDL":
            yield key
            seen.append(board.chosen())

    run(board, script())
    assert seen == ["Chinese Checkers", "Puzzles", "OctoPawn", "Twixt", "Results"]


@pytest.mark.parametrize("panel", PANELS)
def test_the_handicap_is_in_words_and_changes_the_picture(panel):
    board = QuickBoard(panel)
    one, two = (board.app.theme.side_name(side) for side in (1, 2))

    def script():
        yield from board.pick("Twixt")
        yield from board.go_to("Handicap")
        yield "R"
        assert f"{two} +1" in board.text() and "1 hole" in board.text()
        yield "LLL"
        assert f"{one} +2" in board.text() and "<" not in board.text()
        yield from board.pick("Start")

    run(board, script())
    assert stored(board).spec == "twixt size=12 rules=simple swap=off rows=10"


def test_set_up_shows_each_seat_as_it_changes():
    board = QuickBoard()

    def script():
        yield from board.pick("Twixt", "Seat 2")
        assert board.text().count("Level 3") == 2
        yield from board.pick("Seat 1")
        assert "You" not in board.text()

    run(board, script())


def test_a_handheld_names_its_own_buttons():
    board = board_with("twixt", panel="160x128")
    board.names, board.labels = "UDLRABXY", {"X": "Start", "Y": "Select"}

    def script():
        yield "B"
        assert "Hint Start" in board.text()
        yield from board.pick("Settings", "Self-test")
        assert "B Start Select" in board.text()

    run(board, script())


@pytest.mark.parametrize("panel", PANELS)
def test_the_fanfare_is_not_played_again_after_a_review(panel):
    board = board_with("hexapawn", "a1a2 c3c2", b"\0\3", panel)

    def script():
        yield "AA"
        assert "You win!" in board.text() and "3 pawns to 2" in board.text()
        before, sounds = board.screen(), len(board.sounds)
        yield from board.pick("Review")
        yield "B"
        assert (board.screen(), len(board.sounds)) == (before, sounds)

    run(board, script())


def test_a_press_skips_the_confetti_and_leaves_none():
    session = Session("hexapawn", b"\0\3")
    for move in ("a1a2", "c3c2", "a2b3"):
        session.play(session.game.parse(move))
    calm, skipped, watched = QuickBoard(), QuickBoard(), QuickBoard()
    calm.drive(lambda app: app.call("ending", session), "R")
    watched.drive(lambda app: app.call("ending", session, True), "R")
    polls = iter([""] * 9 + ["R"])
    skipped.poll = lambda: next(polls)
    skipped.drive(lambda app: app.call("ending", session, True))
    assert calm.screen() == skipped.screen() == watched.screen()
    assert 0 < skipped.now < watched.now // 3


@pytest.fixture(scope="module")
def raced():
    session = Session("chinese-checkers players=3 marbles=6", b"\0\1\1")
    search = session.game.new_search()
    while not session.is_over():
        session.play(choose(search, 2))
    return session


@pytest.mark.parametrize("panel", PANELS)
def test_a_race_ends_with_standings_and_its_margin(panel, raced):
    board, game, sides = QuickBoard(panel), raced.game, []
    piece = board.app.theme.piece
    board.app.theme.piece = lambda side, *place: (sides.append(side), piece(side, *place))
    board.drive(lambda app: app.call("ending", raced))
    steps = game.steps_to_go(game.places()[1])
    assert f"{steps} to go" in board.text()
    assert board.canvas.mono or f", {steps} step" in board.text()
    assert bytes(game.places()) in bytes(sides[:5])


def test_the_moves_after_the_first_is_home_are_not_called_the_winners():
    board = QuickBoard()
    board.drive(lambda app: app.call("ending", session_after(FOR_ALL_PLACES, " ".join(RACE))))
    assert f"First one home, {len(RACE)} moves in all" in board.text()


@pytest.mark.parametrize("spec", ["twixt size=24", "chinese-checkers players=6"])
def test_a_last_position_that_does_not_fit_can_be_panned(spec):
    board, session = QuickBoard("72x40"), Session(spec)
    board.drive(lambda app: app.call("last_position", session))
    before = board.screen()
    assert board.drive(lambda app: app.call("last_position", session), "RD") is None
    assert board.screen() != before
    assert board.drive(lambda app: app.call("last_position", session), "RB").screen == "ending"


def test_a_card_names_the_level_that_took_over_a_named_seat():
    board, session = QuickBoard(), session_after("hexapawn", "a1a2 c3c2", b"\0\1")
    session.names = ("You", "Matchbox")
    reseat(session, b"\3\1")
    board.app.saves.save(session)
    board.drive(lambda app: app.call("shelf"))
    assert "Level 3 v Matchbox" in board.text()


def test_saved_games_reads_only_the_cards_on_show():
    saves = Saves(MemoryStorage())
    for _ in range(50):
        session = Session("octopawn", b"\0\1")
        session.play(session.game.parse("a1a2"))
        saves.save(session)
    board, names = QuickBoard(storage=saves.storage), set()
    read = board.storage.read
    board.storage.read = lambda name, limit: (names.add(name), read(name, limit))[1]
    board.drive(lambda app: app.call("shelf"))
    assert len(names) == 4 and "1/13" in board.text() and "You v level 1" in board.text()
    board.drive(lambda app: app.call("shelf"), "L")
    assert "13/13" in board.text()


def test_with_no_room_for_diagrams_the_rules_keep_all_their_words(monkeypatch):
    monkeypatch.setattr(rules, "has_room", lambda: False)
    board = QuickBoard()
    board.drive(lambda app: rules.run(app, "octopawn"))
    assert board.text().startswith("Rules Win by reaching") and "puts it back" in board.text()


def test_the_title_is_the_same_from_its_kept_strokes():
    roomy, cramped = QuickBoard(), QuickBoard()
    cramped.app.is_roomy = False
    for board in (roomy, roomy, cramped):
        board.drive(lambda app: app.call("title"))
    assert roomy.screen() == cramped.screen()
    assert roomy.app.theme.traced and not cramped.app.theme.traced


@pytest.mark.parametrize("panel", PANELS)
def test_a_change_in_the_set_up_leaves_nothing_of_what_was_there(panel):
    board, pictures = QuickBoard(panel), []

    def script():
        yield from board.pick("Twixt")
        yield from board.go_to("Size")
        yield "R" * 13
        pictures.append(board.screen())
        yield "BAD"
        pictures.append(board.screen())

    run(board, script())
    assert pictures[0] == pictures[1]


def test_the_title_offers_a_game_to_continue_only_while_there_is_one():
    board = QuickBoard()

    def script():
        for ending in (("Resign", "Resign", "Main menu"), ("Main menu",)):
            assert "Continue" not in board.text()
            yield from board.pick("Twixt", "Start")
            yield "AB"
            yield from board.pick(*ending)
        assert "Continue" in board.text()
        yield from board.pick("Saved games", "Twixt", "Delete", "Delete")
        yield "B"
        assert "Continue" not in board.text()

    run(board, script())


def test_saved_games_is_left_and_come_back_to_at_the_same_card():
    board = QuickBoard()
    for spec in ("octopawn", "twixt", "bridg-it"):
        session = Session(spec)
        session.resign(1)
        board.app.saves.save(session)

    def script():
        yield from board.pick("Saved games", "OctoPawn", "Step through")
        yield "B"
        assert board.chosen() == "OctoPawn"

    run(board, script())


def test_a_miniature_of_the_pawns_is_the_way_round_that_they_were_played():
    pictures = []
    for players in (b"\0\1", b"\1\0"):
        board, session = QuickBoard("72x40"), session_after("octopawn", "a1a2", players)
        session.agree_draw()
        board.drive(lambda app, session=session: app.call("ending", session))
        pictures.append(board.screen().crop((0, 0, 32, 32)))
    assert pictures[0] != pictures[1]
