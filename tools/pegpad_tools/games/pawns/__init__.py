"""The pawn games on the PC."""

from pegpad_tools.games import Baseline, GameTools, Puzzles
from pegpad_tools.games.pawns.alphabeta import PLIES, AlphaBetaPlayer
from pegpad_tools.games.pawns.diagram import diagram
from pegpad_tools.games.pawns.gains import gains
from pegpad_tools.games.pawns.puzzles import BATCHES, candidates
from pegpad_tools.games.pawns.themes import THEMES

_ALPHABETA = Baseline(
    name="alphabeta",
    option="N",
    pattern="[1-9][0-9]{0,8}",
    summary=f"pawn games: {PLIES} plies, or N, counting material and advance",
    player=lambda game, seed, plies: AlphaBetaPlayer(game, seed, int(plies or PLIES)),
)

TOOLS = GameTools(
    diagram,
    baselines=[_ALPHABETA],
    puzzles=Puzzles(BATCHES, candidates, themes=THEMES),
    gains=gains,
)
