import pytest

from pegpad.coach import judge
from pegpad.route import Route
from pegpad.saves.formats import encode_game
from pegpad.session import Session
from pegpad.theme import HINT, SIDE
from pegpad_games.search import choose
from support.coached import THROWN, follow, session_after
from support.quick_board import PANELS, QuickBoard

SHELF = Route("shelf")
# Side 1 throws the win away twice, and side 2 gives it back in between.
TWICE = "b1b2 b4b3 d1d2 d4d3 a1a2 a4a3 c1c2 b3c2 b2a3"


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(judge, "QUICK", 1)
    monkeypatch.setattr(judge, "DEEP", 1)


def review(session, keys="", panel="240x240", early=""):
    board = QuickBoard(panel)
    board.early = list(early)
    start = Route("review", session, SHELF)
    script = keys(board) if callable(keys) else keys
    return board, board.drive(lambda app: follow(app, start, "shelf", "play"), script)


def played(spec, turns):
    session = Session(spec)
    search = session.game.new_search()
    while not session.is_over() and session.game.ply < turns:
        session.play(choose(search, 1, 5))
    return session


@pytest.mark.parametrize("panel", PANELS)
def test_the_graph_leads_to_the_turning_point_with_its_reason_and_line(panel):
    text = review(session_after("octopawn", THROWN), panel=panel)[0].text()
    assert "Turned at move 5" in text and "1 ??" in text
    text = review(session_after("octopawn", THROWN), "A", panel)[0].text()
    for words in ("5. d1d2??", "Allows b2c1, which", "Best ", "Now b2c1"):
        assert words in text


def test_the_better_move_is_drawn_only_for_a_fault():
    assert HINT in review(session_after("octopawn", THROWN), "A")[0].canvas.frame.tobytes()
    assert HINT not in review(session_after("octopawn", THROWN), "AR")[0].canvas.frame.tobytes()


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_one_press_goes_to_the_next_fault(panel):
    titles = []

    def keys(board):
        for key in "ADDDU":
            yield key
            titles.append(board.text().split()[:2])

    review(session_after("octopawn", TWICE, b""), keys, panel)
    assert all(move.endswith("??") for _, move in titles)
    assert titles[0] != titles[1] and titles[2] == titles[4]


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    "spec",
    [
        "pawns8",
        "twixt size=6 rules=twopeg",
        "twixt size=6 rules=standard swap=on",
        "chinese-checkers players=3 marbles=6",
        "bridg-it size=3",
    ],
)
def test_every_move_can_be_shown_and_b_leaves_the_game_as_it_was(spec, panel):
    session = played(spec, 6)
    session.changed_from, before = -1, encode_game(session)
    _, route = review(session, "A" + "R" * 6 + "DULBB", panel)
    assert route is SHELF
    assert (encode_game(session), session.changed_from) == (before, -1)


def test_side_1_is_above_the_line_whoever_the_player_is():
    for players in (b"\0\3", b"\3\0"):
        frame = review(session_after("octopawn", THROWN, players))[0].canvas.frame
        tops = [frame.crop((40, 40, 240, 150)).tobytes().index(SIDE + side) for side in (1, 2)]
        assert tops[0] < tops[1]


def test_a_game_won_from_the_start_has_no_turning_point():
    session = Session("octopawn", b"\0\5")
    search = session.game.new_search()
    while not session.is_over():
        session.play(choose(search, 5))
    assert "No turning point" in review(session)[0].text()


def test_a_shows_what_there_is_and_the_next_fault_takes_up_the_work():
    assert review(session_after("octopawn", THROWN), early="B")[1] is SHELF
    assert "Not looked at" in review(session_after("octopawn", THROWN), "R", early="A")[0].text()
    assert "Turned at move 5" in review(session_after("octopawn", THROWN), "D", early="A")[0].text()


@pytest.mark.parametrize(
    ("players", "steps", "ply", "seats"),
    [(b"\0\3", "", 4, b"\0\3"), (b"\0\3", "L", 2, b"\0\3"), (b"\2\3", "LL", 2, b"\0\3")],
)
def test_trying_again_keeps_a_person_s_side(players, steps, ply, seats):
    session = session_after("octopawn", THROWN, players)
    _, route = review(session, "A" + steps + "ADA")
    assert (route.screen, session.game.ply, session.players) == ("play", ply, seats)


def test_a_resigned_game_keeps_its_ending_unless_it_is_played_on():
    session = session_after("octopawn", "b1b2 b4b3")
    session.resign(1)
    review(session, "ALBB")
    assert (session.game.ply, session.resigned) == (2, 1)
    review(session, "AADA")
    assert (session.game.ply, session.is_over()) == (0, False)


def test_b_goes_back_to_where_the_review_was_opened():
    board = QuickBoard()
    board.app.saves.save(session_after("octopawn", THROWN))

    def keys():
        yield from board.pick("Saved games")
        yield "A"
        yield from board.pick("Review")
        yield "B"
        assert "Saved games" in board.text()
        yield "A"
        yield from board.pick("Step through")
        yield "A"
        yield from board.pick("Review")
        yield "B"

    board.drive(lambda app: app.run(), keys())
    assert "6/6" in board.text()


@pytest.mark.parametrize("panel", ["320x240", "72x40"])
def test_a_small_heap_gets_the_same_findings(panel):
    board, start = QuickBoard(panel), Route("review", session_after("octopawn", THROWN), SHELF)
    board.app.is_cramped = True
    board.drive(lambda app: follow(app, start, "shelf"))
    assert "Turned at move 5" in board.text() and "1 ??" in board.text()
