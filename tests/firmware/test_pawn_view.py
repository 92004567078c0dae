import random

import pytest

from pegpad.widgets.stage import Stage
from pegpad_games.registry import new_game
from support.quick_board import PANELS, QuickBoard


def open_view(panel, spec, viewer=1, moves=""):
    board = QuickBoard(panel)
    game = new_game(spec)
    for move in moves.split():
        game.play(game.parse(move))
    stage = Stage(board.app, game, viewer)
    stage.draw()
    return board.canvas, game, stage.view


def assert_nothing_is_stale(canvas, view):
    shown = canvas.frame.tobytes()
    view.draw()
    assert canvas.frame.tobytes() == shown


@pytest.mark.parametrize("panel", ["240x240", "160x128", "128x64", "72x40"])
@pytest.mark.parametrize(("spec", "viewer"), [("hexapawn", 1), ("octopawn", 2), ("pawns8", 1)])
def test_repainting_what_changed_gives_the_whole_picture(panel, spec, viewer):
    canvas, game, view = open_view(panel, spec, viewer)
    keys = random.Random(1)
    while not game.result():
        view.begin_turn()
        turn = None
        while not turn:
            key = keys.choice("UDLRAAAB")
            turn = view.cancel() and None if key == "B" else view.press(key)
            assert_nothing_is_stale(canvas, view)
        view.end_turn()
        game.play(turn)
        list(view.frames(turn))
        assert_nothing_is_stale(canvas, view)


def test_a_pawn_taken_en_passant_goes_from_the_screen():
    canvas, game, view = open_view("240x240", "pawns8", moves="e2e4 a7a6 e4e5 d7d5")
    game.play(game.parse("e5d6"))
    list(view.frames(game.last_turn()))
    assert_nothing_is_stale(canvas, view)


@pytest.mark.parametrize(("viewer", "names"), [(1, "b1 c1 d1 a1"), (2, "d1 c1 b1 a1")])
def test_right_goes_right_on_the_screen_and_wraps(viewer, names):
    _, _, view = open_view("240x240", "octopawn", viewer)
    view.begin_turn()
    assert " ".join(view.press("R") or view.label() for _ in range(4)) == names


@pytest.mark.parametrize("panel", PANELS)
def test_a_cursor_step_paints_only_two_squares(panel):
    canvas, _, view = open_view(panel, "pawns8")
    whole = canvas.pixels_painted
    view.begin_turn()
    canvas.pixels_painted = 0
    view.press("R")
    assert canvas.pixels_painted < whole / 12
