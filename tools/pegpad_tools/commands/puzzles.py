"""`pegpad puzzles`."""

import argparse
import json
from pathlib import Path

from tqdm import tqdm

from pegpad.puzzles import BOOKS, path_of
from pegpad_tools.errors import UserError
from pegpad_tools.puzzles import books
from pegpad_tools.puzzles.finder import batches_of, find_all, puzzles_of


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=BOOKS, help="only this game's puzzles")
    action = parser.add_mutually_exclusive_group().add_argument
    action("--json", action="store_true", help="list them with their moves and solutions")
    action("--find", action="store_true", help="find and prove them, and rewrite Pegpad's own")
    add("--seed", type=int, metavar="N", help="with --find (default: 0, the puzzles as shipped)")


def run(args: argparse.Namespace) -> None:
    chosen = [args.game] if args.game else BOOKS
    if args.find:
        for book in chosen:
            _find(book, args.seed or 0)
        return
    if args.seed is not None:
        raise UserError("--seed goes with --find")
    rows = [row for row in books.listing() if row["book"] in chosen]
    if args.json:
        print("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]")
        return
    for row in rows:
        aim = puzzles_of(row["book"]).aim
        print("{number:3}  {grade:7} {aim} in {win_in}  {new}  ({theme})".format(aim=aim, **row))


def _find(book: str, seed: int) -> None:
    total = sum(batch.size for batch in batches_of(book))
    found = list(tqdm(find_all(book, seed), book, total, unit="puzzle", disable=None, leave=False))
    path = Path(path_of(book))
    path.write_bytes(books.encode(found))
    print(f"wrote {len(found)} puzzles to {path}")
