"""The Twixt records of T1j and twixtbot-ui: 13 header lines known by position, then the moves."""

import itertools
import re
from collections.abc import Sequence

from pegpad_games.registry import parse_spec
from pegpad_tools.records import move_list
from pegpad_tools.records.export import check_expressible, safe_names
from pegpad_tools.records.record import BadRecord, Record, twixt_spec
from pegpad_tools.text import quoted

SUFFIX = ".T1"

# What each header line is for, and what it may hold before its comment. Any may be empty.
_HEADER = (
    ("a comment", ""),
    ("a comment", ""),
    ("the format's version", "[0-9.]{1,5}"),
    ("the name of player 1", ".*"),
    ("the name of player 2", ".*"),
    ("the number of rows", "[0-9]{1,9}"),
    ("the number of columns", "[0-9]{1,9}"),
    ("H or C for player 1", "[HC]"),
    ("H or C for player 2", "[HC]"),
    ("1 or 2 for who starts", "[12]"),
    ("the direction of the letters", "[VH]"),
    ("Y or N for the swap", "[YN]"),
    ("Y or N for a finished game", "[YN]"),
)
_COMMENTS = 2
_NAMES = slice(3, 5)
_ROWS = 5
_LONGEST_TITLE = 20


def read(lines: Sequence[str], rules: str = "simple") -> Record | None:
    """None if the text is in another format. The file does not name its rules."""
    # A blank line is usually padding, but it may be an empty value.
    candidates = ([line for line in lines if line.strip()], lines)
    # The opening comments are easily lost in copying, or written over with a title.
    for lost, candidate in itertools.product(range(_COMMENTS + 1), candidates):
        length = len(_HEADER) - lost
        for start in range(min(_LONGEST_TITLE, len(candidate) - length) + 1):
            end = start + length
            header = [""] * lost + list(candidate[start:end])
            if _is_header(header, candidate[end : end + 1]) and (not lost or _is_full(header)):
                record = _read_game([_value(line) for line in header], candidate[end:], rules)
                move_list.note_title(record, candidate[:start])
                return record
    return None


def header_fault(lines: Sequence[str]) -> str:
    """For text that begins like a `.T1` file but was not read as one, what is wrong with it."""
    lines = [line for line in lines if line.strip()]
    letters = [line for line in lines if re.fullmatch("[HCVYN]", _value(line).upper())]
    fault = _fault_by_position(lines)
    return fault or ("its .T1 header has a line missing or wrong" if len(letters) > 2 else "")


def _fault_by_position(lines: Sequence[str]) -> str:
    values = [_value(line) for line in lines[:3]]
    if len(values) < 3 or any(values[:2]) or not re.fullmatch("[0-9]?", values[2]):
        return ""
    if all("#" in line for line in lines[: _ROWS + 2]):
        for line, (purpose, pattern) in zip(lines, _HEADER):
            if not _fits(line, pattern):
                return f"its .T1 header has {quoted(_value(line))} in place of {purpose}"
        if len(lines) < len(_HEADER):
            return f"its .T1 header breaks off after {len(lines)} of {len(_HEADER)} lines"
    return ""


def write(record: Record) -> tuple[str, list[str]]:
    """The text, and what had to change on the way."""
    notes = check_expressible(record, SUFFIX, "simple")
    first, second = safe_names(record, notes, {"#": "_"})
    options = parse_spec(record.spec)[1]
    moves = [move if move == "swap" else move.upper() for move in record.moves]
    ended_early = record.resigned or record.agreed_draw
    if record.resigned == len(moves) % 2 + 1:
        moves.append("resign")
    elif ended_early:
        notes.append(f"{SUFFIX} can say that this game is over, but not why")
    if record.draw_offers:
        notes.append(f"{SUFFIX} has no draw offers, so they are left out")
    values = (
        *(1, first, second, options["size"], options["size"]),
        *("C" if level else "H" for level in record.players or bytes(2)),
        *(1, "V", "Y" if options["swap"] == "on" else "N"),
        "Y" if ended_early or record.replay().result() else "N",
    )
    header = [f"{value} # {purpose}" for value, (purpose, _) in zip(values, _HEADER[2:])]
    return "\n".join(["# A game of Twixt", "# Written by Pegpad", *header, *moves, ""]), notes


def _is_header(lines: Sequence[str], following: Sequence[str]) -> bool:
    if not all(_fits(line, pattern) for line, (_, pattern) in zip(lines, _HEADER)):
        return False
    if _value(lines[_ROWS]):
        return True
    # With no size it could be a move list among comments and blank lines.
    if any(move_list.has_moves(line) for line in lines[_NAMES] if "#" not in line):
        return False
    commented = sum("#" in line for line in lines) >= len(_HEADER) - 2
    filled_in = sum(1 for line in lines if _value(line)) > 1
    return commented or (filled_in and any(map(move_list.has_moves, following)))


def _is_full(header: Sequence[str]) -> bool:
    return all(_value(line) for line in (header[_COMMENTS], *header[_ROWS:]))


def _value(line: str) -> str:
    return line.partition("#")[0].strip()


def _fits(line: str, pattern: str) -> bool:
    return not _value(line) or bool(re.fullmatch(pattern, _value(line).upper()))


def _read_game(header: Sequence[str], lines: Sequence[str], rules: str) -> Record:
    rows, columns, _, _, starter, _, swap, over = (value.upper() for value in header[_ROWS:])
    height, width = int(rows or columns or 24), int(columns or rows or 24)
    if height != width:
        raise BadRecord(f"the board is {width} by {height}; Pegpad plays square ones, up to 24")
    record = Record(twixt_spec(width, rules, swap != "N"))
    move_list.add_moves(record, lines)
    names = header[_NAMES]
    if starter == "2":
        record.moves, names = [_mirrored(move) for move in record.moves], names[::-1]
        record.notes.append("player 2 starts, so rows and columns are exchanged to make it side 1")
    record.set_names(*names)
    if over == "Y" and not (record.resigned or record.agreed_draw or record.replay().result()):
        record.notes.append("the file calls the game over, but its moves do not show why")
    return record


def _mirrored(move: str) -> str:
    hole = re.fullmatch("([a-z])([1-9]|1[0-9]|2[0-6])", move)
    return f"{chr(96 + int(hole[2]))}{ord(hole[1]) - 96}" if hole else move
