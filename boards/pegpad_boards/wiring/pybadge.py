"""Adafruit PyBadge."""

from pegpad_boards import assemble

WIRING = {
    "name": "pybadge",
    "panel": {"chip": "built-in", "width": 160, "height": 128},
    # By key number.
    "shift_register": "BAXYRDUL",
    "labels": {"X": "Start", "Y": "Select"},
    "speaker": {"pin": "SPEAKER", "enable": "SPEAKER_ENABLE"},
    "battery": {"pin": "A6", "empty": 32768, "full": 40711},  # 3.3 and 4.1 V, halved
}


def open_board() -> object:
    return assemble(WIRING)
