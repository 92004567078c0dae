"""Reads the battery."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Battery:
    def __init__(self, adc: "Any", levels: "dict[str, int]") -> None:
        self.levels = levels
        self._adc = adc

    def read(self) -> int:
        return self._adc.value

    def doze(self) -> None:
        """CircuitPython already stops the processor between scans of the buttons."""
