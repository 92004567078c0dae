"""The lessons and the rules pages, by button presses."""

import itertools

import pytest

from pegpad.games import FAMILIES, TITLES
from pegpad.route import Route
from pegpad.screens.lessons import course
from pegpad_games.registry import GAMES, format_spec
from pegpad_tools.simulator import Simulator
from support.quick_board import PANELS, QuickBoard
from support.steering import remember_stages, steer

HINT = "BDA"


@pytest.fixture
def stages(monkeypatch):
    return remember_stages(monkeypatch)


def with_hints(stage, answer):
    yield HINT + HINT + "A"


def learn(board, stages, lesson, move=steer):
    """The keys for a whole lesson, which must show each of its texts in turn."""
    mono, is_marked = board.canvas.mono, False
    for line in lesson.split("\n")[1:]:
        if line[0] == "!":
            continue
        if line[0] not in "@*<":
            text, _, answers = line.partition(" > ")
            assert text in board.text()
            if mono and (answers or is_marked):
                yield "A"
            yield from move(stages[-1], answers.split()[0]) if answers else "A"
        is_marked = line[0] == "*"


def learn_all(board, stages, move=steer):
    for family in FAMILIES:
        lessons = list(course(family))
        assert f"0 of {len(lessons)} done" in board.text()
        yield "A"
        for lesson in lessons:
            yield "A"
            yield from learn(board, stages, lesson, move)
        assert "Level 1 or 2 is a" in board.text()
        yield "B"
        assert f"{len(lessons)} of {len(lessons)} done" in board.text()
        yield "D"


def open_lessons(app):
    route = Route("lessons")
    while route.screen.startswith("lessons"):
        route = app.call(route.screen, *route.arguments)
    return route


def drive(board, script):
    """Run a script to its very end, and return the keys that it pressed."""
    pressed = []

    def recorded():
        for keys in script:
            pressed.append(keys)
            yield keys
        pressed.append(None)

    board.drive(open_lessons, recorded())
    assert pressed.pop() is None, "the lessons ended before the script"
    return "".join(pressed)


# test_newcomer.py has the other two panels.
@pytest.mark.parametrize("panel", ["240x240", "320x240", "128x64"])
def test_every_lesson_can_be_completed_and_stays_done(panel, stages):
    board = QuickBoard(panel)
    drive(board, learn_all(board, stages))
    restarted = QuickBoard(panel, board.storage)
    drive(restarted, "D")
    assert "14 of 14 done" in restarted.text()


def test_hints_alone_get_through_every_lesson(stages):
    board = QuickBoard("160x128")
    drive(board, learn_all(board, stages, with_hints))


def test_every_lesson_on_micropython(stages):
    board = QuickBoard("72x40")
    keys = drive(board, learn_all(board, stages))
    with Simulator("thumby") as handheld:
        handheld.press("D" * len(FAMILIES) + "A" + keys)
        assert not handheld.crash()
        assert "5 of 5 done" in handheld.texts()
        handheld.press("U")
        assert "4 of 4 done" in handheld.texts()


def test_a_wrong_move_is_not_played_and_the_second_brings_a_hint(stages):
    board = QuickBoard()

    def script():
        yield "DAAA"
        yield from steer(stages[-1], "a3")
        assert "other side's" in board.text()
        yield from steer(stages[-1], "e3")
        assert "not the marked hole" in board.text()
        yield from steer(stages[-1], "e3")
        assert "Press A to play this" in board.text() and stages[-1].game.ply == 0
        yield "A"
        assert stages[-1].game.ply == 2

    drive(board, script())


@pytest.mark.parametrize("panel", ["240x240", "72x40"])
def test_a_text_can_be_read_again_and_a_lesson_left_undone(panel):
    board = QuickBoard(panel)

    def script():
        yield "AA" + "BA"
        assert "These pawns are yours" in board.text()
        yield "AAA"[: 1 + 2 * board.canvas.mono] + "BB"
        assert "Press A on this pawn" in board.text()
        yield "A" * board.canvas.mono + "BUA"
        assert "First steps" in board.text() and "Done" not in board.text()

    drive(board, script())


def test_damaged_progress_counts_only_what_makes_sense():
    board = QuickBoard()
    board.app.saves.put("lessons-pawns", "1 1 x 99 -1 3")
    drive(board, "")
    assert "2 of 5 done" in board.text()


def test_the_lessons_of_release_1_keep_their_places():
    for family, titles in {
        "pawns": "First steps, No move, Sacrifice, Opening, Chessboard",
        "twixt": "Links, Barriers, Set-ups, Blocking, Ladders, Options",
        "star": "Hops, Ladders, Stragglers, Home",
    }.items():
        assert ", ".join(lesson.split(":")[0] for lesson in course(family)).startswith(titles)


def test_a_course_ends_at_the_set_up_of_its_game():
    route = QuickBoard().drive(open_lessons, "DAUA")
    assert (route.screen, route.arguments) == ("setup", ("twixt",))


def all_specs():
    for name in TITLES:
        options = GAMES[name][1]
        choices = [
            [default] if isinstance(values, range) else values for _, default, values in options
        ]
        for values in itertools.product(*choices):
            yield format_spec(name, {option[0]: value for option, value in zip(options, values)})


def rules_text(panel, spec):
    board, pages = QuickBoard(panel), []

    def script():
        while True:
            pages.append(board.text())
            yield "A"

    board.drive(lambda app: app.call("rules", spec), script())
    return " ".join(pages)


@pytest.mark.parametrize("panel", PANELS)
def test_rules_pages_fit_and_follow_the_options(panel):
    for spec in ("pawns8", "twixt rules=standard swap=on players=4", "chinese-checkers block=swap"):
        assert rules_text(panel, spec)
    assert "passant" in rules_text(panel, "pawns8")
    assert "passant" not in rules_text(panel, "octopawn")
    assert ("Ring" if panel in ("128x64", "72x40") else "Blue") in rules_text(panel, "twixt")


def test_every_variant_has_its_own_rules_page():
    specs = [spec for spec in all_specs() if not spec.startswith("chinese") or "=2" in spec]
    # Two sides have no places to play on for.
    specs = [spec for spec in specs if "finish" not in spec]
    assert len({rules_text("320x240", spec) for spec in specs}) == len(specs)


def test_a_wrong_move_is_told_what_is_wrong_with_it():
    board = QuickBoard()
    drive(board, "AAA" + "AA" + "AA")
    assert "That takes nothing." in board.text()


def test_a_caption_breaks_after_a_sentence():
    board = QuickBoard("240x240")
    drive(board, "AAA" + "AA")
    lines = [entry[0] for entry in board.canvas.texts.values()]
    assert {"Pawns take diagonally.", "Aim with the D-pad."} <= set(lines)


@pytest.mark.parametrize("panel", ["128x64", "72x40"])
def test_a_text_keeps_to_the_half_that_it_does_not_point_at(panel):
    board = QuickBoard(panel)
    drive(board, "AA")
    assert "These pawns are yours" in board.text()
    assert max(y for _, y in board.canvas.texts) < board.canvas.height // 2


def test_the_direction_that_clears_a_task_also_moves_the_cursor():
    board = QuickBoard("72x40")
    drive(board, "AAAA" + "R")
    assert "b1" in board.text()


def test_a_rules_page_ends_with_a_whole_paragraph():
    board = QuickBoard("160x128")
    board.drive(lambda app: app.call("rules", "twixt rules=pp swap=on"))
    assert board.text().endswith("chain wins. B Close A More")
