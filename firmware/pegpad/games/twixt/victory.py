"""Marks the winning chain, and lights it up from one border to the other."""

from pegpad.games.twixt.picture import DISC
from pegpad.theme import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pegpad.games.twixt.picture import Picture
    from pegpad.games.twixt.placing import TwixtView


class Victory:
    def __init__(self, view: "TwixtView") -> None:
        self._view = view
        self._chain = view.game.winning_chain()

    def paint(self, picture: "Picture") -> None:
        chain = self._chain
        for start, end in zip(chain, chain[1:]):
            picture.link(start, end, ACCENT, picture.pen + 1)
        for hole in chain:
            picture.outline(DISC, hole, ACCENT, 4 if picture.peg > 7 else 2, 0)

    def frames(self) -> "Iterator[None]":
        view, whole = self._view, self._chain
        for count, hole in enumerate(whole, 1):
            self._chain = whole[:count]
            moved = view.follow(hole)
            if view.is_skipping and count < len(whole):
                continue
            if moved or count == 1 or view.is_skipping:
                view.draw()
            else:
                view.refresh(self._chain[-2:])
            yield
