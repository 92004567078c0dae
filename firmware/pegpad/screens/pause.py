"""The pause menu."""

from pegpad.session import PERSON
from pegpad.widgets.menu import Menu, choose, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route
    from pegpad.session import Session
    from pegpad.widgets.stage import Stage


def run(app: "App", stage: "Stage", session: "Session") -> "Route | str":
    """A route; or "changed", "Hint", one of the view's actions, or "" to go on with the turn."""
    app.saves.flush()
    game, view = session.game, stage.view
    family = game.family
    is_persons_turn = session.level() == PERSON
    hint = "Hint: the move" if stage.has_hint() else "Hint"
    actions = list(view.actions()) if is_persons_turn else []
    rows = ["Resume"] + actions
    for label, applies in (
        ("Undo", session.can_undo()),
        ("Redo", session.can_redo()),
        (hint, is_persons_turn),
        ("Rules", True),
        ("Offer a draw", is_persons_turn and family == "twixt"),
        ("Resign", min(session.players) == PERSON),
    ):
        if applies:
            rows.append(label)
    rows += ["New game", "Settings", "Main menu"]
    index = rows.index(hint) if is_persons_turn and stage.has_hint() else 0
    short_cuts = {hint: "X", "Edit links": "Y"}
    keys = [short_cuts.get(row, "") for row in rows]
    shown = [(row, key * (key in app.board.buttons.names), "") for row, key in zip(rows, keys)]
    while True:
        battery = app.board.power.battery()
        title = "Move %d" % (game.ply + 1)
        top = heading(app.theme, title, "" if battery is None else "Batt %d%%" % battery)
        index = Menu(app, shown, top, index).choose()
        choice = rows[max(index, 0)]
        if choice == "Resume":
            return ""
        if choice == hint or choice in actions:
            return "Hint" if choice == hint else choice
        if choice == "Rules":
            app.call("rules", game.spec)
        elif choice == "Settings":
            app.call("settings")
        elif choice != "Resign" or choose(app, "Resign?", ("Play on", "Resign")) == 1:
            break
    view.end_turn()
    if choice == "Undo":
        session.undo()
    elif choice == "Redo":
        session.redo()
    elif choice == "Resign":
        session.resign(_last_person(session))
    elif choice == "Offer a draw":
        app.call("draw_offer", stage, session)
    else:
        return ("setup", family) if choice == "New game" else None
    return "changed"


def _last_person(session: "Session") -> int:
    """The side of the person to move, or else of the one who moved last."""
    game = session.game
    ply = game.ply
    while session.players[ply % game.seats] != PERSON:
        ply -= 1
    return ply % game.sides + 1
