"""A game on the screen: its view, the status, messages and hints."""

from pegpad.loader import load
from pegpad.theme import ACCENT
from pegpad.widgets.status import Status
from pegpad.widgets.text import box, box_height
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad.app import App
    from pegpad.games.contract import Reason, ViewModule
    from pegpad.session import Session
    from pegpad_games.game import Game

_FRAME_MS = const(30)
_HEAP_GAPS = const(300)
_WIDE = const(300)


class Stage:
    """`reserve` keeps that many rows free at the foot of the screen, for a caption or a graph.

    With a `session`, a wide panel shows its seats and last moves beside the board.
    """

    def __init__(
        self,
        app: "App",
        game: "Game",
        viewer: int = 1,
        reserve: int = 0,
        session: "Session | None" = None,
    ) -> None:
        self.app = app
        self.game = game
        if game.no_opponent:
            game.scratch = app.workspace
        self.theme = theme = app.theme
        self.bar = Status(theme, reserve)
        area = self.bar.area
        # The small heap that goes with a wide panel is the smallest of all.
        theme.is_plain = app.is_cramped and area[2] >= _WIDE
        self._sidebar: Any = None
        # The matchbox and the magnifier of a very large board need that width themselves.
        if (
            session
            and area[2] >= _WIDE
            and not (theme.is_plain or session.rival() or game.no_opponent)
        ):
            from pegpad.widgets.sidebar import Sidebar

            self._sidebar = Sidebar(theme, session, area)
            area = self._sidebar.rest
        app.busy.pulse()
        views: ViewModule[Any] = load("games.%s.view" % game.family)
        app.busy.pulse()
        self.view = views.create(theme, game, area, viewer)
        app.busy.pulse()
        self.view.sync()
        self._corner = ""
        self._shown = ("", "", False)
        self._message: tuple[int, int] | None = None
        self._hint: list[int] | None = None
        # Why the hint is good, and the view's prompt, which that stands in for while it lasts.
        self._reason: Reason | None = None
        self._explained = ""

    def draw(self) -> None:
        """Draw view and status afresh, as after a menu."""
        self._message = None
        self.app.hurry()
        # MicroPython searches past every small gap in its heap for each large call, so plug them.
        for _ in range(_HEAP_GAPS):
            object()
        self.view.draw()
        self._draw_sidebar()
        self._draw_status()

    def sync(self) -> None:
        """Show a position that was reached other than through `animate`."""
        self.view.sketch = self._reason = None
        self.view.sync()
        self.draw()

    def status(self, text: str, short: str, side: int, corner: str = "") -> None:
        """Up to 18 characters, 3 for a one-colour panel, and the side whose shape to show, or 0.

        `corner`, up to 3 characters, stands where the cursor's label would.
        """
        self.bar.text, self.bar.short, self.bar.side, self._corner = text, short, side, corner
        self._draw_status()

    def say(self, text: str, edge: int = ACCENT) -> None:
        """Lay a message over the board, clear of the cursor, until `hush` or the next key."""
        self.hush()
        theme, view = self.theme, self.view
        lines = theme.wrap(text[:1].upper() + text[1:])
        height = box_height(theme, len(lines))
        y = view.y if view.focus_y > view.y + view.height // 2 else view.y + view.height - height
        self._message = (max(y, 0), height)
        if theme.mono and y < view.height // 2:
            # The band would cut through the words of the status strip.
            theme.canvas.fill_rect(view.width, 0, theme.canvas.width, view.height, 0)
        box(theme, lines, max(y, 0), height, edge)

    def hush(self) -> None:
        if self._message:
            y, height = self._message
            self._message = None
            canvas = self.theme.canvas
            canvas.fill_rect(0, y, canvas.width, height, 0)
            self.view.repaint(0, y, canvas.width, height)
            self._draw_sidebar()
            self._draw_status()

    def begin_turn(self) -> None:
        self._hint = None
        self._drop_reason()
        self.view.begin_turn()
        self._update_status()

    def key(self) -> str:
        """The next press of a person's turn. It takes away any message."""
        self._update_status()
        key = self.app.key(quickens=True)
        self.app.hurry()
        self.hush()
        return key

    def animate(self, turn: "Sequence[int]") -> None:
        """Show the turn that was just played. A press skips to its end; B is kept for later."""
        self.hush()
        self._drop_reason()
        app = self.app
        board = app.board
        key = ""
        start = board.ticks_ms()
        for _ in self.view.frames(turn):
            if not key:
                board.canvas.show()
                board.pause(max(0, _FRAME_MS - board.elapsed_ms(start)))
                start = board.ticks_ms()
                key = board.buttons.poll()
                self.view.is_skipping = bool(key)
        self.view.is_skipping = False
        self._draw_sidebar()
        if key == "B":
            app.pending = key
        app.sound("move")

    def has_hint(self) -> bool:
        """True once this turn's first hint has been given."""
        return bool(self._hint)

    def hint(self, turn: "list[int] | None" = None, reason: "Reason | None" = None) -> None:
        """Give the next step of a hint. The first needs the turn, and says the reason, if any."""
        view = self.view
        if self._hint:
            if self._reason:
                from pegpad.widgets.sketch import Sketch

                Sketch(view, self._reason[2])
            view.hint(self._hint, 2)
            if view.sketch:
                view.draw()
        else:
            view.end_turn()
            self._hint, self._reason = turn, reason
            view.begin_turn()
            if turn:
                view.hint(turn, 1)
        self._explained = view.prompt()
        self._draw_status()

    def _drop_reason(self) -> None:
        self._reason = None
        if self.view.sketch:
            self.view.sketch = None
            self.view.draw()

    def _draw_sidebar(self) -> None:
        if self._sidebar:
            self._sidebar.draw()

    def _update_status(self) -> None:
        view = self.view
        if self._shown != (view.prompt(), view.label(), view.scrolls) and not self._message:
            self._draw_status(view.prompt() == self._shown[0])

    def _draw_status(self, only_label: bool = False) -> None:
        view = self.view
        prompt, label, _ = self._shown = (view.prompt(), view.label() or self._corner, view.scrolls)
        if self._reason and prompt == self._explained:
            prompt = self._reason[1]
        if not (self._message and self.theme.mono):
            self.bar.draw(label, prompt, only_label)
            if self.theme.mono:
                view.paint_badge((view.width + self.theme.canvas.width) // 2, view.height * 3 // 5)
