"""After a win, the next level is offered and remembered."""

import pytest

from pegpad.choices import Choices
from pegpad.saves import Saves
from support.quick_board import PANELS, QuickBoard
from support.scripts import board_with, run, stored

# Side 1 wins with a2b3.
NEARLY_WON = "a1a2 c3c2"


@pytest.mark.parametrize("panel", PANELS)
def test_the_next_level_is_one_press_and_becomes_the_set_up(panel):
    board = board_with("hexapawn", NEARLY_WON, b"\0\3", panel)

    def script():
        yield "AA"
        assert board.chosen() == "Next level"
        assert board.canvas.mono or "level 4" in board.text()
        yield "A"

    run(board, script())
    assert (stored(board).spec, stored(board).players) == ("hexapawn", b"\0\4")
    choices = Choices(Saves(board.storage), "pawns")
    assert (choices.spec(), choices.players()) == ("hexapawn", b"\0\4")


@pytest.mark.parametrize(("players", "keys"), [(b"\0\5", "AA"), (b"\0\0", "AA"), (b"\3\0", "")])
def test_it_is_not_offered_at_the_top_between_people_or_after_a_loss(players, keys):
    board = board_with("hexapawn", NEARLY_WON, players)
    run(board, keys)
    assert board.chosen() == "Play again"


def test_a_toss_does_not_turn_the_set_up_round():
    saves = QuickBoard().app.saves
    saves.put("setup-star", "chinese-checkers players=3|014222|1")
    choices = Choices(saves, "star")
    choices.adopt(choices.spec(), b"\5\0\2")
    assert choices.levels == [0, 2, 5, 2, 2, 2]
