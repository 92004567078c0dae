"""`pegpad soak`."""

import argparse
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from pegpad_tools import handhelds, unix_port
from pegpad_tools.dev.soak import memory
from pegpad_tools.dev.soak.games import Fault, all_specs, longest_games
from pegpad_tools.dev.soak.presses import Tally, soak_handheld
from pegpad_tools.errors import UserError

# Each handheld gets a seed of its own, so a fault comes again in a run this short.
_PRESSES_PER_HANDHELD = 10_000
# Presses and changes of game. The emulated chip is some hundred times slower.
_IN_SIMULATOR = (1_000_000, 1000)
_ON_CHIP = (2000, 30)
_LONGEST_GAME_HEAP_KB = 320


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number, 0 or more")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--presses", type=_count, metavar="N", help="in all (default: 1000000; with --uf2, 2000)"
    )
    parser.add_argument(
        "--changes",
        type=_count,
        metavar="N",
        help="changes of game for the heap's check (default: 1000; with --uf2, 30);"
        " 0 leaves out that check and the longest games",
    )
    parser.add_argument("--seed", type=_count, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--board",
        choices=handhelds.NAMES,
        metavar="NAME",
        help=f"only this one (default: all; with --uf2, {handhelds.DEFAULT})",
    )
    parser.add_argument(
        "--uf2", type=Path, metavar="FILE", help="run on an emulated RP2040 with this runtime image"
    )
    parser.add_argument(
        "--jobs", type=_count, default=0, metavar="N", help="processes (default: one for each core)"
    )


def run(args: argparse.Namespace) -> int:
    presses, changes = _ON_CHIP if args.uf2 else _IN_SIMULATOR
    presses = presses if args.presses is None else args.presses
    changes = changes if args.changes is None else args.changes
    if 0 < changes < memory.FIRST_CHANGES:
        raise UserError(f"--changes must be 0, or at least {memory.FIRST_CHANGES}")
    board = args.board or handhelds.DEFAULT
    if args.uf2:
        from pegpad_tools.dev.soak.emulated import on_chip, soak_chip
        from pegpad_tools.emulator import Image

        image = Image.read(args.uf2)
        tally, runner = soak_chip(image, board, args.seed, presses), on_chip(image, board)
        roomy_runner = runner
    else:
        boards = [args.board] if args.board else handhelds.NAMES
        tally = _soak(boards, args.seed, presses, args.jobs or os.cpu_count() or 1)
        runner = memory.in_simulator(board)
        roomy_runner = memory.in_simulator(board, heap_kb=_LONGEST_GAME_HEAP_KB)
    _report(tally)
    faults = tally.faults
    if changes:
        faults += _faults_of(lambda: _check_changes(runner, changes))
        faults += _faults_of(lambda: _check_longest(roomy_runner))
    for fault in faults:
        print(f"\nFAULT {fault}")
    print(f"\nFaults: {len(faults) or 'none'}")
    return 1 if faults else 0


def _soak(boards: Sequence[str], seed: int, presses: int, jobs: int) -> Tally:
    rounds = -(-presses // (_PRESSES_PER_HANDHELD * len(boards)))
    count = rounds * len(boards)
    names = [boards[index % len(boards)] for index in range(count)]
    seeds = [seed + index // len(boards) for index in range(count)]
    shares = [(presses + index) // count for index in range(count)]
    for viper in (True, False):
        # Built once here, and not by every worker at once.
        unix_port.library(viper)
    total = Tally()
    # Ctrl-C reaches the workers too; they finish their handheld while this process reports.
    pool = ProcessPoolExecutor(jobs, initializer=_ignore_interrupts)
    try:
        with tqdm(total=presses, unit=" presses", leave=False, disable=None) as bar:
            for tally in pool.map(soak_handheld, names, seeds, shares):
                total.add(tally)
                bar.update(tally.manners.total())
                for fault in tally.faults:
                    bar.write(f"Found {fault}", file=sys.stderr)
    except KeyboardInterrupt:
        _report(total)
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return total


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _report(tally: Tally) -> None:
    print(f"Presses: {tally.manners.total():,} ({_listed(tally.manners)})")
    if tally.specs:
        known = sum(map(len, all_specs().values()))
        print(f"Games: {tally.specs.total():,}, with {len(tally.specs)} of {known} sets of options")
        print(f"Screens: {_listed(tally.screens)}")
        print(f"Also: {_listed(tally.events)}")
    sys.stdout.flush()


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())


def _faults_of(check: Callable[[], None]) -> list[str]:
    try:
        check()
    except Fault as fault:
        return [str(fault)]
    return []


def _check_changes(runner: memory.Runner, changes: int) -> None:
    first, last = memory.heap_after_changes(runner, changes)
    for count, heap in ((memory.FIRST_CHANGES, first), (changes, last)):
        sizes = f"{heap.free:,} bytes free, {heap.largest_block:,} in the largest block"
        print(f"After {count:,} changes of game: {sizes}", flush=True)
    if not last.is_as_good_as(first):
        raise Fault("changing the game wears the heap down")


def _check_longest(runner: memory.Runner) -> None:
    for record in longest_games():
        steps, free = memory.free_with_all_undone(runner, record)
        print(f"{record.spec}, {steps:,} steps, all undone: {free:,} bytes free", flush=True)
