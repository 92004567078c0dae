"""Starts the harness on Node.js, after installing what it needs the first time."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from pegpad_tools.cache import cached
from pegpad_tools.conda import install_from_conda_forge
from pegpad_tools.errors import UserError, require

HARNESS = Path(__file__).with_name("harness")
_OLDEST_NODE = 18
_PYTHON_PACKAGES = ("fatfs", "littlefs", "rp2040py")


def start() -> "subprocess.Popen[bytes]":
    """The harness, with pipes to and from it."""
    for module in _PYTHON_PACKAGES:
        require(module, "'pegpad[emulate]'", "the emulator")
    return subprocess.Popen(
        [executable(), harness_dir() / "main.js"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Ctrl-C is for us: the flash may still have to be read out.
        start_new_session=True,
    )


@cache
def harness_dir() -> Path:
    """A copy of the harness in the cache, where Node finds rp2040js in the folder above."""
    files = {path.name: path.read_bytes() for path in sorted(HARNESS.glob("*.js*"))}

    def fill(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)

    return cached(f"npm/{packages_of(HARNESS).parent.name}/{_digest(files)}", fill)


def packages_of(project: Path) -> Path:
    """A `node_modules` in the cache, with just the versions that the folder's lock names."""
    files = {name: (project / name).read_bytes() for name in ("package.json", "package-lock.json")}
    names = " and ".join(json.loads(files["package.json"])["dependencies"])

    def fill(folder: Path) -> None:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        _install_packages(folder, names)

    return cached(f"npm/{_digest(files)}", fill) / "node_modules"


def _digest(content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()[:16]


def _install_packages(folder: Path, names: str) -> None:
    if sys.stderr.isatty():
        print(f"Installing {names} with npm, once.", file=sys.stderr)
    search_path = os.pathsep.join([str(executable().parent), os.environ.get("PATH", "")])
    npm = shutil.which("npm", path=search_path)
    assert npm is not None
    done = subprocess.run(
        [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
        cwd=folder,
        env={**os.environ, "PATH": search_path},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        reason = done.stderr.strip().partition("\n")[0]
        raise UserError(f"npm could not install {names}: {reason}")


@cache
def executable() -> Path:
    found = shutil.which("node")
    if found and shutil.which("npm") and _major_version(found) >= _OLDEST_NODE:
        return Path(found)
    try:
        prefix = cached(
            "nodejs-22", lambda folder: install_from_conda_forge("nodejs", "22", folder)
        )
    except UserError as error:
        wanted = f"Node.js {_OLDEST_NODE} or later, with npm"
        raise UserError(f"the emulator needs {wanted}, and {error}") from error
    return prefix / ("node.exe" if sys.platform == "win32" else "bin/node")


def _major_version(node: str) -> int:
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.lstrip("v").partition(".")[0]
    return int(major) if major.isdigit() else 0
