"""The modules that are frozen into an image."""

import hashlib
from pathlib import Path

from pegpad import VERSION
from pegpad_tools import handhelds
from pegpad_tools.build.bundle import WIRING_FILE
from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.sources import handheld_files, main_file, package_dir
from pegpad_tools.handhelds import MICROPYTHON, runs_on
from pegpad_tools.image.targets import DISKS, ImageTarget

# An RP2350 runs the RP2040's machine code too, and only that gets `thumb` and `direct`.
_MACHINE_CODE = Target(architecture="armv6m")

# Frozen code is not packed, and only CircuitPython has an `nvm`.
_NOT_NEEDED = ("pegpad_boards/on_micropython/packs.", "pegpad_boards/storage/nvm")

# As with the stock runtime, `machine` and `rp2` are there at the prompt.
_BOOT = "import machine, rp2\n__import__('pegpad_image').boot()\n"
# `firmware/main.py` follows in the same module, since an import costs a level of a short stack.
_BEFORE_MAIN = "__import__('pegpad_image').prepare_to_play()  # "


def frozen_modules(target: ImageTarget) -> dict[str, bytes]:
    """`.mpy` files by their paths."""
    sources = _sources(target.board)
    build = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:8]
    facts = {
        "TITLE": target.title,
        "VERSION": VERSION,
        "BUILD": build,
        "BOARD": target.board,
        "DISKS": tuple((name, DISKS[name].start, len(DISKS[name])) for name in target.chip.disks),
        "OWN_DISK": target.disk,
    }
    sources["_image_facts.py"] = "".join(f"{name} = {value!r}\n" for name, value in facts.items())
    return {
        name.removesuffix(".py") + ".mpy": compile_module(name, source, _MACHINE_CODE, frozen=True)
        for name, source in sources.items()
    }


def _sources(board: str) -> dict[str, str]:
    files = {name: path for name, path in handheld_files().items() if runs_on(name, MICROPYTHON)}
    files = {name: path for name, path in files.items() if not name.startswith(_NOT_NEEDED)}
    files.update({f"pegpad_image/{p.name}": p for p in package_dir("pegpad_image").glob("*.py")})
    files[WIRING_FILE] = handhelds.find(board).wiring_file
    sources = {name: _text(path) for name, path in files.items() if name.endswith(".py")}
    # Frozen code has no files beside it.
    data = {name: path.read_bytes() for name, path in files.items() if name not in sources}
    sources["pegpad/frozen_files.py"] = f"FILES = {data!r}\n"
    sources["_boot.py"] = _BOOT
    sources["pegpad_start.py"] = _BEFORE_MAIN + _text(main_file())
    return sources


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
