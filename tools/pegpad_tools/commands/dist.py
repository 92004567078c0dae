"""`pegpad dist`."""

import argparse
from pathlib import Path

from pegpad_tools import handhelds
from pegpad_tools.flashing.dist import write_packages


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        action="append",
        metavar="NAME",
        help="a board's name or a wiring FILE.py; may be repeated (default: all)",
    )
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="where to (default: dist)"
    )


def run(args: argparse.Namespace) -> None:
    for handheld in [handhelds.find(name) for name in args.board or handhelds.NAMES]:
        for path in write_packages(handheld, args.out):
            print(f"wrote {path}")
