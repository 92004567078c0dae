"""Turns of the boxed game that move own links out of the way."""

import pytest

from pegpad_games.registry import new_game
from pegpad_games.twixt.opponent.relinking import insist_on


@pytest.mark.parametrize("opening", [["c23", "l12"], ["l12", "w22", "b2"]])
def test_a_peg_can_insist_on_its_links_in_every_hole_of_the_largest_board(opening):
    game = new_game("twixt size=24 rules=standard")
    for text in opening:
        game.play(game.parse(text))
    for hole in list(game.open_holes()):
        game.play(insist_on(game, hole))
        assert game.pegs[hole] == 3 - game.side()
        game.undo()
