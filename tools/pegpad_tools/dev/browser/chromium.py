"""Starts the computer's own Chromium, and a plain host for the site."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import Any

from pegpad_tools.site.folder import QuietHandler, server_for

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ("--disable-gpu", "--disable-quic", "--disable-background-networking")
_SUB_FOLDER = "/some/folder/"


def what_is_missing() -> str:
    """Why the site cannot be driven here, or ""."""
    if not _executable():
        return "there is no Chromium on PATH or in PEGPAD_CHROMIUM"
    if not find_spec("playwright"):
        return "Playwright is missing: pip install 'pegpad[browser]'"
    if not (site_folder() / "index.html").is_file() or not os.environ.get("PEGPAD_SITE"):
        return "PEGPAD_SITE names no site: 'make test-site' and 'make bench' build one"
    return ""


def site_folder() -> Path:
    return Path(os.environ.get("PEGPAD_SITE", "")).absolute()


def _executable() -> str | None:
    named = os.environ.get("PEGPAD_CHROMIUM")
    return next(filter(None, map(shutil.which, [named] if named else _NAMES)), None)


@contextmanager
def chromium() -> Iterator[Any]:
    """A Playwright `Browser`."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_executable(), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Host:
    """It serves from a sub-folder, and neither compresses nor knows any rarer media type."""

    folder: Path
    address: str = ""
    # The site's files that it was asked for, in order.
    served: list[str] = field(default_factory=list)
    is_reachable: bool = True


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    host = Host(folder)

    class Handler(QuietHandler):
        def guess_type(self, path: "str | os.PathLike[str]") -> str:
            types = {**self.extensions_map, ".html": "text/html", ".txt": "text/plain"}
            return types.get(Path(path).suffix, "application/octet-stream")

        def do_GET(self) -> None:  # noqa: N802
            if not host.is_reachable:
                return
            if not self.path.startswith(_SUB_FOLDER):
                return self.send_error(404)
            self.directory = str(host.folder)
            self.path = self.path.removeprefix(_SUB_FOLDER[:-1])
            host.served.append(self.path.partition("?")[0][1:] or "index.html")
            super().do_GET()

    with server_for(folder, handler=Handler) as server:
        host.address = f"http://127.0.0.1:{server.server_port}{_SUB_FOLDER}"
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
