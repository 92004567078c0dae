"""The boxed game: a turn may first remove own pegs and links, and may add links at its end."""

from pegpad_games.game import MORE
from pegpad_games.twixt.layout import (
    BARE_PEG,
    BIAS,
    HOLE_MASK,
    HOLES,
    KIND_MASK,
    LIFT,
    LINK,
    PEG,
    SWAP,
    UNLINK,
    WAY_SHIFT,
)
from pegpad_games.twixt.rules import Twixt, hole_name
from pegpad_games.twixt.tables import STEPS


def kind_of(move: int) -> int:
    """The kind of a step, without the way of its link."""
    return move & (LINK | UNLINK) or move & KIND_MASK


class StandardTwixt(Twixt):
    def __init__(self, spec: str, size: int, rules: str, swap: bool, seats: int) -> None:
        super().__init__(spec, size, rules, swap, seats)
        # The links of each lifted peg: all that undo needs beyond the moves themselves.
        self._lifted = bytearray()

    def peg_placed(self) -> bool:
        """Whether the turn under way has had its peg, so that only new links can follow."""
        return self.mid_turn() and kind_of(self.history[self.moves_made - 1]) not in (LIFT, UNLINK)

    def _objection(self, move: int) -> str:
        kind, hole, way = kind_of(move), move & HOLE_MASK, move >> WAY_SHIFT & 7
        side = self.side()
        if kind in (PEG, BARE_PEG):
            return "one peg a turn" if self.peg_placed() else self.hole_objection(hole)
        if kind not in (LIFT, UNLINK, LINK):
            return "that is not a move"
        if kind == LINK:
            if not self.peg_placed():
                return "add links after the peg"
        elif self.peg_placed():
            return "remove before placing the peg"
        elif move < MORE:
            return "a turn must place a peg"
        if hole >= HOLES or self.pegs[hole] != side:
            return "you have no peg there"
        linked = self.links[hole] >> way & 1
        if kind == UNLINK and not linked:
            return "you have no link there"
        if kind == LINK:
            if self.pegs[hole + STEPS[way] - BIAS] != side:
                return "you have no peg there"
            if linked:
                return "those are linked already"
            if self.barred(hole, way, side):
                return "another link is in the way"
        return ""

    def _step_name(self, move: int) -> str:
        kind, hole = kind_of(move), move & HOLE_MASK
        if kind in (PEG, SWAP):
            return super()._step_name(move)
        name = hole_name(hole)
        if kind == BARE_PEG:
            return name + "!"
        if kind != LIFT:
            name += hole_name(hole + STEPS[move >> WAY_SHIFT & 7] - BIAS)
        return ("+" if kind == LINK else "-") + name

    def _apply(self, move: int) -> None:
        self._result = None
        kind, hole = kind_of(move), move & HOLE_MASK
        if kind >= UNLINK:
            self._toggle_links(hole, 1 << (move >> WAY_SHIFT & 7))
        elif kind == LIFT:
            self._lifted.append(self.links[hole])
            super()._revert(hole)
        elif kind == BARE_PEG:
            self.pegs[hole] = self.side()
        else:
            super()._apply(move)

    def _revert(self, move: int) -> None:
        self._result = None
        kind, hole = kind_of(move), move & HOLE_MASK
        if kind >= UNLINK:
            self._toggle_links(hole, 1 << (move >> WAY_SHIFT & 7))
        elif kind == LIFT:
            self.pegs[hole] = self.side()
            self._toggle_links(hole, self._lifted[-1])
            self._lifted[-1:] = b""
        else:
            super()._revert(move)
