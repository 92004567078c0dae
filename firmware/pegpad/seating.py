"""Gives the seats of a game in play to other people or levels."""

from pegpad.session import COUNTED_ELSEWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.session import Session


def has_begun(session: "Session") -> bool:
    """Undoing every move makes no new game of it."""
    return bool(session.game.ply or session.can_redo() or session.counted)


def reseat(session: "Session", players: bytes) -> None:
    """A game that has begun is then left out of Results, since no one level has played it."""
    game, names = session.game, list(session.names)
    for seat, level in enumerate(players):
        side = seat % game.sides
        if level != session.players[seat] and side < len(names):
            names[side] = ""
    session.players, session.names = players, names if any(names) else ()
    session.kept_view = 0
    if has_begun(session):
        session.counted = COUNTED_ELSEWHERE
    # The seats are in the save's header, so all of it is written again.
    session.tail, session.changed_from = None, 0
