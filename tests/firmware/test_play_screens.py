"""Games played by buttons, from the title to the result."""

import pytest

from pegpad_games.game import DRAW
from support.quick_board import PANELS, QuickBoard
from support.scripts import board_with, moves_stored, run, stored


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    "spec", ["octopawn", "hexapawn", "pawns8", "twixt size=6", "twixt size=6 players=4 swap=on"]
)
def test_a_alone_plays_a_game_to_its_result(panel, spec):
    board = board_with(spec, players=b"\0\1\1\1"[: 4 if "players" in spec else 2], panel=panel)

    def script():
        while not stored(board).result:
            yield "A"
        final = board.screen()
        yield "B"
        assert "Play again" not in board.text()
        yield "B"
        assert board.screen() == final
        yield from board.pick("Play again")
        assert stored(board).turns == 0
        assert stored(board).spec.startswith(spec.split()[0])

    run(board, script())
    assert len(board.app.saves.archive.shelf()) == 1


def test_one_press_continues_after_a_power_cut():
    board = QuickBoard()
    run(board, "AA" + "AA")
    playing = board.screen()
    run(board, "A")
    assert board.screen() == playing
    assert stored(board).turns == 2


def test_two_presses_start_a_game_with_the_last_settings():
    board = QuickBoard()

    def first_evening():
        yield from board.pick("Twixt")
        yield "DLLLL" + "DDL" + "UUUA" + "A"

    run(board, first_evening())
    before = stored(board)
    assert (before.spec.split()[1], before.players, before.turns) == ("size=8", b"\0\1", 2)
    run(board, "DA")
    after = stored(board)
    assert (after.spec, after.players, after.turns) == (before.spec, before.players, 0)


def test_the_coin_gives_the_first_move_to_either_seat():
    board = QuickBoard("72x40")
    firsts = set()

    def script():
        yield from board.pick("OctoPawn", "Coin toss", "Start")
        for _ in range(8):
            firsts.add(stored(board).players)
            assert "YOU" in board.text()
            yield "B"
            yield from board.pick("New game", "Start")

    run(board, script())
    assert firsts == {b"\0\2", b"\2\0"}


def test_undo_and_redo_go_by_the_persons_turns():
    board = board_with("octopawn", "a1a2 d4d3", b"\0\1")

    def script():
        yield "B"
        yield from board.pick("Undo")
        assert moves_stored(board) == ""
        yield "B"
        assert "Undo" not in board.text()
        yield from board.pick("Redo")
        assert moves_stored(board) == "a1a2 d4d3"

    run(board, script())


def test_b_lets_go_of_a_pawn_before_it_pauses():
    board = board_with("octopawn")
    run(board, "RAB")
    assert board.text().startswith("Orange to move b1")


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_a_hint_shows_the_pawn_and_then_the_move(panel):
    board = board_with("octopawn", "a1a2 b4b3 a2b3 d4d3", panel=panel)

    def script():
        yield "B"
        yield from board.pick("Hint")
        assert "Reaches the far rank" in board.text()
        assert stored(board).turns == 4
        yield "B"
        assert board.chosen() == "Hint: the move"
        yield "AA"
        assert stored(board).result == 1

    run(board, script())


def test_x_is_a_short_cut_to_the_hint():
    board = board_with("octopawn", "a1a2 b4b3 a2b3 d4d3")
    run(board, "XXA")
    assert stored(board).result == 1


@pytest.mark.parametrize("panel", PANELS)
def test_a_refused_move_says_why_until_the_next_key(panel):
    board = board_with("twixt size=8", panel=panel)

    def script():
        yield "UUU"
        clean = board.screen()
        yield "LLLA"
        assert "corner" in board.text()
        assert stored(board).turns == 0
        yield "RRR"
        assert board.screen() == clean

    run(board, script())


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_resigning_asks_first_counts_as_a_loss_and_can_be_undone(panel):
    board = board_with("octopawn", "a1a2 d4d3", b"\0\3", panel)

    def script():
        yield "B"
        yield from board.pick("Resign", "Play on", "Resign", "Resign")
        assert stored(board).result == 2
        assert board.app.saves.archive.results("octopawn", 3) == [0, 0, 1]
        yield from board.pick("Undo")
        assert (stored(board).result, stored(board).turns) == (0, 2)

    run(board, script())


def test_one_of_three_resigning_ends_the_game_without_a_winner():
    board = board_with("chinese-checkers players=3")

    def script():
        yield "B"
        yield from board.pick("Leave", "Resign")
        assert "Orange resigned" in board.text()

    run(board, script())


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_a_person_may_decline_or_accept_a_draw(panel):
    board = board_with("twixt size=8", "d4 e5", panel=panel)

    def script():
        yield "B"
        yield from board.pick("Offer a draw", "Decline")
        assert stored(board).result == 0
        yield "B"
        yield from board.pick("Offer a draw", "Accept")
        assert stored(board).result == DRAW

    run(board, script())


@pytest.mark.parametrize(
    ("moves", "result"), [("b2 d4 g2 f5", 0), ("d1 a2 e3 a3 d5 a4 e7 a5", DRAW)]
)
def test_the_computer_takes_a_draw_only_when_it_is_behind(moves, result):
    board = board_with("twixt size=8", moves, b"\0\3")

    def script():
        yield "B"
        yield from board.pick("Offer a draw")
        assert stored(board).result == result
        assert ("declined" in board.text()) == (not result)

    run(board, script())


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
@pytest.mark.parametrize(("answer", "result"), [("Agree a draw", DRAW), ("Play on", 0)])
def test_a_dead_position_in_the_boxed_game_gets_one_offer_of_a_draw(panel, answer, result):
    board = board_with("twixt size=6 rules=standard", "b6 c4 e2 c3 d5 c2 d4 d2 e3", panel=panel)

    def script():
        assert "No route left" in board.text()
        yield from board.pick(answer)
        assert stored(board).result == result
        yield "A"
        assert "No route left" not in board.text()

    run(board, script())


def test_a_finished_game_is_stepped_through_and_played_on_from_any_move():
    board = board_with("octopawn", "a1a2 b4b3 a2b3 d4d3 b3a4")

    def script():
        assert "5/5 b3a4" in board.text()
        yield "R"
        assert "0/5" in board.text()
        yield "RRRL"
        assert "2/5 b4b3" in board.text()
        yield "ALL"
        assert "Level 1" in board.text()
        yield "A"
        assert (moves_stored(board), stored(board).players) == ("a1a2 b4b3", b"\0\1")

    run(board, script())
    assert board.app.saves.archive.summary(board.app.saves.archive.shelf()[0]).turns == 5


def test_computers_alone_play_to_the_end():
    board = board_with("hexapawn", players=b"\5\5")
    run(board, "")
    assert "Blue wins" in board.text()


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize(
    ("moves", "prompt"),
    [("", "Join top-bottom"), ("d4", "Move, or swap"), ("d3 swap", "Peg was swapped")],
)
def test_twixt_tells_of_the_goal_and_of_a_swap_at_no_cost_in_presses(panel, moves, prompt):
    board = board_with("twixt size=8 swap=on", moves, panel=panel)

    def script():
        assert prompt in board.text()
        assert moves or not board.canvas.mono or "P1" in board.text()
        yield "A"
        assert stored(board).turns == len(moves.split()) + 1

    run(board, script())


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_redo_and_replay_can_reach_the_move_that_may_be_swapped(panel):
    board = board_with("twixt size=8 swap=on", "d4", panel=panel)

    def script():
        for choice in ("Undo", "Redo"):
            yield "B"
            yield from board.pick(choice)
        yield "AB"
        yield from board.pick("Resign", "Resign")
        yield from board.pick("Step through")
        yield "RRA"
        assert "After move 1" in board.text()

    run(board, script())


def test_a_loss_to_the_computer_says_so():
    board = board_with("octopawn", "a1a2 b4b3 a2a3 b3b2 d1d2", b"\0\5")
    run(board, "")
    assert "Computer wins" in board.text()


@pytest.mark.parametrize(
    ("names", "row"), [("UDLRAB", "Hint Analyse"), ("UDLRABXY", "Hint X Analyse")]
)
def test_the_pause_menu_names_the_short_cuts_that_are_fitted(names, row):
    board = board_with("octopawn")
    board.names = names
    run(board, "B")
    assert row in board.text()


def test_a_held_direction_speeds_up_on_the_board_but_not_in_its_menu():
    board = board_with("twixt size=8")

    def script():
        assert board.quickens
        yield "B"
        assert not board.quickens
        yield "B"
        assert board.quickens

    run(board, script())
