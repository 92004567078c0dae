"""Hexapawn against the matchbox machine, by buttons."""

import pytest

from pegpad.games.pawns.beads import DAMAGED
from pegpad.saves import Saves
from pegpad.session import Session
from pegpad_games.pawns.matchbox import Machine
from pegpad_games.search import LEVELS
from support.quick_board import PANELS, QuickBoard
from support.saved import MemoryStorage
from support.scripts import moves_stored, run, stored

FULL = Machine().memory()
# After a1a2 the only bead is c3c2, which loses to a2b3.
DOOMED = "4" + FULL[1:]
# The box for a1a2 c3c2 b1b2 is empty.
EMPTIED = FULL[:6] + "0" + FULL[7:]


def facing(memory, moves="", panel="240x240", storage=None):
    """A board that opens a game against a machine with that memory."""
    board = QuickBoard(panel, storage)
    session = Session("hexapawn", b"\0\1")
    session.names = ("You", "Matchbox")
    for move in moves.split():
        session.play(session.game.parse(move))
    saves = board.app.saves
    saves.put("matchbox", memory)
    saves.save(session)
    saves.put("open", "game-pawns")
    saves.flush()
    return board


def memory_of(board):
    return Saves(board.storage).get("matchbox")


def watch(board):
    """The list that gets the text of every frame shown."""
    seen, show = [], board.canvas.show
    board.canvas.show = lambda: (seen.append(board.text()), show())
    return seen


def choose_matchbox(board):
    yield from board.pick("OctoPawn")
    yield from board.go_to("Board")
    yield "L"
    yield from board.go_to("Seat 2")
    yield "LLL"


@pytest.mark.parametrize("panel", PANELS)
def test_a_lost_game_costs_it_a_bead_and_the_player_no_press(panel):
    board = facing("6" + FULL[1:], "a1a2 c3c2", panel)
    seen = watch(board)

    def script():
        yield "AA"
        assert any("Box 1 will never" in text and "play c3c2 again" in text for text in seen)
        assert memory_of(board) == "2" + FULL[1:]
        assert board.chosen() == "Play again"
        yield "A" + "AA"

    run(board, script())
    assert (moves_stored(board), stored(board).names) == ("a1a2 b3b2", ["You", "Matchbox"])
    assert not any(sum(board.app.saves.archive.results("hexapawn", n)) for n in range(1, LEVELS))


@pytest.mark.parametrize("panel", PANELS)
def test_with_an_empty_box_it_resigns_and_undo_goes_back_to_the_players_move(panel):
    board = facing(EMPTIED, "a1a2 c3c2 b1b2", panel)
    seen = watch(board)

    def script():
        assert any("it must resign" in text for text in seen)
        assert (stored(board).result, memory_of(board)) == (1, "3" + EMPTIED[1:])
        yield from board.pick("Undo")

    run(board, script())
    assert (moves_stored(board), memory_of(board)) == ("a1a2 c3c2", "3" + EMPTIED[1:])


def test_winning_the_same_game_again_after_undo_takes_no_second_bead():
    board = facing(FULL, "a1a2 c3c2")

    def script():
        yield "AA"
        yield from board.pick("Undo")
        yield "AA"
        assert "You win" in board.text()

    run(board, script())
    assert memory_of(board) == "3" + FULL[1:]


@pytest.mark.parametrize("way", [("Resign", "Resign"), ("Main menu",), ("New game", "Start")])
def test_a_game_that_is_given_up_teaches_it_nothing(way):
    board = facing(FULL, "a1a2 c3c2")

    def script():
        yield "B"
        yield from board.pick(*way)

    run(board, script())
    assert memory_of(board) == FULL


def test_continue_brings_back_the_game_and_its_box():
    board = facing(DOOMED)
    run(board, "AA")
    before = board.screen()
    run(board, "A")
    assert board.screen() == before and "Box 1" in board.text()


def test_a_power_cut_at_any_write_loses_no_game_and_teaches_nothing_false():
    class Cut(MemoryStorage):
        def __init__(self):
            super().__init__()
            self.states = []

        def write(self, name, data):
            self.states.append(dict(self.files))
            super().write(name, data)

    storage = Cut()
    board = facing(FULL, "a1a2 c3c2", storage=storage)
    storage.states.clear()
    run(board, "AA")
    memories = set()
    for files in [*storage.states, storage.files]:
        again = QuickBoard(storage=MemoryStorage(files))
        run(again, "A")
        archive = again.app.saves.archive
        games = [archive.open(name) for name in again.storage.names() if "-" in name]
        assert any(game.rival() and game.game.ply >= 2 for game in games)
        memories.add(memory_of(again))
    assert memories == {FULL, "3" + FULL[1:]}


def test_a_press_skips_the_drawing_and_b_then_pauses():
    board = facing(DOOMED, "a1a2")
    board.poll = iter(["B", *[""] * 100]).__next__
    run(board, "")
    assert board.chosen() == "Resume" and moves_stored(board) == "a1a2 c3c2"


def test_a_damaged_memory_is_told_once_and_the_game_goes_on():
    board = facing("nonsense", "a1a2")

    def script():
        assert DAMAGED in board.text()
        yield "A"

    run(board, script())
    assert memory_of(board) == "" and stored(board).turns == 2


@pytest.mark.parametrize("panel", PANELS)
def test_it_is_chosen_and_reset_in_the_set_up(panel):
    board = QuickBoard(panel)
    board.app.saves.put("matchbox", DOOMED)
    board.app.saves.put("setup-pawns", "octopawn|022222|1")
    board.app.saves.flush()

    def script():
        yield from choose_matchbox(board)
        yield from board.pick("Reset Matchbox", "Keep")
        assert "2 beads out" in board.text()
        yield from board.pick("Reset Matchbox", "Reset")
        assert "0 beads out" in board.text()
        yield from board.pick("Start")

    run(board, script())
    assert (stored(board).players, memory_of(board)) == (b"\0\1", "")
    # As an older release can read it.
    assert board.app.saves.get("setup-pawns") == "hexapawn|022222|1"
    run(board, "DA")
    assert stored(board).names == ["You", "Matchbox"]


def test_the_computer_can_teach_it():
    board = QuickBoard("72x40")
    seen = watch(board)

    def script():
        yield from choose_matchbox(board)
        yield "UL"
        yield from board.pick("Start")
        for _ in range(5):
            yield "AA"

    run(board, script())
    assert stored(board).names == ["Level 5", "Matchbox"]
    assert Machine(memory_of(board)).beads_gone() > 0
    assert any("Matchbox wins" in text for text in seen)


def test_the_last_lesson_is_announced():
    machine = Machine("1227130472720333313")
    assert machine.is_unbeatable()
    board = facing("5" + machine.memory()[1:], "a1a2 c3c2")
    seen = watch(board)
    run(board, "AA")
    assert any("Nobody can beat it" in text for text in seen)
    assert any("Unbeatable" in text for text in seen)
