"""Pegpad's own record, which holds any game. docs/records.md describes it."""

import re
import textwrap
from collections.abc import Sequence
from itertools import pairwise

from pegpad_games.registry import new_game
from pegpad_games.search import LEVELS, SEEDS
from pegpad_tools.records import move_list
from pegpad_tools.records.checking import check_moves
from pegpad_tools.records.record import BadRecord, Record, stated_options, twixt_spec
from pegpad_tools.records.remarks import note_title
from pegpad_tools.records.words import FIRST_LINE
from pegpad_tools.text import printable, quoted

VERSION = 1
SUFFIX = ".pegpad"

_FIELD = re.compile(r"(game|name [1-6]|event|source|seats|seed|ending) ?:")
_SEATS = {"person": 0} | {f"level {level}": level for level in range(1, LEVELS + 1)}


def split(lines: Sequence[str]) -> list[Sequence[str]]:
    """The lines of each record in the text; none if it is in another format."""
    plain = [_plain(line) for line in lines]
    starts = [at for at, line in enumerate(plain) if FIRST_LINE.fullmatch(line)]
    if not starts and any(line.startswith("game:") for line in plain):
        for line in plain:
            if line.startswith("pegpad record"):
                raise BadRecord(f"it has {quoted(line)} in place of 'Pegpad record {VERSION}'")
    cuts = [0, *starts[1:], len(lines)] if starts else []
    return [lines[start:end] for start, end in pairwise(cuts)]


def read(lines: Sequence[str]) -> Record:
    """One of the parts that `split` gives."""
    firsts = (FIRST_LINE.fullmatch(_plain(line)) for line in lines)
    start, version = next((at, int(first[1])) for at, first in enumerate(firsts) if first)
    if version != VERSION:
        raise BadRecord(f"it is a version {version} record: it needs a newer Pegpad")
    fields, rest = _fields(lines[start + 1 :])
    record = _header(fields)
    note_title(record, lines[:start])
    move_list.add_moves(record, rest)
    _add_ending(record, _plain(fields.get("ending", "")))
    check_moves(record)
    return record


def write(record: Record) -> str:
    lines = [f"Pegpad record {VERSION}", f"game: {record.spec}"]
    for side, name in enumerate(record.names, 1):
        if name:
            lines.append(f"name {side}: {printable(name)}")
    for label, text in (("event", record.event), ("source", record.source)):
        if text:
            lines.append(f"{label}: {printable(text)}")
    if any(record.players):
        words = list(_SEATS)
        lines.append("seats: " + ", ".join(words[player] for player in record.players))
    if record.seed:
        lines.append(f"seed: {record.seed}")
    if record.resigned:
        lines.append(f"ending: side {record.resigned} resigned")
    elif record.agreed_draw:
        is_stopped = "finish=all" in record.spec and record.replay().passed_over
        lines.append("ending: stopped" if is_stopped else "ending: draw agreed")
    moves = " ".join(move_list.numbered(record))
    rows = textwrap.wrap(moves, 78, break_long_words=False, break_on_hyphens=False)
    return "\n".join([*lines, "", *rows]).rstrip() + "\n"


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _fields(lines: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    fields: dict[str, str] = {}
    rest = []
    for line in lines:
        if not (field := _FIELD.match(_plain(line))):
            rest.append(line)
        elif field[1] in fields:
            raise BadRecord(f"it has two '{field[1]}:' lines; keep one game to a file")
        else:
            fields[field[1]] = line.partition(":")[2]
    return fields, rest


def _header(fields: dict[str, str]) -> Record:
    if "game" not in fields:
        raise BadRecord("it has no 'game:' line")
    spec = _plain(fields["game"])
    if size := re.match(r"twixt .*?\bsize=([0-9]{1,9})\b", spec):
        twixt_spec(int(size[1]), int(size[1]), "simple", swap=False)
    stated_options(spec)
    game = new_game(spec)
    record = Record(game.spec)
    names = [fields.get(f"name {side}", "") for side in range(1, 7)]
    if any(names[game.sides :]):
        raise BadRecord(f"it names more than the game's {game.sides} sides")
    record.set_names(*names[: game.sides])
    record.event = printable(fields.get("event", "")).strip()
    record.source = printable(fields.get("source", "")).strip()
    if "seats" in fields:
        seats = [_plain(seat) for seat in fields["seats"].split(",")]
        if len(seats) != game.seats or not set(seats) <= set(_SEATS):
            raise BadRecord(f"'seats:' must list {game.seats} of: {', '.join(_SEATS)}")
        record.players = bytes(_SEATS[seat] for seat in seats)
    seed = fields.get("seed", "0").strip()
    if not re.fullmatch(r"[0-9]{1,10}", seed):
        raise BadRecord(f"the seed {quoted(seed)} is not a whole number of up to ten digits")
    record.seed = int(seed) % SEEDS
    return record


def _add_ending(record: Record, ending: str) -> None:
    sides = range(1, new_game(record.spec).sides + 1)
    resignations = {f"side {side} resigned": side for side in sides}
    if ending in ("draw agreed", "stopped"):
        record.add_ending("draw", 0)
    elif ending in resignations:
        record.add_ending("resign", resignations[ending])
    elif ending:
        raise BadRecord(f"the ending {quoted(ending)} is not 'side N resigned' or 'draw agreed'")
