"""Reads the battery, and spares it while the handheld is asleep."""

import sys

import machine
from machine import ADC, Pin

# Older releases may hang in `lightsleep`, or let no button end it.
_CAN_DOZE = sys.implementation.version >= (1, 25)
_DOZE_MS = 500
_MODEL = getattr(sys.implementation, "_machine", "")


class Battery:
    def __init__(self, levels: "dict[str, int]") -> None:
        self.levels = levels
        # On a Pico W, pin 29 is also the radio's clock.
        self._shares_pin = levels["pin"] == 29 and "Pico W" in _MODEL
        if self._shares_pin:
            import network

            network.WLAN(network.STA_IF).active(False)

    def read(self) -> int:
        if self._shares_pin:
            Pin(25, Pin.OUT, value=1)
        level = ADC(Pin(self.levels["pin"])).read_u16()
        if self._shares_pin:
            Pin(29, Pin.ALT, Pin.PULL_DOWN, alt=7)
        return level

    def doze(self) -> None:
        """Stop the clocks for a moment or until a press; but never on USB, which needs them."""
        if _CAN_DOZE and self.read() <= self.levels.get("usb", -1):
            hz = machine.freq()
            # It needs the time limit for a button to wake it.
            machine.lightsleep(_DOZE_MS)
            # The clocks come back as they were built, which would slow the panel's bus.
            machine.freq(hz, hz)
