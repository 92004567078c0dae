"""Hexapawn against the matchbox machine: the board, and beside it the box last drawn from."""

from pegpad.games.pawns.beads import keep, recall, tally
from pegpad.games.pawns.matchbox import OPEN, Matchbox, paint_arrow
from pegpad.games.pawns.view import PawnView
from pegpad.widgets.announce import announce
from pegpad_games.kernel import const
from pegpad_games.pawns.matchbox import BOXES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pegpad.session import Session
    from pegpad.widgets.stage import Stage
    from pegpad_games.pawns.matchbox import Box

_FRAME_MS = const(30)
# Long enough to see which move a bead stands for.
_GLANCE_MS = const(360)
_LOOK_MS = const(510)


def create(stage: "Stage", session: "Session") -> "MatchboxView":
    return MatchboxView(stage, session)


class MatchboxView(PawnView):
    def __init__(self, stage: "Stage", session: "Session") -> None:
        x, y, width, height = stage.bar.area
        beside = width // 3
        game: Any = session.game
        self._board_area = (x, y, width - beside, height)
        super().__init__(stage.theme, game, self._board_area, 1)
        self.width = width
        self._stage, self._session = stage, session
        self._machine = recall(stage.app.saves)
        self._matchbox = Matchbox(stage.theme, (x + width - beside, y, beside, height))
        self._matchbox.tally = tally(self._machine)
        # The beads whose moves are shown on the board.
        self._arrows: Sequence[int] = ()
        # A power cut may have come between the save of the last move and that of its lesson.
        if session.is_over():
            self._learn()
        self.sync()

    def sync(self) -> None:
        super().sync()
        self._show_last_draw()

    def frames(self, turn: "Sequence[int]") -> "Iterator[None]":
        if self._session.is_over():
            self._learn()
        return super().frames(turn)

    def paint(self, x: int, y: int, width: int, height: int) -> None:
        box, edge = self._matchbox.box, self._matchbox.area[0]
        if x < edge:
            super().paint(x, y, width, height)
            for bead in self._arrows:
                assert box
                paint_arrow(self.theme, self._left, self._top, self._tall, box.moves[bead], bead)
        if x + width > edge:
            self._matchbox.paint()

    def take_turn(self) -> "list[int] | None":
        box, bead = self._machine.draw(self.game, self._session.seed)
        corner = str(box.number) * self.theme.mono
        self._stage.status("Box %d of %d" % (box.number, BOXES), "BOX", 2, corner)
        key = self._run(self._drawing(box, bead))
        self._point_at(())
        self._show(box, bead)
        self.repaint(*self._matchbox.area)
        if bead < 0:
            if not key:
                self._tell("No bead is left:\nit must resign")
            self._session.resign(2)
            self._learn()
            return None
        if key == "B":
            self._stage.app.pending = key
        return [box.moves[bead]]

    def show_lesson(self) -> str:
        matchbox = self._matchbox
        if self._session.result() != 1 or not matchbox.box:
            return ""
        move = self.game.format([matchbox.box.moves[matchbox.bead]])
        news = "Box %d will never\nplay %s again" % (matchbox.box.number, move)
        key = self._run(self._losing())
        matchbox.tally = tally(self._machine)
        matchbox.box.beads.remove(matchbox.bead)
        self.repaint(*matchbox.area)
        key = key or self._tell(news)
        if not key and self._machine.is_unbeatable():
            self._stage.app.sound("good")
            key = self._tell("It has learnt!\nNobody can beat it")
        return key

    def _learn(self) -> None:
        """The save of the finished game stores the lesson too."""
        if self._machine.learn(self.game):
            keep(self._stage.app.saves, self._machine)
        self._show_last_draw()

    def _tell(self, text: str) -> str:
        # The words then keep clear of the tray.
        self.focus_y = self.y + self.height
        return announce(self._stage, text)

    def _show_last_draw(self) -> None:
        box, bead = self._machine.last_draw(self.game) or (None, -1)
        if box and self._session.result() == 1 and bead not in box.beads:
            # It is gone from the memory, but the player is still to see it go.
            box.beads.append(bead)
        self._show(box, bead)

    def _show(self, box: "Box | None", bead: int) -> None:
        matchbox = self._matchbox
        matchbox.box, matchbox.bead, matchbox.opened = box, bead, OPEN
        matchbox.shaken = matchbox.fall = 0

    def _point_at(self, beads: "Sequence[int]") -> None:
        if beads != self._arrows:
            self._arrows = beads
            self.repaint(*self._board_area)

    def _run(self, frames: "Iterator[int]") -> str:
        """Show the box for each frame's milliseconds. Returns the key that cut it short, or ""."""
        app = self._stage.app
        for ms in frames:
            self.repaint(*self._matchbox.area)
            app.show()
            start = app.board.ticks_ms()
            while app.board.elapsed_ms(start) < ms:
                app.board.pause(_FRAME_MS)
                key = app.poll()
                if key:
                    return key
        return ""

    def _drawing(self, box: "Box", drawn: int) -> "Iterator[int]":
        """The box is shaken and opened, and each bead has its moment until one is drawn."""
        matchbox, mono = self._matchbox, self.theme.mono
        self._show(box, -1)
        matchbox.opened = 0
        for way in (1, -1, 1, -1, 1, 0):
            matchbox.shaken = way * (self.theme.margin // 3 + 1)
            yield _FRAME_MS
        while matchbox.opened < OPEN:
            matchbox.opened += 1
            yield _FRAME_MS
        if drawn < 0:
            yield _LOOK_MS
            return
        if not mono:
            self._point_at(box.beads)
            yield _GLANCE_MS
        last = box.beads.index(drawn) + 1
        for bead in box.beads[last:] + box.beads[:last]:
            matchbox.bead = bead
            # Shown together, a bead and its move need no colour to match them.
            self._point_at([bead])
            yield _LOOK_MS if bead == drawn else _GLANCE_MS

    def _losing(self) -> "Iterator[int]":
        """The bead that lost hops out of the tray, and falls."""
        yield _LOOK_MS
        for frame in range(1, 14):
            self._matchbox.fall = frame * (frame - 7) // 3 or 1
            yield _FRAME_MS
