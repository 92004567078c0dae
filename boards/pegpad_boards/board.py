"""What a board is on either runtime: its parts, a clock, and its light and battery."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pegpad_boards.buttons import Buttons
    from pegpad_boards.on_circuitpython.battery import Battery as AnalogInBattery
    from pegpad_boards.on_circuitpython.canvas import Canvas as TiledCanvas
    from pegpad_boards.on_circuitpython.frame import FrameCanvas
    from pegpad_boards.on_circuitpython.panel import Panel as DisplayioPanel
    from pegpad_boards.on_circuitpython.sound import Tunes
    from pegpad_boards.on_micropython.battery import Battery as AdcBattery
    from pegpad_boards.on_micropython.buzzer import Buzzer
    from pegpad_boards.on_micropython.canvas import Canvas as ViperCanvas
    from pegpad_boards.on_micropython.ssd1306 import Ssd1306
    from pegpad_boards.on_micropython.st7789 import St7789
    from pegpad_boards.storage.files import FileStorage
    from pegpad_boards.storage.nvm import NvmStorage

    # Every driver. Through `pegpad_tools.dev.board_contract`, mypy holds each to `hardware.py`.
    Canvas = ViperCanvas | TiledCanvas | FrameCanvas
    Sound = Buzzer | Tunes
    Storage = FileStorage | NvmStorage
    Panel = St7789 | Ssd1306 | DisplayioPanel
    Battery = AdcBattery | AnalogInBattery

# CircuitPython's clock wraps here, and MicroPython's at a multiple of it.
TICKS_MASK = const(0x1FFFFFFF)


class Board:
    if TYPE_CHECKING:
        # Only where a wiring file sets it.
        leave: Callable[[], None]

    def __init__(
        self,
        name: str,
        canvas: "Canvas",
        buttons: "Buttons",
        sound: "Sound | None",
        power: "Power",
        storage: "Storage",
    ) -> None:
        self.name = name
        self.labels: dict[str, str] = {}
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
    def __init__(self, panel: "Panel", buttons: "Buttons", battery: "Battery | None") -> None:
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


def advances_of(font: "Any") -> bytes:
    if hasattr(font, "advances"):
        return font.advances
    return bytes((font.advance,)) * (len(font.glyphs) // ((font.width + 7) // 8 * font.height))


def large_text(
    canvas: "Canvas", text: str, x: int, y: int, colour: int, font: "Any", scale: int
) -> None:
    """Slowly, as a rectangle for each run of pixels: it is only for titles."""
    row_bytes = (font.width + 7) // 8
    advances = advances_of(font)
    for character in text:
        code = ord(character) - 32
        code *= 0 < code < len(advances)
        at = code * row_bytes * font.height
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
        x += advances[code] * scale
