"""The chip's machine code, as the build tidies it, searches node for node as the source does."""

import re
from collections import defaultdict

from pegpad_games.engine import Engine
from pegpad_games.registry import family_of
from pegpad_tools.emulator import Emulator, install_build, run_script
from support.emulated import every_image, every_micropython
from support.random_games import EVERY_GAME, random_game, turns_of

# What random games do not reach: level 5, a long lead, a threat, and a defence by moving links.
TWIXT_POSITIONS = [
    ("size=8", 5, "e5"),
    ("size=12", 3, "f6 a2 g8 a11 e4 l2"),
    ("size=7", 2, "c1 g2 d3 g3 c5"),
    ("size=7 rules=standard", 2, "e1 a3! d6 f3 f5 b6 e6 a6 f4 b4 f7 -b4a6,c2! d4 d2 d5 g5 b3"),
]


@every_micropython
def test_every_game_gets_the_same_replies_as_on_cpython(image):
    # A run for each family, as a handheld never has all the opponents in its heap at once.
    runs = defaultdict(lambda: ["seed 3"])
    for spec in EVERY_GAME:
        commands = runs[family_of(spec)]
        commands += [f"new {spec}", *(f"play {m}" for m in turns_of(random_game(spec, 2, 14)))]
        commands += ["perft 1", "level 3", "genmove", "info"]
        commands += ["level 2", "genmove", "info", "status"]
    for spec, level, turns in TWIXT_POSITIONS:
        runs["twixt"] += [f"new twixt {spec}", *(f"play {turn}" for turn in turns.split())]
        runs["twixt"] += [f"level {level}", "genmove", "info"]
    with Emulator(image, "pico-lcd-1.3") as chip:
        install_build(chip)
        for commands in runs.values():
            engine = Engine()
            expected = "".join(engine.reply(command) + "\n" for command in commands)
            script = "from pegpad_games.engine import Engine\nengine = Engine()\n"
            script += f"for line in {'|'.join(commands)!r}.split('|'): print(engine.reply(line))"
            assert untimed(run_script(chip, script)) == untimed(expected)


def untimed(replies):
    return re.sub(r"ms=\d+", "", replies).split()


# Each runtime has its own way to see the workspace's bytes as words.
IN_A_WORKSPACE = """
from pegpad_games.registry import GAMES, new_game
from pegpad_games.search import WORKSPACE_BYTES, choose
workspace = bytearray(b"Z" * WORKSPACE_BYTES)
for name in sorted(GAMES):
    game = new_game(name)
    search = game.new_search(workspace)
    for _ in range(2):
        game.play(choose(search, 2, 3))
        print(game.format(game.last_turn()), search.nodes, search.score())
"""


@every_image
def test_every_opponent_works_in_a_workspace(image, capsys):
    exec(IN_A_WORKSPACE, {})
    expected = capsys.readouterr().out
    with Emulator(image, "pico-lcd-1.3") as chip:
        install_build(chip)
        assert run_script(chip, IN_A_WORKSPACE).split() == expected.split()
