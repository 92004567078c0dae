"""Storage in CircuitPython's `nvm`, one block of flash that nothing levels.

The block holds a log of changes. An RP2040 writes over blank bytes without an erase, so there a
change is added to the log at once, and the block is erased only when it is full. A SAMD51 erases
at every write, so there changes wait for `flush`. docs/saves.md has the layout.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MAGIC = b"PGNV"
_VERSION = b"\x01\xfe"
_BLANK = 0xFF
# The name's length (0 for the same name again), the offset and the length of the data.
_HEAD = "<BHH"
_HEAD_SIZE = 5
_CHECK_SIZE = 2
# Offsets that stand for other changes than a patch.
_REPLACE = 0xFFFF
_REMOVE = 0xFFFE
_RENAME = 0xFFFD
_NO_SPACE = 28
_READ_ONLY = 30


class NvmStorage:
    cramped = True

    def __init__(self, nvm: "Any", erases_always: bool = True) -> None:
        self.wears = erases_always
        self._nvm = nvm
        # Without room left for the log, every turn would cost an erase.
        self._room = len(nvm) if erases_always else len(nvm) * 3 // 4
        self._files: dict[str, bytes] = {}
        self._last_name = ""
        # Where the next change can go without an erase.
        self._log_end = len(nvm)
        self._unwritten = False
        # Claimed now for `flush`: once a game is loaded, the heap may have no gap this large.
        self._block = bytearray(nvm[:])
        image = bytes(self._block)
        version = image[len(_MAGIC) : len(_MAGIC) + 2]
        # A later release's block is left as it is, which leaves no room to save.
        self.is_newer = image.startswith(_MAGIC) and version > _VERSION and sum(version) == 0xFF
        if not self.is_newer:
            self._replay(image)

    def names(self) -> list[str]:
        return list(self._files)

    def read(self, name: str, limit: int) -> bytes | None:
        data = self._files.get(name)
        return None if data is None else data[:limit]

    def write(self, name: str, data: bytes) -> None:
        self._change(name, _REPLACE, data)

    def patch(self, name: str, offset: int, data: bytes) -> None:
        self._change(name, offset, data)

    def rename(self, name: str, new_name: str) -> None:
        self._change(name, _RENAME, new_name.encode())

    def remove(self, name: str) -> None:
        self._change(name, _REMOVE, b"")

    def flush(self) -> None:
        if self._unwritten:
            block, end = self._block, len(_MAGIC + _VERSION)
            block[:end] = _MAGIC + _VERSION
            for name, data in self._files.items():
                record = _record(name, _REPLACE, data)
                block[end : end + len(record)] = record
                end += len(record)
                self._last_name = name
            for at in range(end, len(block)):
                block[at] = _BLANK
            self._nvm[:] = block
            self._log_end = end
            self._unwritten = False

    def _change(self, name: str, offset: int, data: bytes) -> None:
        if self.is_newer:
            raise OSError(_READ_ONLY)
        files = self._files.copy()
        _apply(files, name, offset, bytes(data))
        size = sum(_HEAD_SIZE + len(key) + len(files[key]) + _CHECK_SIZE for key in files)
        if len(_MAGIC + _VERSION) + size > self._room:
            raise OSError(_NO_SPACE)
        self._files = files
        record = _record("" if name == self._last_name else name, offset, data)
        end = self._log_end + len(record)
        if self.wears or end > len(self._nvm):
            self._unwritten = True
            if not self.wears:
                self.flush()
        else:
            self._nvm[self._log_end : end] = record
            self._log_end, self._last_name = end, name

    def _replay(self, image: bytes) -> None:
        """Take every sound record, up to the first that is not."""
        start = len(_MAGIC + _VERSION)
        while start + _HEAD_SIZE < len(image):
            name_size, offset, size = struct.unpack_from(_HEAD, image, start)
            data_start = start + _HEAD_SIZE + name_size
            end = data_start + size
            if end > len(image) or image[end : end + _CHECK_SIZE] != _check(image[start:end]):
                break
            try:
                name = image[start + _HEAD_SIZE : data_start].decode() or self._last_name
                _apply(self._files, name, offset, image[data_start:end])
            except (OSError, UnicodeError):
                break
            start, self._last_name = end + _CHECK_SIZE, name
        if image.startswith(_MAGIC + _VERSION) and not image[start:].strip(bytes((_BLANK,))):
            self._log_end = start


def _apply(files: dict[str, bytes], name: str, offset: int, data: bytes) -> None:
    if offset == _REPLACE:
        files[name] = data
    elif name not in files:
        raise OSError(2)
    elif offset == _REMOVE:
        del files[name]
    elif offset == _RENAME:
        files[data.decode()] = files.pop(name)
    else:
        files[name] = files[name][:offset] + data + files[name][offset + len(data) :]


def _record(name: str, offset: int, data: bytes) -> bytes:
    body = struct.pack(_HEAD, len(name), offset, len(data)) + name.encode() + data
    return body + _check(body)


def _check(data: bytes) -> bytes:
    """Never FF FF, so that a record whose end was not written cannot pass."""
    check = 1
    for byte in data:
        check = (check * 251 + byte + 1) % 65521
    return struct.pack("<H", check)
