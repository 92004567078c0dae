"""The weights as fractions, and the steps of Adam that move them."""

from collections.abc import Callable

import numpy as np
from autograd import value_and_grad
from numpy.typing import NDArray

from pegpad_games.twixt.opponent import weights_layout as at
from pegpad_tools.dev.twixt_training import shapes
from pegpad_tools.dev.twixt_training.first_guess import first_guess
from pegpad_tools.dev.twixt_training.likeness import basis
from pegpad_tools.dev.twixt_training.losses import Values
from pegpad_tools.dev.twixt_training.samples import is_appeal

Floats = NDArray[np.float64]
Loss = Callable[[Values], Values]

# A second way must never make a route free. And the routes must count for enough: if the lanes
# could grow to make up for it, all hard gaps would end as equally hopeless.
_LIMITS = {
    at.CURVE: (0, 64),
    at.CHOICE_SHARE: (0, 56),
    at.CHOICE_CAP: (8, 200),
    at.CHOICE_FADE: (8, 64),
    at.OWN_ROUTE: (-64, -16),
    at.ENEMY_ROUTE: (20, 64),
    **dict.fromkeys(range(at.TRUST, at.URGENCY), (32, 127)),
}


class Model:
    """The weights are a starting point plus parameters, which likeness.py spreads over them."""

    def __init__(self, table: bytes | None = None) -> None:
        self._bias = _biases()
        self._start = np.frombuffer(table, np.uint8) - self._bias if table else first_guess()
        self._low, self._high = -self._bias, 255 - self._bias
        for address, limits in _LIMITS.items():
            self._low[address], self._high[address] = limits
        # Each in units of its spread.
        self._parameters = np.zeros(len(basis().spreads))
        self._moments: dict[object, Floats] = {}
        self.values: Floats = np.clip(self._start, self._low, self._high)

    def table(self) -> bytes:
        """As weights_layout.py lays it out."""
        learned = np.rint(self.values + self._bias)[at.LEARNED :]
        return shapes.fixed_part() + learned.astype(np.uint8).tobytes()

    def step(self, kind: object, loss: Loss, rate: float, evidence: float) -> float:
        """Go down this loss, and return it. Each kind of loss has its own momentum and parameters.

        `evidence` is how many independent samples the losses of this kind stand for. The fewer
        there are, the closer the parameters are held to 0.
        """
        addresses, parameters, shares, spreads = basis()
        value, by_weight = value_and_grad(loss)(self.values)
        # A weight at its limit gains nothing by pushing on.
        by_weight[np.where(by_weight > 0, self.values <= self._low, self.values >= self._high)] = 0
        slope = np.bincount(parameters, by_weight[addresses] * shares) * spreads
        mean, square = self._moments.setdefault(kind, np.array([0 * slope, slope**2]))
        slope += (square > 0) * self._parameters / evidence
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        self._parameters -= rate * mean / (np.sqrt(np.maximum(square, mean**2)) + 1 / evidence)
        parts = (self._parameters * spreads)[parameters] * shares
        moved = self._start + np.bincount(addresses, parts, len(self._start))
        self.values = np.clip(moved, self._low, self._high)
        return float(value)


def _biases() -> Floats:
    bias = np.zeros(shapes.size())
    bias[at.BARE_GAP : at.CURVE] = at.BARE_BIAS
    bias[at.OWN_ROUTE : at.URGENCY] = at.SIGN_BIAS
    bias[at.TABLES :] = at.OBSTACLE_BIAS
    bias[is_appeal()] = at.SIGN_BIAS
    return bias
