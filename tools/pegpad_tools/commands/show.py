"""`pegpad show`."""

import argparse
import json
import textwrap
from dataclasses import replace
from pathlib import Path

from pegpad_games.engine import status_text
from pegpad_games.game import DRAW, Game
from pegpad_tools import records
from pegpad_tools.diagrams.as_text import as_text
from pegpad_tools.errors import UserError
from pegpad_tools.files import refuse_clashes, replacing
from pegpad_tools.games import tools_of
from pegpad_tools.records import Record, move_list
from pegpad_tools.text import counted

_FRAME_MS = 600
_LAST_FRAME_MS = 4000


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a Pegpad record, SGF, .T1 or move list; - is standard input"
    )
    parser.add_argument(
        "--game",
        help='the game of a bare move list, as "twixt size=12 rules=pp" (default: 24x24, pp)',
    )
    parser.add_argument("--pick", metavar="N", type=int, help="which game, of a file with many")


def configure(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the game, moves and status")
    parser.add_argument("--png", metavar="FILE", type=Path, help="write a picture of the board")
    parser.add_argument("--gif", metavar="FILE", type=Path, help="write the game as an animation")
    parser.add_argument("--move", metavar="N", type=int, help="stop after this many moves")


def run(args: argparse.Namespace) -> None:
    games = records.load_games(args.file, args.game)
    wants_one = args.png or args.gif or args.move is not None or args.pick is not None
    if len(games) > 1 and not wants_one:
        _list_games(games, args.json)
        return
    record = records.load_one(args.file, games, args.pick)
    if args.move is not None:
        record = _cut(record, args.move)
    if args.png or args.gif:
        for path in filter(None, (args.png, args.gif)):
            records.refuse_to_overwrite(args.file, path)
        refuse_clashes([args.png, args.gif])
        _write_pictures(record, args.png, args.gif)
    if args.json:
        print(json.dumps(_facts(record)))
    elif not (args.png or args.gif):
        print(_description(record))


def _facts(record: Record) -> dict[str, object]:
    return {"new": record.spec, "moves": record.moves, "status": status_text(record.replay())}


def _list_games(games: list[records.Reader], as_json: bool) -> None:
    """A game that cannot be read is listed with its reason, so that the others still serve."""
    outcomes = map(_attempt, games)
    if as_json:
        print(json.dumps({"games": [_entry(outcome) for outcome in outcomes]}))
        return
    for number, outcome in enumerate(outcomes, 1):
        text = f"Cannot be read: {outcome}" if isinstance(outcome, str) else _summary(outcome)
        print(f"{number:{len(str(len(games)))}}  {text}")
    print(f"{len(games)} games: choose one with --pick N.")


def _attempt(reader: records.Reader) -> Record | str:
    try:
        return reader()
    except records.BadRecord as error:
        return str(error)


def _entry(outcome: Record | str) -> dict[str, object]:
    if isinstance(outcome, str):
        return {"error": outcome}
    return _facts(outcome) | {"names": outcome.names, "event": outcome.event}


def _summary(record: Record) -> str:
    names = " v ".join(name or "?" for name in record.names)
    parts = (names, record.event, record.spec, counted(len(record.moves), "move"))
    return f"{', '.join(filter(None, parts))}. {_outcome(record, record.replay())}"


def _cut(record: Record, count: int) -> Record:
    if not 0 <= count <= len(record.moves):
        raise UserError(f"--move must be 0 to {len(record.moves)} for this game")
    if count == len(record.moves):
        return record
    return replace(record, moves=record.moves[:count], resigned=0, agreed_draw=False)


def _description(record: Record) -> str:
    game = record.replay()
    lines = [record.spec]
    lines += [f"Side {side}: {name}" for side, name in enumerate(record.names, 1) if name]
    origin = (("Event", record.event), ("Source", record.source))
    lines += [f"{label}: {text}" for label, text in origin if text]
    diagram = tools_of(game.family).diagram(game)
    lines += ["", as_text(diagram), ""]
    for label, words in diagram.lists.items():
        lines += _wrapped(label, words)
    lines += _wrapped("Moves:", move_list.numbered(record))
    return "\n".join([*lines, _outcome(record, game)])


def _wrapped(label: str, words: list[str]) -> list[str]:
    text = " ".join([label, *words]) if words else ""
    return textwrap.wrap(
        text, 78, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def _outcome(record: Record, game: Game) -> str:
    state = _state(record, game)
    if not (game.passed_over and hasattr(game, "places")):
        return state
    is_stopped = game.ply == len(record.moves) and (record.resigned or record.agreed_draw)
    label, sides = (
        ("Places", game.places()) if is_stopped or game.result() else ("Home", game.passed_over)
    )
    return f"{state} {label}: {', '.join(map(str, sides))}."


def _state(record: Record, game: Game) -> str:
    if game.ply == len(record.moves) and record.resigned:
        return f"Side {record.resigned} resigned."
    if game.ply == len(record.moves) and record.agreed_draw:
        return "Stopped by agreement." if game.passed_over else "Drawn by agreement."
    if game.result():
        return "A draw." if game.result() == DRAW else f"Side {game.result()} won."
    seat = f" (seat {game.seat()})" if game.seats > game.sides else ""
    return f"Side {game.side()}{seat} to move."


def _write_pictures(record: Record, png: Path | None, gif: Path | None) -> None:
    from PIL.Image import Image

    from pegpad_tools.diagrams.as_animation import write_gif
    from pegpad_tools.diagrams.as_picture import Painter

    start = next(record.positions())
    diagram_of = tools_of(start.family).diagram
    painter = Painter(diagram_of(start))

    def picture(game: Game) -> Image:
        move = f"{game.ply}. {record.moves[game.ply - 1][:24]}    " if game.ply else ""
        return painter.paint(diagram_of(game), move + _outcome(record, game))

    if png:
        with replacing(png) as file:
            picture(record.replay()).save(file, "PNG")
    if gif:
        times = [_FRAME_MS] * len(record.moves) + [_LAST_FRAME_MS]
        with replacing(gif) as file:
            write_gif(file, zip(map(picture, record.positions()), times))
