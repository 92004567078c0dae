"""Where downloads and compiled files are kept between runs."""

import hashlib
import os
import shutil
import tempfile
import zipfile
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


def cached_files(
    kind: str, recipe: object, make: Callable[[], dict[str, bytes]]
) -> dict[str, bytes]:
    """Files by their paths. `make` is called only for a `recipe` whose `repr` is new."""

    def fill(folder: Path) -> None:
        with zipfile.ZipFile(folder / "files.zip", "w") as archive:
            for name, content in make().items():
                archive.writestr(name, content)

    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:24]
    with zipfile.ZipFile(cached(f"{kind}/{digest}", fill) / "files.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}
