"""What the play screen asks of the computer, and the answer that the thinking screen fills in."""

from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.contract import Reason
    from pegpad.widgets.status import Status

MOVE = const(0)
HINT = const(1)
DRAW_OFFER = const(2)


class Thought:
    def __init__(self, purpose: int, level: int, status: "Status") -> None:
        self.purpose = purpose
        self.level = level
        self.status = status
        # Not yet played. None if B broke the thinking off.
        self.turn: list[int] | None = None
        # How the side to move stands.
        self.score = 0
        # Of a hint.
        self.reason: Reason | None = None
