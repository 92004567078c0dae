"""`pegpad train-twixt`."""

import argparse

from pegpad_tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rounds", type=int, default=150, metavar="N", help="for each set (default: 150)")
    add("--resume", action="store_true", help="start from the present weights, not from a guess")


def run(args: argparse.Namespace) -> None:
    if args.rounds < 1:
        raise UserError("--rounds must be 1 or more")
    try:
        from pegpad_tools.twixt_training.training import WEIGHTS_FILE, train
    except ModuleNotFoundError:
        raise UserError("training needs NumPy: pip install numpy") from None
    WEIGHTS_FILE.write_text(train(args.rounds, args.resume), encoding="utf-8")
    print(f"wrote {WEIGHTS_FILE}")
