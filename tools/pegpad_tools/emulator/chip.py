"""The emulated chip, as Python drives it. It runs only while one of its methods waits on it."""

import json
import struct
import threading
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from PIL import Image as Picture

from pegpad_tools import handhelds
from pegpad_tools.emulator import disk, node
from pegpad_tools.emulator.image import Image
from pegpad_tools.errors import UserError
from pegpad_tools.image import uf2
from pegpad_tools.panels import Ssd1306

# A short tap: longer than any debouncing, and over before a held button repeats.
_TAP_MS = 60
# The firmware is waiting for a key once the chip has slept through most of this long.
_QUIET_MS, _QUIET_SHARE = 300, 0.6
_SLICE_MS = 50


class ChipError(UserError):
    """The chip crashed, or did not do in time what was expected of it."""


class PowerCut(Exception):
    """The cut that `cut_power_in_write` asked for has happened."""


class Emulator:
    """Times are milliseconds of the emulated clock.

    With `quick` off, rp2040js runs every instruction itself: slower, with the same outcome.
    With `flash_cache`, reads of flash that miss its cache take their time, as on the real chip.
    """

    def __init__(
        self,
        image: Image | str | Path,
        board: str | Path = handhelds.DEFAULT,
        quick: bool = True,
        flash_cache: bool = False,
    ) -> None:
        if flash_cache and not quick:
            raise ValueError("only the quick path models the flash cache")
        image = image if isinstance(image, Image) else Image.read(image)
        self.handheld = handhelds.find(board)
        wiring = harness_wiring(self.handheld)
        self.now_ms = self.asleep_ms = 0.0
        # When each frame's last byte reached the panel. A frame ends where the chip next sleeps.
        self.frames: list[float] = []
        # All that the chip has printed, until someone clears it.
        self.printed = bytearray()
        self.restarts = self.flash_erases = self.flash_programs = 0
        self._held = ""
        self._requests = 0
        self._lock = threading.RLock()
        self._process = node.start()
        options = {"quick": quick, "flashCache": flash_cache}
        self._ask("wire", board={**wiring, **options}, rom=_boot_rom())
        self.copy_image(image)

    def __enter__(self) -> "Emulator":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock, self._process:
            self._process.kill()

    def copy_image(self, image: Image) -> None:
        """As in BOOTSEL mode: only the sectors of the image change, and then it starts."""
        self.image = image
        self.write_at(0, uf2.whole_sectors(image.firmware))

    def power_cycle(self) -> None:
        """Switch off this instant, and on again. Only the flash keeps its content."""
        with self._lock:
            self._ask("powerOn")
            self.panel = self.handheld.new_panel()
            self.restarts += 1
            self.connected = self.backlit = False
            self._unsent = b""

    def cut_power_in_write(self, number: int) -> None:
        """Raise `PowerCut` half-way through that flash erase or page from now, counted from 1."""
        self._ask("cutPower", writes=number)

    def run(self, ms: float) -> None:
        end = self.now_ms + ms
        while self.now_ms < end:
            self.step(min(end - self.now_ms + 1e-5, _SLICE_MS))

    def run_until(self, done: Callable[[], object], timeout_ms: float, what: str) -> None:
        """`what` completes the error message "the chip did not …"."""
        end = self.now_ms + timeout_ms
        while not done():
            if self.now_ms >= end:
                last_words = self.printed[-300:].decode(errors="replace")
                raise ChipError(f"the chip did not {what} in {timeout_ms:.0f} ms: {last_words!r}")
            self.step(_SLICE_MS, until_printed=True)

    def step(self, ms: float, until_printed: bool = False) -> None:
        """Run that long at most: a reset ends the step, and so may output on the serial port."""
        with self._lock:
            low = [*self.handheld.grounded, *(self.handheld.buttons[key] for key in self._held)]
            send, self._unsent = self._unsent, b""
            reply = self._ask("run", ms=ms, lowPins=low, send=send, untilPrinted=until_printed)
            self.now_ms = reply["ms"]
            self.asleep_ms += reply["asleepMs"]
            self.frames += reply["frames"]
            self.printed += b64decode(reply["printed"])
            self.connected, self.backlit = reply["connected"], reply["backlit"]
            self.restarts += reply["reset"]
            self.flash_erases, self.flash_programs = reply["erases"], reply["programs"]
            for kind, data in reply["panel"]:
                self._drive_panel(kind, b64decode(data))
            if not reply["powered"]:
                raise PowerCut

    def settle(self, timeout_ms: float = 60_000, quiet_ms: float = _QUIET_MS) -> None:
        """Run until the firmware has stopped thinking and drawing, and waits for a key."""
        end = self.now_ms + timeout_ms
        quiet_since = self.now_ms
        while self.now_ms - quiet_since < quiet_ms:
            if self.now_ms >= end:
                raise ChipError(f"the chip was still busy after {timeout_ms:.0f} ms")
            asleep, changes = self.asleep_ms, self.panel.changes
            self.run(_SLICE_MS)
            busy = self.asleep_ms - asleep < _SLICE_MS * _QUIET_SHARE
            if busy or self.panel.changes != changes or not self.connected:
                quiet_since = self.now_ms

    def wait_for_start(self) -> None:
        """Run from power-on until the firmware waits for a key."""
        self.run_until(lambda: self.connected, 30_000, "start")
        # A panel's reset takes longer pauses than anything later does.
        self.settle(quiet_ms=1000)

    def hold(self, keys: str) -> None:
        """From now on these buttons are down, and no others."""
        self.handheld.check_keys(keys)
        self._held = keys

    def tap(self, key: str) -> None:
        self.hold(key)
        try:
            self.run(_TAP_MS)
        finally:
            self.hold("")

    def press(self, keys: str) -> None:
        """Tap each button in turn, and let the firmware settle after each."""
        for key in keys:
            self.tap(key)
            self.settle()

    def screen(self) -> Picture.Image:
        with self._lock:
            return self.panel.image() if self.backlit else Picture.new("RGB", self.handheld.size)

    def send(self, data: bytes) -> None:
        """Type on the serial port."""
        with self._lock:
            self._unsent += data

    def read_flash(self) -> bytes:
        """All of the flash above the runtime itself: files, and CircuitPython's `nvm`."""
        return self.read_at(range(len(self.image.code), self.image.disk.stop))

    def write_flash(self, content: bytes) -> None:
        """Put back what `read_flash` gave, and start afresh."""
        self.write_at(self.image.disk.stop - len(content), content)

    def read_at(self, span: range) -> bytes:
        """The flash at those offsets."""
        return b64decode(self._ask("readFlash", offset=span.start, length=len(span))["data"])

    def write_at(self, offset: int, content: bytes) -> None:
        """Replace that part of the flash, and start afresh."""
        with self._lock:
            self._ask("writeFlash", offset=offset, data=content)
            self.power_cycle()

    def read_ram(self) -> bytes:
        return b64decode(self._ask("readRam")["data"])

    def read_files(self) -> dict[str, bytes]:
        """The file system, by paths such as `lib/a.py`."""
        return disk.unpack(self.image.runtime, self.read_at(self.image.disk))

    def write_files(self, files: Mapping[str, bytes]) -> None:
        """Replace the whole file system, and start afresh."""
        self.write_flash(disk.pack(self.image.runtime, len(self.image.disk), files))

    def _drive_panel(self, kind: str, data: bytes) -> None:
        if kind == "reset":
            self.panel.reset()
        elif kind != "i2c":
            self.panel.write(data, dc=kind == "data")
        elif isinstance(self.panel, Ssd1306):
            self.panel.write_i2c(data)

    def _ask(self, action: str, **arguments: Any) -> Any:
        assert self._process.stdin and self._process.stdout
        with self._lock:
            self._requests += 1
            arguments.update(do=action, number=self._requests)
            request = json.dumps(arguments, default=lambda data: b64encode(data).decode())
            try:
                self._process.stdin.write(request.encode() + b"\n")
                self._process.stdin.flush()
                reply: dict[str, Any] = {}
                # A reply is left unread if Ctrl-C cut its request short.
                while reply.get("number") != self._requests:
                    reply = json.loads(self._process.stdout.readline())
            except (OSError, ValueError) as error:
                raise ChipError("the emulator's Node.js process has ended") from error
        if "error" in reply:
            raise ChipError(f"the emulated chip crashed: {reply['error']}")
        return reply


def require_rp2040(handheld: handhelds.Handheld) -> None:
    if not (handheld.spi or handheld.i2c):
        raise UserError(f"{handheld.name} has no RP2040: try 'pegpad play --board {handheld.name}'")


def harness_wiring(handheld: handhelds.Handheld) -> dict[str, Any]:
    require_rp2040(handheld)
    return {
        "spi": handheld.spi and asdict(handheld.spi),
        "i2c": handheld.i2c and asdict(handheld.i2c),
        "backlight": handheld.panel.backlight,
    }


def _boot_rom() -> bytes:
    from rp2040py.device.bootrom import BOOTROM_B1

    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)
