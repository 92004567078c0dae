"""The puzzles, by button presses."""

import pytest

from pegpad.games import FAMILIES, TITLES
from pegpad.puzzles import BOOKS, NO_REPLY, SOLVED, WRONG, Puzzle, contents
from pegpad.screens.puzzles.books import theme_name
from pegpad_tools.simulator import Simulator
from support.portable import legal
from support.quick_board import PANELS, QuickBoard
from support.steering import remember_stages, steer

# Both hints from the menu, and the move.
BY_HINTS = "BDA" + "BA" + "A"


@pytest.fixture
def stages(monkeypatch):
    return remember_stages(monkeypatch)


def drive(board, script):
    finished = []

    def keys():
        yield from board.pick("Puzzles")
        yield from script
        finished.append(True)

    board.drive(lambda app: app.run(), keys())
    assert finished


def shows(board, text):
    return text.lower() in board.text().lower()


def open_puzzle(board, book, number=0):
    yield from board.pick(TITLES[book])
    yield "R" * number + "A"


def solve(board, stages, puzzle):
    """By the last of the answers at each step, where a hint shows the first."""
    if board.canvas.mono:
        assert shows(board, f"in {puzzle.win_in}")
        yield "A"
    step = puzzle.first_step
    for _ in range(puzzle.win_in):
        stage, answer = stages[-1], puzzle.answers(step)[-1]
        yield from steer(stage, stage.game.format([answer]))
        step = puzzle.outcome(step, answer)[1]
    assert stage.game.result() == puzzle.new_game().side()


@pytest.mark.parametrize("book", BOOKS)
def test_every_puzzle_can_be_completed(book, stages):
    board, count = QuickBoard("128x64"), len(contents(book))

    def script():
        yield from open_puzzle(board, book)
        for number in range(count):
            yield from solve(board, stages, Puzzle(book, number))
            assert shows(board, "All solved" if number == count - 1 else "A: next")
            yield "A"
        yield "B"
        assert shows(board, f"{count} of {count} solved")

    drive(board, script())


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("book", BOOKS)
def test_a_wrong_move_is_answered_and_taken_back(book, panel, stages):
    board, number = QuickBoard(panel), len(contents(book)) - 1
    puzzle = Puzzle(book, number)

    def script():
        yield from open_puzzle(board, book, number)
        assert shows(board, theme_name(book, puzzle.theme))
        yield "A" * board.canvas.mono
        game = stages[-1].game
        ply = game.ply
        wrong = next(move for move in legal(game) if move not in puzzle.answers(puzzle.first_step))
        yield from steer(stages[-1], game.format([wrong]))
        reply = puzzle.outcome(puzzle.first_step, wrong)[0]
        assert game.last_turn() == [wrong if reply == NO_REPLY else reply]
        told = (f"stops a win in {puzzle.win_in}", "Too slow", "That lost")
        assert any(shows(board, text) for text in told) and not shows(board, "Where to?")
        yield "A"
        assert game.ply == ply
        yield from steer(stages[-1], game.format(puzzle.answers(puzzle.first_step)[:1]))
        assert game.ply == ply + 2
        yield "B"
        yield from board.pick("Start again")
        assert game.ply == ply
        assert board.canvas.mono or shows(board, theme_name(book, puzzle.theme))
        yield BY_HINTS * puzzle.win_in
        assert shows(board, "Solved")
        yield "BL"
        assert shows(board, "with a hint")

    drive(board, script())
    assert board.app.saves.get("puzzles-" + book) == "-" * number + "h"


def drawing_line(puzzle, game, step):
    """Right moves, and then a wrong one that ends the game although a reply is stored."""
    for move in legal(game):
        reply, following = puzzle.outcome(step, move)
        game.make(move)
        line = [] if following == WRONG and reply != NO_REPLY and game.result() else None
        if following not in (WRONG, SOLVED):
            game.make(reply)
            line = drawing_line(puzzle, game, following)
            game.unmake()
        game.unmake()
        if line is not None:
            return [move, *line]
    return None


def test_a_wrong_peg_that_draws_gets_no_reply(stages):
    board = QuickBoard()
    for number in range(len(contents("twixt"))):
        puzzle = Puzzle("twixt", number)
        if line := drawing_line(puzzle, puzzle.new_game(), puzzle.first_step):
            break

    def script():
        yield from open_puzzle(board, "twixt", number)
        for move in line:
            yield from steer(stages[-1], stages[-1].game.format([move]))
        assert shows(board, "That drew")
        yield "A"
        assert not stages[-1].game.result()

    drive(board, script())


def test_progress_survives_a_restart_and_damage_is_passed_over(stages):
    board = QuickBoard()
    board.app.saves.put("puzzles-octopawn", "h?s")

    def first_visit():
        assert shows(board, "2 of")
        yield "ALA"
        yield from solve(board, stages, Puzzle("octopawn", 0))
        yield "A"
        assert shows(board, "2: Win in")
        yield from solve(board, stages, Puzzle("octopawn", 1))

    drive(board, first_visit())
    board = QuickBoard(storage=board.storage)
    drive(board, "A")
    assert board.chosen().startswith("4. ") and shows(board, "3/24")


def test_progress_from_before_the_deep_puzzles_keeps_its_meaning():
    board = QuickBoard()
    board.app.saves.put("puzzles-twixt", "s" * 37)
    drive(board, board.pick("Twixt"))
    assert board.chosen() == "38. Win in 4" and shows(board, "37/49") and shows(board, "Hard, race")


@pytest.mark.parametrize("name", ["thumby", "pico-lcd-1.3"])
def test_they_run_on_the_real_runtime(name, tmp_path):
    with Simulator(name, data=tmp_path) as simulator:
        simulator.press("D" * len(FAMILIES) + "DA")
        for book in BOOKS:
            simulator.press("AA" + "A" * (name == "thumby"))
            simulator.press(BY_HINTS * Puzzle(book, 0).win_in)
            assert "solved" in " ".join(simulator.texts()).lower(), simulator.crash()
            simulator.press("BBD")
