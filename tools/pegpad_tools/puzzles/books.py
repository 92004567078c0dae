"""Writes the files that `pegpad.puzzles` reads, and lists what is in them."""

import struct
from collections.abc import Sequence
from typing import Any

from pegpad.puzzles import BOOKS, GRADES, NO_REPLY, SOLVED, WRONG, Puzzle, contents
from pegpad.screens.puzzles.books import theme_name
from pegpad_games.registry import new_game
from pegpad_tools.puzzles.finder import Found, Step
from pegpad_tools.puzzles.themes import theme_of


def encode(puzzles: Sequence[Found]) -> bytes:
    index, bodies = [len(puzzles)], []
    for found in puzzles:
        bodies += _words(found)
        index += [
            theme_of(found) << 8 | found.grade,
            found.win_in,
            1 + 3 * len(puzzles) + len(bodies),
        ]
    return struct.pack(f"<{len(index) + len(bodies)}H", *index, *bodies)


def listing() -> list[dict[str, Any]]:
    """Every puzzle that the handheld has, as `pegpad puzzles --json` prints it."""
    rows = []
    for book in BOOKS:
        for number in range(len(contents(book))):
            puzzle = Puzzle(book, number)
            game = puzzle.new_game()
            rows.append(
                {
                    "new": puzzle.spec,
                    "moves": [game.format([move]) for move in game.history],
                    "solutions": [game.format([m]) for m in puzzle.answers(puzzle.first_step)],
                    "win_in": puzzle.win_in,
                    "book": book,
                    "number": number + 1,
                    "grade": GRADES[puzzle.grade].lower(),
                    "theme": theme_name(book, puzzle.theme).lower(),
                }
            )
    return rows


def _words(found: Found) -> list[int]:
    game = new_game(found.spec)

    def move(text: str) -> int:
        return game.parse(text)[0] if text else NO_REPLY

    words = [found.game_number, len(found.spec), *found.spec.encode(), len(found.moves)]
    words += map(move, found.moves)
    places: dict[int, int] = {}

    def write(step: Step) -> int:
        if id(step) not in places:
            at = places[id(step)] = len(words)
            entries = len(step.answers) + len(step.escapes)
            words.extend([move(step.usual_escape), entries] + [0] * 3 * entries)
            table = []
            for answer, (defence, following) in step.answers.items():
                table += [move(answer), move(defence), write(following) if following else SOLVED]
            for wrong, escape in step.escapes.items():
                table += [move(wrong), move(escape), WRONG]
            words[at + 2 : at + 2 + len(table)] = table
        return places[id(step)]

    write(found.first_step)
    return words
