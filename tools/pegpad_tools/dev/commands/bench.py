"""`pegpad bench`."""

import argparse
import os

from pegpad_tools import handhelds
from pegpad_tools.dev.bench import (
    browsing,
    built_in,
    coaching,
    compiled,
    in_browser,
    memory,
    responding,
    searching,
    tactics,
)
from pegpad_tools.dev.bench.bench import Bench
from pegpad_tools.dev.bench.report import Report
from pegpad_tools.emulator import images_from_environment
from pegpad_tools.emulator.chip import require_rp2040
from pegpad_tools.errors import UserError

_IMAGES_HELP = f"""\
Set PEGPAD_UF2 to images from 'pegpad image', or a Pico's MicroPython or CircuitPython.
Separate several with '{os.pathsep}', or name a folder of them."""

_SECTIONS = {
    "image": built_in.image,
    "speed": searching.speed,
    "sizes": searching.sizes,
    "moves": searching.moves,
    "compiled": compiled.compiled,
    "tactics": tactics.tactics,
    "mcts": searching.mcts,
    "cap": responding.cap,
    "review": coaching.review_time,
    "grades": coaching.grades,
    "screens": responding.screens,
    "displayio": responding.displayio,
    "browsing": browsing.browsing,
    "saves": responding.saves,
    "games": memory.games,
    "peak": memory.peak,
    "free": memory.free,
    "site": in_browser.site,
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    sections = [f"  {name:<10} {section.__doc__}" for name, section in _SECTIONS.items()]
    parser.epilog = "\n".join(["sections:", *sections, "", _IMAGES_HELP])
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="default: all of them")
    parser.add_argument(
        "--game", default="", metavar="TEXT", help="only the games with this in their name"
    )
    parser.add_argument(
        "--board",
        default=handhelds.DEFAULT,
        metavar="NAME",
        help="the handheld whose screens are timed (default: %(default)s)",
    )
    parser.add_argument(
        "--positions",
        type=int,
        default=4,
        metavar="N",
        help="positions of each game for the average move time (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    for name in args.sections:
        if name not in _SECTIONS:
            raise UserError(f"unknown section '{name}': choose among {', '.join(_SECTIONS)}")
    if args.positions < 1:
        raise UserError("--positions must be 1 or more")
    if not any(args.game in spec for spec in searching.ALL_GAMES):
        raise UserError(f"no game that is measured has '{args.game}' in its name")
    require_rp2040(handhelds.find(args.board))
    report = Report()
    bench = Bench(report, images_from_environment(), args.board, args.game, args.positions)
    for name in dict.fromkeys(args.sections or _SECTIONS):
        with bench.attempt(name):
            _SECTIONS[name](bench)
    report.summarise()
    if not (bench.images or report.met or report.missed):
        print(f"\nEvery target needs an image, so none was checked.\n{_IMAGES_HELP}")
    return 1 if report.missed else 0
