"""Twixt on the PC."""

from pegpad_tools.games import Baseline, GameTools, Puzzles
from pegpad_tools.games.twixt.diagram import diagram
from pegpad_tools.games.twixt.gains import gains
from pegpad_tools.games.twixt.mcts import SIMULATIONS, MctsPlayer
from pegpad_tools.games.twixt.openings import is_central
from pegpad_tools.games.twixt.puzzles import BATCHES, candidates
from pegpad_tools.games.twixt.themes import THEMES

_MCTS = Baseline(
    name="mcts",
    option="N",
    pattern="[1-9][0-9]{0,8}",
    summary=f"Twixt: OpenSpiel's MCTS with {SIMULATIONS:,} simulations, or N",
    player=lambda game, seed, count: MctsPlayer(game, seed, int(count or SIMULATIONS)),
)

TOOLS = GameTools(
    diagram,
    is_central,
    baselines=[_MCTS],
    puzzles=Puzzles(BATCHES, candidates, themes=THEMES),
    gains=gains,
)
