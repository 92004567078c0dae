"""Every screen outside a game, on every panel. The quick board fails any text that is clipped."""

import re

import pytest

from pegpad.games import FAMILIES
from pegpad.widgets.menu import Menu
from pegpad.widgets.players import short_name
from pegpad.widgets.text import heading
from pegpad_games.registry import GAMES
from pegpad_tools import saved_games
from pegpad_tools.records import Record
from support.quick_board import IDLE, PANELS, QuickBoard
from support.scripts import board_with, run, stored


@pytest.fixture(params=PANELS)
def board(request):
    board = QuickBoard(request.param)
    board.charge = 100
    return board


@pytest.mark.parametrize(
    ("title", "name", "rows"),
    [
        ("OctoPawn", "octopawn", 4),
        ("Twixt", "twixt", 10),
        ("Chinese Checkers", "chinese-checkers", 11),
    ],
)
def test_every_value_of_every_option_has_a_line_that_fits(board, title, name, rows):
    labels = set()

    def script():
        yield from board.pick(title)
        yield "D"
        while board.chosen() != "Start":
            labels.add(board.chosen())
            if board.chosen() == "Players":
                yield "RRRRL"
            else:
                before = board.screen()
                yield "R"
                assert board.screen() != before
                # A handicap goes back to none, or there would be no coin toss.
                yield "RRLLLLLLRRR" if board.chosen() == "Handicap" else "RRRRR"
            yield "D"

    run(board, script())
    assert len(labels) == rows
    assert rows >= len(GAMES[name][1]) + 3


def test_the_set_up_starts_what_it_shows():
    board = QuickBoard()

    def script():
        yield from board.pick("Twixt", "Seat 2", "Rules", "Rules", "Pie rule", "Players")
        yield from board.go_to("Seat 3")
        yield "LL"
        yield from board.pick("Start")

    run(board, script())
    assert stored(board).spec == "twixt size=12 rules=standard swap=on players=4"
    assert stored(board).players == b"\0\3\0\2"


@pytest.mark.parametrize(
    "setting",
    ["", "||", "twixt size=99|022222|0", "octopawn|022222|0", "twixt|09|1", "twixt|0|0|0"],
)
def test_a_set_up_that_makes_no_sense_gives_way_to_the_usual(setting):
    board = QuickBoard()
    board.app.saves.put("setup-twixt", setting)
    board.app.saves.put("brightness", "dazzling")
    board.app.saves.flush()
    run(board, "DAA")
    assert (stored(board).spec, stored(board).players) == (
        "twixt size=12 rules=simple swap=off",
        b"\0\2",
    )
    assert board.brightness == 80


def test_the_title_fits_with_every_row(board):
    board.leave = lambda: None
    run(board, "DDAA" + "BUA")
    seen = []

    def script():
        for _ in range(len(FAMILIES) + 8):
            seen.append(board.chosen())
            yield "D"

    run(board, script())
    assert seen[:2] + seen[-1:] == ["Continue", "New game", "Quit"]


def test_quit_goes_back_to_the_handhelds_own_menu():
    board = QuickBoard("72x40")
    left = []
    board.leave = lambda: left.append(True)
    board.drive(lambda app: app.run(), "UA")
    assert left


def test_results_show_each_level(board):
    board.app.saves.put("twixt.3", "120 14 305")
    board.app.saves.flush()

    def script():
        yield from board.pick("Results")
        yield "R"
        assert "Level 3 120 14 305" in " ".join(board.text().replace("-", " ").split())
        yield "RRRRB"
        assert board.chosen() == "Results"

    run(board, script())


def test_saved_games_lists_opens_and_deletes(board):
    record = Record("twixt size=24 rules=pp swap=on", ["l12", "m13"])
    record.set_names(
        "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS} with a long name", "Another long one"
    )
    saved_games.push(board.storage, record, open_at_start=False)

    def script():
        yield from board.pick("Saved games")
        assert re.search(r"From PC Zoe with a v Another.* 2 moves", board.text())
        yield from board.pick("Twixt", "Step through")
        assert "<>" in board.text()
        yield "AB" + "B"
        yield from board.pick("Twixt", "Delete", "Keep", "Twixt", "Delete", "Delete")
        assert "None yet" in board.text()

    run(board, script())


def test_settings_last_and_mute_silences(board):
    def script():
        yield from board.pick("Settings", "Sound")
        yield "DLL" + "DDDD" + "B"

    run(board, script())
    board.sounds.clear()
    run(board, "AA" + "AA")
    assert (board.brightness, board.sounds) == (40, [])


def test_moves_make_a_sound():
    board = board_with("octopawn")
    run(board, "AA")
    assert len(board.sounds) == 1


def test_left_alone_it_dims_then_sleeps_and_loses_nothing():
    board = board_with("octopawn")

    def script():
        yield "RA"
        before = board.screen()
        yield IDLE
        assert (board.brightness, board.sleeps) == (10, 0)
        yield IDLE
        assert (board.brightness, board.sleeps) == (80, 1)
        assert board.screen() == before
        yield "A"
        assert stored(board).turns == 1

    run(board, script())


def test_the_self_test_is_left_with_b_twice(board):
    board.names = "UDLRABXY"

    def script():
        yield from board.pick("Settings", "Self-test")
        untried = board.screen()
        yield "UDLRBA"
        assert "Self-test: top" in board.text()
        assert board.screen() != untried
        yield "BB"
        assert board.chosen() == "Self-test"

    run(board, script())


def test_a_stuck_button_opens_the_self_test_and_cannot_keep_it_open():
    board = QuickBoard()
    board.down = "L"

    def script():
        assert "Self-test: top" in board.text()
        while "Self-test: top" in board.text():
            assert board.now < 20_000
            yield "L"
        assert board.chosen() == "OctoPawn"

    run(board, script())


def test_storage_that_cannot_be_written_is_mentioned_once(board):
    def refuse(*arguments):
        raise OSError(30)

    board.storage.write = board.storage.patch = refuse

    def script():
        yield "AA"
        assert "Storage is full" in board.text()
        yield "B" + "AA"
        assert "Storage" not in board.text()
        assert board.sounds

    run(board, script())


def test_a_menu_leaves_nothing_behind_as_it_scrolls(board):
    rows = [
        ("x" * (size * 7 % 13 + 1), "v" * (size % 3), "note " * (size % 7)) for size in range(14)
    ]
    menu = Menu(board.app, rows, heading(board.app.theme, "Rows"))

    def script():
        for key in "D" * 16 + "U" * 16:
            yield key
            shown = board.canvas.frame.tobytes()
            menu.draw()
            assert board.canvas.frame.tobytes() == shown

    board.drive(lambda app: menu.choose(), script())


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("José Müller", "Jose Muller"),
        ("Łukasz Ørsted", "Lukasz"),
        ("Zoe\N{COMBINING DIAERESIS}", "Zoe"),
        ("Žofieunabridged", "Zofieunabri"),
        ("山田 太郎", ""),
    ],
)
def test_a_name_loses_its_accents_and_then_whole_words(name, shown):
    assert short_name(name, 11) == shown


def test_a_finished_game_from_a_pc_says_who_won_and_can_be_reviewed(board):
    record = Record("twixt size=8 rules=pp", ["d4", "e5", "c6"])
    record.set_names("José Müller", "Łukasz")
    record.resigned = 2
    saved_games.push(board.storage, record, open_at_start=False)
    shown = []
    board.canvas.show = lambda: shown.append(board.text())

    def script():
        yield from board.pick("Saved games")
        assert "Twixt Ended" in board.text()
        yield from board.pick("Twixt", "Step through")
        loser = board.app.theme.side_name(2)
        assert any(f"Jose Muller wins {loser} resigned" in text for text in shown)
        yield "L"
        shown.clear()
        yield "R"
        assert any("Jose Muller wins" in text for text in shown)
        yield "B"
        yield from board.pick("Twixt", "Review")
        assert "Review" in board.text() and "??" in board.text()
        yield "B"
        yield from board.pick("Twixt", "Step through")
        yield "A"
        yield from board.pick("Play on")
        assert not stored(board).names

    run(board, script())


def test_results_open_on_the_game_last_started():
    board = QuickBoard()
    run(board, "DAA")

    def script():
        yield from board.pick("Results")
        assert board.text().startswith("Twixt")

    run(board, script())


def test_the_first_visit_to_a_game_points_to_its_lessons(board):
    def script():
        yield "A"
        assert "Lessons" in board.text()
        yield "BA"
        assert "Lessons" not in board.text()

    run(board, script())


def test_the_b_that_clears_a_puzzles_aim_also_opens_its_menu():
    board = QuickBoard("72x40")

    def script():
        yield from board.pick("Puzzles", "OctoPawn")
        yield "AB"
        assert board.chosen() == "Go on"

    run(board, script())
