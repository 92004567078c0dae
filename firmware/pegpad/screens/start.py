"""Begins a game with a family's last set-up, tossing the coin if that was chosen."""

from pegpad.choices import Choices
from pegpad.session import Session
from pegpad.theme import ACCENT, BACK
from pegpad.widgets.menu import heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route

# How much of the coin's face shows, in percent, as it turns over.
_TURNING = (100, 70, 15, 70)


def run(app: "App", family: str, spec: str = "", players: bytes = b"") -> "Route":
    """`spec` and `players` are those of a game to play again, which may not be the last set-up."""
    saves = app.saves
    if saves.game_of(family) and not app.call("replace", family):
        return None
    choices = Choices(saves, family)
    choices.remember(saves)
    saves.put("family", family)
    # The moment of the press is the one source of chance that every handheld has.
    seed = (app.board.ticks_ms() & 0xFFFFF) * 1021 + 1
    players, note = players or choices.players(), ""
    if choices.tosses:
        first = seed % 1009 % len(players)
        players = players[first:] + players[:first]
        _toss(app)
        note = "Seat %d" % (first + 1)
        if players[0]:
            note = "The computer"
        elif list(players).count(0) == 1:
            note = "You"
        note += " won the toss"
    return ("play", Session(spec or choices.spec(), players, seed), True, note)


def _toss(app: "App") -> None:
    canvas = app.board.canvas
    top = heading(app.theme, "Coin toss")
    size = (canvas.height - top) // 3 | 1
    x = (canvas.width - size) // 2
    for frame in range(13):
        y = top + (canvas.height - top - size - 2) * (frame - 6) ** 2 // 36 + 1
        face = size * _TURNING[frame % 4] // 100 | 1
        canvas.fill_rect(x, top, size, canvas.height - top, BACK)
        for row in range(face):
            width = size - size * (2 * row + 1 - face) ** 4 * 3 // (4 * face**4) | 1
            canvas.fill_rect(
                x + (size - width) // 2, y + (size - face) // 2 + row, width, 1, ACCENT
            )
        canvas.show()
        app.board.pause(35)
        if app.poll():
            return
