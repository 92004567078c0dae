"""`pegpad flash`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from pegpad import VERSION
from pegpad_tools import handhelds
from pegpad_tools.device.connect import add_port_or_drive_options, connect_to_write
from pegpad_tools.errors import UserError
from pegpad_tools.flashing import layout
from pegpad_tools.flashing.bootsel import Bootloader
from pegpad_tools.flashing.choose import choose_handheld
from pegpad_tools.flashing.install import Installer, Release
from pegpad_tools.flashing.launcher import free_name_for_copy, is_ours
from pegpad_tools.text import printable

_ROOT_WIRING = "/pegpad_board.py"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="NAME",
        help=f"{', '.join(handhelds.NAMES)}, or a wiring FILE.py (default: the one last flashed,"
        " or the one that the runtime reports)",
    )
    add_port_or_drive_options(parser)
    parser.add_argument(
        "--image",
        type=Path,
        metavar="FILE",
        help="for a board in BOOTSEL mode: the image to copy (default: one built for --board)",
    )
    parser.add_argument(
        "--plain-viper",
        action="store_true",
        help="leave the kernels' machine code as mpy-cross writes it: larger and slower, but it"
        " rules out a fault in Pegpad's own work on that code",
    )


def run(args: argparse.Namespace) -> None:
    wanted = handhelds.find(args.board) if args.board is not None else None
    bootloader = None if args.port else Bootloader.find(args.drive)
    if bootloader and args.plain_viper:
        raise UserError("--plain-viper is not for BOOTSEL mode: start the handheld, and try again")
    if bootloader:
        image = bootloader.image(args.board, args.image)
        print(printable(f"Copying the image to {bootloader.drive}."), flush=True)
        bootloader.copy(image)
        print("Pegpad is installed, and starts by itself. Saves and other files stay.")
    elif args.image:
        raise UserError(
            "--image is for a board in BOOTSEL mode: hold that button as you plug it in"
        )
    else:
        _install_files(args, wanted)


def _install_files(args: argparse.Namespace, wanted: handhelds.Handheld | None) -> None:
    with connect_to_write(args.port, args.drive) as connection:
        handheld = choose_handheld(connection, wanted)
        print(
            printable(f"{handheld.name}, {connection.runtime}, on {connection.place}"), flush=True
        )
        release = Release.build(handheld, connection.runtime, tidied=not args.plain_viper)
        installer = Installer(connection.volume, release)
        total = installer.bytes_to_write
        if total:
            print(f"Copying {-(-total // 1024)} KB.", flush=True)
        with tqdm(
            total=total, unit="B", unit_scale=True, leave=False, disable=None if total else True
        ) as bar:
            outcome = installer.run(_reporter(total) if bar.disable else bar.update)
        if connection.built_in and connection.volume.exists(_ROOT_WIRING):
            # The image would prefer it to the wiring that has just been installed.
            copy = free_name_for_copy(connection.volume, _ROOT_WIRING)
            connection.volume.rename(_ROOT_WIRING, copy)
            print(f"Kept your {_ROOT_WIRING[1:]} as {copy[1:]}.")
        in_menu = release.record.library == layout.THUMBY_GAME and not is_ours(
            connection.volume.read("/main.py")
        )
    for sentence in outcome.told:
        print(sentence)
    if outcome.written or outcome.removed:
        counts = f"{outcome.written} of {len(release.files)} files copied and verified"
        print(f"Pegpad {VERSION} is installed: {counts}, {outcome.removed} old ones removed.")
    else:
        print(f"Pegpad {VERSION} is up to date: all {len(release.files)} files verified.")
    if in_menu:
        print("Choose Pegpad in the Thumby's list of games.")


def _reporter(total: int) -> Callable[[int], None]:
    """Progress for a log, where a bar cannot be redrawn: a line for each quarter."""
    done = 0

    def report(count: int) -> None:
        nonlocal done
        done += count
        if 4 * done // total > 4 * (done - count) // total:
            print(f"{100 * done // total:3}%", flush=True)

    return report
