"""The opponent of pawns8."""

from pegpad_games.kernel import VIPER, kernel, ptr32
from pegpad_games.pawns.chessboard.frames import (
    DOUBLE_SHIFT,
    END,
    LAST,
    LEFT,
    MOVES,
    NOISE,
    ROOT_ROW,
    ROW_SHIFT,
    SALT,
    STATE_SIZE,
    TARGET_SHIFT,
    TOP,
)
from pegpad_games.pawns.chessboard.moves import list_moves
from pegpad_games.pawns.chessboard.tables import COUNTS
from pegpad_games.pawns.chessboard.walk import explore
from pegpad_games.pawns.layout import ORIGIN_SHIFT
from pegpad_games.pawns.search import DeepeningSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad_games.pawns.chessboard.rules import ChessboardPawns
    from pegpad_games.search import Workspace

# By level: the most plies, the most nodes, and the largest error in a value.
_LEVELS = ((1, 500, 127), (3, 2000, 127), (4, 4000, 31), (7, 15000, 15), (20, 72000, 7))


@kernel
def _clear(state: ptr32) -> None:
    for at in range(STATE_SIZE):
        state[at] = 0


class ChessboardSearch(DeepeningSearch):
    _game: "ChessboardPawns"
    _state: "ptr32"
    _top = TOP
    _slice = 400 if VIPER else 12

    def __init__(self, game: "ChessboardPawns", workspace: "Workspace" = None) -> None:
        super().__init__(game, workspace)
        self._state = self._claim_words(STATE_SIZE)

    def _move(self, root: int) -> int:
        move = self._state[root]
        rank = move >> ROW_SHIFT & 7
        origin = (rank - 1 - (move >> DOUBLE_SHIFT & 1)) * 8 + COUNTS[(move & 255) - 1]
        target = rank * 8 + COUNTS[(move >> TARGET_SHIFT & 255) - 1]
        flip = 56 * (self._game.ply & 1)
        return (origin ^ flip) << ORIGIN_SHIFT | target ^ flip

    def _explore(self, work: int) -> int:
        return explore(self._state, COUNTS, work)  # type: ignore[arg-type]  # only read

    def _load(self, level: int, seed: int) -> list[int]:
        game, state = self._game, self._state
        _clear(state)
        self._deepest, self._budget, state[NOISE] = _LEVELS[level - 1]
        state[SALT] = (seed % 65521 * 3571 + 40503) & 0xFFFF | 1
        state[ROOT_ROW] = 8 * (game.side() - 1)
        for square, owner in enumerate(game.board):
            if owner:
                state[square >> 3 if owner == 1 else 15 - (square >> 3)] |= 1 << (square & 7)
        if game.skipped() >= 0:
            state[LAST] = 1 << DOUBLE_SHIFT | 1 << TARGET_SHIFT + (game.skipped() & 7)
        state[LEFT], state[END] = 1, MOVES
        list_moves(state, 0, 0)
        return list(range(MOVES, state[END]))
