import pytest

from pegpad.coach.blunders import waiting
from pegpad.route import Route
from support.coached import THROWN, follow, session_after
from support.quick_board import PANELS, QuickBoard
from support.steering import remember_stages, steer


def after_a_review(panel="240x240", turns=THROWN, players=b"\0\3"):
    board, session = QuickBoard(panel), session_after("octopawn", turns, players)
    if not session.is_over():
        session.resign(1)
    board.app.saves.save(session)
    board.drive(lambda app: follow(app, Route("review", session), "title"), "B")
    # Switched off and on again.
    return QuickBoard(panel, board.storage)


def try_them(board, keys):
    def script():
        yield from board.pick("Puzzles", "Your blunders")
        yield from keys

    board.drive(lambda app: app.run(), script())


@pytest.mark.parametrize("panel", PANELS)
def test_the_same_blunder_fails_and_any_winning_move_puts_it_right(panel, monkeypatch):
    stages, board = remember_stages(monkeypatch), after_a_review(panel, "b1b2 b4b3")
    ((_, turn, _, best, _),) = waiting(board.app.saves)
    other = ({"a1a2", "d1d2"} - {best}).pop()

    def keys():
        assert turn == "1" and "You played b1b2" in board.text()
        yield "Y"
        yield from steer(stages[-1], "b1b2")
        assert "Not good enough" in board.text()
        yield "A"
        yield from steer(stages[-1], other)
        assert "Good too" in board.text()
        yield "A"

    try_them(board, keys())
    assert "All put right" in board.text()
    assert not waiting(QuickBoard(panel, board.storage).app.saves)


def test_hints_solve_it_and_its_game_stays_as_it_was():
    board = after_a_review()
    before = board.storage.read("done-1", 999)
    try_them(board, "XXAB")
    assert "0 to put right" in board.text() and board.storage.read("done-1", 999) == before


def test_one_that_is_skipped_waits():
    board = after_a_review()

    def keys():
        yield "B"
        yield from board.pick("Skip it")

    try_them(board, keys())
    assert "You played d1d2" in board.text()


def test_the_computer_s_blunders_are_not_kept():
    assert not waiting(after_a_review(players=b"\3\0").app.saves)


@pytest.mark.parametrize(
    "word", ["done-1/5/0/c1b2/100", "done-1/99/0/c1b2/100", "done-1/x/0//", "done-9/1/0/a/1", "//"]
)
def test_one_whose_game_has_changed_or_gone_is_dropped(word):
    board = after_a_review()
    board.app.saves.put("blunders", word)
    try_them(board, "")
    assert "Review a game" in board.text() and not board.app.saves.get("blunders")


def test_another_review_neither_loses_one_nor_brings_one_back():
    board = after_a_review()

    def review_again(early=""):
        board.early = list(early)
        board.drive(lambda app: follow(app, Route("resume", "done-1", "review"), "shelf"), "B")
        return len(waiting(board.app.saves))

    assert review_again(early="B") == 1
    try_them(board, "XXAB")
    assert review_again() == 0
