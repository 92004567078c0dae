"""A short soak, and proof that the soak notices each kind of fault."""

import pytest

from pegpad.saves import Saves, formats
from pegpad_boards.storage.files import FileStorage
from pegpad_games.registry import new_game
from pegpad_tools import saved_games
from pegpad_tools.cli import main
from pegpad_tools.dev.soak import games, memory, presses, scripts
from pegpad_tools.dev.soak.guest.soak_tools import outline
from pegpad_tools.simulator import Simulator
from support.systems import needs_micropython


@needs_micropython
def test_a_short_soak_of_every_board(capsys):
    status = main(["soak", "--presses", "2800", "--changes", "20", "--jobs", "1"])
    report = capsys.readouterr().out
    assert status == 0, report
    for part in ("Presses: 2,800", "bouncing", "to the end", "escapes", "After 20", "all undone"):
        assert part in report


def sabotaged(change):
    """`main_for`, with a change made to the firmware's `App.call` first."""
    sabotage = (
        "from pegpad.app import App\n"
        "call, kept = App.call, []\n"
        "def spoiled(app, screen, *arguments):\n"
        f"    {change}\n"
        "    return call(app, screen, *arguments)\n"
        "App.call = spoiled\n"
    )
    return lambda *words: sabotage + scripts.main_for(*words)


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ("if screen == 'lessons': 1 / 0", "ZeroDivisionError"),
        ("while screen == 'lessons': app.key()", "no way back to the title from lessons"),
        (
            "if screen == 'play' and 'size' in arguments[0].game.spec: arguments[0].game.ply += 12",
            "not the one that its moves lead to",
        ),
    ],
    ids=["crash", "trap", "wrong position"],
)
@pytest.mark.long
def test_a_fault_is_found(monkeypatch, change, finding):
    monkeypatch.setattr(presses, "main_for", sabotaged(change))
    (fault,) = presses.soak_handheld("pico-oled", 0, 2000).faults
    assert finding in fault


def test_a_leak_is_found(monkeypatch):
    monkeypatch.setattr(memory, "main_for", sabotaged("kept.append([screen])"))
    first, last = memory.heap_after_changes(memory.in_simulator("pico-oled"), 20)
    assert not last.is_as_good_as(first)


def test_an_illegal_move_and_a_damaged_save_are_found():
    game = new_game("octopawn")
    (move,) = game.parse("a1a2")
    with pytest.raises(games.Fault, match="step 2"):
        games.check_game("octopawn", [move, move], outline(game))
    with pytest.raises(games.Fault, match="does not open"):
        games.check_saves({"game-pawns": b"rubbish"})


def course_of_a_game(data, start_ms):
    """With a held key, the computer's turn, an animation, dimming, sleep and waking."""
    saved_games.start_game(FileStorage(str(data)), "chinese-checkers marbles=6", 1, 7)
    with Simulator("pico-oled", data, start_ms=start_ms, texts=False) as handheld:
        course = []
        for act in (
            lambda: handheld.hold("R", 700),
            lambda: handheld.press("AA"),
            lambda: handheld.idle(50_000),
            lambda: handheld.idle(140_000),
            lambda: handheld.press("AAA"),
        ):
            act()
            course.append((handheld.now_ms, handheld.circuit.light, handheld.screen().tobytes()))
        assert not handheld.crash()
    return course


def test_the_clock_may_wrap_at_any_moment(tmp_path):
    usual = course_of_a_game(tmp_path / "usual", 0)
    ends = [0] + [moment for moment, _, _ in usual]
    for start, end in zip(ends, ends[1:]):
        wrap_at = (start + 2 * end) // 3
        assert course_of_a_game(tmp_path / str(end), (1 << 30) - wrap_at) == usual


def test_the_longest_game_is_saved_in_pieces_that_make_the_usual_file(tmp_path):
    session = saved_games.session_of(games.longest_games()[-1])
    saves = Saves(FileStorage(str(tmp_path)))
    saves.save(session)
    assert (tmp_path / "game-twixt").read_bytes() == formats.encode_game(session)
    for step in (session.back, session.forward):
        for _ in range(2000):
            step()
        saves.save(session)
        assert saves.archive.open("game-twixt").game.moves_made == session.game.moves_made
    assert (tmp_path / "game-twixt").read_bytes() == formats.encode_game(session)
