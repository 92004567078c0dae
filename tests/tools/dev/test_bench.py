"""The bench's verdicts and positions. The figures themselves are not for tests."""

from types import SimpleNamespace

import pytest

from pegpad_games.game import PLAYING
from pegpad_tools.cli import main
from pegpad_tools.dev.bench import memory, positions, searching
from pegpad_tools.dev.bench.guest.bench_timing import game_after
from pegpad_tools.dev.bench.report import KB, at_least, at_most
from pegpad_tools.dev.commands import bench as command
from pegpad_tools.emulator import ChipError


@pytest.fixture(autouse=True)
def no_image(monkeypatch):
    monkeypatch.delenv("PEGPAD_UF2", raising=False)
    monkeypatch.delenv("PEGPAD_SITE", raising=False)


@pytest.mark.parametrize(
    ("value", "target", "status"),
    [(30, at_most(30), 0), (30.01, at_most(30), 1), (15, at_least(15), 0), (14.9, at_least(15), 1)],
)
def test_a_miss_is_named_and_fails_the_run(monkeypatch, capsys, value, target, status):
    def section(bench):
        bench.report.figure("a wait", value, "ms", target)

    monkeypatch.setitem(command._SECTIONS, "cap", section)
    assert main(["bench", "cap"]) == status
    assert ("Missed\n  a wait" in capsys.readouterr().out) == bool(status)


def test_a_crash_is_a_miss_and_the_bench_goes_on(monkeypatch, capsys):
    def section(bench):
        raise ChipError("MemoryError")

    monkeypatch.setitem(command._SECTIONS, "cap", section)
    assert main(["bench", "cap", "peak"]) == 1
    assert "0 met, 1 missed, 1 skipped" in capsys.readouterr().out


@pytest.mark.parametrize(("left_kb", "verdict"), [(12, "1 met, 0 missed"), (11, "0 met, 1 missed")])
def test_the_heap_is_judged_only_by_what_the_tour_holds_back(monkeypatch, capsys, left_kb, verdict):
    images = [SimpleNamespace(name=board, board=board) for board in ("pico-lcd-1.3", "picopad")]
    monkeypatch.setattr(command, "images_from_environment", lambda: images)
    monkeypatch.setattr(command.Bench, "image", lambda *_, **__: images[0])
    monkeypatch.setattr(memory, "_worst_moment", lambda *_, **__: (200 * KB, left_kb * KB))
    main(["bench", "peak", "free"])
    assert verdict + ", 0 skipped" in capsys.readouterr().out


def test_without_an_image_it_measures_the_pc_and_says_what_it_skipped(capsys, monkeypatch):
    monkeypatch.setattr(searching, "SAMPLE_MS", 10)
    assert main(["bench", "speed", "moves", "screens", "review", "peak", "--game", "pawns8"]) == 0
    printed = capsys.readouterr().out
    assert "CPython on this PC\n  pawns8: nodes" in printed
    assert "peak heap: PEGPAD_UF2 names no MicroPython image" in printed
    assert "0 met, 0 missed" in printed


@pytest.mark.parametrize(
    "options", [["fast"], ["--game", "go"], ["--positions", "0"], ["--board", "pygamer"]]
)
def test_a_bad_option_gets_one_line(capsys, options):
    assert main(["bench", *options]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_long_game_has_300_moves_and_goes_on():
    game = game_after(positions.LONG_TWIXT, positions.long_game())
    assert (game.ply, game.result()) == (300, PLAYING)


def test_positions_are_spread_over_the_whole_game():
    assert positions.spread(list(range(40)), 4) == [5, 15, 25, 35]
    assert positions.spread([0, 1], 4) == [0, 1]
