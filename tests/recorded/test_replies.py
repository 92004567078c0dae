"""The opponents answer as recorded, node for node. They run as viper, which is the quickest."""

import pytest

from pegpad_games.registry import GAMES
from pegpad_games.search import LEVELS, SEEDS
from pegpad_tools.engine_link import EngineProcess
from support.random_games import random_game, specs_of, turns_of
from support.recordings import ADVICE, recorded

# Each with the turns between two positions that every level is asked about. A game that is not
# here gets its specs from the registry.
SPECS = {
    "octopawn": 1,
    "hexapawn": 1,
    "pawns8": 7,
    "twixt size=6": 3,
    "twixt size=8 swap=on": 3,
    "twixt size=12": 5,
    "twixt size=24": 13,
    "twixt size=11 rules=pp swap=on": 5,
    "twixt size=7 rules=standard swap=on": 3,
    "twixt size=12 rules=standard": 7,
    "twixt size=24 rules=standard": 21,
    "twixt size=12 rules=twopeg swap=on": 3,
    "twixt size=9 players=4": 5,
    "chinese-checkers": 13,
    "chinese-checkers marbles=6 block=swap": 9,
    "chinese-checkers players=3 marbles=6": 17,
    "chinese-checkers players=4 block=swap": 41,
    "chinese-checkers players=6": 61,
    "chinese-checkers players=4 marbles=6 finish=all": 29,
}
USUAL_STRIDE = 3
SEEDS_ASKED = (0, 7, SEEDS - 1)
MOST_POSITIONS = 2


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.long
def test_every_level_replies_as_recorded(name):
    specs = [spec for spec in SPECS if spec.split()[0] == name] or specs_of(name)
    lines = []
    with EngineProcess.on_micropython() as engine:
        for spec in specs:
            lines += played_out(engine, spec, SPECS.get(spec, USUAL_STRIDE))
            lines += scattered(engine, spec, SPECS.get(spec, USUAL_STRIDE))
    assert lines == recorded(f"replies-{name}", lines), ADVICE


def played_out(engine, spec, stride):
    """A game among the lower levels, with a stop now and then to ask them all."""
    engine.ask(f"new {spec}")
    yield f"{spec}, played by levels 2 to 4"
    ply = 0
    while is_on(engine) and ply <= stride * MOST_POSITIONS:
        if ply % stride == 0 or ply == 1:
            yield from every_level(engine, spec, ply)
        turns = []
        while is_on(engine) and not (turns and (ply % stride == 0 or ply == 1)):
            turns.append(answer(engine, 2 + ply % 3, ply))
            ply += 1
        yield "  then " + " ".join(turns)


def scattered(engine, spec, stride):
    """Random turns make the crowded and lopsided positions that good play avoids."""
    turns = turns_of(random_game(spec, 3, 6 * stride))[:-2]
    engine.ask(f"new {spec}")
    yield f"{spec}, after {' '.join(turns)}".strip()
    for turn in turns:
        engine.ask(f"play {turn}")
    yield from every_level(engine, spec, len(turns))


def every_level(engine, spec, ply):
    for seed in SEEDS_ASKED:
        answers = []
        for level in range(1, LEVELS + 1):
            answers.append(answer(engine, level, seed))
            engine.ask("undo")
        yield f"  ply {ply} seed {seed}: {' '.join(answers)}"


def answer(engine, level, seed):
    """Plays the level's turn, and gives it as turn/nodes/score."""
    engine.ask(f"level {level}")
    engine.ask(f"seed {seed}")
    turn = engine.ask("genmove")
    info = dict(pair.split("=") for pair in engine.ask("info").split())
    return f"{turn}/{info['nodes']}/{info['score']}"


def is_on(engine):
    return engine.ask("status").startswith("turn")
