"""Starts the firmware's process, presses its buttons and looks at its screen."""

import json
import shutil
import struct
import tempfile
import threading
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from PIL import Image

from pegpad_tools import handhelds
from pegpad_tools.build.sources import main_file
from pegpad_tools.handhelds import Handheld
from pegpad_tools.simulator import runtimes
from pegpad_tools.simulator.circuit import Circuit
from pegpad_tools.simulator.guest.common import link

# Far more than a handheld's, which the tour checks: the unix port loses 1 KB each time that it
# loads the Twixt opponent's kernels.
HEAP_KB = 2048

_HEADER = struct.Struct(link.HEADER)
_TAP_GAP_MS = 40
_WATCH_S = 0.5
# Firmware that keeps drawing, as in a game between computers, gets this many times the patience.
_BUSY_PATIENCE = 15

# After so many milliseconds, this button goes down or up. With no letter, time only passes.
Change = tuple[int, str, bool]


class FirmwareError(RuntimeError):
    """The firmware ended, or stopped answering."""


class Simulator:
    """Unless it is `live`, time passes only while the firmware idles, so runs repeat exactly.

    Each call then returns once the firmware waits for a press again. `main` is a file to run in
    place of `main.py`, `start_ms` the clock's first reading, and `battery` the ADC's.
    """

    def __init__(
        self,
        board: str | Path | Handheld = handhelds.DEFAULT,
        data: str | Path | None = None,
        *,
        runtime: str | None = None,
        live: bool = False,
        heap_kb: int = HEAP_KB,
        main: Path | None = None,
        start_ms: int = 0,
        battery: int | None = None,
        texts: bool = True,
        patience_s: float = 120,
    ) -> None:
        self.handheld = board if isinstance(board, Handheld) else handhelds.find(board)
        self.runtime = runtimes.choose(self.handheld, runtime)
        self.circuit = Circuit(self.handheld)
        # The handheld's clock, from power-on.
        self.now_ms = 0
        # True once the firmware has left for the handheld's own menu. Presses then do nothing.
        self.has_quit = False
        self._patience_s = patience_s
        self._firmware_runs = False
        self._silent_s = self._busy_s = 0.0
        self._closed = threading.Event()
        self._gave_up = False
        with ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="pegpad-")))
            self.data = Path(data or folder / "data").resolve()
            self.data.mkdir(parents=True, exist_ok=True)
            (folder / "pegpad_board.py").write_bytes(self.handheld.wiring_source())
            shutil.copyfile(main or main_file(), folder / "main.py")
            self._printed = folder / "printed.txt"
            with self._printed.open("wb") as printed:
                self._process = runtimes.start(self.runtime, folder, heap_kb, printed)
            cleanup.callback(self._stop)
            threading.Thread(target=self._watch, daemon=True).start()
            i2c, wiring = self.handheld.i2c, self.handheld.wiring
            settings = {
                "name": self.handheld.name,
                "live": live,
                "data": str(self.data),
                "grounded": self.handheld.grounded,
                "i2c": i2c and [i2c.id, i2c.sda, i2c.scl, i2c.address],
                "built_in": self.circuit.built_in(),
                "stick": wiring.get("stick", {}),
                "shift_register": wiring.get("shift_register", ""),
                "start_ms": start_ms,
                "battery": battery or wiring.get("battery", {}).get("full", 0),
                "texts": texts,
            }
            self._exchange(settings)
            self._cleanup = cleanup.pop_all()

    def __enter__(self) -> "Simulator":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Cut the power."""
        self._cleanup.close()

    def press(self, keys: str) -> None:
        """Tap each key once the firmware is waiting for one."""
        for key in keys:
            if key in self.handheld.buttons or key in self.handheld.wiring.get(
                "shift_register", ""
            ):
                self.press_ahead(key)
            else:
                # A stick is only looked at now and then.
                self.hold(key, _TAP_GAP_MS)

    def press_ahead(self, keys: str) -> None:
        """Tap them all now, so that the later ones meet the firmware thinking or animating."""
        taps = [step for key in keys for step in ((_TAP_GAP_MS, key, True), (0, key, False))]
        self._order(taps, at_once=True)

    def hold(self, keys: str, ms: int) -> None:
        """Keep these down together for so long."""
        down, up = ([(0, key, state) for key in keys] for state in (True, False))
        self.play([(_TAP_GAP_MS, "", False), *down, (ms, "", False), *up])

    def idle(self, ms: int) -> None:
        self.play([(ms, "", False)])

    def play(self, changes: Iterable[Change]) -> None:
        """Move contacts in time, bounces and all. When `live`, run for a few milliseconds."""
        self._order(changes, at_once=False)

    def screen(self) -> Image.Image:
        """In RGB, at the panel's own size."""
        return self.circuit.screen()

    def texts(self) -> list[str]:
        """The strings on the screen, in reading order."""
        return self.circuit.texts()

    def printed(self) -> str:
        """What the firmware has written to its serial port."""
        return self._printed.read_text(encoding="utf-8", errors="replace")

    def crash(self) -> str:
        """The reports of the errors that the firmware has caught and carried on from, or ""."""
        _, start, rest = self.printed().partition("Traceback (most recent call last)")
        return (start + rest).strip()

    def _stop(self) -> None:
        self._closed.set()
        self._process.kill()
        with suppress(OSError), self._process:
            pass

    def _watch(self) -> None:
        # Counted, not read from a clock, so that a suspended simulator is not blamed.
        while not self._closed.wait(_WATCH_S):
            if self._firmware_runs:
                self._silent_s += _WATCH_S
                self._busy_s += _WATCH_S
                if max(self._silent_s, self._busy_s / _BUSY_PATIENCE) > self._patience_s:
                    self._gave_up = True
                    self._process.kill()

    def _order(self, changes: Iterable[Change], at_once: bool) -> None:
        timeline = [(ms, self._input(key), down) for ms, key, down in changes]
        if not self.has_quit:
            self._exchange([at_once, timeline])

    def _input(self, key: str) -> int | str | None:
        self.handheld.check_keys(key)
        return self.handheld.buttons.get(key, key or None)

    def _exchange(self, orders: Any) -> None:
        """Give the firmware its turn, until it asks for more."""
        stdin, messages = self._process.stdin, self._process.stderr
        assert stdin and messages
        self._silent_s = self._busy_s = 0.0
        self._firmware_runs = True
        with suppress(OSError):
            stdin.write(json.dumps(orders).encode() + b"\n")
            stdin.flush()
        while len(header := messages.read(_HEADER.size)) == _HEADER.size:
            kind, number, length, self.now_ms = _HEADER.unpack(header)
            if kind > link.CRASH:
                # Not ours: the interpreter's own last words.
                raise FirmwareError((header + messages.read()).decode(errors="replace").strip())
            data = messages.read(length)
            self._silent_s = 0.0
            if kind == link.CRASH:
                raise FirmwareError(data.decode().strip())
            if kind in (link.WAITING, link.SYNC, link.RESET):
                self.has_quit = kind == link.RESET
                self._firmware_runs = False
                return
            if len(data) == length:
                self.circuit.take(kind, number, data, self.now_ms)
        status = self._process.wait()
        if self._gave_up:
            raise FirmwareError(f"it did not ask for a press within {self._busy_s:g} s")
        raise FirmwareError(f"{self.printed()[-2000:]}it ended with status {status}")
