"""The catalogue of handhelds, and wiring files of people's own."""

import re
from pathlib import Path

import pytest

from pegpad_tools import handhelds
from pegpad_tools.errors import UserError
from pegpad_tools.simulator import Simulator

MANUAL = Path(__file__).parents[2] / "docs" / "add-a-handheld.md"
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]

# From the vendors' sources: the bus and its pins, the backlight, then UDLRABXY.
VENDORS = {
    "pico-lcd-1.3": (handhelds.Spi(1, 10, 11, 9, 8, 12), 13, [2, 18, 16, 20, 15, 17, 19, 21]),
    "picosystem": (handhelds.Spi(0, 6, 7, 5, 9, 4), 12, [23, 20, 22, 21, 18, 19, 17, 16]),
    "picopad": (handhelds.Spi(0, 18, 19, 21, 17, 20), 16, [4, 5, 3, 2, 7, 6, 9, 8]),
    "thumby": (handhelds.Spi(0, 18, 19, 16, 17, 20), None, [4, 6, 3, 5, 27, 24]),
    "pico-oled": (handhelds.I2c(1, 14, 15), None, [2, 3, 4, 5, 6, 7]),
}


def written(tmp_path, text):
    path = tmp_path / "own.py"
    path.write_text(text)
    return path


@pytest.mark.parametrize("name", VENDORS)
def test_the_pins_are_the_vendors(name):
    handheld = handhelds.find(name)
    pins = [handheld.buttons[letter] for letter in handheld.letters]
    assert (handheld.spi or handheld.i2c, handheld.panel.backlight, pins) == VENDORS[name]


@pytest.mark.parametrize("runtime", ["micropython", "circuitpython"])
def test_the_example_in_the_manual_plays(tmp_path, runtime):
    with Simulator(written(tmp_path, EXAMPLE), runtime=runtime) as simulator:
        title = simulator.screen()
        assert title.size == (320, 240) and "Twixt" in simulator.texts()
        simulator.press("AAAA")
        assert simulator.screen() != title
        assert simulator.circuit.tones and not simulator.crash()


def test_a_built_in_panel_may_have_buttons_by_name(tmp_path):
    wiring = {
        "name": "own",
        "panel": {"chip": "built-in", "width": 240, "height": 240},
        "buttons": {letter: f"SW_{letter}" for letter in "UDLRAB"},
    }
    text = re.sub(r"WIRING = .*\n}", f"WIRING = {wiring}", EXAMPLE, flags=re.DOTALL)
    with Simulator(written(tmp_path, text)) as simulator:
        title = simulator.screen()
        simulator.press("D")
        assert simulator.screen() != title


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("WIRING = {", "WIRING = {{", "line"),
        ("WIRING = {", "PINS = {", "needs a dictionary WIRING"),
        ("def open_board", "def start", "needs a function open_board"),
        ('"cs": 17', '"cs": 16 + 1', "only plain numbers"),
        ('"name": "breadboard"', '"name": 3', "short text"),
        ('"buzzer"', '"buzer"', "has no 'buzer'"),
        ('{"pin": 15}', "15", "'buzzer' must be a dictionary"),
        ('"cs": 17, ', "", "'spi' needs 'cs'"),
        ('"st7789"', '"ili9341"', "one of st7789"),
        ('"st7789"', "[]", "one of st7789"),
        ('"height": 240', '"height": 135', "240x240 or 320x240"),
        ('"height": 240', '"height": "240"', "whole number"),
        ("0x60", "0x160", "0 to 255"),
        ("0x60", "0x00", "on its side"),
        ('"spi"', '# "spi"', "needs 'spi'"),
        (', "B": 7', "", "no button 'B'"),
        ('"B": 7', '"B": 16', "pin 16 is both"),
        ('"B": 7', '"B": 30', "0 to 29"),
        ('"B": 7', '"B": "GP7"', "0 to 29"),
        ('"sck": 18', '"sck": 10', "one of 2, 6, 18, 22"),
        ('"id": 0', '"id": 2', "0 or 1"),
        ('"buzzer": {', '"battery": {"empty": 1, "full": 2, ', "26 to 29"),
        ('"buzzer": {', '"battery": {"empty": 2, "full": 2, ', "above"),
        ('"buzzer": {', '"speaker": {"enable": 1, ', "only with a built-in"),
    ],
)
def test_a_mistake_is_named(tmp_path, right, wrong, reason):
    assert right in EXAMPLE
    with pytest.raises(UserError, match=rf"own\.py: .*{reason}"):
        handhelds.find(written(tmp_path, EXAMPLE.replace(right, wrong)))


@pytest.mark.parametrize("board", ["gameboy", "", "missing.py"])
def test_an_unknown_board_is_refused(board):
    with pytest.raises(UserError, match=r"choose pico-lcd-1\.3|No such file"):
        handhelds.find(board)


def test_a_pybadges_buttons_have_their_own_names_on_its_screen():
    with Simulator("pybadge") as simulator:
        simulator.press("AAB")
        assert "Start" in simulator.texts() and "X" not in simulator.texts()


@pytest.mark.parametrize("labels", ['{"A": "Go"}', '{"X": "Far too long"}', '{"X": 1}', '"Start"'])
def test_a_label_is_a_short_word_for_x_or_y(tmp_path, labels):
    text = EXAMPLE.replace("WIRING = {", f'WIRING = {{"labels": {labels},')
    with pytest.raises(UserError, match="labels"):
        handhelds.find(written(tmp_path, text))
