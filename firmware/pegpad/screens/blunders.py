"""Opens the next of the player's own blunders, or says that there is none."""

from pegpad.coach.blunders import check_of, keep, waiting
from pegpad.route import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App


def run(app: "App", is_solved: bool | None = None, goes_on: bool = True) -> Route:
    """After one has been on show, it goes if `is_solved`, and else waits behind the others."""
    saves = app.saves
    entries = waiting(saves)
    if is_solved is not None:
        entries = entries[1:] + entries[: not is_solved]
    while entries and goes_on:
        route = _open(app, entries[0])
        if route:
            keep(saves, entries)
            return route
        entries.pop(0)
    keep(saves, entries)
    if goes_on:
        from pegpad.widgets.pages import read

        how = "Review a game against the computer, and your blunders come back here."
        read(app, "Your blunders", "All put right!" if is_solved else how)
    return Route("puzzles", -1)


def _open(app: "App", entry: list[str]) -> Route | None:
    """None if its game is no longer the same."""
    from pegpad.coach.retry import Retry

    name, turn, check, best, chance = entry
    session = app.saves.archive.open(name, app.busy.pulse)
    if not (session and turn.isdigit() and chance.isdigit() and 0 < int(turn) <= session.game.ply):
        return None
    game = session.game
    if check != check_of(game.history, int(turn)):
        return None
    while game.ply >= int(turn):
        played = game.undo()
        app.busy.pulse()
    try:
        game.play(game.parse(best))
    except ValueError:
        return None
    return Route("blunder", session, Retry(game, played, game.undo(), int(chance)))
