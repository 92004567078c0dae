"""`pegpad analyse`."""

import argparse
from pathlib import Path

from tqdm import tqdm

from pegpad_tools import records
from pegpad_tools.analysis import findings, report
from pegpad_tools.commands.show import add_record_arguments
from pegpad_tools.errors import UserError
from pegpad_tools.files import refuse_clashes, replacing
from pegpad_tools.records.native import SUFFIX

# By whether it thinks on MicroPython.
_EFFORTS = {True: 100, False: 2}
# The second look at a doubtful move takes this many times the first.
_SECOND_LOOK = 4
_MOST_EFFORT = 10_000 // _SECOND_LOOK


def configure(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    parser.add_argument(
        "--record", metavar="FILE", type=Path, help="write a record with marks and remarks"
    )
    parser.add_argument(
        "--png", metavar="FILE", type=Path, help="write a picture of the graph and turning point"
    )
    parser.add_argument(
        "--effort",
        metavar="N",
        type=int,
        help=f"work for each move, in percent of level 5's (default: {_EFFORTS[True]},"
        f" or {_EFFORTS[False]} on CPython)",
    )
    parser.add_argument(
        "--runtime",
        choices=("micropython", "cpython"),
        help="where it thinks (default: MicroPython, which is far quicker, if it can be had)",
    )


def run(args: argparse.Namespace) -> None:
    if args.effort is not None and not 1 <= args.effort <= _MOST_EFFORT:
        raise UserError(f"--effort must be 1 to {_MOST_EFFORT}")
    record = records.load_one(args.file, records.load_games(args.file, args.game), args.pick)
    for path in filter(None, (args.record, args.png)):
        records.refuse_to_overwrite(args.file, path)
        if not path.parent.is_dir():
            raise UserError(f"{path}: there is no such folder")
        if path.is_dir():
            raise UserError(f"{path} is a folder: name a file")
    if args.record and args.record.suffix.lower() in (".tsgf", ".sgf", ".t1"):
        raise UserError(f"only a Pegpad record keeps the remarks: end the name in {SUFFIX}")
    refuse_clashes([args.record, args.png])
    on_micropython = args.runtime == "micropython" or (not args.runtime and findings.has_viper())
    effort = args.effort or _EFFORTS[on_micropython]
    with tqdm(total=len(record.moves), unit=" moves", leave=False, disable=None) as bar:
        found = findings.review(record, (effort, _SECOND_LOOK * effort), on_micropython, bar.update)
    print(report.as_json(found) if args.json else report.as_text(found))
    if args.record:
        with replacing(args.record) as file:
            file.write(report.as_record(found).encode())
    if args.png:
        from pegpad_tools.analysis.picture import paint

        with replacing(args.png) as file:
            paint(found).save(file, "PNG")
