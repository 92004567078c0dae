"""An SSD1306 controller and its glass, on SPI or I2C."""

from PIL import Image, ImageChops

_COLUMNS, _PAGES = 128, 8
_RAM_ROWS = _PAGES * 8

_ADDRESSING, _COLUMN_WINDOW, _PAGE_WINDOW = 0x20, 0x21, 0x22
_CONTRAST, _CHARGE_PUMP, _MULTIPLEX, _OFFSET = 0x81, 0x8D, 0xA8, 0xD3
_ARGUMENT_COUNTS = {
    **dict.fromkeys((_ADDRESSING, _CONTRAST, _CHARGE_PUMP, _MULTIPLEX, _OFFSET), 1),
    **dict.fromkeys((0x23, 0xAD, 0xD5, 0xD6, 0xD9, 0xDA, 0xDB), 1),
    **dict.fromkeys((_COLUMN_WINDOW, _PAGE_WINDOW, 0xA3), 2),
    **dict.fromkeys((0x29, 0x2A), 5),
    **dict.fromkeys((0x26, 0x27), 6),
}
# Pairs of commands, in which the second turns on what the first turns off.
_REMAP, _ALL_LIT, _INVERSE, _DISPLAY = 0xA0, 0xA4, 0xA6, 0xAE
_SCAN_UP, _SCAN_DOWN = 0xC0, 0xC8

_HORIZONTAL, _VERTICAL, _BY_PAGE = 0, 1, 2

# Bits of the I2C control byte.
_ONE_BYTE_ONLY, _IS_DATA = 0x80, 0x40


class Ssd1306:
    """Glass narrower than 128 sits on the middle columns. It is upright with A1 and C8."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        # Goes up whenever the picture may have changed.
        self.changes = 0
        self.pixels_written = 0
        # By segment, as the glass is wired. Power-on content is not black.
        self._ram = bytearray(b"\x55\xaa" * (_COLUMNS * _PAGES // 2))
        self.reset()

    @property
    def lit(self) -> bool:
        return self._switches[_DISPLAY] and self._charge_pump

    def reset(self) -> None:
        """A pulse on the reset pin. Memory keeps its content."""
        self.contrast = 0x7F
        self._switches = dict.fromkeys((_REMAP, _ALL_LIT, _INVERSE, _DISPLAY), False)
        self._charge_pump = self._scan_down = False
        self._addressing = _BY_PAGE
        self._columns, self._pages = (0, _COLUMNS - 1), (0, _PAGES - 1)
        self._column = self._page = self._start_line = self._offset = 0
        self._rows = _RAM_ROWS
        self._command: list[int] = []
        self.changes += 1

    def write(self, data: bytes, dc: bool) -> None:
        """Bytes on SPI: pixels if `dc` is high, otherwise commands and their arguments."""
        take = self._store if dc else self._collect
        for byte in data:
            take(byte)
        self.changes += 1

    def write_i2c(self, data: bytes) -> None:
        """One whole I2C write, without the address."""
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & _ONE_BYTE_ONLY else len(data)
            self.write(data[at + 1 : end], bool(control & _IS_DATA))
            at = end

    def image(self) -> Image.Image:
        """What the glass shows, as white on black in RGB."""
        if not self.lit:
            return Image.new("RGB", (self.width, self.height))
        by_column = b"".join(self._ram[column::_COLUMNS] for column in range(_COLUMNS))
        ram = Image.frombytes("1", (_RAM_ROWS, _COLUMNS), by_column, "raw", "1;R").convert("L")
        ram = ram.transpose(Image.Transpose.TRANSPOSE).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if self._switches[_ALL_LIT]:
            ram.paste(255, (0, 0, *ram.size))
        elif self._switches[_INVERSE]:
            ram = ImageChops.invert(ram)
        left = (_COLUMNS - self.width) // 2
        scrolled = ImageChops.offset(ram, 0, -self._start_line - self._offset)
        driven = scrolled.crop((left, 0, left + self.width, self._rows))
        if not self._scan_down:
            driven = driven.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        # The first scan line is the bottom of the glass.
        return driven.crop((0, self._rows - self.height, self.width, self._rows)).convert("RGB")

    def _collect(self, byte: int) -> None:
        self._command.append(byte)
        command, *arguments = self._command
        if len(arguments) == _ARGUMENT_COUNTS.get(command, 0):
            self._command = []
            if arguments:
                self._set(command, arguments[0], arguments[-1])
            else:
                self._obey(command)

    def _set(self, command: int, first: int, last: int) -> None:
        if command == _ADDRESSING:
            self._addressing = first & 3
        elif command == _COLUMN_WINDOW:
            self._columns = (first % _COLUMNS, last % _COLUMNS)
            self._column = self._columns[0]
        elif command == _PAGE_WINDOW:
            self._pages = (first % _PAGES, last % _PAGES)
            self._page = self._pages[0]
        elif command == _CONTRAST:
            self.contrast = first
        elif command == _CHARGE_PUMP:
            self._charge_pump = bool(first & 4)
        elif command == _MULTIPLEX:
            self._rows = first % _RAM_ROWS + 1
        elif command == _OFFSET:
            self._offset = first % _RAM_ROWS

    def _obey(self, command: int) -> None:
        if command & ~1 in self._switches:
            self._switches[command & ~1] = bool(command & 1)
        elif command in (_SCAN_UP, _SCAN_DOWN):
            self._scan_down = command == _SCAN_DOWN
        elif 0x40 <= command < 0x80:
            self._start_line = command % _RAM_ROWS
        elif self._addressing == _BY_PAGE:
            if command < 0x10:
                self._column = self._column & 0x70 | command
            elif command < 0x20:
                self._column = (command & 7) << 4 | self._column & 0x0F
            elif 0xB0 <= command < 0xB0 + _PAGES:
                self._page = command % _PAGES

    def _store(self, byte: int) -> None:
        segment = _COLUMNS - 1 - self._column if self._switches[_REMAP] else self._column
        self._ram[self._page * _COLUMNS + segment] = byte
        self.pixels_written += 8
        last_column, last_page = self._column == self._columns[1], self._page == self._pages[1]
        if self._addressing != _VERTICAL or last_page:
            self._column = self._columns[0] if last_column else (self._column + 1) % _COLUMNS
        if self._addressing == _VERTICAL or (self._addressing == _HORIZONTAL and last_column):
            self._page = self._pages[0] if last_page else (self._page + 1) % _PAGES
