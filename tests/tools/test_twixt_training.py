import shutil
from collections import Counter
from random import Random

import pytest

from pegpad_games.game import DRAW
from pegpad_games.registry import new_game
from pegpad_games.twixt.opponent import weights
from pegpad_tools.cli import main

pytest.importorskip("numpy")

from pegpad_tools.twixt_training import book, sparring
from pegpad_tools.twixt_training.model import Model
from pegpad_tools.twixt_training.training import WEIGHTS_FILE, Trainer, weights_source

needs_cc = pytest.mark.skipif(not shutil.which("cc"), reason="training needs a C compiler")


def holes(turns):
    return bytes((int(turn[1]) - 1) * 8 + ord(turn[0]) - ord("a") for turn in turns.split())


def test_the_weights_have_the_layout_and_symmetry_that_training_gives_them():
    tables = []
    for table in weights.SMALL, weights.LARGE:
        model = Model()
        model.read(table)
        tables.append(model.table())
    assert weights_source(*tables) == WEIGHTS_FILE.read_text(encoding="utf-8")


@needs_cc
def test_learning_brings_both_losses_down():
    trainer = Trainer((8, 12))
    trainer.play(30, 20_000)
    value_before, appeal_before = trainer.learn(5, 0)
    trainer.learn(40, 0.15)
    value, appeal = trainer.learn(5, 0)
    assert value < value_before / 2 and appeal < 0.97 * appeal_before


@needs_cc
def test_the_sparring_partner_has_the_same_rules():
    endings = Counter()
    for seed in range(150):
        random, game, played = Random(seed), new_game("twixt size=8"), b""
        # It knows nothing of dead positions.
        while not game.winning_chain() and (free := list(game.open_holes())):
            assert not played or sparring.outcome(played) == sparring.UNSOLVED
            hole = random.choice(free)
            game.make(hole)
            played += holes(game.format([hole]))
        assert sparring.outcome(played) == (
            sparring.DRAWN if game.result() == DRAW else sparring.WON
        )
        endings[game.result()] += 1
    assert len(endings) == 3


@needs_cc
def test_the_sparring_partner_proves_wins_and_shares_openspiels_blind_spot():
    assert sparring.reply(holes("d4 e3 e2 d5 c6 c7 b8 c2"), 0)[1]
    # OpenSpiel's MCTS plays b3 here too, and loses.
    replies = {sparring.reply(holes("c6 c3 d4 e4"), seed) for seed in range(5)}
    assert replies == {(holes("b3")[0], False)}


@needs_cc
def test_the_command_writes_the_lines_that_the_book_has(monkeypatch, tmp_path, capsys):
    stored = book.BOOK_FILE.read_text(encoding="utf-8")
    monkeypatch.setattr(book, "BOOK_FILE", tmp_path / "book.py")
    monkeypatch.setattr(book, "openings", lambda: [holes("d2"), holes("c3 d3")])
    assert not main(["train-twixt", "--book"])
    assert "scores 100.0%" in capsys.readouterr().out
    found = book.BOOK_FILE.read_text(encoding="utf-8")
    assert "\nd2: " in found and "\nc3 d3 " in found
    assert set(found.splitlines()) <= set(stored.splitlines())
