"""Seeded games of every kind, the same on every runtime."""

from pegpad_games.game import MORE, PLAYING, IllegalMove
from pegpad_games.registry import GAMES, new_game
from support.portable import Dice, legal

# Where options bear on each other, these mix them. Each value of each option is here at least
# once; of the sizes, the ends and some between.
_MIXED = (
    "twixt size=6",
    "twixt size=7 rules=pp swap=on",
    "twixt size=6 rules=standard swap=on",
    "twixt size=8 rules=twopeg swap=on",
    "twixt size=9 players=4",
    "twixt size=7 rules=standard players=4",
    "twixt size=24",
    "twixt size=9 rows=6 rules=standard",
    "chinese-checkers",
    "chinese-checkers players=3 marbles=6 block=swap",
    "chinese-checkers players=4 marbles=6",
    "chinese-checkers players=3 marbles=6 finish=all",
    "chinese-checkers players=6 block=swap",
)


def specs_of(name):
    """Its mixed specs; or else its default, and then one option changed at a time."""
    specs = [spec for spec in _MIXED if spec.split()[0] == name]
    if not specs:
        specs.append(name)
        for key, default, choices in GAMES[name][1]:
            values = (choices[0], choices[-1]) if isinstance(choices, range) else choices
            specs += ["%s %s=%s" % (name, key, value) for value in values if value != default]
    return specs


# Sorted, as MicroPython keeps a dictionary in no order.
EVERY_GAME = tuple(spec for name in sorted(GAMES) for spec in specs_of(name))
# With those that have no opponent.
EVERY_BOARD = EVERY_GAME + (
    "twixt size=48 rows=6 rules=standard",
    "twixt size=6 rows=48 rules=twopeg",
    "twixt size=27 rules=pp swap=on",
)


def random_turn(game, dice):
    """A legal turn, often of several steps where the rules have those."""
    choices, span = legal(game), getattr(game, "span", 0x400)
    for _ in range(12 if game.moves_made else 0):
        earlier = game.history[dice.below(game.moves_made)]
        near = dice.below(8)
        step = (
            dice.below(MORE // span) * span + earlier % MORE % span if near else dice.pick(choices)
        )
        other = dice.pick(choices)
        turn = [MORE | step, other] if dice.below(2) else [MORE | 2 * span + other, step]
        try:
            game.play(turn)
        except IllegalMove:
            continue
        return game.undo()
    return [dice.pick(choices)]


def random_game(spec, seed, most_turns):
    game, dice = new_game(spec), Dice(seed)
    while game.result() == PLAYING and game.ply < most_turns:
        game.play(random_turn(game, dice))
    return game


def turns_of(game):
    """The turns played, in notation."""
    turns = [game.undo() for _ in range(game.ply)][::-1]
    for turn in turns:
        game.play(turn)
    return [game.format(turn) for turn in turns]


def snapshot(game):
    """All that can be seen of a position."""
    boards = [bytes(getattr(game, name, b"")) for name in ("board", "pegs", "links")]
    return boards, game.ply, game.seat(), game.side(), game.result(), legal(game)
