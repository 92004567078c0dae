"""What the Twixt opponent proves is true, and its bookkeeping survives any game."""

from collections import Counter
from random import Random

import pytest

from pegpad_games.registry import new_game
from pegpad_games.search import WON, choose
from pegpad_games.twixt.opponent import memory as place
from pegpad_games.twixt.opponent import proof
from pegpad_games.twixt.opponent.board import links_for
from pegpad_games.twixt.opponent.lanes import measure
from pegpad_games.twixt.opponent.moves import play, take_back
from pegpad_games.twixt.opponent.weights import WEIGHTS
from pegpad_tools.dev.bench.tactics import read_tactics
from support.portable import game_after
from support.twixt_proof import Prover


def loaded(game):
    search = game.new_search()
    search.start(5, 0)
    list(search.load())
    return search.memory


def proves(game, hole, pegs):
    memory = loaded(game)
    proof.begin_proof(memory, hole, pegs)
    proof.prove(memory, WEIGHTS, 1 << 29)
    return memory[place.PROOF_STEP] == proof.SUCCEEDED


@pytest.mark.parametrize("rules", ["simple", "pp"])
def test_a_proved_win_stands_against_every_defence(rules):
    proved = Counter()
    for seed in range(5):
        dice, game = Random(seed), new_game(f"twixt size={6 + seed % 2} rules={rules}")
        search = game.new_search()
        while not game.result():
            holes = list(game.open_holes())
            linking = [hole for hole in holes if game.links_for(hole)]
            for hole in linking if game.ply > 3 else ():
                pegs = next((pegs for pegs in (1, 2, 3) if proves(game, hole, pegs)), 0)
                if pegs and proved[pegs] < 12:
                    assert Prover(game).wins_with(hole, pegs), (seed, game.ply, hole)
                    proved[pegs] += 1
            game.play([dice.choice(holes)] if dice.random() < 0.5 else choose(search, 2, seed))
    assert min(proved[2], proved[3]) >= 6


def test_no_other_peg_is_proved_where_only_one_wins():
    # Which attacks a proof tries depends on the weights, so it need not find the key.
    found = 0
    for spec, turns, key, plies in read_tactics()[:3]:
        game = game_after(spec, turns)
        winners = [hole for hole in game.open_holes() if proves(game, hole, (plies + 1) // 2)]
        assert winners in ([], game.parse(key))
        found += len(winners)
    assert found


def test_level_5_proves_a_chain_of_set_ups_and_an_edge_template():
    game = game_after("twixt size=10", "f2 a2 f6 j2 g8 a9")
    search = game.new_search()
    search.levels = ((1_500_000, 4, 0, 0),) * 5
    choose(search, 5)
    assert search.score() == WON


def test_taking_pegs_back_restores_every_gap_and_the_kept_costs_are_the_true_ones():
    dice = Random(5)
    game = game_after("twixt size=14 rows=12", "g6 g9 i7 e8 f4 k9 d6 h3")
    memory = loaded(game)

    def gaps():
        blocks = place.SIDES, place.SIDES + place.SIDE_SIZE
        spans = [range(b + place.GAPS, memory[b + place.GAP_END], place.GAP_SIZE) for b in blocks]
        return {gap: memory[gap : gap + place.GAP_SIZE] for span in spans for gap in span}

    before = gaps(), memory[place.BOARD : place.SCRATCH]
    # The bare cost of a gap takes in its owner's links only when it is opened.
    memory[place.OWN_LINKS_BAR] = 0
    for _ in range(12):
        hole = dice.choice([h for h in game.open_holes() if game.links_for(h)])
        play(memory, WEIGHTS, hole, links_for(memory, hole, game.side() - 1))
        game.make(hole)
    kept = gaps()
    assert sum(kept[gap] != fields for gap, fields in before[0].items()) > 5
    for gap in kept:
        if memory[gap + place.COST]:
            measure(memory, WEIGHTS, gap)
    assert gaps() == kept
    for _ in range(12):
        take_back(memory, WEIGHTS)
    assert (gaps(), memory[place.BOARD : place.SCRATCH]) == before


@pytest.mark.parametrize(("rules", "has_gap"), [("simple", False), ("pp", True)])
def test_no_gap_leads_through_an_own_link_that_bars_it(rules, has_gap):
    # The link e5-f7 lies between d5 and g7.
    game = game_after("twixt size=12 rules=" + rules, "e5 a2 f7 a3 d5 a4 g7 a5")
    memory = loaded(game)
    nodes = {memory[place.BOARD + game.parse(peg)[0]] >> place.NODE_SHIFT for peg in ("d5", "g7")}
    gaps = range(place.SIDES + place.GAPS, memory[place.SIDES + place.GAP_END], place.GAP_SIZE)
    assert any(set(divmod(memory[gap + place.ENDS], 256)) == nodes for gap in gaps) == has_gap


@pytest.mark.parametrize("shape", ["size=24", "size=24 rules=pp rows=9", "size=7 rows=24"])
def test_a_board_too_crowded_for_its_lists_still_gets_legal_moves_and_wins_in_one(shape):
    dice, game = Random(1), new_game("twixt " + shape)
    search = game.new_search()
    while not game.result():
        if game.ply % 50 == 49:
            game.play(choose(search, 3))
            assert not any(search.memory[place.SCRATCH : place.SIDES])
            continue
        holes = list(game.open_holes())
        game.play([dice.choice([hole for hole in holes if game.links_for(hole)][:2] + holes[::40])])
    assert game.ply >= 50
    if game.result() in (1, 2):
        game.undo()
        game.play(choose(search, 1))
        assert game.result() in (1, 2) and search.score() == WON
