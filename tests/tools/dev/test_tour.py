"""The tour's eyes and its route, on CPython. tests/emulated/test_tour.py has the chip's part."""

import string

import pytest

from pegpad.fonts import large, medium, small
from pegpad.saves.writer import MADE_WAY
from pegpad.theme import PALETTE, TEXT
from pegpad_boards.storage.nvm import NvmStorage
from pegpad_tools.cli import main
from pegpad_tools.dev.tour import games
from pegpad_tools.dev.tour.guide import Fault
from pegpad_tools.dev.tour.reading import Page
from pegpad_tools.dev.tour.stops import all_stops
from pegpad_tools.dev.tour.walk import route
from support.quick_board import PANELS, Canvas, QuickBoard
from support.quick_hands import guide_on
from support.saved import MemoryStorage


@pytest.mark.parametrize("font", [large, medium, small], ids=["large", "medium", "small"])
def test_every_letter_is_read_as_it_was_written(font):
    lines = [string.ascii_uppercase, string.ascii_lowercase, string.digits, "On 1/4 A: yes, no?"]
    canvas = Canvas(240, 100)
    canvas.set_palette(PALETTE)
    for row, line in enumerate(lines):
        canvas.text(line, row, row * (font.height + 1), TEXT, font)
    assert Page(canvas.frame.convert("RGB")).rows == [line.lower() for line in lines]


@pytest.mark.parametrize("panel", PANELS)
def test_a_menu_is_read_with_its_bar(panel):
    board = QuickBoard(panel)
    with guide_on(board) as guide:
        guide.pick("twixt")
        guide.go_to("size")
        assert all(word in guide.page.text for word in board.text().lower().split())
        assert guide.page.chosen == "size 12"


def test_the_guide_reads_past_a_notice_that_storage_was_full():
    board = QuickBoard()
    with guide_on(board) as guide:
        guide.pick("octopawn")
        board.app.saves.notices.append(MADE_WAY)
        guide.pick("start")
        assert guide.page.says("your move")


@pytest.mark.parametrize(
    ("panel", "buttons", "storage"),
    [
        ("160x128", "UDLRABXY", lambda: NvmStorage(bytearray(b"\xff" * 4096), False)),
        ("72x40", "UDLRAB", MemoryStorage),
    ],
    ids=["colour and nvm", "one colour and files"],
)
@pytest.mark.long
def test_every_stop_is_reached(panel, buttons, storage):
    storage = storage()
    games.stock(storage)
    board = QuickBoard(panel, storage)
    board.names = buttons
    with guide_on(board) as guide:
        for name in route(seed=1):
            all_stops()[name](guide)
            guide.go_home()
        guide.pick("puzzles")
        assert guide.page.says("1 of ")


def test_a_stop_that_cannot_be_reached_is_a_fault():
    with guide_on(QuickBoard()) as guide, pytest.raises(Fault, match="a pushed twixt"):
        all_stops()["twixt/long"](guide)


@pytest.mark.parametrize("error", [MemoryError, KeyError])
def test_a_crash_screen_is_a_fault(error):
    def fail(percent):
        board.set_brightness = lambda percent: None
        raise error

    board = QuickBoard()
    with (
        guide_on(board) as guide,
        pytest.raises(Fault, match=f"^the screen says.*{error.__name__.lower()}"),
    ):
        board.set_brightness = fail
        all_stops()["settings"](guide)


def test_the_long_games_are_the_worst():
    twixt, star = (
        games.long_game(games.worst_spec(name), 99).game for name in ("twixt", "chinese-checkers")
    )
    assert (twixt.size, twixt.rules, twixt.ply) == (24, "standard", 99)
    assert (star.seats, star.ply) == (6, 99)


def test_the_seed_shuffles_the_stops_and_names_choose_among_them():
    assert route(1) == route(1) != route(2)
    assert sorted(route(1)) == sorted(all_stops())
    assert sorted(route(1, ["long"])) == sorted(f"{name}/long" for name in games.OFFERED)
    assert sorted(route(1, ["shelf", "twixt/lesson"])) == ["shelf", "twixt/lesson"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["nowhere"], "there is no stop 'nowhere'"),
        (["--heap", "-1"], "not a whole number"),
        ([], "name an image"),
    ],
)
def test_a_mistake_gets_one_line(words, reason, capsys, monkeypatch):
    monkeypatch.delenv("PEGPAD_UF2", raising=False)
    assert main(["tour", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
