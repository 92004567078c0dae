"""The firmware's saves on an emulated chip, reached from outside while it stands still."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pegpad.hardware import Storage
from pegpad_boards.storage.files import FileStorage
from pegpad_boards.storage.nvm import NvmStorage
from pegpad_tools.emulator.chip import Emulator
from pegpad_tools.flashing.layout import SAVES
from pegpad_tools.handhelds import CIRCUITPYTHON

# CircuitPython's `nvm` is the sector below its drive.
_NVM_SIZE = 4096
_FOLDER = f"{SAVES[1:]}/"


@contextmanager
def storage_of(chip: Emulator, write_back: bool = False) -> Iterator[Storage]:
    """A copy of the saves. With `write_back` it replaces them, and the chip starts afresh."""
    if chip.image.runtime == CIRCUITPYTHON:
        flash = bytearray(chip.read_flash())
        drive = len(flash) - len(chip.image.disk)
        nvm = flash[drive - _NVM_SIZE : drive]
        yield NvmStorage(nvm, erases_always=False)
        if write_back:
            flash[drive - _NVM_SIZE : drive] = nvm
            chip.write_flash(bytes(flash))
        return
    files = chip.read_files()
    with tempfile.TemporaryDirectory() as folder:
        for name in [name for name in files if name.startswith(_FOLDER)]:
            Path(folder, name.removeprefix(_FOLDER)).write_bytes(files.pop(name))
        yield FileStorage(folder)
        if write_back:
            files.update(
                {_FOLDER + path.name: path.read_bytes() for path in Path(folder).iterdir()}
            )
            chip.write_files(files)
