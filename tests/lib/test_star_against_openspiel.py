"""OpenSpiel as a second opinion. Its board is ours upside down, and it hops once an action."""

import random
import re

import pytest

from pegpad_games.game import PLAYING
from pegpad_games.registry import new_game
from pegpad_games.star.layout import CELLS, locate
from support.portable import legal

pyspiel = pytest.importorskip("pyspiel")


def whole_moves(game, state):
    """The state after each of OpenSpiel's steps and chains, by its two ends as our cells."""
    found = {}
    unfinished = [(None, state)]
    for start, before in unfinished:
        for action in before.legal_actions():
            places = re.findall(r"\d+", before.action_to_string(action))
            after = before.child(action)
            if not places:
                found[start, game.holes[-1 - last_place(before)]] = after
                continue
            origin, target = (game.holes[-1 - int(place)] for place in places)
            ends = (start or origin, target)
            if after.current_player() == state.current_player():
                unfinished.append((ends[0], after))
            else:
                found[ends] = after
    return found


def last_place(state):
    return int(re.findall(r"\d+", state.action_to_string(0, state.history()[-1]))[1])


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_moves_and_boards_agree(players):
    dice = random.Random(players)
    game = new_game(f"chinese-checkers players={players}")
    state = pyspiel.load_game("chinese_checkers", {"players": players}).new_initial_state()
    locked_out = 0
    while game.result() == PLAYING and game.ply < 40 * players:
        marbles = re.findall(r"[.\d]", str(state).split("Player")[0])[::-1]
        assert marbles == [str(game.board[cell] or ".") for cell in game.holes]

        # OpenSpiel lets a marble leave its target.
        side = game.side()
        theirs = whole_moves(game, state)
        allowed = [
            (origin, target)
            for origin, target in theirs
            if game.board[CELLS + origin] != side or game.board[CELLS + target] == side
        ]
        locked_out += len(theirs) - len(allowed)
        assert sorted(map(game.ends, legal(game))) == sorted(allowed)

        tip_x, tip_y = locate(game.targets[side - 1][0])

        def gain(ends, tip_x=tip_x, tip_y=tip_y):
            (x1, y1), (x2, y2) = map(locate, ends)
            return (x2 - x1) * tip_x + 3 * (y2 - y1) * tip_y + dice.randrange(60)

        ends = max(allowed, key=gain)
        game.play([game.move(*ends)])
        state = theirs[ends]
    assert locked_out
