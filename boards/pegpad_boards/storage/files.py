"""Storage in a folder. On littlefs a change counts only once its file is closed, and then whole."""

import os

_SCRATCH = "partial"
# No such file, no such device, and not a folder.
_MISSING = (2, 19, 20)


class FileStorage:
    wears = False
    cramped = False

    def __init__(self, folder: str = "/pegpad-data") -> None:
        self._folder = folder

    def names(self) -> list[str]:
        try:
            return [name for name in os.listdir(self._folder) if name != _SCRATCH]
        except OSError:
            return []

    def read(self, name: str, limit: int) -> bytes | None:
        try:
            # Among many files, each look-up takes longer than the reading.
            file = open(self._path(name), "rb")  # noqa: SIM115
        except OSError as error:
            if error.args[0] in _MISSING:
                return None
            raise
        with file:
            # MicroPython allocates as much as is asked for.
            size = min(file.seek(0, 2), limit)
            file.seek(0)
            return file.read(size)

    def write(self, name: str, data: bytes) -> None:
        try:
            os.stat(self._folder)
        except OSError:
            os.mkdir(self._folder)
        with open(self._path(_SCRATCH), "wb") as file:
            file.write(data)
        self.rename(_SCRATCH, name)

    def patch(self, name: str, offset: int, data: bytes) -> None:
        with open(self._path(name), "r+b") as file:
            file.seek(offset)
            file.write(data)

    def rename(self, name: str, new_name: str) -> None:
        # On Windows, which runs the simulator, only `replace` overwrites.
        getattr(os, "replace", os.rename)(self._path(name), self._path(new_name))

    def remove(self, name: str) -> None:
        os.remove(self._path(name))

    def flush(self) -> None:
        """Every change is already in flash."""

    def _path(self, name: str) -> str:
        return self._folder + "/" + name
