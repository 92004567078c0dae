"""`pegpad train-twixt`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from pegpad_games.twixt.opponent import weights
from pegpad_tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rounds", type=int, default=40, metavar="N", help="of 200 games (default: %(default)s)")
    add("--seed", type=int, default=0, metavar="N", help="default: 0")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--resume", action="store_true", help="go on from the present weights")
    add("--fresh", action="store_true", help="start from a guess, not from the stored head start")
    add("--book", action="store_true", help="does nothing: the opponent has no opening book")


def run(args: argparse.Namespace) -> None:
    if args.rounds < 1:
        raise UserError("--rounds must be 1 or more")
    if args.book:
        print("the Twixt opponent no longer has an opening book, so there is nothing to write")
        return
    try:
        from pegpad_tools.dev.twixt_training import native, training
    except ModuleNotFoundError:
        raise UserError('training needs the train extra: pip install ".[train]"') from None
    start = native.SHIPPED if args.resume else training.HEAD_START.read_bytes()
    trainer = training.Trainer(args.seed, None if args.fresh else start)
    with ProcessPoolExecutor(2) as pool:
        rounds = trainer.rounds(pool, args.rounds)
        with tqdm(rounds, total=args.rounds, unit="round", disable=None, leave=False) as bar:
            for value, choice in bar:
                bar.set_postfix_str(f"losses {value:.3f} {choice:.2f}", refresh=False)
    trainer.settle(args.rounds)
    path = Path(weights.__file__)
    path.write_text(training.weights_source(trainer.model.table()), encoding="utf-8", newline="\n")
    print(f"wrote {path}")
