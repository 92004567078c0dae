"""Chinese Checkers on the PC."""

from pegpad_tools.games import Baseline, GameTools, Puzzles
from pegpad_tools.games.star.diagram import diagram
from pegpad_tools.games.star.gains import gains
from pegpad_tools.games.star.greedy import GreedyPlayer
from pegpad_tools.games.star.puzzles import BATCHES, candidates
from pegpad_tools.games.star.themes import THEMES

_GREEDY = Baseline(
    name="greedy",
    option="steps",
    pattern="steps",
    summary="Chinese Checkers: most shortens the squared distance to the far tip, in a straight"
    " line, or counted in steps",
    player=lambda game, seed, steps: GreedyPlayer(game, seed, in_steps=bool(steps)),
)

TOOLS = GameTools(
    diagram,
    baselines=[_GREEDY],
    puzzles=Puzzles(BATCHES, candidates, aim="home", themes=THEMES),
    gains=gains,
)
