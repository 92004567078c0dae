"""What a board is on either runtime: its parts, a clock, and its light and battery."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    """A `battery` has the wiring's `levels`, `read()` for its ADC, and `doze()`."""

    def __init__(self, panel: "Any", buttons: "Buttons", battery: "Any") -> None:
        self.set_brightness = panel.set_brightness
        self._panel = panel
        self._buttons = buttons
        self._battery = battery

    def battery(self) -> "int | None":
        if not self._battery:
            return None
        level, levels = self._battery.read(), self._battery.levels
        if level > levels.get("usb", 65535):
            return None
        percent = (level - levels["empty"]) * 100 // (levels["full"] - levels["empty"])
        return max(0, min(100, percent))

    def sleep(self) -> None:
        self._panel.sleep()
        try:
            while not self._buttons.wait(8):
                if self._battery:
                    self._battery.doze()
        finally:
            self._panel.wake()
        self._buttons.forget()


def backlight_duty(percent: int) -> int:
    """Of 65535. The eye follows about its square root."""
    return min(percent * percent * 13 // 2 + 535, 65535) if percent > 0 else 0


def buzzer_duty(buzzer: "dict[str, int]", hertz: int) -> int:
    """The PWM duty, of 65535, for a note on the wiring's buzzer."""
    if "pulse_us" in buzzer:
        return min(buzzer["pulse_us"] * hertz // 16, 32768)
    return buzzer.get("duty", 32768) if hertz else 0


def large_text(
    canvas: "Any", text: str, x: int, y: int, colour: int, font: "Any", scale: int
) -> None:
    """Slowly, as a rectangle for each run of pixels: it is only for titles."""
    row_bytes = (font.width + 7) // 8
    for character in text:
        at = max(ord(character) - 32, 0) * row_bytes * font.height
        for top in range(y, y + font.height * scale, scale):
            bits = int.from_bytes(font.glyphs[at : at + row_bytes], "big")
            at += row_bytes
            right = x + 8 * row_bytes * scale
            while bits:
                run = 0
                while bits & 1:
                    run += scale
                    bits >>= 1
                if run:
                    canvas.fill_rect(right - run, top, run, scale, colour)
                right -= run + scale
                bits >>= 1
        x += font.advance * scale
