"""Replays the moves as a file wrote them, and leaves them in Pegpad's notation."""

import re
from typing import Any

from pegpad_games.game import IllegalMove
from pegpad_games.registry import new_game
from pegpad_tools.records.holes import HOLE
from pegpad_tools.records.link_edits import EDITED_TURN, in_own_notation
from pegpad_tools.records.record import BadRecord, Record
from pegpad_tools.text import quoted

# Players write one of these after a peg for each link that it makes.
LINK_MARKS = "*-+"


def play_as_written(game: Any, written: str) -> None:
    move, number = written.rstrip(LINK_MARKS) or written, game.ply + 1
    try:
        if hasattr(game, "link_names") and EDITED_TURN.fullmatch(move):
            move = in_own_notation(game, move)
        game.play(game.parse(move))
    except IllegalMove as error:
        raise BadRecord(f"move {number} ({quoted(written)}) is illegal: {error}") from None


def check_moves(record: Record) -> None:
    game: Any = new_game(record.spec)
    game.replaying = True
    is_twixt = hasattr(game, "link_names")
    miscounted = []
    for at, written in enumerate(record.moves):
        move = written.rstrip(LINK_MARKS) or written
        marks = len(written) - len(move) if is_twixt and re.fullmatch(HOLE, move) else 0
        play_as_written(game, written)
        record.moves[at] = game.format(game.last_turn())
        if marks and marks != sum(move in re.findall(HOLE, link) for link in game.link_names()):
            miscounted.append(f"move {at + 1} ({quoted(written)})")
    if miscounted:
        record.notes.append(
            f"the marks on {miscounted[0]} do not count its links under rules={game.rules}"
        )
