"""What `.tsgf` and `.T1` share: each holds only two-player Twixt, under rules of its own."""

import re
from dataclasses import replace
from typing import Any

from pegpad_games.registry import format_spec, parse_spec
from pegpad_tools.records.record import BadRecord, Record
from pegpad_tools.text import printable, quoted


def check_expressible(record: Record, suffix: str, rules: str) -> list[str]:
    """Refuse a game that the format's rules would make another game; else return any notes."""
    name, options = parse_spec(record.spec)
    refusal = f"this game cannot be expressed as {suffix}"
    if name != "twixt" or options["players"] != 2:
        raise BadRecord(f"{refusal}, which holds only Twixt for two players")
    if options["rules"] == rules:
        return []
    refusal += f", which is always played by rules={rules}"
    twin = replace(record, spec=format_spec(name, options | {"rules": rules}))
    for number, move in enumerate(record.moves, 1):
        if not re.fullmatch("[a-z][0-9]+|swap", move):
            raise BadRecord(f"{refusal}: move {number} ({quoted(move)}) is not one plain peg")
    ours: Any
    theirs: Any
    for ours, theirs in zip(record.positions(), twin.positions()):
        if ours.links != theirs.links:
            raise BadRecord(f"{refusal}: move {ours.ply} would get other links")
    if ours.result() != theirs.result():
        raise BadRecord(f"{refusal}: it would have another result")
    return [f"{suffix} means rules={rules}; these moves give the same links and result there"]


def safe_names(record: Record, notes: list[str], stand_ins: dict[str, str]) -> list[str]:
    """Both names, without the characters that mean something to the format."""
    names = []
    for side in (1, 2):
        name = printable(record.name_of(side))
        names.append(name.translate({ord(old): new for old, new in stand_ins.items()}))
        if names[-1] != name:
            notes.append(f"the name {quoted(name)} is written as {quoted(names[-1])}")
    return names
