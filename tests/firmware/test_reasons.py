"""Every reason is held to its definition in docs/coach.md, by checkers with boards of their own."""

import re
from collections import namedtuple
from functools import cache
from itertools import count, cycle, islice
from pathlib import Path

import pytest

from pegpad.loader import load
from pegpad.theme import HINT, WARNING
from pegpad_games.registry import new_game
from pegpad_games.search import choose
from support import twixt_reference
from support.portable import Dice, legal
from support.random_games import random_turn, snapshot
from support.reasons import Move, bridgit, is_true, pawns, phrase_of, points, star, twixt
from support.star import hole

WANTED = 1000
CHECKERS = {"pawns": pawns, "twixt": twixt, "star": star, "bridgit": bridgit}
SPECS = {
    "hexapawn": [""],
    "octopawn": [""],
    "pawns8": [""],
    "twixt": [
        "size=8 swap=on",
        "size=7 rules=standard swap=on",
        "size=9 rules=pp",
        "size=12 rules=twopeg swap=on",
        "size=10 rows=7 rules=standard",
        "size=6 rows=9 players=4",
        "size=24 rules=pp swap=on",
        "size=8 rows=14 rules=twopeg",
        "size=6 rules=standard",
    ],
    "chinese-checkers": [
        "players=2 marbles=6",
        "players=3 marbles=6 block=swap",
        "players=2 block=swap",
        "players=4 marbles=6",
        "players=6 marbles=6 block=swap",
        "players=3",
        "players=6",
    ],
    "bridg-it": [f"size={size}" for size in range(3, 8)],
}
# Of one game, so that a few long ones do not make up the whole sample.
MOST_TURNS = {"twixt": 40, "chinese-checkers": 150}

Said = namedtuple("Said", "checker move text gains threats story")


def places_of(game, position):
    """The checker's name for each place on the board."""
    if game.family == "star":
        return {hole(game, name): place for name, place in position.names.items()}
    if game.family == "twixt":
        holes = position.open_to(1) + position.open_to(2)
        return {game.hole_at(*place): place for place in holes}
    return {place: points(game.format([place]))[-1] for place in range(len(game.board))}


def ask(game, position, places, turn, story):
    before = snapshot(game), game.history[: game.moves_made]
    weight, text, marks = load(f"games.{game.family}.reasons").reason(game, turn)
    assert (snapshot(game), game.history[: game.moves_made]) == before, story
    assert weight >= 1 and len(text) <= 21 and {mark[0] for mark in marks} <= {HINT, WARNING}
    gains, threats = (
        [(places[start], places[end]) for ink, start, end, _ in marks if ink == colour]
        for colour in (HINT, WARNING)
    )
    return Said(
        CHECKERS[game.family], Move(position, game.format(turn)), text, gains, threats, story
    )


def sensible_turn(game, search, position, dice):
    """The opponent's, where that is cheap. Else one that goes forward, or is a step from a peg."""
    if game.family == "star":
        gain, moves = position.best(position.side)
        names = {place: name for name, place in position.names.items()}
        if gain > 0:
            return game.parse("-".join(names[end] for end in dice.pick(sorted(moves))))
    elif game.family == "twixt":
        holes = position.would_link(position.side if dice.below(4) else 3 - position.side)
        own = position.would_link(position.side)
        holes = [each for each in position.open_to(position.side) if each in holes]
        onward = [each for each in holes if any(position.is_beyond(each, peg) for peg in own[each])]
        if holes:
            return [game.hole_at(*dice.pick(onward if onward and dice.below(4) else holes))]
        if game.ply == 1 and "swap=on" in game.spec:
            return game.parse("swap") if len(position.pegs) == 1 else random_turn(game, dice)
    else:
        return choose(search, 1, dice.below(1000))
    return [dice.pick(legal(game))]


def boxed_turn(position, peg, dice):
    """That peg, often bare, with removals before it and late links after it."""
    side, name = position.side, twixt_reference.name
    removals = [name(each) for each in position.own(side)]
    removals += [
        name(one) + name(other) for (one, other), by in position.links.items() if by == side
    ]
    steps = ["-" + dice.pick(removals)] if removals and dice.below(2) else []
    steps.append(peg + "!" * dice.below(2))
    for _ in range(dice.below(3)):
        draft = position.after(",".join(steps))
        links = [link for each in draft.own(side) for link in draft.possible_links(each, side)]
        if links and not draft.has_chain(side):
            steps.append("+" + "".join(map(name, dice.pick(links))))
    return ",".join(steps)


def said_in_a_game(spec, seed):
    game, dice = new_game(spec), Dice(seed)
    position = CHECKERS[game.family].start(game.spec)
    places, story = places_of(game, position), game.spec + ":"
    search = game.new_search() if game.family in ("pawns", "bridgit") else None
    if search:
        search.effort = 10
    while not game.result() and game.ply < MOST_TURNS.get(spec.split()[0], 99):
        if dice.below(8) >= 1 + seed % 4:
            turn = sensible_turn(game, search, position, dice)
        else:
            turn = random_turn(game, dice) if game.family == "twixt" else [dice.pick(legal(game))]
        if "standard" in spec and len(turn) == 1 and game.ply > 1 and not dice.below(3):
            turn = game.parse(boxed_turn(position, game.format(turn).rstrip("!"), dice))
        story += " " + game.format(turn)
        said = ask(game, position, places, turn, story)
        yield said
        game.play(turn)
        position = said.move.after


def said_in_every_position(game, position, places, seen, story):
    for turn in [[move] for move in legal(game)]:
        said = ask(game, position, places, turn, f"{story} {game.format(turn)}")
        yield said
        after = said.move.after
        key = (frozenset(after.pawns.items()), after.side)
        if key not in seen:
            seen.add(key)
            game.play(turn)
            yield from said_in_every_position(game, after, places, seen, said.story)
            game.undo()


@cache
def sample(name):
    if name == "hexapawn":
        game, position = new_game(name), pawns.start(name)
        return list(said_in_every_position(game, position, places_of(game, position), set(), name))
    games = map(said_in_a_game, cycle(f"{name} {each}" for each in SPECS[name]), count(1))
    return list(islice(_distinct(said for game in games for said in game), WANTED))


def _distinct(sayings):
    seen = set()
    for said in sayings:
        if said.story not in seen:
            seen.add(said.story)
            yield said


def of_family(checker):
    return [said for name in SPECS for said in sample(name) if said.checker is checker]


def after_moves(spec, turns):
    """What is said of the last one."""
    game = new_game(spec)
    position = CHECKERS[game.family].start(game.spec)
    places = places_of(game, position)
    *earlier, last = turns.split()
    for text in earlier:
        game.play(game.parse(text))
        position = position.after(text)
    game.play(game.parse(last))
    return ask(game, position, places, game.undo(), turns)


def is_shown(said):
    return said.checker.shows(said.move, said.text, said.gains, said.threats)


@pytest.mark.parametrize("name", SPECS)
def test_no_reason_is_false_and_the_marks_show_it(name):
    # Hexapawn has no more moves than these.
    assert len(sample(name)) == (162 if name == "hexapawn" else WANTED)
    false = [said for said in sample(name) if not is_true(said.checker, said.move, said.text)]
    assert [(said.text, said.story) for said in false] == []
    assert [(said.text, said.story) for said in sample(name) if not is_shown(said)] == []


@pytest.mark.parametrize("family", CHECKERS)
def test_every_phrase_turns_up(family):
    heard = {phrase_of(said.text) for said in of_family(CHECKERS[family])}
    assert CHECKERS[family].FACTS.keys() - heard <= {"Has to pass"}


def test_the_sample_has_each_kind_of_twixt_turn():
    turns = " ".join(said.move.turn for said in sample("twixt"))
    for kind in ("swap", "!", r"\+", r"-\w\d+,", r"-\w\d+\w\d+", r" \w\d+,\w"):
        assert re.search(kind, turns), kind


@pytest.mark.parametrize(
    ("spec", "turns", "text"),
    [
        ("pawns8", "b2b4 d7d5 a2a4 d5d4 c2c4", "Offers a trade"),
        ("pawns8", "b2b3 d7d5 d2d3 d5d4 c2c4", "Offers a pawn"),
        ("pawns8", "e2e4 d7d5 a2a3 c7c6 e4d5 c6d5", "Takes back a pawn"),
        ("pawns8", "e2e4 d7d5 e4d5", "Takes a free pawn"),
        ("twixt rules=twopeg", "c11 c4,j6 j11,k10", "Backs up your peg"),
        ("twixt rules=twopeg", "e5,f6", "Makes a short set-up"),
        ("twixt size=6 rules=standard", "b1 a2 c3 a3 b5! a4 d6 a5 e1,+c3b5", "Joins your borders"),
    ],
)
def test_cases_that_are_easy_to_get_wrong(spec, turns, text):
    said = after_moves(spec, turns)
    assert said.text == text and is_true(said.checker, said.move, text) and is_shown(said)


def test_the_manual_has_the_phrases_that_are_checked():
    manual = (Path(__file__).parents[2] / "docs" / "coach.md").read_text().split("## Reasons")[1]
    manual = manual.replace(
        "Makes a beam, tilt, coign, mesh or short set-up",
        ", ".join(f"Makes a {name} set-up" for name in twixt.SET_UPS),
    )
    cells = re.findall(r"^\| (?!Reason \|)(.+?) \|", manual, re.MULTILINE)
    listed = {phrase_of(text) for cell in cells for text in cell.split(", ")}
    assert listed | {"Gains # step"} == {text for each in CHECKERS.values() for text in each.FACTS}


def test_a_pawn_that_wins_the_race_wins_against_every_defence():
    races = [said.move for said in of_family(pawns) if said.text == "Wins the race"]
    assert len(races) > 50
    for move in races:
        assert pawns.runner_wins(move.after, pawns.pawn(move))
    runs = [said.move for said in of_family(pawns) if said.text == "Runs a passed pawn"]
    assert not all(pawns.runner_wins(move.after, pawns.pawn(move)) for move in runs)


@pytest.mark.parametrize("family", CHECKERS)
def test_the_checker_refuses_each_reason_and_its_marks_for_some_other_move(family):
    checker = CHECKERS[family]
    sayings = of_family(checker)
    for said in {phrase_of(said.text): said for said in sayings}.values():
        assert not all(is_true(checker, other.move, said.text) for other in sayings), said.text
        if said.gains + said.threats:
            assert not is_shown(said._replace(gains=said.threats, threats=said.gains)), said.text
            assert not is_shown(said._replace(gains=[], threats=[])), said.text
        if "#" in phrase_of(said.text):
            assert not is_true(checker, said.move, re.sub(r"\d+", "19", said.text))
    assert not is_true(checker, sayings[0].move, "Looks good")
