"""Move lists as people paste them. Pegpad's record and `.T1` end in such a list too."""

import re
from collections.abc import Sequence
from typing import Any

from pegpad_games.registry import format_spec, new_game, parse_spec
from pegpad_tools.records import holes
from pegpad_tools.records.checking import LINK_MARKS, check_moves, play_as_written
from pegpad_tools.records.link_edits import EDITED_TURN, praised_pegs
from pegpad_tools.records.record import ENDINGS, BadRecord, Record, stated_options, twixt_spec
from pegpad_tools.records.remarks import moves_only
from pegpad_tools.records.words import COLOUR, FIRST_LINE, OFFER, is_mostly_moves, words
from pegpad_tools.text import quoted

_MENTIONS_SIZE = re.compile(r"size\W{0,3}[0-9]|[0-9] ?[x\u00d7] ?[0-9]", re.IGNORECASE)
_CHESS = re.compile(r"\bO-O\b|\b[NBRQK]x?[a-h][1-8]\b")
_JUDGEMENT = re.compile(r"[!?]{1,3}(?=[-+*]{0,9}$)")
_LABEL = re.compile(f"({COLOUR}):?")
_RESIGNATION = re.compile(
    r"(?:\b(white|red|black|side [12]) |[({\[])resign(?:s|ed)?\W*(?:[01]-[01])?$"
)
_SIDES = {"white": 1, "red": 1, "side 1": 1, "black": 2, "side 2": 2}
# Twixt Commentator ends a game that was won on the board with "lost".
_NO_MOVES = ("lost", "agreed")


def read(lines: Sequence[str], spec: str | None) -> Record:
    """A bare list. Without a `spec` it is Little Golem's usual game."""
    _check_is_bare(lines)
    name, stated = stated_options(spec or twixt_spec(24, 24, "pp", swap=True))
    record = Record(format_spec(name, stated))
    add_moves(record, lines)
    if not record.moves:
        raise BadRecord("no moves found: it is not a Pegpad record, SGF, .T1 or a move list")
    edits = name == "twixt" and any(EDITED_TURN.match(move) for move in record.moves)
    if edits and not (spec and "rules" in stated):
        stated["rules"] = "standard"
        record = Record(format_spec(name, stated))
        add_moves(record, lines)
        record.notes.append("it edits links, so it is read under rules=standard")
    if edits:
        _drop_praise(record)
    options = parse_spec(record.spec)[1]
    if "swap" in record.moves and "swap" in options:
        stated.setdefault("swap", "on")
    if not spec and any(_MENTIONS_SIZE.search(note) for note in record.notes):
        record.notes.append(f"read as '{record.spec}', whatever the title says; see --game")
    if options.get("rows") in (None, 0, options.get("size")):
        record.spec = format_spec(name, stated)
    try:
        check_moves(record)
    except BadRecord as error:
        if name == "twixt" and _CHESS.search("\n".join(lines)):
            raise BadRecord("it looks like a game of chess, not of Twixt") from None
        if spec or not re.search("off the board|write a hole|turn is over|not a move", str(error)):
            raise
        raise BadRecord(f"{error}; read as '{record.spec}', as --game names no other") from None
    return record


def add_moves(record: Record, lines: Sequence[str]) -> None:
    """Read the moves and the ending into the record. Titles and remarks go into its notes."""
    game = new_game(record.spec)
    sides = game.sides
    options = parse_spec(record.spec)[1]
    several_steps = options.get("rules") in ("standard", "twopeg")
    written, lines = lines, moves_only(record, lines)
    if options.get("size", 0) > holes.LETTERS and holes.mixes_cases("\n".join(lines)):
        lines = [holes.capitals_past_z(line) for line in lines]
        record.notes.append("capitals are taken as the columns after z, as on Little Golem")
    # People number each turn or, as in chess, each round.
    numberings = {1, sides}
    labels: dict[int, str] = {}
    found = _in_order([word for line in lines for _, word in words(line, several_steps)])
    for word, following in zip(found, [*found[1:], None]):
        played = len(record.moves)
        side, rounds = played % sides + 1, played // sides
        if options.get("finish") == "all":
            side, rounds = _turn_reached(game, record)
        if isinstance(word, int):
            numberings &= {
                turns for turns, done in ((1, played), (sides, rounds)) if word == done + 1
            }
            if not numberings:
                doubt = "keep one game to a list" if word == 1 else "is one missing or twice?"
                raise BadRecord(f"move {played + 1} is numbered {word}: {doubt}")
        elif isinstance(following, str) and (label := _LABEL.fullmatch(word)):
            if labels.setdefault(side, label[1]) != label[1] or len({*labels.values()}) < len(
                labels
            ):
                raise BadRecord(f"move {played + 1} is given to {quoted(label[1])} out of turn")
        elif (ending := word.rstrip("!?")) in ENDINGS:
            record.add_ending(ending, side)
        elif word not in _NO_MOVES:
            move = _without_judgement(word.removesuffix(OFFER), options.get("rules"))
            record.add_move(move, word.endswith(OFFER))
    if "rules" in options and not (record.resigned or record.agreed_draw):
        record.resigned = _resignation_in(written, len(record.moves) % 2 + 1)


def _turn_reached(game: Any, record: Record) -> tuple[int, int]:
    """The side to move and the rounds played. Only the rules know which sides are passed over."""
    while game.ply < len(record.moves):
        play_as_written(game, record.moves[game.ply])
    return game.side(), game.rounds()


def numbered(record: Record) -> list[str]:
    offers = set(record.draw_offers)
    return [
        f"{number}.{move}{OFFER if number in offers else ''}"
        for number, move in enumerate(record.moves, 1)
    ]


def _check_is_bare(lines: Sequence[str]) -> None:
    """The moves of a Pegpad record may be another game without its header."""
    for line in lines:
        if FIRST_LINE.search(line.partition("#")[0]):
            raise BadRecord(
                f"cannot read the header of the Pegpad record at {quoted(line)}:"
                " its first line and 'game:' each need a line of their own"
            )
        if is_mostly_moves(line):
            return


def _drop_praise(record: Record) -> None:
    praised = praised_pegs(record.moves)
    for at in praised:
        record.moves[at] = record.moves[at].removesuffix("!")
    if praised:
        record.notes.append(
            f"it edits links as by mail, so the '!' of move {praised[0] + 1} is taken as praise"
        )


def _resignation_in(lines: Sequence[str], to_move: int) -> int:
    """The side that gave up, if a remark after a Twixt game's last move tells of one."""
    for line in reversed(lines):
        line = line.partition("#")[0].strip()[-99:].lower()
        if told := _RESIGNATION.search(line):
            return _SIDES.get(told[1], to_move)
        if re.search(holes.HOLE, line):
            break
    return 0


def _in_order(found: list[str | int]) -> list[str | int]:
    """A table may run down its columns. If every move has a number of its own, that settles it."""
    numbers, moves = found[0::2], found[1::2]
    if len(numbers) != len(moves) or set(numbers) != set(range(1, len(moves) + 1)):
        return found
    return [word for pair in sorted(zip(numbers, moves)) for word in pair]


def _without_judgement(move: str, rules: str | None) -> str:
    """Under `standard`, one `!` is no praise: it leaves the peg without links."""
    mark = _JUDGEMENT.search(move)
    if not mark:
        return move
    rest = move[: mark.start()] + move[mark.end() :]
    is_bare = rules == "standard" and mark[0] == "!" and re.search(f"(^|,){holes.HOLE}$", rest)
    return move if is_bare and not move.endswith(tuple(LINK_MARKS)) else rest or move
