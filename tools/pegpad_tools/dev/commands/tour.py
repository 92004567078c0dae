"""`pegpad tour`."""

import argparse
import textwrap
from pathlib import Path

from pegpad_tools import handhelds
from pegpad_tools.dev.tour import boards
from pegpad_tools.dev.tour.walk import HOLD_BACK_KB, Visit, prepare, route, walk
from pegpad_tools.emulator import Image, images_from_environment
from pegpad_tools.errors import UserError


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number, 0 or more")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("stops", nargs="*", metavar="STOP", help="only these: twixt/long, twixt, long, shelf, ...")
    add("--list", action="store_true", help="name the stops in the seed's order, and exit")
    add("--uf2", type=Path, metavar="FILE", help="the image (default: the first in PEGPAD_UF2)")
    add(
        "--board",
        metavar="NAME",
        help=f"or a wiring FILE.py (default: the image's own, or {handhelds.DEFAULT})",
    )
    add("--all", action="store_true", help="every image in PEGPAD_UF2 on every board that takes it")
    add("--seed", type=_count, default=0, metavar="N", help="shuffles the stops (default: 0)")
    add("--heap", type=_count, metavar="BYTES", help="free at the start (default: as on the board)")
    add(
        "--hold-back",
        type=_count,
        default=HOLD_BACK_KB,
        metavar="KB",
        help="of that heap, for the whole tour (default: %(default)s)",
    )
    add("--shots", type=Path, metavar="DIR", help="save the screen of each fault here")


def run(args: argparse.Namespace) -> int:
    names = route(args.seed, args.stops)
    if args.list:
        print("\n".join(names))
        return 0
    pairs = _pairs(args)
    if args.shots:
        args.shots.mkdir(parents=True, exist_ok=True)
    verdicts = [_tour(image, board, names, args) for image, board in pairs]
    for (image, board), failed in zip(pairs, verdicts):
        print(
            f"{board} on {image.name}: {'FAILED at ' + ', '.join(failed) if failed else 'passed'}"
        )
    return 1 if any(verdicts) else 0


def _pairs(args: argparse.Namespace) -> list[tuple[Image, str]]:
    images = [Image.read(args.uf2)] if args.uf2 else images_from_environment()
    if not images:
        raise UserError("name an image with --uf2 FILE, from micropython.org or circuitpython.org")
    if not args.all:
        return [(images[0], args.board or images[0].board or handhelds.DEFAULT)]
    if args.board:
        raise UserError("--all takes every board, so leave out --board")
    return boards.pairs(images)


def _tour(image: Image, board: str, names: list[str], args: argparse.Namespace) -> list[str]:
    """Gives the stops that failed."""
    failed = []
    with boards.open_chip(image, board) as chip:
        heap = boards.real_heap(image, board) if args.heap is None else args.heap
        left = prepare(chip, heap, args.hold_back)
        print(f"{board} on {image.name}, seed {args.seed}: {left:,} bytes free")
        print(
            f"{'Stop':26}{'':7}{'Took':>7}{'Least free':>12}  Longest without a sign of life",
            flush=True,
        )
        for visit in walk(chip, names):
            _report(visit)
            if visit.fault:
                failed.append(visit.stop)
                if args.shots:
                    name = f"{chip.handheld.name}-{image.name}-{visit.stop.replace('/', '-')}.png"
                    visit.picture.save(args.shots / name)
    print()
    return failed


def _report(visit: Visit) -> None:
    verdict = "FAILED" if visit.fault else "ok"
    still = f"{visit.still_ms:5.0f} ms, {visit.still_after}" if visit.still_after else ""
    free = f"{visit.least_free:,}" if visit.least_free else ""
    print(f"{visit.stop:26}{verdict:7}{visit.ms / 1000:5.0f} s{free:>12}  {still}", flush=True)
    if visit.fault:
        print(textwrap.indent(visit.fault, "    "), flush=True)
