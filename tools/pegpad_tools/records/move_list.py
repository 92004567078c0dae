"""Move lists as people paste them. Pegpad's record and `.T1` end in such a list too."""

import re
from collections.abc import Iterator, Sequence

from pegpad_games.registry import format_spec, new_game, parse_spec
from pegpad_tools.records.record import ENDINGS, BadRecord, Record, stated_options, twixt_spec
from pegpad_tools.text import quoted

_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
# A table, as Unicode's normalisation takes quadratic time on a long run of accents.
_TO_ASCII = _DASHES | {0xFEE0 + code: chr(code) for code in range(33, 127)} | {0x2026: "..."}
_WORD = re.compile(r"""[^\s,;"'`\u2018\u2019\u201c\u201d]+""")
# Where a turn can have several steps, a comma with no space after it joins them.
_TURN = re.compile(rf"{_WORD.pattern}(?:,{_WORD.pattern})*")
_NUMBER = re.compile(r"([0-9]{1,6})(?:\.{1,3},?|[):,]|$)")
_SPECIAL = "|".join(("swap", "pass", *ENDINGS))
_MOVE = re.compile(r"[-+]?[a-z][0-9]{1,2}(?:-?[a-z][0-9]{1,2})?!?")
_MOVE_ONE = re.compile(rf"(?<![^\s:])1[.)]\s?{_MOVE.pattern}\b", re.IGNORECASE)
# Wide enough to catch a mistyped move, which must not be taken for a title.
_NEARLY_A_MOVE = re.compile(rf"[-+]?[a-z]{{1,2}}\W?[0-9].{{0,8}}|[0-9]{{1,2}}[a-z]|{_SPECIAL}")
_PART_OF_A_MOVE = re.compile(f"[0-9]|{_SPECIAL}", re.IGNORECASE)
_SPLIT_HOLE = re.compile("[A-Za-z] [0-9]{1,2}")
_BULLET = re.compile(r"^\s*[-*\u2022]\s")
_MENTIONS_SIZE = re.compile(r"size\W{0,3}[0-9]|[0-9] ?[x\u00d7] ?[0-9]", re.IGNORECASE)
_OFFER = "|draw"


def read(lines: Sequence[str], spec: str | None) -> Record:
    """A bare list. Without a `spec` it is Little Golem's usual game."""
    record = Record(spec or twixt_spec(24, "pp", swap=True))
    name, stated = stated_options(record.spec)
    add_moves(record, lines)
    if not record.moves:
        raise BadRecord("no moves found: it is not a Pegpad record, .tsgf, .T1 or a move list")
    if "swap" in record.moves:
        stated.setdefault("swap", "on")
    record.spec = format_spec(name, stated)
    if not spec and any(_MENTIONS_SIZE.search(note) for note in record.notes):
        record.notes.append(f"read as '{record.spec}', whatever the title says; see --game")
    return record


def add_moves(record: Record, lines: Sequence[str]) -> None:
    """Read the moves and the ending into the record. Titles and comments go into its notes."""
    sides = new_game(record.spec).sides
    several_steps = parse_spec(record.spec)[1].get("rules") in ("standard", "twopeg")
    # People number each turn or, as in chess, each round.
    numberings = {1} if several_steps else {1, sides}
    for word in _words(_without_prose(record, lines), _TURN if several_steps else _WORD):
        played = len(record.moves)
        if isinstance(word, int):
            numberings = {turns for turns in numberings if word == played // turns + 1}
            if not numberings:
                raise BadRecord(f"move {played + 1} is numbered {word}: is one missing or twice?")
        elif word in ENDINGS:
            record.add_ending(word, played % sides + 1)
        else:
            record.add_move(word.removesuffix(_OFFER), word.endswith(_OFFER))


def numbered(record: Record) -> list[str]:
    offers = set(record.draw_offers)
    return [
        f"{number}.{move}{_OFFER if number in offers else ''}"
        for number, move in enumerate(record.moves, 1)
    ]


def has_moves(line: str) -> bool:
    """Whether a line is meant as moves, however badly, and not as a title."""
    words = _unnumbered(line)
    return bool(words and (_MOVE.fullmatch(words[0]) or _mostly_moves(line)))


def note_title(record: Record, lines: Sequence[str]) -> None:
    """Say that these lines were passed over, unless they hold moves: that is an error."""
    for line in lines:
        if _mostly_moves(line.partition("#")[0]):
            raise BadRecord(f"there are moves before the record begins: {quoted(line)}")
    if title := " ".join(" ".join(lines).split()):
        record.notes.append(f"taken as a title: {quoted(title, 100)}")


def _mostly_moves(line: str) -> bool:
    words = _unnumbered(line)
    nearly = sum(1 for word in words if _NEARLY_A_MOVE.fullmatch(word))
    return 2 * nearly > len(words) or bool(_SPLIT_HOLE.fullmatch(line.strip()))


def _without_prose(record: Record, lines: Sequence[str]) -> list[str]:
    parts = [_split_comment(line) for line in lines]
    if comments := " ".join(" ".join(comment for _, comment in parts).split()):
        record.notes.append(f"taken as comment: {quoted(comments, 100)}")
    content = [_BULLET.sub("", before) for before, _ in parts if before.strip()]
    title, moves = _split_at_move_one(content) or _split_at_first_moves(content)
    note_title(record, title)
    return moves


def _split_comment(line: str) -> tuple[str, str]:
    before, _, comment = line.partition("#")
    # The sign in "Game #12: h12 k10" hides nothing.
    if comment[:1].isdigit() and before.strip() and not has_moves(before):
        rest, _, comment = comment.partition("#")
        before += " " + rest
    return before, comment


def _split_at_move_one(lines: list[str]) -> tuple[list[str], list[str]] | None:
    """A numbered list shows where its title ends, even one such as "H12 opening"."""
    for at, line in enumerate(lines):
        if first := _MOVE_ONE.search(line):
            before = line[: first.start()]
            if not _mostly_moves(before):
                return [*lines[:at], before], [line[first.start() :], *lines[at + 1 :]]
        if _mostly_moves(line):
            break
    return None


def _split_at_first_moves(lines: list[str]) -> tuple[list[str], list[str]]:
    first = next((at for at, line in enumerate(lines) if has_moves(line)), len(lines))
    title, moves = lines[:first], lines[first:]
    if title:
        # As in "Moves: h12", where the label outweighs the one move.
        label, colon, rest = title[-1].rpartition(":")
        if colon and has_moves(rest) and not has_moves(label):
            title[-1], moves = label, [rest, *moves]
    if moves:
        label, colon, rest = moves[0].partition(":")
        if colon and not (label.strip().isdigit() or has_moves(label)):
            title, moves[0] = [*title, label], rest
    for line in title:
        # Without its first move, the list would still load, but as another game.
        if (words := _unnumbered(line)) and _MOVE.fullmatch(words[-1]):
            raise BadRecord(
                f"cannot tell whether {quoted(words[-1])} in {quoted(line)} is a move:"
                " put # before a title, and the moves on lines of their own"
            )
    return title, moves


def _unnumbered(line: str) -> list[str]:
    """Its words without the move numbers; none if no word in it could be a move."""
    if line.isascii() and not _PART_OF_A_MOVE.search(line):
        return []
    return [word for word in _words([line], _WORD) if isinstance(word, str)]


def _words(lines: Sequence[str], pattern: re.Pattern[str]) -> Iterator[str | int]:
    """Move numbers as integers, and all else as lower-case text."""
    for line in lines:
        plain = line.translate(_TO_ASCII).lower()
        for match in pattern.finditer(plain):
            word = match[0]
            if number := _NUMBER.match(word):
                yield int(number[1])
                word = word[number.end() :]
            if word := word.rstrip("."):
                yield word
