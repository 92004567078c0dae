"""The site in one tab, as a visitor uses it, with a look at what the browser has stored."""

import io
import tempfile
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from pegpad.hardware import Storage
from pegpad_boards.storage.files import FileStorage
from pegpad_tools import saved_games
from pegpad_tools.dev.tour.reading import Page
from pegpad_tools.emulator import disk
from pegpad_tools.flashing.layout import SAVES
from pegpad_tools.handhelds import MICROPYTHON
from pegpad_tools.image.targets import DISKS
from pegpad_tools.image.uf2 import SECTOR
from pegpad_tools.records import Record

Found = TypeVar("Found")

KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}
_DISK = DISKS["Pico"]
_PATIENCE_S = 60
_LOOK_EVERY_MS = 120

# Notes when each frame is drawn, and each key goes down.
_STOPWATCH = """
window.drawnAt = [];
window.pressedAt = [];
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  drawnAt.push(performance.now());
};
addEventListener('keydown', (event) => pressedAt.push(event.timeStamp), true);
"""
_SET_HIDDEN = """(value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""
# Visitors' games are stored in this form, so the page has to go on reading it.
_EXCHANGE_SECTORS = """async (given) => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const opening = indexedDB.open('pegpad', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('disk');
  const database = await done(opening);
  const store = database.transaction('disk', given ? 'readwrite' : 'readonly').objectStore('disk');
  if (given) {
    store.clear();
    store.put('from outside', 'stamp');
    for (const [number, text] of given) {
      store.put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), number);
    }
  }
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
  database.close();
  const encoded = (at) => btoa(String.fromCharCode(...values[at]));
  return keys.flatMap((key, at) => (key === 'stamp' ? [] : [[key, encoded(at)]]));
}"""


class Tab:
    """`page` is Playwright's."""

    def __init__(self, context: Any, address: str) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(_PATIENCE_S * 1000)
        self.page.add_init_script(_STOPWATCH)
        self.address = address

    def visit(self) -> "Tab":
        """Loads the page, or loads it again, and waits for the first frame."""
        self.page.goto(self.address)
        self.wait_for(self.frame_times, "a frame")
        return self

    def wait_for(self, find: Callable[[], Found | None], what: str) -> Found:
        end = time.monotonic() + _PATIENCE_S
        while not (found := find()):
            if time.monotonic() > end:
                raise TimeoutError(f"waited for {what}; the screen says '{self.read().text}'")
            self.page.wait_for_timeout(_LOOK_EVERY_MS)
        return found

    def wait_to_read(self, phrase: str) -> None:
        """In lower case."""
        self.wait_for(lambda: self.read().says(phrase), f"'{phrase}'")

    def frame_times(self) -> list[float]:
        """Milliseconds since the page began to load."""
        return list(self.page.evaluate("drawnAt"))

    def settle(self, quiet_ms: int = 400) -> None:
        """Until nothing has been drawn or pressed for that long."""
        since = "performance.now() - Math.max(drawnAt.at(-1), pressedAt.at(-1) ?? 0)"
        self.wait_for(lambda: self.page.evaluate(since) > quiet_ms, "the screen to be still")

    def press(self, letters: str) -> None:
        for letter in letters:
            self.page.keyboard.press(KEYS.get(letter, letter.lower()))

    def set_hidden(self, is_hidden: bool) -> None:
        """A headless tab is never hidden, so the page is only told that it is."""
        self.page.evaluate(_SET_HIDDEN, is_hidden)

    def screen(self) -> Image.Image:
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")

    def read(self) -> Page:
        return Page(self.screen())

    def games(self) -> dict[str, Record]:
        with self.storage() as storage:
            return saved_games.stored_records(storage)

    @contextmanager
    def storage(self) -> Iterator[Storage]:
        """A copy of the saves."""
        flash = bytearray(b"\xff" * len(_DISK))
        for number, text in self.page.evaluate(_EXCHANGE_SECTORS):
            start = number * SECTOR - _DISK.start
            flash[start : start + SECTOR] = b64decode(text)
        with tempfile.TemporaryDirectory() as folder:
            for name, content in disk.unpack(MICROPYTHON, bytes(flash)).items():
                Path(folder, Path(name).name).write_bytes(content)
            yield FileStorage(folder)

    @contextmanager
    def new_storage(self) -> Iterator[Storage]:
        """Empty saves to fill, which then replace the browser's. The handheld starts on them."""
        with tempfile.TemporaryDirectory() as folder:
            yield FileStorage(folder)
            self._store({f"{SAVES[1:]}/{p.name}": p.read_bytes() for p in Path(folder).iterdir()})
        self.visit()

    def _store(self, files: Mapping[str, bytes]) -> None:
        flash = disk.pack(MICROPYTHON, len(_DISK), files)
        sectors = [
            [(_DISK.start + start) // SECTOR, b64encode(content).decode()]
            for start in range(0, len(flash), SECTOR)
            if (content := flash[start : start + SECTOR]).strip(b"\xff")
        ]
        # Any file of the site's that runs nothing.
        self.page.goto(self.address + "LICENSES.txt")
        self.page.evaluate(_EXCHANGE_SECTORS, sectors)
