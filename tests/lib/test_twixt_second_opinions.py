"""Random games of Twixt, held against a brute-force reference and against OpenSpiel."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from pegpad_games.game import DRAW, PLAYING
from pegpad_games.registry import new_game
from pegpad_games.twixt.rules import hole_name
from support.portable import legal
from support.twixt_reference import Reference, name


def random_turn(reference, side, dice):
    """Play a random turn on the reference, and return its notation."""
    steps = []
    editing = reference.rules == "standard"
    while editing and reference.own(side) and dice.random() < 0.2:
        links = [link for link, owner in reference.links.items() if owner == side]
        if links and dice.random() < 0.6:
            link = dice.choice(links)
            del reference.links[link]
            steps.append("-" + name(link[0]) + name(link[1]))
        else:
            hole = dice.choice(reference.own(side))
            reference.lift(hole)
            steps.append("-" + name(hole))
    hole = dice.choice(reference.open_to(side))
    bare = editing and dice.random() < 0.3
    unlinked = not reference.possible_links(hole, side)
    reference.place(hole, side, bare)
    steps.append(name(hole) + "!" * bare)
    if reference.rules == "twopeg" and unlinked and dice.random() < 0.5:
        seconds = [h for h in reference.open_to(side) if not reference.possible_links(h, side)]
        if seconds:
            hole = dice.choice(seconds)
            reference.place(hole, side)
            steps.append(name(hole))
    for peg in reference.own(side) if editing else ():
        links = reference.possible_links(peg, side)
        if links and dice.random() < 0.3:
            reference.links[links[0]] = side
            steps.append("+" + name(links[0][1]) + name(links[0][0]))
    return ",".join(steps)


SHAPES = {
    "square": [(size, size) for size in [6] * 16 + [7] * 8 + [8] * 3 + [10]],
    "handicap": [(6, 7), (7, 6)] * 8 + [(6, 9), (10, 7), (24, 6), (6, 24)],
    "large": [(25, 6), (6, 25), (48, 6), (7, 48)],
}


@pytest.mark.parametrize("kind", SHAPES)
@pytest.mark.parametrize("rules", ["simple", "pp", "standard", "twopeg"])
@pytest.mark.long
def test_links_wins_and_dead_positions_agree_with_brute_force(rules, kind):
    dice = random.Random(rules)
    results = Counter()
    for size, rows in SHAPES[kind]:
        game = new_game(f"twixt size={size} rows={rows} rules={rules}")
        reference = Reference(size, rules, rows)
        boards = []
        while game.result() == PLAYING:
            side = game.side()
            listed = sorted(game.format([move]) for move in legal(game))
            assert listed == sorted(map(name, reference.open_to(side)))
            boards.append((bytes(game.pegs), bytes(game.links)))
            game.play(game.parse(random_turn(reference, side, dice)))
            assert sorted(game.link_names()) == reference.link_names()
            dead = not (reference.has_route(1) or reference.has_route(2))
            assert game.dead() == dead
            drawn = not reference.open_to(3 - side) or (dead and rules != "standard")
            assert game.result() == (side if reference.has_chain(side) else DRAW * drawn)
        results[game.result()] += 1
        chain = [game.place_of(hole) for hole in game.winning_chain()]
        assert bool(chain) == (game.result() != DRAW)
        assert all(tuple(sorted(link)) in reference.links for link in pairwise(chain))
        if chain:
            axis = 2 - game.result()
            assert (chain[0][axis], chain[-1][axis]) == (0, (size, rows)[axis] - 1)
        while boards:
            game.undo()
            assert (game.pegs, game.links) == boards.pop()
    assert set(results) >= ({1, 2, DRAW} if kind == "square" else {1, 2})


def test_simple_rules_agree_with_openspiel():
    pyspiel = pytest.importorskip("pyspiel")
    dice = random.Random(1)
    results = Counter()
    for size in [6] * 20 + [8] * 20 + [12] * 8 + [24]:
        game = new_game(f"twixt size={size}")
        game.replaying = True  # OpenSpiel has no early draw.
        state = pyspiel.load_game("twixt", {"board_size": size}).new_initial_state()
        while not state.is_terminal():
            actions = {name((a // size, size - 1 - a % size)): a for a in state.legal_actions()}
            if game.ply == 1:
                # Playing on the first peg is its swap, which differs from ours.
                actions.pop(game.format(game.last_turn()), None)
            assert sorted(actions) == sorted(map(hole_name, game.open_holes()))
            text = dice.choice(sorted(actions))
            game.play(game.parse(text))
            state.apply_action(actions[text])
        assert game.result() == {1: 1, -1: 2, 0: DRAW}[state.returns()[0]]
        results[game.result()] += 1
    assert set(results) == {1, 2, DRAW}
