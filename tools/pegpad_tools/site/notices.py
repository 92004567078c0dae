"""The licence notices of everything that the site carries."""

import json
from pathlib import Path

from pegpad_tools.emulator import node
from pegpad_tools.site.bundling import SOURCE, packages

_RULE = "=" * 79
_PREFACE = """\
This site carries Pegpad and its firmware images, the rp2040js emulator, and Pyodide.
It does not carry the RP2040's boot ROM: a stand-in of Pegpad's own takes its place.

Pyodide {pyodide} is under the Mozilla Public License 2.0. Its files in readers/ are renamed or
compressed, and otherwise unchanged. Its source is at https://github.com/pyodide/pyodide under the
tag {pyodide}, and that of its part hiwire at https://github.com/pyodide/hiwire.
"""


def site_notices(of_images: bytes) -> bytes:
    """Those of the images come first, as they begin with Pegpad's own licence."""
    rp2040js = node.packages_of(node.HARNESS) / "rp2040js"
    parts = {f"rp2040js {_version(rp2040js)}": rp2040js / "LICENSE"}
    # Pyodide's package has no notices, neither its own nor those of what is compiled into it.
    parts |= {f"In Pyodide: {path.stem}": path for path in sorted(SOURCE.glob("licences/*.txt"))}
    preface = _PREFACE.format(pyodide=_version(packages() / "pyodide"))
    others = (f"{_RULE}\n{name}\n\n{path.read_text('utf-8')}" for name, path in parts.items())
    return "\n".join([preface, of_images.decode(), *others]).encode()


def _version(package: Path) -> str:
    return str(json.loads((package / "package.json").read_bytes())["version"])
