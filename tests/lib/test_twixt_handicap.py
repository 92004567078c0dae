"""The opponent on boards that are not square. It runs as viper, which is the quickest."""

import random

import pytest

from pegpad_tools.engine_link import EngineProcess

SHAPES = [(7, 6), (8, 12), (16, 12), (24, 20), (20, 24), (10, 24), (24, 10)]


@pytest.fixture(scope="module")
def engine():
    with EngineProcess.on_micropython() as process:
        yield process


def play_out(engine, spec, levels, seed):
    """The status at the end, and the turns played. Level 0 plays at random."""
    dice, turns = random.Random(seed), 0
    engine.ask(f"new {spec}")
    engine.ask(f"seed {seed}")
    while engine.ask("status").startswith("turn"):
        if levels[turns % 2]:
            engine.ask(f"level {levels[turns % 2]}")
            engine.ask("genmove")
        else:
            engine.ask("play " + dice.choice(engine.ask("legal").split()))
        turns += 1
    return engine.ask("status"), turns


@pytest.mark.parametrize("rules", ["simple", "pp", "standard", "twopeg"])
@pytest.mark.parametrize("side", [1, 2])
def test_it_goes_briskly_across_from_either_side(engine, rules, side):
    for size, rows in SHAPES:
        spec = f"twixt size={size} rows={rows} rules={rules}"
        status, turns = play_out(engine, spec, (4, 0) if side == 1 else (0, 4), size)
        way = rows if side == 1 else size
        assert status == f"won {side}" and turns <= 2 * way, (spec, status, turns)


def test_between_equals_the_shorter_way_wins(engine):
    for seed in range(3):
        assert play_out(engine, "twixt size=16 rows=10", (4, 4), seed)[0] == "won 1"
        assert play_out(engine, "twixt size=10 rows=16", (4, 4), seed)[0] == "won 2"


def test_a_stronger_level_mostly_overcomes_a_handicap(engine):
    wins = 0
    for seed in range(8):
        wins += play_out(engine, "twixt size=12 rows=15", (4, 1), seed)[0] == "won 1"
        wins += play_out(engine, "twixt size=15 rows=12", (1, 4), seed)[0] == "won 2"
    assert wins >= 12
