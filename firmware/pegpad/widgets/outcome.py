"""How a game ended, in words."""

from pegpad.games import about
from pegpad.widgets.players import short_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.session import Session
    from pegpad.theme import Theme


def verdict(theme: "Theme", session: "Session") -> str:
    """In 18 characters at most."""
    winner, own = session.winner(), session.own_side()
    if not winner:
        return _resignation(theme, session) if session.resigned else "A draw"
    if winner == own:
        return "You win!"
    if own and session.game.sides == 2:
        return (session.rival() or "Computer") + " wins"
    name = short_name(session.names[winner - 1], 13) if winner <= len(session.names) else ""
    return (name or theme.side_name(winner)) + " wins"


def reason(theme: "Theme", session: "Session") -> str:
    """A line to follow the verdict, or ""."""
    game, winner = session.game, session.winner()
    if game.passed_over and (session.resigned or session.agreed_draw):
        return "\nFirst one home"
    if session.resigned:
        return "\n" + _resignation(theme, session) if winner else ""
    if session.agreed_draw:
        return "\nby agreement"
    return "\n" + about(game.family).ending(game)


def _resignation(theme: "Theme", session: "Session") -> str:
    side = session.resigned
    return ("You" if side == session.own_side() else theme.side_name(side)) + " resigned"
