"""Buttons as their contacts really move, on each runtime's driver."""

import gc
import random
from itertools import pairwise

import pytest

from pegpad_tools import handhelds
from support.rig import presses, rig
from support.systems import needs_micropython

on_both = pytest.mark.parametrize("name", ["pico-lcd-1.3", "pybadge"])


def times(simulator):
    return [int(line.split()[1]) for line in simulator.printed().splitlines()]


@pytest.mark.parametrize("name", handhelds.NAMES)
def test_every_button_gives_its_letter(name):
    with rig(name) as simulator:
        simulator.press(simulator.handheld.letters)
        assert presses(simulator) == simulator.handheld.letters


@on_both
def test_a_bouncing_press_counts_once(name):
    dice = random.Random(name)
    keys = "".join(dice.choices("UDLRAB", k=200))
    with rig(name) as simulator:
        for key in keys:
            for down in (True, False):
                rattle = [(dice.randrange(4), key, state) for state in (not down, down) * 3]
                simulator.play(
                    [(dice.randrange(20, 90), key, down), *rattle[: 2 * dice.randrange(4)]]
                )
        assert presses(simulator) == keys


@on_both
def test_a_held_direction_repeats_until_it_is_let_go(name):
    with rig(name) as simulator:
        simulator.hold("R", 1000)
        simulator.idle(1000)
        first, *rest = times(simulator)
        assert [ms - first for ms in rest] == pytest.approx(range(320, 1000, 80), abs=40)


@on_both
def test_other_buttons_do_not_repeat(name):
    with rig(name) as simulator:
        simulator.hold("A", 2000)
        assert presses(simulator) == "A"


@on_both
def test_buttons_pressed_together_all_count_and_the_last_repeats(name):
    with rig(name) as simulator:
        simulator.hold("AUL", 450)
        assert presses(simulator) == "AULLL"


@on_both
def test_taps_wait_their_turn_and_repeats_do_not_pile_up(name):
    with rig(name, "board.buttons.wait(1000)\nboard.pause(3000)") as simulator:
        taps = [(ms, key, down) for key in "XABA" for ms, down in ((50, True), (1, False))]
        simulator.play([*taps, (50, "D", True), (2000, "D", False)])
        assert presses(simulator) == "ABAD"


@on_both
@pytest.mark.parametrize("period", [1 << 29, 1 << 30])
def test_nothing_changes_when_the_clock_wraps(name, period):
    script = """
        board.buttons.wait(1000)
        start = board.ticks_ms()
        board.pause(400)
        assert 400 <= board.elapsed_ms(start) < 410
    """
    for margin in (200, 700):
        with rig(name, script, start_ms=period - margin) as simulator:
            simulator.press("A")
            simulator.hold("L", 600)
            assert presses(simulator) == "LLLLL"
            assert simulator.now_ms > margin


def test_a_stick_gives_one_direction_at_a_time():
    with rig("pygamer") as simulator:
        simulator.hold("UR", 450)
        assert presses(simulator) == "RRR"


QUICK = "board.buttons.quickens = True"


@on_both
def test_on_a_board_a_held_direction_speeds_up(name):
    with rig(name, QUICK) as simulator:
        simulator.hold("R", 790)
        simulator.idle(1000)
        gaps = [later - ms for ms, later in pairwise(times(simulator))]
        assert gaps == pytest.approx([320, 80, 72, 64, 56, 48, 40, 40, 40], abs=4)


@pytest.mark.parametrize("name", ["pico-lcd-1.3", "pybadge", "pygamer"])
def test_on_a_board_two_held_directions_go_diagonally(name):
    with rig(name, QUICK) as simulator:
        simulator.hold("RU", 510)
        assert presses(simulator) == "RU" + "UR" * 3


@on_both
@pytest.mark.parametrize(("lag", "more"), [(150, ""), (440, "RR")])
def test_the_direction_that_is_left_of_a_diagonal_begins_again(name, lag, more):
    with rig(name, QUICK) as simulator:
        down = [(50, "R", True), (30, "U", True)]
        simulator.play([*down, (440, "U", False), (lag, "R", False), (500, "", False)])
        assert presses(simulator) == "RU" + "UR" * 2 + more


@on_both
def test_opposite_directions_make_no_diagonal(name):
    with rig(name, QUICK) as simulator:
        simulator.hold("LR", 440)
        assert presses(simulator) == "LRRR"


@needs_micropython
def test_a_button_held_at_power_on_is_held_but_no_press():
    before = "import clock\nclock.link.low.add(2)\n"
    with rig("pico-lcd-1.3", "assert board.buttons.held() == 'U'", before) as simulator:
        simulator.idle(1000)
        simulator.play([(0, "U", False), (1, "U", True), (1, "U", False)])
        simulator.press("D")
        assert presses(simulator) == "D"


class Clock:
    def __init__(self):
        self.now = self.naps = 0

    def sleep(self, ms):
        self.now += ms
        self.naps += 1


@pytest.fixture
def new_buttons():
    """The class itself, on this Python."""
    pytest.importorskip("micropython", reason="Blinka is not installed")
    from pegpad_boards.buttons import Buttons

    return Buttons


def test_a_tap_that_ends_before_its_interrupt_is_served_still_counts(new_buttons):
    buttons = new_buttons("AB", lambda: 100, None)
    buttons.edge(1, False, 100)
    assert (buttons.poll(), buttons.poll(), buttons.held()) == ("B", "", "")


@pytest.mark.parametrize("drawing_ms", [30, 130, 500])
def test_nothing_comes_after_a_release_however_slow_the_drawing(new_buttons, drawing_ms):
    clock = Clock()
    buttons = new_buttons("UR", lambda: clock.now, clock.sleep)
    buttons.quickens, given = True, ""
    for button in (0, 1):
        buttons.edge(button, True, 0)
    while clock.now < 3000:
        given += buttons.wait(1000)
        clock.now += drawing_ms
    for button in (0, 1):
        buttons.edge(button, False, clock.now)
    assert abs(given.count("U") - given.count("R")) <= 1 and len(given) >= 6
    assert buttons.wait(1000) == ""


def test_a_full_queue_keeps_the_earliest_presses(new_buttons):
    buttons = new_buttons("AB", lambda: 0, None)
    for tap in range(40):
        buttons.edge(int(tap > 0), False, 100 * tap)
    assert "".join(iter(buttons.poll, "")) == "A" + "B" * 14


def test_waiting_sleeps_and_collects_garbage_once(new_buttons, monkeypatch):
    clock, collections = Clock(), []
    monkeypatch.setattr(gc, "collect", lambda: collections.append(clock.now))
    assert new_buttons("A", lambda: clock.now, clock.sleep).wait(1000) == ""
    assert (clock.now, clock.naps, collections) == (1000, 500, [14])


def test_a_press_that_arrives_within_a_poll_is_not_also_a_repeat_of_the_last(new_buttons):
    clock = Clock()
    buttons = new_buttons("U", lambda: clock.now, clock.sleep)
    clock.now = 100
    buttons.edge(0, True, 100)
    buttons.poll()
    buttons.edge(0, False, 150)
    clock.now = 1000
    # The interrupt comes just after the queue was found empty.
    buttons.edge(0, True, 1000)
    assert buttons._repeat() + buttons.poll() + buttons.poll() == "U"
