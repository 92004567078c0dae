"""What is wired to the simulated chip's outputs: the panel, its backlight and the buzzer."""

import struct
from collections import deque

from PIL import Image

from pegpad_tools.handhelds import Handheld, Spi
from pegpad_tools.panels import Ssd1306
from pegpad_tools.simulator.guest.common import link

Box = tuple[int, int, int, int]

# A built-in panel's real pins are the runtime's business, so the simulator uses these.
_BUILT_IN_SPI = Spi(id=0, sck=102, mosi=103, cs=104, dc=105)
_BUILT_IN_BACKLIGHT = 106


class Circuit:
    def __init__(self, handheld: Handheld) -> None:
        self.panel = handheld.new_panel()
        # What the buzzer sounds, 0 for silence, and its latest changes as (milliseconds, hertz).
        self.hertz = 0
        self.tones: deque[tuple[int, int]] = deque(maxlen=1000)
        self._handheld = handheld
        self._levels: dict[int, bool] = {}
        built_in = handheld.panel.chip == "built-in"
        self._spi = _BUILT_IN_SPI if built_in else handheld.spi
        self._backlight_pin = _BUILT_IN_BACKLIGHT if built_in else handheld.panel.backlight
        self._backlight = 1.0 if self._backlight_pin is None else 0.0
        # The strings on the screen, by their boxes.
        self.labels: dict[Box, str] = {}

    @property
    def light(self) -> float:
        """From 0 to 1: the backlight's duty, or an OLED's contrast."""
        if not self.panel.lit:
            return 0.0
        if isinstance(self.panel, Ssd1306):
            return self.panel.contrast / self._handheld.panel.contrast
        return self._backlight

    def built_in(self) -> list[int] | None:
        """The size and pins of a panel that the runtime sets up, if this is one."""
        spi = _BUILT_IN_SPI
        pins = [spi.sck, spi.mosi, spi.cs, spi.dc, _BUILT_IN_BACKLIGHT]
        return [*self._handheld.size, *pins] if self._spi is spi else None

    def screen(self) -> Image.Image:
        return self.panel.image() if self.light else Image.new("RGB", self._handheld.size)

    def texts(self) -> list[str]:
        return [self.labels[box] for box in sorted(self.labels, key=lambda box: box[1::-1])]

    def take(self, kind: int, number: int, data: bytes, ms: int) -> None:
        """One message of `link`."""
        if kind == link.SPI:
            self._transfer(number, data)
        elif kind == link.PIN:
            self._levels[number] = bool(data[0])
            bus = self._handheld.spi or self._handheld.i2c
            if bus and number == bus.reset and not data[0]:
                self.panel.reset()
        elif kind == link.I2C and isinstance(self.panel, Ssd1306):
            self.panel.write_i2c(data)
        elif kind == link.PWM:
            hertz, duty = struct.unpack("<IH", data)
            self._pwm(number, hertz, duty, ms)
        elif kind == link.TONE:
            self._sound(number, ms)
        elif kind in (link.TEXT, link.FILL):
            edges = struct.unpack_from("<8i", data)
            self._draw(edges[:4], edges[4:], data[32:].decode())

    def _transfer(self, pins: int, data: bytes) -> None:
        spi = self._spi
        if spi and pins == spi.sck << 8 | spi.mosi and not self._levels.get(spi.cs, True):
            self.panel.write(data, self._levels.get(spi.dc, False))

    def _pwm(self, pin: int, hertz: int, duty: int, ms: int) -> None:
        if pin == self._backlight_pin:
            self._backlight = duty / 65535
        elif pin == self._handheld.wiring.get("buzzer", {}).get("pin"):
            self._sound(hertz if duty else 0, ms)

    def _sound(self, hertz: int, ms: int) -> None:
        if hertz != self.hertz:
            self.hertz = hertz
            self.tones.append((ms, hertz))

    def _draw(self, box: Box, clip: Box, text: str) -> None:
        left, top = max(box[0], clip[0]), max(box[1], clip[1])
        right, bottom = min(box[2], clip[2]), min(box[3], clip[3])
        if left >= right or top >= bottom:
            return
        if text:
            self.labels[box] = text
            return
        # A text counts as gone once its middle is painted over.
        for old in list(self.labels):
            if left <= (old[0] + old[2]) // 2 < right and top <= (old[1] + old[3]) // 2 < bottom:
                del self.labels[old]
