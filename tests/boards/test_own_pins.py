"""`pins.txt`, in which the owner of a kit says how theirs is wired."""

from dataclasses import replace

import pytest

from pegpad_boards.own_pins import with_own_pins
from pegpad_tools import handhelds
from pegpad_tools.simulator import FirmwareError
from support.rig import presses, rig

KIT = handhelds.find("pico-oled")
REWIRED = replace(
    KIT, i2c=handhelds.I2c(0, 0, 1, address=0x3D), buttons={**KIT.buttons, "L": 5, "R": 4, "X": 9}
)


def test_a_rewired_kit_works(tmp_path):
    text = "\ufeff# My kit\r\nL = 5\r\nr=4  # swapped\r\n\r\nX=9\r\nSDA=0\r\nscl=1\r\naddress=0x3D"
    (tmp_path / "pins.txt").write_bytes(text.encode())
    with rig(REWIRED, "canvas.show()", data=tmp_path) as simulator:
        simulator.press("LRXA")
        assert presses(simulator) == "LRXA"
        assert simulator.circuit.panel.lit


def test_a_panel_that_does_not_answer_is_named():
    with pytest.raises(FirmwareError, match=r"no SSD1306 answers.*'sda': 14"), rig(REWIRED):
        pass


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"L=30", "no pin"),
        (b"L", "no pin"),
        (b"L=-1", "no pin"),
        (b"left=9", "none of"),
        (b"=9", "none of"),
        (b"L=5", "used twice"),
        (b"buzzer=14", "used twice"),
        (b"sda=0", "one I2C bus"),
        (b"sda=11\nscl=12", "one I2C bus"),
        (b"\xff\xfeL\x00", "ignored"),
    ],
)
def test_a_file_with_a_mistake_changes_nothing(tmp_path, capsys, content, reason):
    (tmp_path / "pins.txt").write_bytes(b"A=20\n" + content)
    assert with_own_pins(KIT.wiring, str(tmp_path / "pins.txt")) is KIT.wiring
    assert KIT.wiring["buttons"]["A"] == 6
    assert reason in capsys.readouterr().out
