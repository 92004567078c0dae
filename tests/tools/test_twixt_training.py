import shutil

import pytest

from pegpad_games.twixt.opponent import weights

pytest.importorskip("numpy")

from pegpad_tools.twixt_training.model import Model
from pegpad_tools.twixt_training.training import WEIGHTS_FILE, Trainer, weights_source


def test_the_weights_have_the_layout_and_symmetry_that_training_gives_them():
    tables = []
    for table in weights.SMALL, weights.LARGE:
        model = Model()
        model.read(table)
        tables.append(model.table())
    assert weights_source(*tables) == WEIGHTS_FILE.read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("cc"), reason="training needs a C compiler")
def test_learning_brings_both_losses_down():
    trainer = Trainer((8, 12))
    trainer.play(30, 20_000)
    value_before, appeal_before = trainer.learn(5, 0)
    trainer.learn(40, 0.15)
    value, appeal = trainer.learn(5, 0)
    assert value < value_before / 2 and appeal < 0.97 * appeal_before
