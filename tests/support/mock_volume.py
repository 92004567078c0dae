"""A handheld's disk in memory, which remembers every state that a cut could leave it in."""

import errno

from pegpad_tools.device.volumes import Fingerprint, Space

BLOCK = 4096


class MockVolume:
    def __init__(self, files=(), size_kb=1408):
        self.files = {"/" + path.lstrip("/"): data for path, data in dict(files).items()}
        self.size = size_kb * 1024
        self.states = []

    def space(self):
        used = sum(-(-len(data) // BLOCK) * BLOCK for data in self.files.values())
        return Space(self.size - used, BLOCK)

    def exists(self, path):
        return bool(self._below(path))

    def names(self, folder):
        start = folder.rstrip("/") + "/"
        below = [path[len(start) :] for path in self.files if path.startswith(start)]
        return sorted({path.split("/")[0] for path in below})

    def survey(self, path):
        return {name: Fingerprint.of(self.files[name]) for name in self._below(path)}

    def read(self, path):
        return self.files.get(path)

    def write(self, path, data):
        self._fill(path, data)

    def copy(self, path, new_path):
        self._fill(new_path, self.files[path])

    def rename(self, path, new_path):
        for name in self._below(path):
            self.files[new_path + name.removeprefix(path)] = self.files.pop(name)
        self.states.append(dict(self.files))

    def remove(self, path):
        for name in self._below(path):
            del self.files[name]
            self.states.append(dict(self.files))

    def _fill(self, path, data):
        for part in (data[: len(data) // 2], data):
            self.files[path] = part
            if self.space().free < 0:
                self.files[path] = b""
                raise OSError(errno.ENOSPC, "No space left on device")
            self.states.append(dict(self.files))

    def _below(self, path):
        return [name for name in self.files if name == path or name.startswith(path + "/")]
