"""Reads a saved game back, as far as it is sound."""

import struct
from array import array

from pegpad.saves.formats import PREFIX_SIZE, header_check, unseal
from pegpad.saves.moves import END_MARK, ENTRY_SIZE, HELPED, checksum
from pegpad.session import Session
from pegpad_games.game import DRAW, MORE, IllegalMove
from pegpad_games.registry import parse_spec
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class SavedGame:
    """What a save says, without the rules loaded. `ValueError` if even its header is damaged."""

    def __init__(self, data: bytes) -> None:
        body = unseal(data)
        if not body or len(body) < 5:
            raise ValueError("the save's header is damaged")
        self.seed, seats = struct.unpack_from("<IB", body)
        self.players = body[5 : 5 + seats]
        lines = body[5 + seats :].decode().split("\n")
        self.spec, self.names = lines[0], lines[1:]
        parse_spec(self.spec)
        self.moves = array("H")
        self.turns = 0
        # As `Session.result` gave it.
        self.result = 0
        # False if the moves break off before their end.
        self.whole = False
        self._ending = 0
        # Where the entries begin, and the checksum after the last sound move.
        self.start = PREFIX_SIZE + len(body) + 2
        self.check = header_check(data[: self.start])
        self._read_entries(data)

    def replay(self, pulse: "Callable[[], None] | None" = None) -> Session:
        """Every move is checked by the rules too; one that fails makes the save not `whole`.

        `pulse` is called now and then, for a sign of life.
        """
        session = Session(self.spec, self.players, self.seed)
        session.names = self.names
        game = session.game
        if len(self.players) != game.seats or max(self.players) > LEVELS:
            raise ValueError("the save's seats are not those of its game")
        game.replaying = True
        # Each move is written back over itself. A worn heap has no gap for a long game's twice.
        game.history = self.moves
        try:
            for move in self.moves:
                if pulse and not game.moves_made & 7:
                    pulse()
                game.check(move)
                game.make(move)
        except IllegalMove:
            self.whole = False
        game.replaying = False
        while game.moves_made and game.history[game.moves_made - 1] >= MORE:
            game.unmake()
            self.whole = False
        ending = self._ending & ~HELPED
        if self.whole and ending == DRAW:
            session.agree_draw()
        elif self.whole and 0 < ending <= game.sides:
            session.resign(ending)
        session.helped = ending != self._ending
        session.changed_from = -1
        return session

    def _read_entries(self, data: bytes) -> None:
        for offset in range(self.start, len(data) - ENTRY_SIZE + 1, ENTRY_SIZE):
            word, stored = struct.unpack_from("<HH", data, offset)
            check = checksum((word,), self.check)
            if stored != check:
                if stored == check ^ END_MARK:
                    self.whole, self._ending, self.result = True, word >> 8, word & 0xFF
                return
            self.check = check
            self.moves.append(word)
            self.turns += word < MORE
