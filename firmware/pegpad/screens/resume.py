"""Opens a stored game: to play on if it is in progress, else to step through."""

from pegpad.saves import IN_PROGRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route


def run(app: "App", name: str) -> "Route":
    session = app.saves.open(name)
    app.notify()
    if not session:
        return None
    return ("play", session, True) if name.startswith(IN_PROGRESS) else ("replay", session)
