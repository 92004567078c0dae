"""Reads turns and lists links. A handheld plays without it, so it is loaded only when needed."""

from pegpad_games.game import MORE, IllegalMove
from pegpad_games.twixt.layout import (
    A1,
    BARE_PEG,
    BIAS,
    COLUMN_MASK,
    LIFT,
    LINK,
    STRIDE,
    SWAP,
    UNLINK,
    WAY_SHIFT,
)
from pegpad_games.twixt.rules import hole_name, mirrored
from pegpad_games.twixt.tables import STEPS


def parse_turn(text: str, size: int) -> list[int]:
    turn = [MORE | _parse_step(step.strip(), size) for step in text.split(",")]
    turn[-1] ^= MORE
    return turn


def parse_hole(name: str, size: int) -> int:
    digits = name[1:]
    well_formed = 0 < len(digits) < 3 and digits[0] != "0" and not digits.strip("0123456789")
    if not (well_formed and "a" <= name[0] <= "z"):
        raise IllegalMove("write a hole, a1 to " + hole_name(A1 + (size - 1) * (STRIDE + 1)))
    column, row = ord(name[0]) - 97, int(digits) - 1
    if column >= size or row >= size:
        raise IllegalMove("that is off the board")
    return A1 + row * STRIDE + column


def link_names(links: bytearray) -> list[str]:
    names = []
    for hole in sorted((hole for hole in range(len(links)) if links[hole]), key=mirrored):
        for way in range(8):
            end = hole + STEPS[way] - BIAS
            if links[hole] >> way & 1 and end & COLUMN_MASK > hole & COLUMN_MASK:
                names.append(hole_name(hole) + hole_name(end))
    return names


def _parse_step(step: str, size: int) -> int:
    if step == "swap":
        return SWAP
    if step.endswith("!"):
        return BARE_PEG | parse_hole(step[:-1], size)
    if step[:1] not in ("-", "+"):
        return parse_hole(step, size)
    second = step[2:].lstrip("0123456789")
    hole = parse_hole(step[1 : len(step) - len(second)], size)
    if not second:
        if step[0] == "+":
            raise IllegalMove("write a link as +f6h7")
        return LIFT | hole
    end = parse_hole(second, size)
    for way in range(8):
        if hole + STEPS[way] - BIAS == end:
            return (LINK if step[0] == "+" else UNLINK) | way << WAY_SHIFT | hole
    raise IllegalMove("a link is a knight's move")
