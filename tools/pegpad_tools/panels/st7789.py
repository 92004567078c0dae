"""An ST7789 controller behind IPS glass, as its SPI bus and D/C pin drive it."""

from array import array

from PIL import Image, ImageChops

_RAM_SIZE = (240, 320)

_SOFTWARE_RESET = 0x01
_SLEEP_IN, _SLEEP_OUT = 0x10, 0x11
_INVERSION_OFF, _INVERSION_ON = 0x20, 0x21
_DISPLAY_OFF, _DISPLAY_ON = 0x28, 0x29
_COLUMNS, _ROWS = 0x2A, 0x2B
_WRITE, _WRITE_MORE = 0x2C, 0x3C
_MADCTL, _COLMOD = 0x36, 0x3A

# Bits of MADCTL.
_MIRROR_ROWS, _MIRROR_COLUMNS, _EXCHANGE, _BGR = 0x80, 0x40, 0x20, 0x08
_TURNS = (
    (_MIRROR_ROWS, Image.Transpose.FLIP_TOP_BOTTOM),
    (_MIRROR_COLUMNS, Image.Transpose.FLIP_LEFT_RIGHT),
    (_EXCHANGE, Image.Transpose.TRANSPOSE),
)

# Low bits of COLMOD.
_12_BITS, _16_BITS, _18_BITS = 3, 5, 6


class St7789:
    """`width` and `height` are as the player sees them.

    `mounting` says how the glass sits in the case, as the MADCTL value that draws it upright.
    """

    def __init__(self, width: int, height: int, mounting: int = 0, ips: bool = True) -> None:
        self.width = width
        self.height = height
        self._mounting = mounting
        self._ips = ips
        # Goes up whenever the picture may have changed.
        self.changes = 0
        self.pixels_written = 0
        # RGB565, high byte first, laid out as MADCTL addresses it. Power-on content is not black.
        self._ram = bytearray(b"\x5a\xa5" * (_RAM_SIZE[0] * _RAM_SIZE[1]))
        self._madctl = 0
        self.reset()

    @property
    def lit(self) -> bool:
        return self._awake and self._display_on

    def reset(self) -> None:
        """A pulse on the reset pin. Memory keeps its content."""
        self._set_madctl(0)
        self._depth = _18_BITS
        self._reset_by_command()

    def write(self, data: bytes, dc: bool) -> None:
        """Bytes sent while chip select is low: commands if `dc` is low, otherwise their data."""
        if not dc:
            for command in data:
                self._begin(command)
        elif self._command in (_WRITE, _WRITE_MORE):
            self._store(self._whole_pixels(data))
        else:
            self._pending += data
            self._take_arguments(self._pending)

    def image(self) -> Image.Image:
        """What the glass shows, in RGB."""
        if not self.lit:
            return Image.new("RGB", (self.width, self.height))
        exchanged = self._mounting & _EXCHANGE
        glass = (self.height, self.width) if exchanged else (self.width, self.height)
        seen = _addressed_by(self._mounting, self._physical_ram().crop((0, 0, *glass)))
        pixels = array("H", seen.tobytes())
        pixels.byteswap()
        # Pillow names packed formats from the low bits up.
        order = "RGB;16" if self._madctl & _BGR else "BGR;16"
        picture = Image.frombytes("RGB", seen.size, pixels.tobytes(), "raw", order)
        # IPS glass shows true colours only with the controller's inversion on.
        return picture if self._inverted == self._ips else ImageChops.invert(picture)

    def _reset_by_command(self) -> None:
        self._awake = self._display_on = self._inverted = False
        width, height = self._address_space()
        self._columns, self._rows = (0, width - 1), (0, height - 1)
        self._x = self._y = 0
        self._command = 0
        self._pending = b""
        self.changes += 1

    def _begin(self, command: int) -> None:
        self._command, self._pending = command, b""
        if command == _WRITE:
            self._x, self._y = self._columns[0], self._rows[0]
        elif command == _SOFTWARE_RESET:
            self._reset_by_command()
        elif command in (_SLEEP_IN, _SLEEP_OUT):
            self._awake = command == _SLEEP_OUT
        elif command in (_INVERSION_OFF, _INVERSION_ON):
            self._inverted = command == _INVERSION_ON
        elif command in (_DISPLAY_OFF, _DISPLAY_ON):
            self._display_on = command == _DISPLAY_ON
        self.changes += 1

    def _take_arguments(self, given: bytes) -> None:
        if self._command in (_COLUMNS, _ROWS) and len(given) >= 4:
            span = (given[0] << 8 | given[1], given[2] << 8 | given[3])
            if self._command == _COLUMNS:
                self._columns = span
            else:
                self._rows = span
        elif self._command == _MADCTL and given:
            self._set_madctl(given[0])
        elif self._command == _COLMOD and given:
            self._depth = given[0] & 7

    def _address_space(self) -> tuple[int, int]:
        return _RAM_SIZE[::-1] if self._madctl & _EXCHANGE else _RAM_SIZE

    def _physical_ram(self) -> Image.Image:
        # "LA" is merely a mode of two bytes a pixel.
        ram = Image.frombytes("LA", self._address_space(), bytes(self._ram))
        for bit, turn in reversed(_TURNS):
            if self._madctl & bit:
                ram = ram.transpose(turn)
        return ram

    def _set_madctl(self, madctl: int) -> None:
        self._ram = bytearray(_addressed_by(madctl, self._physical_ram()).tobytes())
        self._madctl = madctl
        self.changes += 1

    def _whole_pixels(self, data: bytes) -> bytes:
        """The stream so far as RGB565. A pixel cut in two waits for the next write."""
        data = self._pending + data
        whole = len(data) - len(data) % (2 if self._depth == _16_BITS else 3)
        data, self._pending = data[:whole], data[whole:]
        if self._depth == _16_BITS:
            return data
        if self._depth == _12_BITS:
            data = bytes(nibble * 0x11 for byte in data for nibble in divmod(byte, 16))
        colours = zip(data[::3], data[1::3], data[2::3])
        return b"".join(
            (red >> 3 << 11 | green >> 2 << 5 | blue >> 3).to_bytes(2, "big")
            for red, green, blue in colours
        )

    def _store(self, pixels: bytes) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        if left > right or top > bottom:
            return
        width, height = self._address_space()
        x, y = self._x, self._y
        done, total = 0, len(pixels) // 2
        while done < total:
            if x > right:
                x, y = left, y + 1
            if y > bottom:
                y = top
            run = min(total - done, right + 1 - x)
            kept = min(run, width - x) if y < height else 0
            if kept > 0:
                start = (y * width + x) * 2
                self._ram[start : start + kept * 2] = pixels[done * 2 : (done + kept) * 2]
            x += run
            done += run
        self._x, self._y = x, y
        self.pixels_written += total
        self.changes += 1


def _addressed_by(madctl: int, physical: Image.Image) -> Image.Image:
    for bit, turn in _TURNS:
        if madctl & bit:
            physical = physical.transpose(turn)
    return physical
