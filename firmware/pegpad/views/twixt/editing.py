"""Under `standard`, a turn can also lift pegs, and remove and add links.

A on an empty hole is still a whole turn. A on an own peg begins editing, and offers that peg's
choices one at a time. Edits are made on the board in any order, and B takes back the last.
Only at the end are they put into the order that the rules ask for.
"""

from pegpad.theme import HINT, TEXT
from pegpad.views.twixt.view import TwixtView
from pegpad_games.game import MORE, PLAYING, IllegalMove
from pegpad_games.twixt.layout import (
    BARE_PEG,
    BIAS,
    HOLE_MASK,
    KIND_MASK,
    LIFT,
    LINK,
    PEG,
    UNLINK,
    WAY_SHIFT,
)
from pegpad_games.twixt.standard import kind_of
from pegpad_games.twixt.tables import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Among the choices, the new peg itself stands for ending the turn.
_WORDS = {
    PEG: ("A: end turn", "End"),
    LIFT: ("A: lift peg", "Out"),
    UNLINK: ("A: remove link", "Cut"),
    LINK: ("A: add link", "Add"),
}
_EDIT = "Edit links"


class EditingView(TwixtView):
    # Steps that the chosen peg offers, the one on show first.
    _choices: list[int]
    # Editing was asked for, so that placing the peg does not end the turn.
    _asked: bool

    def sync(self) -> None:
        super().sync()
        self._stop_editing()

    def end_turn(self) -> None:
        self._stop_editing()
        super().end_turn()

    def hint(self, turn: "Sequence[int]", step: int) -> None:
        self._stop_editing()
        super().hint(turn, step)

    def press(self, key: str) -> list[int] | None:
        choices = self._choices
        if key == "Y":
            return self.act(_EDIT)
        if not choices:
            return super().press(key)
        if key == "A":
            return self._take(choices[0])
        self._offer(choices[1:] + choices[:1] if key in "RD" else choices[-1:] + choices[:-1])
        return None

    def choose(self) -> list[int] | None:
        game, hole, new_peg = self.game, self.cursor, self._new_peg()
        if game.pegs[hole] == game.side():
            self._offer_peg(hole)
        elif new_peg:
            self._offer_peg(new_peg)
        elif game.hole_objection(hole):
            raise IllegalMove(game.hole_objection(hole))
        elif self._asked or game.mid_turn():
            self._edit(hole)
        else:
            return [hole]
        return None

    def cancel(self) -> bool:
        if self._choices:
            hole = self._choices[0] & HOLE_MASK
            self._choices = []
        elif self.game.mid_turn():
            hole = self.game.unmake() & HOLE_MASK
        elif self._asked:
            hole, self._asked = self.cursor, False
        else:
            return False
        self.point_at(hole)
        self.draw()
        return True

    def actions(self) -> "Sequence[str]":
        return (_EDIT,) + tuple(super().actions())

    def act(self, action: str) -> list[int] | None:
        if action != _EDIT:
            return super().act(action)
        self._asked = True
        return None

    def prompt(self) -> str:
        if self._choices:
            return _WORDS[kind_of(self._choices[0])][0]
        if self._new_peg():
            return "Edit more, or A"
        return "Edit, then a peg" if self._asked or self.game.mid_turn() else super().prompt()

    def label(self) -> str:
        if self.theme.mono and self._choices:
            return _WORDS[kind_of(self._choices[0])][1]
        if self.theme.mono and (self._asked or self.game.mid_turn()):
            return "Ed"
        return super().label()

    def offers_draw(self) -> bool:
        return self.game.result() == PLAYING and self.game.dead()

    def preview(self) -> "list[tuple[int, int, int, int]]":
        if not self._choices:
            return [] if self._new_peg() else super().preview()
        step = self._choices[0]
        colour = HINT if kind_of(step) == LINK else TEXT
        is_link = kind_of(step) >= UNLINK
        return [(self.cursor, step & HOLE_MASK, colour, self.picture.pen + 1)] if is_link else []

    def _stop_editing(self) -> None:
        self._choices = []
        self._asked = False

    def _edits(self) -> list[int]:
        return self.game.last_turn() if self.game.mid_turn() else []

    def _new_peg(self) -> int:
        for step in self._edits():
            if step & KIND_MASK == PEG:
                return step & HOLE_MASK
        return 0

    def _offer_peg(self, hole: int) -> None:
        game = self.game
        links = [
            (UNLINK if game.links[hole] >> way & 1 else LINK) | way << WAY_SHIFT | hole
            for way in range(8)
            if game.pegs[hole + STEPS[way] - BIAS] == game.side()
        ]
        self._offer([PEG | hole] + links if hole == self._new_peg() else links + [LIFT | hole])

    def _offer(self, choices: list[int]) -> None:
        self._choices = choices
        step = choices[0]
        reach = STEPS[step >> WAY_SHIFT & 7] - BIAS if kind_of(step) >= UNLINK else 0
        self.point_at((step & HOLE_MASK) + reach)

    def _take(self, step: int) -> list[int] | None:
        game, kind = self.game, kind_of(step)
        if kind == PEG:
            return self._whole_turn()
        if kind == LINK and game.barred(step & HOLE_MASK, step >> WAY_SHIFT & 7, game.side()):
            raise IllegalMove("another link is in the way")
        self._edit(step)
        return None

    def _edit(self, step: int) -> None:
        hole = step & HOLE_MASK
        self.game.make(MORE | step)
        self._choices = []
        if hole == self._new_peg():
            self._offer_peg(hole)
        else:
            self.point_at(hole)
        self.draw()

    def _whole_turn(self) -> list[int]:
        """Take the edits back, and find the legal turn that has the same outcome."""
        game, peg = self.game, self._new_peg()
        wanted = bytes(game.links)
        lifts = [step for step in self._edits() if kind_of(step) == LIFT]
        self.abandon_steps()
        for step in lifts:
            game.make(step)
        self._change_links(UNLINK, game.links, wanted)
        game.make(MORE | (BARE_PEG if game.links_for(peg) & ~wanted[peg] else PEG) | peg)
        self._change_links(LINK, wanted, game.links)
        turn = self._edits()
        turn[-1] ^= MORE
        self.end_turn()
        return turn

    def _change_links(self, kind: int, has: "Sequence[int]", lacks: "Sequence[int]") -> None:
        """Make a step of this kind for each link that one board has and the other lacks."""
        for hole in range(len(has)):
            for way in range(4 if has[hole] else 0):
                if (has[hole] & ~lacks[hole]) >> way & 1:
                    self.game.make(MORE | kind | way << WAY_SHIFT | hole)
