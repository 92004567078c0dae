"""Where downloads and compiled files are kept between runs."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs


def cache_dir() -> Path:
    folder = Path(os.environ.get("PEGPAD_CACHE") or platformdirs.user_cache_dir("pegpad"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.absolute()


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """The cache's folder of that name. `fill` makes it the first time; it appears whole or not."""
    folder = cache_dir() / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(dir=folder.parent, prefix=".partial-"))
        try:
            fill(scratch)
            scratch.rename(folder)
        except OSError:
            # Another process may have finished the same folder first.
            if not folder.exists():
                raise
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return folder
