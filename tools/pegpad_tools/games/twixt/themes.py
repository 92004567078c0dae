"""Facts about a winning line in Twixt, the most telling first."""

from itertools import combinations

from pegpad_games.registry import parse_spec
from pegpad_tools.bits import bits
from pegpad_tools.games.twixt.position import TwixtPosition, position_after


def _first_peg(
    spec: str, turns: list[str], line: list[str]
) -> tuple[TwixtPosition, int, TwixtPosition]:
    """The position before it, its hole, and the position after it."""
    before = position_after(parse_spec(spec)[1]["size"], turns)
    hole = before.hole(line[0])
    return before, hole, before.after(hole)


def is_a_ladder(spec: str, turns: list[str], line: list[str]) -> bool:
    """The first two pegs add links in one straight line, and the reply between them links too."""
    before, first, after = _first_peg(spec, turns, line)
    reply, second = map(before.hole, line[1:3])
    behind = first * first // second
    return bool(
        before.leap(first) & before.own & behind
        and after.leap(reply) & after.own
        and after.after(reply).leap(second) & first
    )


def stops_a_win(spec: str, turns: list[str], line: list[str]) -> bool:
    return _first_peg(spec, turns, line)[0].passed().can_finish()


def cuts_a_set_up(spec: str, turns: list[str], line: list[str]) -> bool:
    before, _, after = _first_peg(spec, turns, line)
    pairs = combinations(bits(before.other), 2)
    return any(len(before.joints(*pair)) == 2 and not after.joints(*pair) for pair in pairs)


def makes_a_set_up(spec: str, turns: list[str], line: list[str]) -> bool:
    before, hole, after = _first_peg(spec, turns, line)
    return links_nothing(spec, turns, line) and any(
        len(after.joints(hole, peg)) == 2 for peg in bits(before.own)
    )


def links_nothing(spec: str, turns: list[str], line: list[str]) -> bool:
    before, hole, _ = _first_peg(spec, turns, line)
    return not before.leap(hole) & before.own


def blocks_and_builds(spec: str, turns: list[str], line: list[str]) -> bool:
    before, _, after = _first_peg(spec, turns, line)
    own, rival = before.side, after.side
    return after.needs[own] < before.needs[own] and after.needs[rival] > before.needs[rival]


def races(spec: str, turns: list[str], line: list[str]) -> bool:
    """Every peg shortens the route."""
    before = _first_peg(spec, turns, line)[0]
    return before.needs[before.side] == len(line[::2])


THEMES = {
    "Ladder": is_a_ladder,
    "Defend first": stops_a_win,
    "Cut a set-up": cuts_a_set_up,
    "Make a set-up": makes_a_set_up,
    "Quiet peg": links_nothing,
    "Block and build": blocks_and_builds,
    "Race": races,
    "Detour": lambda spec, turns, line: not races(spec, turns, line),
}
