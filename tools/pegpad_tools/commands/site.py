"""`pegpad site`."""

import argparse
import errno
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from pegpad_tools.errors import UserError
from pegpad_tools.image import assemble, uf2
from pegpad_tools.image.notices import NOTICES_FILE, notices
from pegpad_tools.image.targets import TARGETS, board_named_in
from pegpad_tools.image.toolchain import find_toolchain
from pegpad_tools.site.contents import site_files
from pegpad_tools.site.folder import server_for, write_site

# A browser keeps games by the address, so this is the same every time.
_PORT = 8240


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--out",
        type=Path,
        default=Path("dist/site"),
        metavar="DIR",
        help="where to (default: dist/site)",
    )
    add("--images", type=Path, metavar="DIR", help="take the images from here, and build none")
    add("--serve", action="store_true", help="then serve it on 127.0.0.1, and open it")
    add("--port", type=int, default=_PORT, help="for --serve (default: %(default)s)")


def run(args: argparse.Namespace) -> None:
    if not 0 <= args.port < 1 << 16:
        raise UserError("--port must be 0 to 65535")
    write_site(site_files(_read_images(args.images) if args.images else _build_images()), args.out)
    print(f"wrote {args.out}", flush=True)
    if args.serve:
        _serve(args.out, args.port)


def _build_images() -> dict[str, bytes]:
    toolchain = find_toolchain()
    images = {target.file_name: assemble.pegpad_image(toolchain, target) for target in TARGETS}
    return images | {NOTICES_FILE: notices(toolchain).encode()}


def _read_images(folder: Path) -> dict[str, bytes]:
    images = {}
    for target in TARGETS:
        path = folder / target.file_name
        images[path.name] = path.read_bytes()
        try:
            firmware = uf2.decode(images[path.name], target.chip.uf2_family)
            if board_named_in(firmware) != target.board:
                raise ValueError("not the image that its name says")
        except ValueError as error:
            raise UserError(f"{path}: {error}") from None
    return images | {NOTICES_FILE: (folder / NOTICES_FILE).read_bytes()}


def _serve(folder: Path, port: int) -> None:
    try:
        server = server_for(folder, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise UserError(f"port {port} is in use: choose another with --port") from None
    with server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Pegpad is at {address} until you press Ctrl-C.", flush=True)
        # A browser that runs in the terminal would keep this from serving it.
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
