"""Brings a handheld's files up to date, in an order that is safe to cut at any point.

1. The record is marked unfinished. From here the launcher shows "flash again".
2. What is stale or has changed goes, but for the files that draw that screen.
3. If those are to change too, a whole new set stands in from the rescue folder while they do.
4. The other files are written, and all are read back.
5. The record is marked complete, and the launcher takes the start file's name.
"""

import errno
import itertools
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from pegpad import VERSION
from pegpad_tools.build.bundle import WIRING_FILE, bundle
from pegpad_tools.build.packing import pack
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.build.sources import RESCUE_MODULES
from pegpad_tools.device.volumes import Fingerprint, Volume
from pegpad_tools.errors import UserError
from pegpad_tools.flashing import layout, settings_toml
from pegpad_tools.flashing.choose import name_to_remember
from pegpad_tools.flashing.launcher import (
    KEPT_EDITED,
    free_name_for_copy,
    is_launcher,
    is_ours,
    keep_edited_wiring,
    keep_if_edited,
    kept_copies,
    launcher,
)
from pegpad_tools.flashing.layout import Record
from pegpad_tools.flashing.uninstall import remove_library
from pegpad_tools.handhelds import CIRCUITPYTHON, Handheld

# What the "flash again" screen imports.
_RESCUE_FILES = ("pegpad_boards/", WIRING_FILE, *RESCUE_MODULES)
# For the record, the launcher, and the copy that littlefs makes of whatever it is changing.
_SPARE_BLOCKS = 8
# littlefs gives each folder a pair.
_BLOCKS_PER_FOLDER = 2
_LITTLEFS_BLOCK = 4096
# Its folders may each split in two, and running out there would come after files have gone.
_RESCUE_MARGIN = 1.5
_KEPT = "Kept your {} as {}; 'pegpad uninstall' puts it back."


@dataclass(frozen=True)
class Release:
    """What is to be on the handheld. `files` are by path below the record's library."""

    runtime_name: str
    record: Record
    files: dict[str, bytes]

    def __post_init__(self) -> None:
        wiring = layout.checksum(self.files[WIRING_FILE])
        object.__setattr__(self, "record", replace(self.record, wiring=wiring))

    @classmethod
    def build(
        cls, handheld: Handheld, runtime: Runtime, portable: bool = False, tidied: bool = True
    ) -> "Release":
        library = layout.library_of(handheld.name)
        record = Record(
            library, True, name_to_remember(handheld), VERSION, "" if portable else runtime.mpy_form
        )
        files = bundle(handheld, runtime, portable, tidied)
        return cls(runtime.name, record, files if runtime.name == CIRCUITPYTHON else pack(files))


def installed_files(release: Release) -> dict[str, bytes]:
    """What a flash leaves on an empty handheld, by paths such as `lib/pegpad/app.mpy`."""
    library = release.record.library
    files = {f"{library}/{name}": data for name, data in release.files.items()}
    files[release.record.path] = release.record.encode()
    if library == layout.THUMBY_GAME:
        files[layout.THUMBY_ENTRY] = launcher(library)
    if release.runtime_name == CIRCUITPYTHON:
        files[settings_toml.PATH] = settings_toml.with_stack(b"")
    files[layout.start_file(release.runtime_name)] = launcher(library)
    return {path[1:]: data for path, data in files.items()}


@dataclass
class Outcome:
    written: int = 0
    removed: int = 0
    # What became of the owner's start files, in sentences.
    told: list[str] = field(default_factory=list)


class Installer:
    """Making one only looks. `run` makes the changes."""

    def __init__(self, volume: Volume, release: Release) -> None:
        self._volume = volume
        self._release = release
        self._library = library = release.record.library
        self._scratch = f"{library}/{layout.SCRATCH}"
        self._rescue = f"{library}/{layout.RESCUE}"
        self._outcome = Outcome()
        self._wanted = {f"{library}/{name}": data for name, data in release.files.items()}
        self._present = self._survey()
        self._changed = self._differing(self._present)
        self._stale = sorted(self._present.keys() - self._wanted.keys())
        self._start_files = self._choose_start_files()
        # After a cut, the rescue folder is what draws the screen, so it has to stay as it is.
        self._rescued = volume.exists(self._rescue) and not self._marked_complete()
        self._rescue_files = self._choose_rescue_files()
        self._free, self._block = volume.space()
        if self._rescue_files and self._shortfall() > 0:
            # The games make way for the rescue folder, and are sent again afterwards.
            games = f"{library}/pegpad_games/"
            self._changed = [p for p in self._wanted if p in self._changed or p.startswith(games)]

    @property
    def bytes_to_write(self) -> int:
        return sum(len(self._wanted[path]) for path in [*self._rescue_files, *self._changed])

    def run(self, progress: Callable[[int], object] = lambda count: None) -> Outcome:
        """`progress` is told of each part of `bytes_to_write` that is done."""
        self._check_space()
        try:
            self._volume.remove(self._scratch)
            if self._changed or self._stale:
                wiring = self._release.files[WIRING_FILE]
                self._outcome.told += keep_edited_wiring(self._volume, wiring)
                if not self._rescued:
                    self._drop_rescue()
                self._put(self._release.record.path, self._record(complete=False))
                self._update(progress)
            if self._release.runtime_name == CIRCUITPYTHON:
                settings = self._volume.read(settings_toml.PATH) or b""
                self._put(settings_toml.PATH, settings_toml.with_stack(settings))
            self._put(self._release.record.path, self._record(complete=True))
            for path in self._start_files:
                self._take_start_file(path)
            self._tidy()
        except OSError as error:
            raise UserError(_advice(error)) from error
        return self._outcome

    def _survey(self) -> dict[str, Fingerprint]:
        found = {}
        for name in layout.CODE:
            found.update(self._volume.survey(f"{self._library}/{name}"))
        return found

    def _differing(self, present: dict[str, Fingerprint]) -> list[str]:
        wanted = self._wanted.items()
        return [path for path, data in wanted if present.get(path) != Fingerprint.of(data)]

    def _record(self, complete: bool) -> bytes:
        return replace(self._release.record, complete=complete).encode()

    def _marked_complete(self) -> bool:
        content = self._volume.read(self._release.record.path) or b""
        return content.startswith(f"{layout.COMPLETE}\n".encode())

    def _choose_start_files(self) -> list[str]:
        usual = layout.start_file(self._release.runtime_name)
        if self._library != layout.THUMBY_GAME:
            return [usual]
        # A Thumby that has lost its menu starts Pegpad at once.
        content = self._volume.read(usual)
        has_menu = content is not None and not is_launcher(content)
        if has_menu or kept_copies(self._volume, usual):
            return [layout.THUMBY_ENTRY]
        return [layout.THUMBY_ENTRY, usual]

    def _draws_screen(self, path: str) -> bool:
        return path.removeprefix(self._library + "/").startswith(_RESCUE_FILES)

    def _choose_rescue_files(self) -> list[str]:
        at_risk = any(map(self._draws_screen, self._changed + self._stale))
        can_start = any(is_ours(self._volume.read(path)) for path in self._start_files)
        if at_risk and can_start and not self._rescued:
            return list(filter(self._draws_screen, self._wanted))
        return []

    def _shortfall(self) -> int:
        """In bytes, at the worse of two moments: with the rescue folder, and at the end."""

        def folders(paths: Iterable[str]) -> set[str]:
            return {path.rpartition("/")[0] for path in paths}

        def taken(paths: list[str], new_folders: set[str]) -> float:
            files = sum(_blocks(len(self._wanted[path]), self._block) for path in paths)
            return files + _BLOCKS_PER_FOLDER * len(new_folders)

        def freed(paths: list[str]) -> float:
            return sum(_blocks(self._present[path].size, self._block) for path in paths)

        going = [path for path in self._changed + self._stale if path in self._present]
        at_end = taken(self._changed, folders(self._changed) - folders(self._present)) - freed(
            going
        )
        rescue = _RESCUE_MARGIN * taken(self._rescue_files, folders(self._rescue_files))
        midway = rescue - freed([path for path in going if not self._draws_screen(path)])
        return math.ceil(max(at_end, midway) + _SPARE_BLOCKS) * self._block - self._free

    def _check_space(self) -> None:
        if (self._changed or self._stale) and (shortfall := self._shortfall()) > 0:
            raise UserError(
                f"not enough room on the handheld ({self._free // 1024} KB free): delete"
                f" {-(-shortfall // 1024)} KB of other files and try again; nothing was changed"
            )

    def _prepare_rescue(self, progress: Callable[[int], object]) -> None:
        for path in self._rescue_files:
            copy = self._scratch + path.removeprefix(self._library)
            if path in self._changed:
                self._volume.write(copy, self._wanted[path])
            else:
                self._volume.copy(path, copy)
            progress(len(self._wanted[path]))
        if self._rescue_files:
            self._volume.rename(self._scratch, self._rescue)

    def _drop_rescue(self) -> None:
        # Half a rescue folder would hide the whole drivers behind it, so it goes in one step.
        if self._volume.exists(self._rescue):
            self._volume.rename(self._rescue, self._scratch)
            self._volume.remove(self._scratch)

    def _update(self, progress: Callable[[int], object]) -> None:
        going = [path for path in self._changed if path in self._present]
        going += sorted({self._unwanted_top(path) for path in self._stale})
        for path in itertools.filterfalse(self._draws_screen, going):
            self._volume.remove(path)
        self._prepare_rescue(progress)
        for path in filter(self._draws_screen, going):
            self._volume.remove(path)
        for path in filter(self._draws_screen, self._changed):
            self._write(path, progress)
        self._drop_rescue()
        for path in itertools.filterfalse(self._draws_screen, self._changed):
            self._write(path, progress)
        wrong = self._differing(self._survey())
        if wrong:
            raise _misread(wrong[0])
        self._outcome.written, self._outcome.removed = len(self._changed), len(self._stale)

    def _write(self, path: str, progress: Callable[[int], object]) -> None:
        if path in self._rescue_files:
            self._volume.copy(self._rescue + path.removeprefix(self._library), path)
        else:
            self._volume.write(path, self._wanted[path])
        progress(len(self._wanted[path]))

    def _unwanted_top(self, path: str) -> str:
        """The file, or its folder if that is to go too: even empty, it would hide a module."""
        while True:
            folder = path.rpartition("/")[0]
            if any(wanted.startswith(folder + "/") for wanted in self._wanted):
                return path
            path = folder

    def _put(self, path: str, data: bytes) -> None:
        """A cut leaves the old file or the new."""
        if self._volume.read(path) != data:
            self._volume.write(self._scratch, data)
            if self._volume.survey(self._scratch) != {self._scratch: Fingerprint.of(data)}:
                raise _misread(path)
            self._volume.rename(self._scratch, path)

    def _take_start_file(self, path: str) -> None:
        content = self._volume.read(path)
        if path == layout.THUMBY_ENTRY:
            self._outcome.told += keep_if_edited(self._volume, path)
        elif content is not None and not is_ours(content):
            # Copied and not renamed, so that there is no moment without a start file.
            copies = kept_copies(self._volume, path)
            if not copies or self._volume.read(copies[-1]) != content:
                copies.append(free_name_for_copy(self._volume, path))
                self._put(copies[-1], content)
            sentence = KEPT_EDITED if is_launcher(content) else _KEPT
            self._outcome.told.append(sentence.format(path[1:], copies[-1][1:]))
        self._put(path, launcher(self._library))
        # CircuitPython would start this one in preference.
        if self._release.runtime_name == CIRCUITPYTHON and self._volume.exists("/code.txt"):
            copy = free_name_for_copy(self._volume, "/code.txt")
            self._volume.rename("/code.txt", copy)
            self._outcome.told.append(_KEPT.format("code.txt", copy[1:]))

    def _tidy(self) -> None:
        self._drop_rescue()
        for library in layout.LIBRARIES:
            if library != self._library and self._volume.exists(f"{library}/{layout.RECORD}"):
                self._outcome.told += remove_library(self._volume, library, keep=self._start_files)


def _blocks(size: int, block: int) -> float:
    # littlefs keeps a small file within its folder's pair of blocks, and fills those only by half.
    if block == _LITTLEFS_BLOCK and size <= block // 8:
        return 4 * (size + 64) / block
    return math.ceil(size / block)


def _misread(path: str) -> UserError:
    return UserError(f"{path} did not read back as written: try another cable, and flash again")


def _advice(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "the handheld's disk is full: delete some other files from it, and flash again"
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "the handheld's disk is read-only: plug it in again, or check its boot.py"
    return f"could not write to the handheld ({error.strerror}): plug it in, and flash again"
