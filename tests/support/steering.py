"""The keys that make a given move, in any game that is on a `Stage`."""

import random
import re

from pegpad.widgets.stage import Stage
from support.twixt_keys import keys_for


def remember_stages(monkeypatch):
    """Every stage that is made, so that a script can see where the cursor is."""
    made, original = [], Stage.__init__

    def remember(self, *arguments):
        original(self, *arguments)
        made.append(self)

    monkeypatch.setattr(Stage, "__init__", remember)
    return made


def steer(stage, answer):
    if stage.game.family == "twixt":
        yield from keys_for(stage.view, answer)
        return
    dice = random.Random(0)
    for name in re.findall(r"[a-z]\d+", answer):
        for _ in range(200):
            if stage.view.label() == name:
                break
            yield dice.choice("UDLR")
        yield "A"
