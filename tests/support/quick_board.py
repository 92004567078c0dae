"""A board for testing screens on CPython: a PIL canvas, scripted keys and a made-up clock.

    board = QuickBoard("72x40")
    board.drive(lambda app: app.call("settings"), "DDA")
    assert "Sound" in board.text()

The script may be a generator that yields keys and looks at the board in between. Text that runs
off the screen or over other text fails the test at once.
"""

import functools
import itertools

from PIL import Image, ImageDraw

from pegpad.app import App
from pegpad.theme import ACCENT
from pegpad_boards.storage.nvm import NvmStorage

PANELS = ("240x240", "320x240", "160x128", "128x64", "72x40")
# In a script: let the wait time out.
IDLE = "."
# For `ms_per_poll`: the time caps then end long searches early, as they do without viper.
SLOW_MS_PER_POLL = 40


class OutOfKeys(BaseException):
    """The script is over. Not an `Exception`, so that the crash screen lets it through."""


class Canvas:
    is_proportional = True

    def __init__(self, width, height):
        self.width, self.height, self.mono = width, height, height <= 64
        self.frame = Image.new("P", (width, height))
        self.shown = self.frame.copy()
        # By (x, y): the text, and its right and bottom edges.
        self.texts = {}
        self.pixels_painted = 0
        self.unclip()

    def set_palette(self, colours):
        colours = [0] + [0xFFFFFF] * 15 if self.mono else colours
        self.frame.putpalette(b"".join(colour.to_bytes(3, "big") for colour in colours))

    def clip(self, x, y, width, height):
        self._clip = (x, y, x + width, y + height)

    def unclip(self):
        self.clip(0, 0, self.width, self.height)

    def fill_rect(self, x, y, width, height, colour):
        box = self._paint(None, x, y, width, height, colour)
        if box:
            self.texts = {
                place: entry
                for place, entry in self.texts.items()
                if not _overlap(box, (*place, *entry[1:]))
            }

    def line(self, x1, y1, x2, y2, colour):
        left, top = min(x1, x2), min(y1, y2)
        mask = Image.new("1", (abs(x2 - x1) + 1, abs(y2 - y1) + 1))
        ImageDraw.Draw(mask).line((x1 - left, y1 - top, x2 - left, y2 - top), 1)
        self.stamp(mask, left, top, colour)

    def mask(self, bits, width, height):
        return Image.frombytes("1", (width, height), bytes(bits))

    def stamp(self, mask, x, y, colour):
        self._paint(mask, x, y, *mask.size, colour)

    def stamp_grid(self, mask, x, y, colour, rows, pitch):
        for row, column in itertools.product(range(len(rows)), range(28)):
            if rows[row] >> column & 1:
                self.stamp(mask, x + column * pitch, y + row * pitch, colour)

    def stamp_row(self, mask, x, y, colour, count, pitch):
        for index in range(count):
            self.stamp(mask, x + index * pitch, y, colour)

    def text(self, text, x, y, colour, font, scale=1):
        if not text.strip():
            return
        assert all(" " <= character <= "~" for character in text), f"no glyph in {text!r}"
        lettering = _lettering(text, font.glyphs, font.advances, font.height, scale)
        box = (x, y, x + lettering.width, y + lettering.height)
        # A view that repaints a part of itself cuts through its own text on purpose.
        if self._clip == (0, 0, self.width, self.height):
            assert _overlap(box, self._clip) == box, f"{text!r} runs off the screen: {box}"
            for place, (other, *corner) in self.texts.items():
                is_redrawn = (place, other) == ((x, y), text)
                assert is_redrawn or not _overlap(box, (*place, *corner)), f"{text!r} on {other!r}"
        if _overlap(box, self._clip):
            self.texts[x, y] = (text, *box[2:])
        self.stamp(lettering, x, y, colour)

    def show(self):
        self.shown = self.frame.copy()

    def _paint(self, mask, x, y, width, height, colour):
        assert 0 <= colour < 16
        box = _overlap((x, y, x + width, y + height), self._clip)
        if box:
            left, top, right, bottom = box
            self.pixels_painted += (right - left) * (bottom - top)
            self.frame.paste(
                colour, box, mask and mask.crop((left - x, top - y, right - x, bottom - y))
            )
        return box


@functools.lru_cache(4096)
def _lettering(text, glyphs, advances, height, scale):
    codes = [ord(character) - 32 for character in text]
    line = Image.new("1", (sum(advances[code] for code in codes) - 1, height))
    x = 0
    for code in codes:
        line.paste(Image.frombytes("1", (8, height), glyphs[code * height :][:height]), (x, 0))
        x += advances[code]
    return line.resize((line.width * scale, height * scale))


def _overlap(one, other):
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


class QuickBoard:
    """Its own buttons, sound and power. `early` holds keys pressed while the firmware is busy."""

    name = "quick"
    names = "UDLRAB"

    def __init__(self, panel="240x240", storage=None):
        self.canvas = Canvas(*map(int, panel.split("x")))
        self.buttons = self.sound = self.power = self
        self.storage = storage or NvmStorage(bytearray(b"\xff" * 32768))
        self.early = []
        self.sounds = []
        self.brightness = self.charge = None
        self.sleeps = self.now = self.ms_per_poll = 0
        self.down = ""
        self.app = App(self)

    def drive(self, function, script=""):
        """Call `function(app)` until it returns, or waits for a key that the script lacks."""
        self._keys = itertools.chain.from_iterable(script)
        try:
            return function(self.app)
        except OutOfKeys:
            return None

    def text(self):
        """All text on the screen in reading order, joined by spaces."""
        places = sorted(self.canvas.texts, key=lambda place: place[::-1])
        return " ".join(self.canvas.texts[place][0] for place in places)

    def chosen(self):
        """The label of the menu row that the bar is on."""
        frame = self.canvas.frame
        rows = [(x, y) for x, y in self.canvas.texts if x and frame.getpixel((x - 1, y)) == ACCENT]
        return self.canvas.texts[min(rows)][0]

    def go_to(self, label):
        """For a script, through `yield from`: the keys that take the bar to that row."""
        for _ in range(40):
            if self.chosen() == label:
                return
            yield "D"
        raise LookupError(f"no row {label!r} in {self.text()!r}")

    def pick(self, *labels):
        for label in labels:
            yield from self.go_to(label)
            yield "A"

    def screen(self):
        return self.canvas.shown.convert("RGB")

    def poll(self):
        self.now += self.ms_per_poll
        return self.early.pop(0) if self.early else ""

    def wait(self, timeout_ms):
        key = self.early.pop(0) if self.early else next(self._keys, None)
        if key is None:
            raise OutOfKeys
        self.now += timeout_ms if key == IDLE else 137
        return "" if key == IDLE else key

    def held(self):
        return self.down

    def play(self, notes):
        self.sounds.append(notes)

    def stop(self):
        pass

    def set_brightness(self, percent):
        self.brightness = percent

    def battery(self):
        return self.charge

    def sleep(self):
        self.sleeps += 1

    def ticks_ms(self):
        return self.now

    def elapsed_ms(self, since):
        return self.now - since

    def pause(self, ms):
        self.now += ms


def contact_sheet(screens, path, columns=4, cell=(330, 250)):
    """Save screens on one sheet to look at, each enlarged as far as its cell allows."""
    rows = -(-len(screens) // columns)
    sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "#555555")
    for index, screen in enumerate(screens):
        zoom = max(1, min(cell[0] // screen.width, cell[1] // screen.height))
        large = screen.resize((screen.width * zoom, screen.height * zoom), Image.NEAREST)
        sheet.paste(large, (index % columns * cell[0] + 4, index // columns * cell[1] + 4))
    sheet.save(path)
