"""The real `FileStorage` on real littlefs, over a flash chip that remembers every write."""

import errno
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

import pytest

from pegpad_boards.storage import files

littlefs = pytest.importorskip("littlefs")

BLOCK = 4096
# As MicroPython sets it up on an RP2040.
SETTINGS = {
    "block_size": BLOCK,
    "read_size": 32,
    "prog_size": 256,
    "cache_size": 1024,
    "lookahead_size": 32,
    "block_cycles": 100,
}


class Flash(littlefs.UserContext):
    """`writes` lists (address, bytes); an erase is a block of FF, and a program is shorter."""

    def __init__(self, image):
        super().__init__(buffer=bytearray(image))
        self.writes = []

    @classmethod
    def formatted(cls, blocks):
        flash = cls(b"\xff" * BLOCK * blocks)
        littlefs.LittleFS(flash, mount=False, block_count=blocks, **SETTINGS).format()
        return cls(flash.buffer)

    def prog(self, cfg, block, off, data):
        self.writes.append((block * BLOCK + off, bytes(data)))
        return super().prog(cfg, block, off, data)

    def erase(self, cfg, block):
        self.writes.append((block * BLOCK, b"\xff" * BLOCK))
        return super().erase(cfg, block)

    def erased_blocks(self):
        return [address // BLOCK for address, data in self.writes if len(data) == BLOCK]

    @contextmanager
    def storage(self):
        volume = littlefs.LittleFS(
            self, mount=False, block_count=len(self.buffer) // BLOCK, **SETTINGS
        )
        volume.mount()

        def open_file(path, mode):
            with _as_os_errors():
                return _File(volume.open(path, mode, buffering=0))

        calls = {name: getattr(volume, name) for name in ("listdir", "mkdir", "rename", "remove")}
        calls["stat"] = lambda path: [0] * 6 + [volume.stat(path).size]
        system = SimpleNamespace(**{name: _as_os_errors()(call) for name, call in calls.items()})
        with mock.patch.object(files, "os", system), mock.patch.dict(vars(files), open=open_file):
            yield files.FileStorage()


class _File:
    def __init__(self, file):
        self._file = file

    def __getattr__(self, name):
        return _as_os_errors()(getattr(self._file, name))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


@contextmanager
def _as_os_errors():
    try:
        yield
    except littlefs.LittleFSError as error:
        raise OSError(-error.code, str(error)) from None
    except FileNotFoundError:
        raise OSError(errno.ENOENT) from None
