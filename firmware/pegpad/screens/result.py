"""The end of a game: who won, on a board that shows how, and what to do next."""

from pegpad.route import BACK, TITLE, Route
from pegpad.widgets.announce import announce
from pegpad.widgets.menu import choose
from pegpad.widgets.outcome import reason, verdict, winner_of
from pegpad_games.search import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad.app import App
    from pegpad.session import Session
    from pegpad.widgets.stage import Stage


def run(app: "App", stage: "Stage", session: "Session") -> Route:
    winner, own, title = winner_of(session), session.own_side(), verdict(app.theme, session)
    if winner:
        short = "YOU" if winner == own else "CPU" if own else "P%d" % winner
    else:
        short = "END" if session.resigned else "TIE"
    app.sound("good" if not winner else "lose" if own and own != winner else "win")
    stage.status(title, short, winner, "WON" if winner and app.theme.mono else "A>")
    rival: Any = session.rival() and stage.view
    announce(stage, title + reason(session))
    if rival:
        app.pending = rival.show_lesson()
    rows = [
        ("Play again", "", "The same game and players"),
        ("Review", "", "Find the mistakes"),
        ("Step through", "", "Replay it move by move"),
        ("Undo", "", "Take back the end and play on"),
        ("New game", "", "Change the level or options"),
        ("Main menu", "", "The game is kept in Saved games"),
    ]
    if not session.can_undo():
        del rows[3]
    if not session.game.ply:
        del rows[1:3]
    level = max(_opponents(session, own))
    if winner and winner == own and 0 < level < LEVELS and not rival:
        rows.insert(0, ("Next level", "", "The same game against level %d" % (level + 1)))
    while True:
        if app.key() in "AB":
            index = choose(app, title, rows)
            if index >= 0:
                break
            stage.draw()
    choice, family = rows[index][0], session.game.family
    if choice == "Undo":
        if rival and session.resigned == 2:
            # It would only resign again, so the move before goes too.
            session.undo()
        session.undo()
        return BACK
    if choice == "Next level":
        rises = [bool(level) for level in _opponents(session, own)]
        players = bytes([level + rise for level, rise in zip(session.players, rises)])
        return Route("next_level", family, session.game.spec, players)
    routes = {
        "Play again": Route("start", family, session.game.spec, session.players, session.rival()),
        "Review": Route("review", session, Route("play", session)),
        "Step through": Route("replay", session),
        "New game": Route("setup", family),
    }
    return routes.get(choice, TITLE)


def _opponents(session: "Session", own: int) -> list[int]:
    """Each seat's level, but 0 for those of that side."""
    sides = session.game.sides
    return [level * (seat % sides + 1 != own) for seat, level in enumerate(session.players)]
