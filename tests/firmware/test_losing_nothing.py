"""No press destroys a game but Delete, and each game counts once."""

import random
import tracemalloc

import pytest

from pegpad.saves import Saves
from pegpad.saves.archive import SETTINGS_DAMAGED
from pegpad.saves.writer import MADE_WAY
from pegpad.session import Session
from pegpad_boards.storage.nvm import NvmStorage
from pegpad_games.search import choose
from pegpad_tools import records, saved_games
from support.quick_board import QuickBoard
from support.saved import MemoryStorage, notices, played
from support.scripts import board_with, run


def games_on(board):
    found = saved_games.stored_records(board.storage)
    return {name: " ".join(record.moves) for name, record in found.items()}


def resign(board):
    yield "B"
    yield from board.pick("Resign")
    yield "DA"


def test_a_game_that_makes_way_goes_to_saved_games_and_can_be_continued():
    board = board_with("twixt size=8", "d4")

    def script():
        yield "B"
        yield from board.pick("New game")
        assert "Saved games" in board.text()
        yield "A" + "A" + "B"
        assert games_on(board)["left-1"] == "d4"
        yield from board.pick("Main menu", "Saved games")
        yield "DA"
        yield from board.pick("Continue")

    run(board, script())
    games = games_on(board)
    assert games.pop("game-twixt") == "d4"
    assert [len(moves.split()) for moves in games.values()] == [2]


def test_a_game_with_no_moves_is_not_kept():
    board = board_with("octopawn")
    run(board, "BUUUA" + "A")
    assert list(games_on(board)) == ["game-pawns"]


@pytest.mark.parametrize("way", [("Step through", "LA", "Play on"), ("Review", "AA", "Try again")])
def test_a_variation_of_another_game_costs_neither_game(way):
    board = board_with("twixt size=8", "d4 e6")
    saved_games.push(board.storage, records.Record("twixt size=6", ["c3", "d4", "c5", "b3"]), False)

    def script():
        yield "B"
        yield from board.pick("Main menu", "Saved games")
        yield "DA"
        yield from board.pick(way[0])
        yield way[1]
        yield from board.pick(*way[2:])

    run(board, script())
    games = games_on(board)
    assert (games["left-1"], games["pushed-1"]) == ("d4 e6", "c3 d4 c5 b3")
    assert games["game-twixt"] != "d4 e6"


def test_resigning_again_after_undo_counts_once_across_power_cuts():
    board = board_with("octopawn", "a1a2 d4d3", b"\0\1")

    def script():
        yield from resign(board)
        yield from board.pick("Undo")

    for _ in range(3):
        board.app.saves.put("open", "game-pawns")
        board.app.saves.flush()
        run(board, script())
        assert list(games_on(board)) == ["game-pawns"]
        assert board.app.saves.archive.results("octopawn", 1) == [0, 0, 1]


def test_the_last_end_of_a_game_is_the_one_that_counts():
    saves = Saves(MemoryStorage())
    session = Session("octopawn", b"\0\1")
    session.resign(1)
    saves.save(session)
    session.undo()
    saves.save(session)
    while not session.is_over():
        session.play(choose(session.game.new_search(), 5))
        saves.save(session)
    assert saves.archive.results("octopawn", 1) == [1, 0, 0]
    assert len(saves.archive.shelf()) == 1 and not any("was-" in key for key in saves.settings)


def test_a_variation_of_a_finished_game_is_kept_but_not_counted_again():
    board = board_with("octopawn", "a1a2 d4d3", b"\0\1")

    def script():
        yield from resign(board)
        yield from board.pick("Review")
        yield "AA"
        yield from board.pick("Try again")
        yield from resign(board)

    run(board, script())
    assert sorted(games_on(board)) == ["done-1", "done-2"]
    assert board.app.saves.archive.results("octopawn", 1) == [0, 0, 1]


def variation_of(saves, name):
    session = saves.archive.open(name)
    session.branch()
    saves.save(session)
    return session


def end(saves, session):
    session.resign(1)
    saves.save(session)


def test_two_variations_of_one_game_are_both_left_out_of_results():
    storage = MemoryStorage()
    saves = Saves(storage)
    end(saves, played("pawns8", 4, saves, b"\0\1"))
    variation_of(saves, "done-1")
    end(saves, variation_of(saves, "done-1"))
    saves = Saves(storage)
    end(saves, saves.archive.open("left-1"))
    assert len(saves.archive.shelf()) == 3
    assert saves.archive.results("pawns8", 1) == [0, 0, 1]
    assert not any("was-" in key for key in saves.settings)


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_new_game_with_the_same_seed_is_counted_for_itself(is_deleted):
    saves = Saves(MemoryStorage())
    first = Session("octopawn", b"\0\1")
    first.play(first.game.parse("a1a2"))
    end(saves, first)
    first.undo()
    saves.save(first)
    if is_deleted:
        saves.archive.remove("game-pawns")
    end(saves, Session("octopawn", b"\0\1"))
    assert saves.archive.results("octopawn", 1) == [0, 0, 2]


def test_the_player_is_told_each_time_that_a_left_game_makes_way():
    saves = Saves(NvmStorage(bytearray(b"\xff" * 4096), erases_always=False))
    told = []
    for seed in range(12):
        played("chinese-checkers", 100, saves, seed=seed)
        told += notices(saves)
    assert told == [MADE_WAY] * (11 - len(saves.archive.shelf())) and len(told) > 1


def test_in_a_full_nvm_the_oldest_left_game_makes_way_and_the_player_is_told():
    saves = Saves(NvmStorage(bytearray(b"\xff" * 4096), erases_always=False))
    for seed in range(12):
        session = played("chinese-checkers", 100, saves, seed=seed)
    assert notices(saves) == [MADE_WAY]
    assert saves.archive.resume("star").game.ply == session.game.ply
    assert saves.archive.shelf()[0] == "left-11"


def test_a_winning_computer_declines_a_draw_however_often_a_is_pressed():
    theirs = ["a6", "c7", "e6", "g7", "i6"] + [f"{file}11" for file in "bcdefghijk"]
    ours = [f"{file}{row}" for row in (1, 12) for file in "bcdefghi"]
    moves = " ".join(move for pair in zip(ours, theirs) for move in pair)
    board = board_with("twixt size=12", moves, b"\0\3")

    def script():
        yield "B"
        yield from board.go_to("Offer a draw")
        board.poll = lambda: "A"
        yield "A"
        assert "Draw declined" in board.text()

    run(board, script())


@pytest.mark.parametrize("name", ["settings", "game-twixt", "done-1"])
def test_a_file_of_noise_larger_than_the_heap_is_never_read_whole(name):
    storage = MemoryStorage({name: random.Random(0).randbytes(90_000)})
    tracemalloc.start()
    try:
        saves = Saves(storage)
        for game in saves.archive.games() + saves.archive.shelf():
            assert saves.archive.summary(game) is None and saves.archive.open(game) is None
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 40_000
    assert (notices(saves) == [SETTINGS_DAMAGED]) == (name == "settings")
    run(QuickBoard(storage=storage), "AAA")
