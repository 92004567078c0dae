"""The end of a game: who won, on a board that shows how, and what to do next."""

from pegpad.session import NO_WINNER
from pegpad.widgets.announce import announce
from pegpad.widgets.menu import choose
from pegpad.widgets.stage import own_side
from pegpad_games.game import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route
    from pegpad.session import Session
    from pegpad.widgets.stage import Stage


def run(app: "App", stage: "Stage", session: "Session") -> "Route | str":
    winner, own = session.result(), own_side(session)
    name = app.theme.side_name
    if winner == DRAW:
        verdict, short, winner = "A draw", "TIE", 0
    elif winner == NO_WINNER:
        verdict, short, winner = name(session.resigned) + " resigns", "END", 0
    else:
        verdict = "You win!" if winner == own else name(winner) + " wins"
        short = "YOU" if winner == own else "CPU" if own else "P%d" % winner
    app.sound("good" if not winner else "lose" if own and own != winner else "win")
    stage.status(verdict, short, winner, "WON" if winner and app.theme.mono else "A>")
    announce(stage, verdict + _reason(session, winner))
    rows = [
        ("Play again", "", "The same game and players"),
        ("Review", "", "Find the move that turned it"),
        ("Step through", "", "Replay it move by move"),
        ("Undo", "", "Take back the end and play on"),
        ("New game", "", "Change the level or options"),
        ("Main menu", "", "The game is kept in Saved games"),
    ]
    if not session.can_undo():
        del rows[3]
    if not session.game.ply:
        del rows[1:3]
    while True:
        if app.key() in "AB":
            index = choose(app, verdict, rows)
            if index >= 0:
                break
            stage.draw()
    choice, family = rows[index][0], session.game.family
    if choice == "Undo":
        session.undo()
        return "changed"
    routes: dict[str, Route] = {
        "Play again": ("start", family, session.game.spec, session.players),
        "Review": ("review", session),
        "Step through": ("replay", session),
        "New game": ("setup", family),
    }
    return routes.get(choice)


def _reason(session: "Session", winner: int) -> str:
    game = session.game
    if session.resigned:
        return "\nby resignation" if winner else ""
    family = game.family
    if not winner:
        if session.agreed_draw:
            return "\nby agreement"
        return "\nNo route is left" if family == "twixt" else "\nOut of moves"
    if family == "pawns":
        is_through = game.format(game.last_turn())[3] in ("1", str(game.size))  # type: ignore[attr-defined]
        return "\nA pawn is through" if is_through else "\nNo move is left"
    return "\nBorders joined" if family == "twixt" else "\nThe goal is full"
