"""Who won a game and by how much, round a place for its board."""

from pegpad.games import about
from pegpad.theme import ACCENT, DIM, PANEL, SIDE, TEXT
from pegpad.widgets.outcome import reason, verdict
from pegpad.widgets.plates import plate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.session import Session
    from pegpad.widgets.view import Area


def _placed(standings: "list[tuple[int, str]]", session: "Session") -> "list[tuple[int, int, str]]":
    """Each with its place from 0. Equals that did not finish share one; who gave up comes last."""
    standings = [each for each in standings if each[0] != session.resigned]
    standings += [(session.resigned, "gave up")] * bool(session.resigned)
    arrived = [session.winner()] + list(session.game.passed_over)
    placed: list[tuple[int, int, str]] = []
    for place, (side, score) in enumerate(standings):
        if place and score == placed[-1][2] and placed[-1][1] not in arrived:
            place = placed[-1][0]
        placed.append((place, side, score))
    return placed


class Podium:
    """It has the screen down to `foot`, but for the area `board`, beside which some are `spare`."""

    def __init__(self, app: "App", session: "Session", foot: int) -> None:
        self._theme = theme = app.theme
        self._session, self._foot = session, foot
        self._about: Any = about(session.game.family)
        self._standings: list[tuple[int, int, str]] = []
        if hasattr(self._about, "standings"):
            self._standings = _placed(self._about.standings(session.game), session)
        width = theme.canvas.width
        # Whether a game's own view has room enough in `board`, or only a miniature has.
        self.suits_view = not theme.mono and (width >= 200 or not self._standings)
        if theme.mono:
            top = theme.line + 1 if self._standings else 0
            self.board = (0, top, foot - top, foot - top)
            self.spare: list[Area] = []
        else:
            top = 2 * theme.font.height + theme.small.height + theme.margin // 2 * 2 - 1
            height = foot - top
            wide = width * 5 // 8 if self._standings else height + 2 * theme.margin
            left = 0 if self._standings else (width - wide) // 2
            self.board = (left, top, wide, height)
            self.spare = [(left + wide, top, width - left - wide, height), (0, top, left, height)]

    def draw(self) -> None:
        theme, session = self._theme, self._session
        title, winner = verdict(theme, session), session.winner()
        if theme.mono:
            (self._draw_table if self._standings else self._draw_words)(title)
            return
        width, top = theme.canvas.width, self.board[1]
        theme.canvas.fill_rect(0, 0, width, top, PANEL)
        # The proportional canvases can also enlarge.
        scale = 2 if hasattr(theme.canvas, "is_proportional") else 1
        scale -= scale > 1 and 2 * theme.width(title) > theme.room
        x, y = (
            (width - scale * theme.width(title)) // 2,
            (2 - scale) * theme.font.height // 2 + theme.margin // 7,
        )
        colour = SIDE + winner if winner else TEXT
        if scale > 1:
            theme.canvas.text(title, x, y, colour, theme.font, scale)
        else:
            theme.text(title, x, y, colour)
        size = theme.font.height | 1
        if winner and x > size + 2 * theme.margin:
            for left in (x - size - theme.margin, width - x + theme.margin):
                theme.piece(winner, left, theme.font.height // 2, size)
        y = top - theme.small.height - theme.margin // 2
        line = theme.fit(", ".join(self._facts()), width, theme.small)
        theme.centre(line, width // 2, y, TEXT, theme.small)

    def _facts(self) -> list[str]:
        """How it ended, and then the margin."""
        game, how = self._session.game, reason(self._theme, self._session).strip()
        margin = ""
        if hasattr(self._about, "margin") and 0 < game.result() <= game.sides:
            margin = self._about.margin(game)
        moves = "%d move%s" % (game.ply, "s" * (game.ply != 1))
        if game.passed_over and game.sides > 2:
            # The winner may have been home long before the last of them.
            margin = margin or moves + " in all"
        how = how[:1].upper() + how[1:]
        return [fact for fact in (how, margin or ("after " if how else "After ") + moves) if fact]

    def draw_standings(self) -> None:
        """In colour they come last, in a spare area."""
        if self._theme.mono:
            return
        theme, (_, top, left, height) = self._theme, self.board
        font, small, edge = theme.font, theme.small, theme.margin // 2
        pitch = min(height // max(len(self._standings), 1), 2 * theme.line)
        y = top + (height - pitch * len(self._standings)) // 2 + 1
        width, size = theme.canvas.width - left - edge, font.height * 3 // 4 + 1 | 1
        for place, side, score in self._standings:
            plate(theme, left, y, width, pitch - edge // 2 - 1, PANEL)
            x, middle = left + edge, y + (pitch - edge // 2) // 2
            theme.text(str(place + 1), x, middle - font.height // 2, DIM if place else ACCENT)
            x += theme.width("0") + edge
            theme.piece(side, x, middle - size // 2, size)
            x += size + edge + 1
            if pitch > font.height + small.height + 1:
                name = "You" if side == self._session.own_side() else theme.side_name(side)
                at = middle - (font.height + small.height + 1) // 2
                theme.text(name, x, at, SIDE + side)
                theme.text(score, x, at + font.height, DIM, small)
            else:
                theme.text(score, x, middle - small.height // 2, TEXT, small)
            y += pitch

    def _draw_words(self, title: str) -> None:
        """In one colour, beside the board."""
        theme, small, left = self._theme, self._theme.small, self.board[2] + 1 + self._theme.margin
        room = theme.canvas.width - left
        middle, y = left + room // 2, 0
        for line in theme.wrap(title, room):
            theme.centre(line, middle, y)
            y += theme.line
        theme.canvas.fill_rect(left, y, room, 1, TEXT)
        facts, y = self._facts(), y + 3
        lines = theme.wrap(",\n".join(facts), room, small)
        if y + len(lines) * (small.height + 1) > self._foot + 1:
            # Of a game that was played out, the margin matters more than how it ended.
            lines = theme.wrap(facts[-1 if self._session.game.result() else 0], room, small)
        for row, line in enumerate(lines):
            theme.centre(line, middle, y + row * (small.height + 1), TEXT, small)

    def _draw_table(self, title: str) -> None:
        """In one colour: the standings beside the board, in two columns if need be."""
        theme, small, count = self._theme, self._theme.small, len(self._standings)
        _, top, left, height = self.board
        theme.centre(title, theme.canvas.width // 2, 0)
        left += 2 + 4 * theme.margin
        rows = count if count * (small.height + 2) <= height else (count + 1) // 2
        across, down = (theme.canvas.width - left + 1) // (1 + (rows < count)), height // rows
        for index, (place, side, score) in enumerate(self._standings):
            x = left + index // rows * across
            y = top + index % rows * down + (down - small.height) // 2
            theme.text(str(place + 1), x, y, TEXT, small)
            theme.piece(side, x + 4 + theme.margin, y, small.height)
            indent, number = 10 + 4 * theme.margin + 3 * (rows == count), score.split()[0]
            # Where it is too long, its number alone says how far behind that side is.
            for text in (score, "-" + number, number) if number.isdigit() else (score,):
                if indent + theme.width(text, small) < across - (index < rows < count):
                    theme.text(text, x + indent, y, TEXT, small)
                    break
