"""What a board is on either runtime: its parts, a clock, and its light and battery."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegpad_boards.buttons import Buttons

# CircuitPython's clock wraps here, and MicroPython's at a multiple of it.
TICKS_MASK = const(0x1FFFFFFF)


class Board:
    def __init__(
        self,
        name: str,
        canvas: "Any",
        buttons: "Buttons",
        sound: "Any",
        power: "Power",
        storage: "Any",
    ) -> None:
        self.name = name
        self.canvas = canvas
        self.buttons = buttons
        self.sound = sound
        self.power = power
        self.storage = storage
        self.ticks_ms = buttons.ticks_ms
        self.pause = buttons.pause

    def elapsed_ms(self, since: int) -> int:
        return (self.ticks_ms() - since) & TICKS_MASK


class Power:
    """`battery` is a function that reads the ADC, and the wiring's levels for it."""

    def __init__(
        self,
        panel: "Any",
        buttons: "Buttons",
        battery: "tuple[Callable[[], int], dict[str, int]] | None",
        doze: "Callable[[], object] | None" = None,
    ) -> None:
        self.set_brightness = panel.set_brightness
        self._panel = panel
        self._buttons = buttons
        self._battery = battery
        self._doze = doze

    def battery(self) -> "int | None":
        if not self._battery:
            return None
        read, levels = self._battery
        level = read()
        if level > levels.get("usb", 65535):
            return None
        return max(
            0, min(100, (level - levels["empty"]) * 100 // (levels["full"] - levels["empty"]))
        )

    def sleep(self) -> None:
        self._panel.sleep()
        try:
            while not self._buttons.wait(50):
                if self._doze:
                    self._doze()
            self._buttons.forget()
        finally:
            self._panel.wake()


def backlight_duty(percent: int) -> int:
    """Of 65535. The eye follows about its square root."""
    return min(percent * percent * 13 // 2 + 535, 65535) if percent > 0 else 0


def buzzer_duty(buzzer: "dict[str, int]", hertz: int) -> int:
    """The PWM duty, of 65535, for a note on the wiring's buzzer."""
    if "pulse_us" in buzzer:
        return min(buzzer["pulse_us"] * hertz // 16, 32768)
    return buzzer.get("duty", 32768) if hertz else 0
