"""Writes the site to a folder, and serves one to this computer alone."""

from collections.abc import Mapping
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from pegpad_tools.errors import UserError

# The folders of files that are named by their content. An earlier build's would pile up there.
_RENEWED = ("app", "readers")
_MARK = "offline.js"


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    if not (folder / _MARK).is_file() and folder.is_dir() and any(folder.iterdir()):
        raise UserError(f"{folder} holds something other than Pegpad's site: name another folder")
    for name in sorted(files, key=lambda name: name != _MARK):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for path in (path for name in _RENEWED for path in (folder / name).glob("*-*.*")):
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()


class QuietHandler(SimpleHTTPRequestHandler):
    # Windows' registry may say otherwise, and a browser then refuses to run them.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

    def log_message(self, format: str, *args: object) -> None:
        pass


def server_for(
    folder: Path, port: int = 0, handler: type[QuietHandler] = QuietHandler
) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))
