"""Every file of the site, by its path."""

import gzip
import hashlib
import io
import json
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath
from string import Template
from typing import Any

from pegpad import VERSION
from pegpad_boards import st7789_setup
from pegpad_tools import handhelds, records
from pegpad_tools.build.sources import PACKAGES, package_dir
from pegpad_tools.emulator.chip import harness_wiring
from pegpad_tools.image import uf2
from pegpad_tools.image.notices import NOTICES_FILE
from pegpad_tools.image.targets import DISKS, MB, RP2040, RP2350, TARGETS, targets_of
from pegpad_tools.site.bundling import SOURCE, bundle, packages
from pegpad_tools.site.notices import site_notices

# It is the first on the page, since it has both a colour screen and a buzzer.
_FIRST = "picosystem"
_TITLES = {
    "picosystem": "PicoSystem",
    "picopad": "Picopad",
    "pico-lcd-1.3": "Pico-LCD-1.3",
    "pico-oled": "Pico OLED",
}
_BOOT_BUTTONS = {"picosystem": "X"}
_FITS = {RP2040: "Pico or Pico W", RP2350: "Pico 2 or Pico 2 W"}
# Visitors' games are on it, so it can never change. Every image takes this disk.
_DISK = DISKS["Pico"]
_TOOLS_FOR_READERS = ("*.py", "records/**/*.py", "site/__init__.py", "site/in_browser.py")


class _Folder(dict[str, bytes]):
    def add(self, name: str, content: bytes) -> str:
        """Under a name that changes with the content, so that no cache can mix two versions."""
        path = PurePosixPath(name)
        named = str(path.with_stem(f"{path.stem}-{_digest(content)}"))
        self[named] = content
        return named

    def add_packed(self, name: str, content: bytes) -> str:
        return self.add(f"{name}.gzip", gzip.compress(content, compresslevel=6, mtime=0))


def site_files(images: Mapping[str, bytes]) -> dict[str, bytes]:
    """`images` has what `pegpad image` writes, by the files' names."""
    core, readers = _Folder(), _Folder()
    boards = sorted({target.board: None for target in TARGETS}, key=lambda board: board != _FIRST)
    facts = {
        "handhelds": [_handheld(board, images, core) for board in boards],
        "disk": {"start": _DISK.start // uf2.SECTOR, "end": _DISK.stop // uf2.SECTOR},
        "chip": core.add("app/chip.js", bundle("chip/worker.js")),
        "readers": _readers(readers),
    }
    page = Template((SOURCE / "page/index.html").read_text(encoding="utf-8")).substitute(
        facts=json.dumps(facts).replace("<", r"\u003c"),
        version=VERSION,
        icon=core.add("app/icon.svg", (SOURCE / "page/icon.svg").read_bytes()),
        style=core.add("app/style.css", bundle("page/style.css")),
        script=core.add("app/page.js", bundle("page/main.js")),
    )
    named = {"index.html": page.encode(), NOTICES_FILE: site_notices(images[NOTICES_FILE])}
    kept = {"named": list(named), "core": list(core), "readers": list(readers)}
    offline = bundle("offline.js", SITE=kept | {"version": _digest(b"".join(named.values()))})
    downloads = {f"images/{name}": content for name, content in images.items()}
    return {**core, **readers, **downloads, **named, "offline.js": offline}


def _handheld(board: str, images: Mapping[str, bytes], core: _Folder) -> dict[str, Any]:
    handheld = handhelds.find(board)
    (emulated,) = targets_of(board, RP2040)
    firmware = uf2.decode(images[emulated.file_name], RP2040.uf2_family)
    panel = handheld.wiring["panel"]
    return {
        "name": board,
        "title": _TITLES.get(board, board),
        "firmware": core.add_packed(f"app/{board}", firmware),
        "wiring": harness_wiring(handheld),
        "panel": {**panel, "offset": st7789_setup.offset(panel)},
        "buttons": handheld.buttons,
        "buzzer": handheld.wiring.get("buzzer", {}).get("pin"),
        "bootButton": _BOOT_BUTTONS.get(board, "BOOTSEL"),
        "images": [
            {"fits": _FITS[target.chip], "file": f"images/{target.file_name}"}
            for target in targets_of(board)
        ],
    }


def _readers(folder: _Folder) -> dict[str, Any]:
    def pyodide(name: str) -> bytes:
        return (packages() / "pyodide" / name).read_bytes()

    # Not every host knows that a name which ends in .mjs is a script's.
    files = {
        "loader": folder.add("readers/pyodide.js", pyodide("pyodide.mjs")),
        "runtime": folder.add("readers/pyodide-asm.js", pyodide("pyodide.asm.mjs")),
        "wasm": folder.add_packed("readers/pyodide-wasm", pyodide("pyodide.asm.wasm")),
        "standardLibrary": folder.add("readers/python.zip", pyodide("python_stdlib.zip")),
        "code": folder.add("readers/pegpad.zip", readers_code()),
    }
    return {
        "worker": folder.add("readers/worker.js", bundle("readers.js")),
        "files": files,
        "lock": {"info": json.loads(pyodide("pyodide-lock.json"))["info"], "packages": {}},
        "megabytes": round(sum(map(len, folder.values())) / MB),
        "largestFile": records.LARGEST_COLLECTION,
    }


def readers_code() -> bytes:
    """A zip of the Python that `in_browser` needs, as it is."""
    patterns = {**dict.fromkeys(PACKAGES, ("**/*.py",)), "pegpad_tools": _TOOLS_FOR_READERS}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for package, wanted in patterns.items():
            root = package_dir(package)
            for path in sorted(path for pattern in wanted for path in root.glob(pattern)):
                # An entry made by hand has no date, so that one commit gives the same bytes.
                entry = zipfile.ZipInfo(path.relative_to(root.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]
