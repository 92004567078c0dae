"""Joins the site's scripts and styles into a few files, with esbuild."""

import json
import os
import subprocess
from pathlib import Path

from pegpad_tools.emulator import node
from pegpad_tools.errors import UserError

SOURCE = Path(__file__).parent
_BROWSERS = "chrome111,firefox114,safari16.4"


def packages() -> Path:
    return node.packages_of(SOURCE)


def bundle(entry: str | Path, **constants: object) -> bytes:
    """`entry` with all that it imports. Each constant takes the place of a global of its name."""
    command = [node.executable(), packages() / "esbuild/bin/esbuild", SOURCE / entry]
    options = [
        "--bundle",
        "--minify",
        "--format=iife",
        f"--target={_BROWSERS}",
        "--log-level=error",
    ]
    options += [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    environment = {**os.environ, "NODE_PATH": str(node.packages_of(node.HARNESS))}
    done = subprocess.run([*command, *options], env=environment, capture_output=True)
    if done.returncode:
        raise UserError(f"esbuild could not bundle {entry}: {done.stderr.decode(errors='replace')}")
    return done.stdout
