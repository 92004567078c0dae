"""`pegpad train-twixt`."""

import argparse

from pegpad_tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rounds", type=int, default=150, metavar="N", help="for each set (default: 150)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--resume", action="store_true", help="start from the present weights, not from a guess")
    add("--book", action="store_true", help="write the 8x8 book, and leave the weights as they are")


def run(args: argparse.Namespace) -> None:
    if args.rounds < 1:
        raise UserError("--rounds must be 1 or more")
    try:
        from pegpad_tools.twixt_training import book, training
    except ModuleNotFoundError:
        raise UserError("training needs NumPy: pip install numpy") from None
    if args.book:
        made = book.make()
        path, text = book.BOOK_FILE, made.text
        print(f"after two pegs in the middle, the best defence found scores {made.chance:.1%}")
    else:
        path, text = training.WEIGHTS_FILE, training.train(args.rounds, args.resume)
    path.write_text(text, encoding="utf-8", newline="\n")
    print(f"wrote {path}")
