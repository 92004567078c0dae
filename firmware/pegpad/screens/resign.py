"""A person gives up, or leaves the seat to the computer so that the rest can play on."""

from pegpad.route import BACK, Route
from pegpad.seating import reseat
from pegpad.session import PERSON
from pegpad.widgets.menu import choose
from pegpad_games.kernel import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App
    from pegpad.session import Session

# For a seat that is handed over at a table with no computer.
_STAND_IN_LEVEL = const(2)


def run(app: "App", session: "Session") -> Route:
    """For the person to move, or else the one who moved last. BACK if nothing has changed."""
    game, players = session.game, bytearray(session.players)
    people = session.people()
    seat = ([seat for seat in people if seat <= game.seat()] or people)[-1]
    side = (seat - 1) % game.sides + 1
    name, level = app.theme.side_name(side), max(players) or _STAND_IN_LEVEL
    rows = [("Play on", "", ""), ("Resign", "", "")]
    title = "Resign?"
    if list(players).count(PERSON) > 1 and not game.no_opponent:
        rows[0] = ("Play on", "", "Back to the game")
        hand_over = ("Hand over", "", "The computer plays on, at level %d" % level)
        if game.seats > 2:
            title = (name if game.seats == game.sides else "Seat %d" % seat) + " leaves?"
            rows[1:] = [hand_over, ("Resign", "", "It ends the game for everyone")]
        else:
            rows[1] = ("Resign", "", "The other side wins")
            rows.append(hand_over)
    choice = rows[max(choose(app, title, rows), 0)][0]
    if choice == "Play on":
        return BACK
    if choice == "Resign":
        session.resign(side)
    else:
        players[seat - 1], viewer = level, session.viewer()
        reseat(session, bytes(players))
        session.kept_view = viewer
        if not session.people():
            app.call("computers_remain", session)
    return Route("play", session)
