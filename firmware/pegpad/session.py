"""One game being played: who sits where, undo and redo, and how it ended."""

from array import array

from pegpad.games import RIVALS, new_game
from pegpad_games.game import DRAW, MORE, PLAYING
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RUN = const(256)
PERSON = const(0)
# The result when one of more than two sides resigns.
NO_WINNER = const(8)
# For `Session.counted`, in place of a column of Results: this is a variation of a finished game.
COUNTED_ELSEWHERE = "-"


class Session:
    """`players` has a byte for each seat: `PERSON`, or the computer's level.

    They are all people if it is empty, or if the game has no opponent.
    """

    def __init__(self, spec: str, players: bytes = b"", seed: int = 0) -> None:
        self.game = new_game(spec)
        self.players = bytes(players or self.game.seats)
        if self.game.no_opponent:
            self.players = bytes(len(self.players))
        self.seed = seed
        # Of the sides, in a game that came from a record.
        self.names: Sequence[str] = ()
        # The side that gave up, if one did.
        self.resigned = 0
        # If a side has finished already, this only stops the game, and the places stand.
        self.agreed_draw = False
        # Whether a hint was taken, a move taken back, or the game begun from another's position.
        self.helped = False
        # The `viewer` from before a seat was handed over, or 0. So the board does not turn in play.
        self.kept_view = 0
        # How many moves have stood since the last save, or -1 if nothing has changed.
        self.changed_from = 0
        # For `Saves`: the stored game that it is, how Results has it already, and where it ends.
        self.name = self.counted = ""
        self.tail: tuple[str, int, int, int] | None = None
        # The moves to redo, last first, in runs so short that a broken-up heap has room for them.
        self._undone: list[array[int]] = []

    def level(self) -> int:
        """Of the seat to move: `PERSON`, or 1 to 5."""
        return self.players[self.game.seat() - 1]

    def rival(self) -> str:
        """The name of the game's own opponent, if that has seat 2; else "".

        It is stored as a level with that name, so an older release plays on against the level.
        """
        name = RIVALS.get(self.game.spec, "")
        return name if name in self.names[1:] and self.players[1] else ""

    def own_side(self) -> int:
        """The side of all the people in the game, whom the screens call "you"; else 0."""
        sides = {seat % self.game.sides for seat, level in enumerate(self.players) if not level}
        return sides.pop() + 1 if len(sides) == 1 else 0

    def viewer(self) -> int:
        """The side from which the board is seen."""
        return self.kept_view or self.own_side() or 1

    def people(self) -> list[int]:
        """The seats of the people who have yet to finish."""
        out = self.game.passed_over
        return [seat for seat, level in enumerate(self.players, 1) if not (level or seat in out)]

    def result(self) -> int:
        """As the game's, but for resignations and agreed draws."""
        if self.game.passed_over and (self.resigned or self.agreed_draw):
            return self.game.passed_over[0]
        if self.resigned:
            return 3 - self.resigned if self.game.sides == 2 else NO_WINNER
        return DRAW if self.agreed_draw else self.game.result()

    def winner(self) -> int:
        """The side that won, or 0."""
        result = self.result()
        return result if result <= self.game.sides else 0

    def play(self, turn: "Sequence[int]") -> None:
        """Play a whole turn, or raise `IllegalMove` and change nothing."""
        before = self.game.moves_made
        self.game.play(turn)
        self._undone = []
        self._change(before)

    def resign(self, side: int) -> None:
        self._change(self.game.moves_made)
        self.resigned = side

    def agree_draw(self) -> None:
        self._change(self.game.moves_made)
        self.agreed_draw = True

    def mark_helped(self) -> None:
        """Results will tell a win from one without help. The next save makes that last."""
        if not self.helped and self.changed_from < 0:
            self.changed_from = self.game.moves_made
        self.helped = True

    def branch(self) -> None:
        """Play on from here as a new game, and leave the stored one as it is."""
        self.name, self.tail, self.helped = "", None, True
        if self.counted:
            self.counted = COUNTED_ELSEWHERE
        self.resigned, self.agreed_draw, self.changed_from = 0, False, 0

    def can_undo(self) -> bool:
        """True if a person has moved; among computers alone, if anyone has."""
        first_person = max(self.players.find(bytes((PERSON,))), 0)
        return self.game.ply > first_person or bool(self.resigned) or self.agreed_draw

    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> bool:
        """Take back a resignation or agreed draw, or else go back to a person's last turn."""
        if not self.can_undo():
            return False
        self.mark_helped()
        # Once every person is home, only the computers would play on from an ending.
        if (self.resigned or self.agreed_draw) and (
            self.people() or PERSON not in list(self.players)
        ):
            self._change(self.game.moves_made)
        else:
            # A game stored under older rules may have gone on past its end.
            while self.back() and (self._waits_for_computer() or self.is_over()):
                pass
        return True

    def redo(self) -> bool:
        """Go forward again to a person's next turn."""
        possible = self.can_redo()
        while self.forward() and self._waits_for_computer():
            pass
        return possible

    def back(self) -> bool:
        """One turn back, whoever played it. `forward` brings it again."""
        if not self.game.ply:
            return False
        for move in reversed(self.game.undo()):
            if not self._undone or len(self._undone[-1]) == _RUN:
                self._undone.append(array("H"))
            self._undone[-1].append(move)
        self._change(self.game.moves_made)
        return True

    def forward(self) -> bool:
        if not self._undone:
            return False
        self._change(self.game.moves_made)
        move = MORE
        while move >= MORE:
            run = self._undone[-1]
            move = run[-1]
            run[-1:] = array("H")
            if not run:
                self._undone.pop()
            self.game.make(move)
        return True

    def is_over(self) -> bool:
        return self.result() != PLAYING

    def _waits_for_computer(self) -> bool:
        return self.level() != PERSON and min(self.players) == PERSON

    def _change(self, moves_kept: int) -> None:
        self.resigned = 0
        self.agreed_draw = False
        if not 0 <= self.changed_from <= moves_kept:
            self.changed_from = moves_kept
