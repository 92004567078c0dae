"""Plain weights to start from: near is easy, and what stands in the way is a hindrance."""

import math

import numpy as np
from numpy.typing import NDArray

from pegpad_games.twixt.opponent import weights_layout as at
from pegpad_tools.dev.twixt_training import shapes
from pegpad_tools.dev.twixt_training.shapes import Entry
from pegpad_tools.dev.twixt_training.traffic import in_the_way


def first_guess() -> NDArray[np.float64]:
    """By address, each weight without its bias."""
    values = np.zeros(shapes.size())
    for span in range(at.REACH**2):
        distance = math.hypot(*divmod(span, at.REACH))
        is_even = sum(divmod(span, at.REACH)) % 2 == 0
        values[at.BARE_GAP + span] = 3 * max(distance - 4, 0) - (12 if is_even else 4)
    values[at.BARE_CLOSED + 1] = 50
    for length in range(24):
        for room in range(at.ROOMS):
            values[at.BARE_BORDER + length * at.ROOMS + room] = (
                2.5 * length - 16 + 3 * max(length / 2 - room + 1, 0)
            )
    values[at.CURVE] = 14
    values[at.CHOICE_SHARE : at.CHOICE_FADE + 1] = 32, 64, 24
    values[at.SURE : at.TEMPO] = 170, 56, -28, 36, -13, 7
    values[at.TEMPO : at.TRUST] = 10
    values[at.TRUST : at.URGENCY] = 64
    values[at.URGENCY : at.NEAR_LAST] = 32
    for place in range(at.NEARBY**2):
        values[at.NEAR_LAST + place] = 16 - 3 * math.hypot(*divmod(place, at.NEARBY))
    values[at.IN_REACH] = 16
    values[at.HARM : at.HARM + at.HARMS] = 2 * np.arange(at.HARMS)
    for entry in shapes.entries():
        values[entry.address] = _guess(entry)
    return values


def _guess(entry: Entry) -> float:
    stopped, threatened = in_the_way(entry)
    if entry.kind == "appeal":
        return 40 * stopped + 40 * threatened
    return 170 * stopped if entry.kind == "link" else 80 * stopped + 80 * threatened
