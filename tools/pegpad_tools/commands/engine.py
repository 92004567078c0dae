"""`pegpad engine`."""

import argparse
import sys

from pegpad_games.engine import serve
from pegpad_tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        choices=("cpython", "micropython"),
        help="where the rules and the search run (default: cpython); micropython is far quicker",
    )
    parser.add_argument("--port", help="run them on the flashed handheld at this port")


def run(args: argparse.Namespace) -> None:
    if sys.stdin is None:
        raise UserError("standard input is closed, so there are no commands to answer")
    if args.port is not None:
        if args.runtime == "cpython":
            raise UserError("a handheld does not run CPython: leave out --runtime or --port")
        from pegpad_tools.device.engine import DeviceEngine

        with DeviceEngine(args.port) as handheld:
            serve(handheld.reply)
    elif args.runtime == "micropython":
        from pegpad_tools.engine_link import EngineProcess

        with EngineProcess.on_micropython() as engine:
            serve(engine.reply)
    else:
        serve()
