"""A folder that stands in for the CIRCUITPY drive, which the emulator does not offer over USB."""

import time
from pathlib import Path

from pegpad_tools.emulator.chip import Emulator
from pegpad_tools.errors import UserError
from pegpad_tools.handhelds import CIRCUITPYTHON

_LOOK_EVERY_S = 1.0


class Drive:
    """Changes go one way, from the folder to the chip, as CircuitPython cannot write there."""

    def __init__(self, chip: Emulator, folder: Path) -> None:
        if chip.image.runtime != CIRCUITPYTHON:
            raise UserError("--drive is for CircuitPython: MicroPython takes files over its port")
        self._chip = chip
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        if not self._read():
            chip.run_until(lambda: chip.connected, 30_000, "start")
            for name, content in chip.read_files().items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        self._loaded = self._seen = self._read()
        self._seen_at = time.monotonic()
        chip.write_files(self._loaded)

    def follow(self) -> None:
        """Call it often. Once the folder has changed and come to rest, the chip starts on it."""
        if time.monotonic() - self._seen_at < _LOOK_EVERY_S:
            return
        try:
            files = self._read()
        except FileNotFoundError:
            # Somebody is at work in it.
            return
        if files == self._seen and files != self._loaded:
            self._chip.write_files(files)
            self._loaded = files
        self._seen, self._seen_at = files, time.monotonic()

    def _read(self) -> dict[str, bytes]:
        paths = [path for path in self._folder.rglob("*") if path.is_file()]
        if sum(path.stat().st_size for path in paths) > len(self._chip.image.disk):
            raise UserError(f"{self._folder} holds more than fits on the CIRCUITPY drive")
        return {path.relative_to(self._folder).as_posix(): path.read_bytes() for path in paths}
