"""Results tell a win with hints or undo from one without."""

import pytest

from pegpad.saves import Saves
from pegpad.session import Session
from pegpad_games.search import choose
from support.quick_board import PANELS, QuickBoard
from support.saved import MemoryStorage, facts
from support.scripts import board_with, run


def begun(saves):
    session = Session("octopawn", b"\0\2")
    for _ in range(2):
        session.play(choose(session.game.new_search(), 5))
        saves.save(session)
    return session


def win(saves, session):
    while not session.is_over():
        session.play(choose(session.game.new_search(), 5))
        saves.save(session)


def tally(storage):
    archive = Saves(storage).archive
    return archive.results("octopawn", 2), archive.helped_wins("octopawn")[1]


@pytest.mark.parametrize(
    ("act", "helped"),
    [(Session.level, 0), (Session.mark_helped, 1), (Session.undo, 1), (Session.branch, 1)],
)
@pytest.mark.parametrize("is_put_aside", [False, True])
def test_help_is_remembered_across_a_power_off(act, helped, is_put_aside):
    storage = MemoryStorage()
    saves = Saves(storage)
    session = begun(saves)
    act(session)
    saves.save(session)
    if is_put_aside and session.game.ply:
        saves.save(Session("hexapawn"))
    saves = Saves(storage)
    archive = saves.archive
    win(
        saves,
        archive.open(archive.shelf()[0] if is_put_aside and session.game.ply else "game-pawns"),
    )
    assert tally(storage) == ([1, 0, 0], helped)
    win(saves, begun(saves))
    assert tally(storage) == ([2, 0, 0], helped)


@pytest.mark.parametrize("helped", [0, 1])
def test_a_win_that_is_taken_back_and_won_again_stays_as_it_was(helped):
    storage = MemoryStorage()
    saves = Saves(storage)
    session = begun(saves)
    if helped:
        session.mark_helped()
    win(saves, session)
    session.undo()
    saves.save(session)
    saves = Saves(storage)
    session = saves.archive.resume("pawns")
    win(saves, session)
    assert tally(storage) == ([1, 0, 0], helped)
    session.undo()
    session.resign(1)
    saves.save(session)
    assert tally(storage) == ([0, 0, 1], 0)
    assert facts(Saves(storage).archive.open("done-1")) == facts(session)
    session.undo()
    win(saves, session)
    assert tally(storage) == ([1, 0, 0], 1)


def test_a_hint_is_on_record_before_the_next_move():
    board = board_with("octopawn", "a1a2 d4d3", b"\0\2")

    def script():
        assert not Saves(board.storage).archive.resume("pawns").helped
        yield "B"
        yield from board.pick("Hint")

    run(board, script())
    assert Saves(board.storage).archive.resume("pawns").helped


@pytest.mark.parametrize("panel", PANELS)
def test_results_mark_the_wins_with_help_and_count_them_on_the_next_page(panel):
    board = QuickBoard(panel)
    saves = board.app.saves
    saves.put("octopawn.2", "5 0 1")
    saves.put("octopawn.5", "1000 1000 1000")
    saves.put("helped-octopawn", "0 2 0 0 1000")

    def script():
        assert "5*" in board.text()
        yield "R"
        assert "OctoPawn" in board.text() and "2 of 5" in board.text()
        yield "R"
        assert "Twixt" in board.text() and "*" not in board.text()
        yield "B"

    assert board.drive(lambda app: app.call("results"), script())
