"""The `pegpad` command: finds the sub-command, and turns a user's mistake into one line."""

import argparse
import importlib
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from pegpad import VERSION
from pegpad_tools import streams
from pegpad_tools.errors import UserError
from pegpad_tools.text import printable

# Each is a module in `commands`, imported only when it is asked for.
FOR_PLAYERS = {
    "play": "run the firmware in the simulator",
    "flash": "install Pegpad on a handheld",
    "image": "build the one-file firmware for each handheld",
    "site": "build the web page that runs Pegpad in a browser",
    "uninstall": "remove Pegpad from a handheld and put back what was there",
    "doctor": "show a handheld's runtime, board, version, free memory and crash log",
    "push": "copy a game record to a handheld",
    "pull": "copy the games on a handheld to this computer",
    "show": "replay a game record as text, JSON, a picture or an animation",
    "analyse": "review a game record: its mistakes, their reasons and the turning point",
    "convert": "write a game record in another format",
    "engine": "speak the engine protocol on standard input and output",
    "match": "play two opponents against each other and report the score",
    "puzzles": "list the puzzles, or find and prove new ones",
    "emulate": "boot a runtime image on an emulated RP2040",
    "dist": "write a folder or zip for each board, to install without this tool",
}
# Each is a module in `dev.commands`.
FOR_MAINTAINERS = {
    "bench": "measure speed and memory against the targets",
    "soak": "press random buttons for a long time and check that nothing breaks",
    "tour": "visit every screen on an emulated RP2040, with memory held back",
    "tables": "regenerate the precomputed tables",
    "train-twixt": "learn the Twixt opponent's weights again",
    "twixt-tactics": "find and prove the Twixt positions that the bench sets",
    "pictures": "record the pictures in the manual from the firmware",
}
COMMANDS = FOR_PLAYERS | FOR_MAINTAINERS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see '{self.prog} --help')")


def _listed(title: str, commands: dict[str, str]) -> str:
    return "\n  ".join([title, *(f"{name:15}{summary}" for name, summary in commands.items())])


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="pegpad",
        description="Board games for a microcontroller handheld.",
        epilog=_listed("commands for players:", FOR_PLAYERS)
        + _listed("\n\ncommands for maintainers:", FOR_MAINTAINERS),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pegpad {VERSION}")
    commands = parser.add_subparsers(
        metavar="COMMAND", required=True, help="one of those below; each has its own --help"
    )
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == words[0]:
            package = "commands" if name in FOR_PLAYERS else "dev.commands"
            module = importlib.import_module(f"pegpad_tools.{package}.{name.replace('-', '_')}")
            module.configure(command)
            command.set_defaults(run=module.run)
            # Otherwise an option between two file names would hide the second.
            return command.parse_intermixed_args(words[1:])
    return parser.parse_args(words)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv) or ["--help"]
    streams.stand_in_for_closed()
    streams.print_any_letter()
    # An engine has no work but its replies.
    if words[0] != "engine":
        streams.outlast_readers()
    try:
        try:
            args = _parse(words)
            return args.run(args) or 0
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        return 0
    except UserError as error:
        return _refuse(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _refuse(f"{place}{error.strerror or error}")
    except KeyboardInterrupt:
        return 130
    finally:
        streams.drop_unwritable_output()


def _refuse(message: str) -> int:
    with suppress(OSError):
        print(f"pegpad: {printable(message)}", file=sys.stderr)
    return 2
