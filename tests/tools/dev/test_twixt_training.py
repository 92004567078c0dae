import shutil
from pathlib import Path

import pytest

from pegpad_games.registry import new_game
from pegpad_games.search import choose
from pegpad_games.twixt.opponent import memory, routes, weights, weights_layout
from pegpad_tools.cli import main
from pegpad_tools.dev.bench.tactics import read_tactics
from support.portable import game_after

pytest.importorskip("autograd")

from pegpad_tools.dev.twixt_training import native, samples, self_play, shapes, tactics, training
from pegpad_tools.dev.twixt_training.losses import ValueBatch
from pegpad_tools.dev.twixt_training.model import Model
from pegpad_tools.dev.twixt_training.native import SHIPPED

needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="training needs a C compiler")


def test_the_weights_have_the_layout_that_training_gives_them():
    assert len(SHIPPED) == shapes.size()
    assert SHIPPED[: weights_layout.LEARNED] == shapes.fixed_part()
    source = training.weights_source(Model(SHIPPED).table())
    assert source == Path(weights.__file__).read_text(encoding="utf-8")


@needs_cc
@pytest.mark.parametrize("spec", ["size=8", "size=24 rules=pp", "size=16 rows=11"])
def test_training_runs_the_search_that_plays_node_for_node(spec):
    game = new_game("twixt " + spec)
    plain, compiled = game.new_search(), native.NativeSearch(game, SHIPPED)
    plain.levels = compiled.levels = ((150_000, 30, 10, 0),) * 5
    while game.ply < 14 and not game.result():
        turn = choose(plain, 5, 7)
        with native.compiled():
            assert choose(compiled, 5, 7) == turn
        assert (compiled.nodes, compiled.value) == (plain.nodes, plain.value)
        game.play(turn)
    assert game.ply > 8


@needs_cc
def test_the_value_that_is_learned_is_the_one_that_the_kernels_give():
    listener, positions, judged = native.Listener(), [], []
    with native.compiled():
        for seed in range(6):
            record = self_play.play_game(SHIPPED, 50_000, str(seed))
            game = record.empty_board()
            search = native.NativeSearch(game, SHIPPED)
            for turn in record.turns:
                search.start(5, 0)
                list(search.load())
                search.memory[memory.HAZE] = 0
                sides = game.side() - 1, 2 - game.side()
                found = [samples.route_of(search, listener, side) for side in sides]
                if all(found):
                    phase = routes.phase_of(search.memory)
                    positions.append(samples.Position(*found, phase, 0.5))
                    judged.append(routes.judge(search.memory, weights.WEIGHTS))
                game.make(turn.played)
    errors = abs(ValueBatch(positions).values(Model(SHIPPED).values) - judged)
    # The kernels round each gap. 64 would be a factor of e in the odds.
    assert len(errors) > 80 and max(map(abs, judged)) > 200
    assert errors.mean() < 3 and errors.max() < 20


@needs_cc
@pytest.mark.long
def test_learning_brings_both_losses_down_on_other_games():
    model, phase = Model(), training.Phase(0, 40_000, 0.96, 0.02)
    taught, unseen = (training.play(model.table(), phase, seed, 150) for seed in "ab")
    for kind in range(2):
        before = unseen[kind][0].loss(model.values)
        for step in range(30):
            model.step(kind, taught[kind][step % len(taught[kind])].loss, phase.rate, 1000)
        assert unseen[kind][0].loss(model.values) < 0.98 * before


@needs_cc
def test_the_seed_decides_the_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(training, "_GAMES_A_TASK", 1)
    monkeypatch.setattr(training, "_SETTLING_STEPS", 8)
    monkeypatch.setattr(weights, "__file__", str(tmp_path / "weights.py"))
    tables = []
    for seed in "112":
        assert not main(["train-twixt", "--resume", "--rounds", "2", "--seed", seed])
        written = {}
        exec(Path(weights.__file__).read_text(encoding="utf-8"), written)
        tables.append(written["WEIGHTS"] + b"".join(written["LANE_TABLES"]))
    assert tables[0] == tables[1] != tables[2]
    assert len(tables[0]) == len(SHIPPED)


def test_the_book_flag_is_accepted_and_trains_nothing(monkeypatch, capsys):
    monkeypatch.delattr(training, "Trainer")
    assert not main(["train-twixt", "--book"])
    assert "no longer has an opening book" in capsys.readouterr().out


@needs_cc
def test_the_shortest_tactics_are_proved_again():
    # Other weights than those that found them prove most, though not all.
    proved = 0
    for spec, turns, key, _ in read_tactics()[:5]:
        game = game_after(spec, turns)
        with native.compiled():
            if found := tactics.only_winner(game):
                assert found[0] == game.parse(key)[0]
                proved += 1
            game.play(game.parse(key))
            assert tactics.only_winner(game) is None
    assert proved >= 3
