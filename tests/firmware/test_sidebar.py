"""The seats and the last moves, beside the board on a wide panel."""

import pytest

from pegpad.session import Session
from pegpad.widgets.stage import Stage
from support.quick_board import QuickBoard


def staged(spec, players, turns, panel="320x240", names=()):
    session, board = Session(spec, players), QuickBoard(panel)
    session.names = names
    for turn in turns.split():
        session.play(session.game.parse(turn))
    stage = Stage(board.app, session.game, 1, 0, session)
    stage.draw()
    return board, stage, session


def beside(board):
    texts = board.canvas.texts
    rows = {}
    for x, y in sorted(texts, key=lambda place: place[::-1]):
        if x >= 240 and y > 20:
            rows.setdefault(y, []).append(texts[x, y][0])
    return [" ".join(row) for row in rows.values()]


@pytest.mark.parametrize(
    ("spec", "turns"),
    [
        ("octopawn", "a1a2 d4d3"),
        ("twixt rules=twopeg", "c3,h8 e9"),
        ("twixt size=24 swap=on", "c5 swap"),
        ("chinese-checkers", "n4-m9 d1-e5"),
        ("bridg-it", "c3 e5"),
    ],
)
def test_every_game_lists_its_seats_and_moves(spec, turns):
    board, stage, _ = staged(spec, b"\0\3", turns)
    first, second = turns.split()
    assert beside(board) == ["You", "Level 3", "1 " + first, "2 " + second]
    assert stage.view.width == 240


def test_it_follows_a_move_and_an_undo_and_comes_back_after_a_message():
    board, stage, session = staged("twixt", b"\0\0", "c3")
    turn = session.game.parse("h8")
    session.play(turn)
    stage.animate(turn)
    assert beside(board) == ["Orange", "Blue", "1 c3", "2 h8"]
    session.undo()
    stage.sync()
    before = board.canvas.frame.tobytes()
    assert beside(board)[-1] == "1 c3"
    stage.say("A message")
    stage.hush()
    assert board.canvas.frame.tobytes() == before


def test_a_records_names_and_long_turns_are_cut_to_fit():
    turns = "c3 k2 d5 k3 c4 k5 e3! k6 -c3d5,h9,+e3c4"
    names = ("Émile Wwwwwwwwww", "WWWWWWWWWWWW")
    board, _, _ = staged("twixt rules=standard", b"\0\0", turns, names=names)
    rows = beside(board)
    assert rows[0] == "Emile" and rows[1].endswith("..") and rows[-1].startswith("9 -c3d5")


def test_a_square_panel_keeps_its_width_for_the_board():
    board, stage, _ = staged("twixt", b"\0\3", "c3", "240x240")
    assert stage.view.width == 240 and "Level" not in board.text()


def test_a_side_that_is_home_shows_its_place():
    board, stage, session = staged("chinese-checkers players=3 finish=all", b"\0\1\2", "")
    session.game.passed_over.append(3)
    stage.draw()
    assert beside(board) == ["You", "Level 1", "1st"]


def test_a_small_heap_does_without_it_and_without_coordinates():
    board, session = QuickBoard("320x240"), Session("twixt", b"\0\3")
    board.app.is_cramped = True
    Stage(board.app, session.game, 1, 0, session).draw()
    assert board.text() == ""
