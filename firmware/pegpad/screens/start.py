"""Begins a game with a family's last set-up, tossing the coin if that was chosen."""

from pegpad.choices import Choices
from pegpad.route import Route
from pegpad.session import Session
from pegpad.theme import ACCENT, BACK, DIM, SIDE
from pegpad.widgets.text import heading
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

# Its square still fits a small integer.
_PRIME = const(32749)
# How much of the coin's face shows, in percent, as it turns over.
_TURNING = (100, 60, 15, 60)
# Frames: to the top of the throw, and in all, with time to read the outcome.
_RISE = const(8)
_FRAMES = const(45)


def run(app: "App", family: str, spec: str = "", players: bytes = b"", rival: str = "") -> Route:
    """The last three are those of a game to play again, which may not be the last set-up."""
    saves = app.saves
    choices = Choices(saves, family)
    choices.remember(saves)
    saves.put("family", family)
    # The moment of the press is the one source of chance that every handheld has.
    moment = app.board.ticks_ms() % _PRIME
    seed = moment * moment % _PRIME * _PRIME + moment
    session = Session(spec or choices.spec(), players or choices.players(), seed)
    rival = rival if spec else choices.rival()
    if rival:
        level = session.players[0]
        session.players = bytes((level, 1))
        session.names = ("Level %d" % level if level else "You", rival)
    elif choices.tosses:
        first = seed // _PRIME % len(session.players)
        players = session.players = session.players[first:] + session.players[:first]
        people = list(players).count(0)
        if people == 1:
            colour = app.theme.side_name(list(players).index(0) % session.game.sides + 1)
            _toss(app, "Computer starts" if players[0] else "You start", "You are " + colour)
        else:
            _toss(app, "Seat %d starts" % (first + 1), "and is " + app.theme.side_name(1))
    return Route("play", session)


def _toss(app: "App", winner: str, colour: str) -> None:
    """The seats change colours by it, which the second line says. A press skips it."""
    theme = app.theme
    canvas = theme.canvas
    top = heading(theme, "Coin toss")
    floor = canvas.height - 2 * theme.line - 2 * theme.margin
    size = (floor - top) // 3 | 1
    x = (canvas.width - size) // 2
    coin, rim = theme.shape(1, size), theme.shape(2, size - size // 4 * 2)
    for frame in range(_FRAMES):
        if frame <= 2 * _RISE:
            y = top + (floor - top - size - 1) * (frame - _RISE) ** 2 // _RISE**2
            face = size * _TURNING[frame % 4] // 100 | 1
            canvas.fill_rect(x, top, size, floor - top, BACK)
            canvas.clip(x, y + (size - face) // 2, size, face)
            canvas.stamp(coin, x, y, ACCENT)
            canvas.stamp(rim, x + size // 4, y + size // 4, theme.ground(SIDE + 1))
            canvas.unclip()
        elif frame == 2 * _RISE + 1:
            theme.centre(winner, canvas.width // 2, floor + theme.margin)
            theme.centre(colour, canvas.width // 2, floor + theme.margin + theme.line, DIM)
        canvas.show()
        app.board.pause(35)
        if app.poll():
            return
