"""Little Golem's Twixt records. They are always under the paper-and-pencil rules."""

import re
from collections.abc import Iterator, Sequence

from pegpad_games.registry import parse_spec
from pegpad_tools.records import move_list
from pegpad_tools.records.export import check_expressible, safe_names
from pegpad_tools.records.record import ENDINGS, BadRecord, Record, twixt_spec
from pegpad_tools.text import quoted

SUFFIX = ".tsgf"

_START = re.compile(r"\(\s{0,9};\s{0,9}(?=[A-Za-z]{1,8}\s{0,9}\[|;|\))")
# Little Golem escapes nothing, so a name may end in a backslash. What follows the bracket tells.
_ESCAPE = r"\\(?!\]\s{0,9};?\s{0,9}[A-Za-z]{1,2}\[)."
_PROPERTY = re.compile(
    rf"([A-Za-z]{{0,8}})\s{{0,9}}\[([^\]\\]*(?:{_ESCAPE}[^\]\\]*)*\\?)\]", re.DOTALL
)
_BETWEEN = re.compile(r"[\s;]*")
_SIDES = {"B": 1, "R": 2, "W": 2}
_COLOURS = "br"
_SET_UP = ("AB", "AW", "AR", "AE", "PL")
_REMARKS = ("C", "N", "V")
_TWIXT_IN_SGF = "21"
_OFFER = "|draw"


def read(lines: Sequence[str]) -> Record | None:
    """None if the text is in another format."""
    text = "\n".join(lines)
    start = _START.search(text)
    if not start:
        return None
    header: dict[str, str] = {}
    record = None
    remarks = 0
    for name, value in _properties(text, start.end()):
        if name in _SET_UP:
            raise BadRecord(f"it sets up a position with {name}[...], which Pegpad cannot replay")
        if name in _SIDES:
            record = record or _from_header(header)
            _add_move(record, _SIDES[name], "".join(value.lower().split()))
        elif len(name) == 1 and name not in _REMARKS:
            raise BadRecord(f"{quoted(f'{name.lower()}[{value}]')} is a move of neither side")
        elif name == "SZ" and (record or name in header):
            raise BadRecord("SZ[...] must come once, before the moves")
        elif record or name in header or name in _REMARKS:
            remarks += 1
        else:
            header[name] = value
    record = record or _from_header(header)
    move_list.note_title(record, text[: start.start()].split("\n"))
    if remarks:
        record.notes.append(f"passed over {remarks} comments or marks beside the moves")
    return record


def write(record: Record) -> tuple[str, list[str]]:
    """The text, and what had to change on the way."""
    notes = check_expressible(record, SUFFIX, "pp")
    # Little Golem's format has no escapes, and its readers split at semicolons.
    first, second = safe_names(record, notes, {"[": "(", "]": ")", ";": ",", "\\": "/"})
    size = parse_spec(record.spec)[1]["size"]
    nodes = [f"FF[4]EV[twixt]PB[{first}]PW[{second}]SZ[{size}]"]
    offers = set(record.draw_offers)
    for index, move in enumerate(record.moves):
        hole = move if move == "swap" else move[0] + chr(96 + int(move[1:]))
        nodes.append(f"{_COLOURS[index % 2]}[{hole}{_OFFER if index + 1 in offers else ''}]")
    if record.resigned:
        nodes.append(f"{_COLOURS[record.resigned - 1]}[resign]")
    elif record.agreed_draw:
        nodes.append(f"{_COLOURS[len(record.moves) % 2]}[draw]")
    return "(;" + ";".join(nodes) + ")\n", notes


def _properties(text: str, position: int) -> Iterator[tuple[str, str]]:
    """One by one, so that a board too large is named before its moves are misread."""
    name = ""
    while True:
        between = _BETWEEN.match(text, position)
        assert between
        position = between.end()
        found = _PROPERTY.match(text, position)
        if not found or not (found[1] or name):
            break
        # A value without a name is one more of the property before it.
        name = found[1].upper() or name
        yield name, re.sub(r"\\(.)", r"\1", found[2])
        position = found.end()
    rest = text[position:].strip()
    if rest.startswith("("):
        raise BadRecord("it has variations; keep only the main line")
    if rest.startswith(")") and rest != ")":
        raise BadRecord(f"there is more after the game's end: {quoted(rest[1:].strip())}")
    if ")" not in rest:
        raise BadRecord("it breaks off before its closing bracket")
    if rest != ")":
        raise BadRecord(f"cannot read it from {quoted(rest)}")


def _from_header(header: dict[str, str]) -> Record:
    if header.get("GM", _TWIXT_IN_SGF).strip().lower() not in (_TWIXT_IN_SGF, "twixt"):
        raise BadRecord(f"it is a record of another game than Twixt (GM {quoted(header['GM'])})")
    if "KM" in header:
        raise BadRecord("it is a record of Go, not of Twixt")
    size = header.get("SZ", "24").strip()
    if not re.fullmatch(r"[0-9]{1,9}", size):
        raise BadRecord(f"the size {quoted(size)} is not a number")
    record = Record(twixt_spec(int(size), "pp", swap=True))
    record.set_names(header.get("PB", ""), header.get("PW", ""))
    if "SZ" not in header:
        record.notes.append("it has no SZ[...], so the size is taken to be 24")
    if header.get("RE"):
        record.notes.append(f"passed over the result in its header, {quoted(header['RE'])}")
    return record


def _add_move(record: Record, side: int, value: str) -> None:
    if value in ENDINGS:
        record.add_ending(value, side)
        return
    number = len(record.moves) + 1
    move = value.removesuffix(_OFFER)
    if re.fullmatch("[a-z]{2}", move):
        move = f"{move[0]}{ord(move[1]) - 96}"
    elif move != "swap":
        raise BadRecord(f"move {number} ({quoted(value)}) is illegal: that is not a hole")
    record.add_move(move, value.endswith(_OFFER))
    if side != 2 - number % 2:
        raise BadRecord(f"move {number} ({quoted(move)}) is illegal: it is not side {side}'s turn")
