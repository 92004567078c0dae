"""Compiles modules to the `.mpy` form that one runtime loads."""

import hashlib
import os
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pegpad_tools.build import direct
from pegpad_tools.build.direct.module import KernelModule
from pegpad_tools.build.mpy_file import rewrite_viper
from pegpad_tools.build.thumb import tidy
from pegpad_tools.build.translate import translate
from pegpad_tools.cache import cached
from pegpad_tools.errors import MissingPackage

# By the numbers in bits 10 to 13 of `sys.implementation._mpy`.
_ARCHITECTURES = {
    1: "x86",
    2: "x64",
    4: "armv6m",
    5: "armv7m",
    6: "armv7em",
    7: "armv7emsp",
    8: "armv7emdp",
    9: "xtensa",
    10: "xtensawin",
    11: "rv32imc",
}
# The mpy-cross package keeps an older compiler for each earlier sub-version of format 6.
_OLDER_COMPILERS = {0: "v1.19", 1: "v1.20.0", 2: "v1.22.0"}
NEWEST_SUB_VERSION = 3
MPY_FORMAT = 6


class NoCompiler(MissingPackage):
    """There is no mpy-cross for that target that runs on this computer."""


@dataclass(frozen=True)
class Target:
    """A MicroPython that loads format 6. With no architecture, kernels stay bytecode."""

    sub_version: int = NEWEST_SUB_VERSION
    architecture: str | None = None
    # For tracebacks. They are about a twelfth of the loaded code.
    line_numbers: bool = True

    @classmethod
    def from_mpy(cls, mpy: int) -> "Target":
        """From the runtime's `sys.implementation._mpy`."""
        return cls(mpy >> 8 & 3, _ARCHITECTURES.get(mpy >> 10 & 15))


def compile_module(
    name: str, source: str, target: Target, tidied: bool = True, frozen: bool = False
) -> bytes:
    """The `.mpy` for a module. `name` is its path below the import root."""
    newest = target.sub_version == NEWEST_SUB_VERSION
    text = translate(source, viper=target.architecture is not None, newest_compiler=newest)
    is_tuned = tidied and target.architecture == "armv6m"
    is_direct = is_tuned and name.startswith(direct.PACKAGE) and "@micropython.viper" in text
    kernels = KernelModule(translate(source, True, newest_compiler=True)) if is_direct else None
    if kernels:
        text = kernels.stubs()
    # Tracebacks show the module's name, which is interned anyway. A path would stay in the heap.
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    # A frozen module is found by this name, so there it has to be the path.
    command = [str(compiler_for(target)), "-s", name if frozen else module]
    if not target.line_numbers:
        command += ["-X", "no-source-lines"]
    if target.architecture:
        command.append(f"-march={target.architecture}")

    def fill(folder: Path) -> None:
        (folder / "module.py").write_text(text, encoding="utf-8")
        try:
            done = subprocess.run(
                [*command, "module.py"], cwd=folder, capture_output=True, text=True
            )
        except OSError as error:
            raise NoCompiler(f"mpy-cross does not run on this computer: {error}") from error
        if done.returncode:
            raise SyntaxError(f"{name}: {' '.join((done.stderr or done.stdout).split())}")
        (folder / "module.py").unlink()
        if is_tuned:
            compiled = folder / "module.mpy"
            mpy = rewrite_viper(compiled.read_bytes(), tidy)
            compiled.write_bytes(direct.with_machine_code(mpy, kernels) if kernels else mpy)

    recipe = (command, text, kernels and kernels.text, tidied, builder_digest())
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:24]
    return (cached(f"mpy/{digest}", fill) / "module.mpy").read_bytes()


@cache
def builder_digest() -> str:
    """Changes with the code that builds, so that the cache never serves another release's work."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def compiler_for(target: Target) -> Path:
    try:
        import mpy_cross
    except ImportError:
        raise NoCompiler("this needs a package that is missing: pip install mpy-cross") from None
    newest = Path(mpy_cross.mpy_cross)
    older = _OLDER_COMPILERS.get(target.sub_version)
    program = newest.parent / "archive" / older / newest.name if older else newest
    if program.exists() and not os.access(program, os.X_OK):
        program.chmod(0o755)
    return program
