"""Every file that one handheld needs, in the form that its runtime loads."""

import subprocess
from contextlib import suppress
from functools import cache, partial

from pegpad_tools.build.compiler import (
    MPY_FORMAT,
    NEWEST_SUB_VERSION,
    NoCompiler,
    Target,
    builder_digest,
    compile_module,
    compiler_for,
)
from pegpad_tools.build.link import link
from pegpad_tools.build.packing import MOUNT, PACKED
from pegpad_tools.build.runtime import CIRCUITPYTHON_FORM, Runtime
from pegpad_tools.build.sources import handheld_files
from pegpad_tools.build.strip import strip
from pegpad_tools.build.translate import translate
from pegpad_tools.cache import cached_files
from pegpad_tools.handhelds import MICROPYTHON, Handheld, runs_on

WIRING_FILE = "pegpad_board.py"


def bundle(
    handheld: Handheld, runtime: Runtime, portable: bool = False, tidied: bool = True
) -> dict[str, bytes]:
    """By path below the import root. A `portable` one loads on every release of that runtime.

    Unless `tidied`, machine code stays as `mpy-cross` wrote it, without `thumb` and `direct`.
    """
    files, sources = {}, {}
    for name, path in handheld_files().items():
        if not runs_on(name, runtime.name):
            continue
        if name.endswith(".py"):
            sources[name] = path.read_text(encoding="utf-8")
        else:
            files[name] = path.read_bytes()
    if runtime.name == MICROPYTHON:
        for package in PACKED:
            sources[f"{package}/__init__.py"] += MOUNT
    # Even with each module's machine code at hand, rewriting and linking take seconds.
    make = partial(_code, sources, runtime, portable, tidied)
    recipe = (sources, runtime, portable, tidied, builder_digest(), _working_compilers())
    files.update(cached_files("bundle", recipe, make))
    # As it was written, so that the next flash can read somebody's own wiring back.
    files[WIRING_FILE] = handheld.wiring_source()
    return files


def _working_compilers() -> list[bytes]:
    """What each says that it is. Where one does not run, source is shipped in its place."""
    found = []
    for sub_version in range(NEWEST_SUB_VERSION + 1):
        with suppress(NoCompiler, OSError):
            command = [str(compiler_for(Target(sub_version))), "--version"]
            found.append(subprocess.run(command, capture_output=True).stdout)
    return found


def _code(
    sources: dict[str, str], runtime: Runtime, portable: bool, tidied: bool
) -> dict[str, bytes]:
    if runtime.mpy_form == CIRCUITPYTHON_FORM and not portable:
        with suppress(NoCompiler):
            linked = link(tuple(sources.items()))
            # CircuitPython's files differ from MicroPython's only in their first byte.
            return {
                name: b"C" + data[1:] if name.endswith(".mpy") else data
                for name, data in linked.items()
            }
    return dict(_module(*each, runtime, portable, tidied) for each in sources.items())


@cache
def _module(
    name: str, source: str, runtime: Runtime, portable: bool, tidied: bool
) -> tuple[str, bytes]:
    viper = runtime.name == MICROPYTHON and bool(runtime.mpy >> 10)
    text = translate(source, viper)
    if runtime.name == MICROPYTHON and runtime.mpy & 0xFF == MPY_FORMAT:
        target = Target.from_mpy(runtime.mpy)
        # Machine code must match the runtime exactly, where bytecode loads on any of format 6.
        if "@micropython.viper" not in text:
            candidates = [Target(target.sub_version), Target()]
            source = text
        else:
            candidates = [target] if target.architecture and not portable else []
        for candidate in candidates:
            try:
                compiled = compile_module(name, source, candidate, tidied)
                return name.removesuffix(".py") + ".mpy", compiled
            except NoCompiler:
                continue
    return name, strip(text).encode()
