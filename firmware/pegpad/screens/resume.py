"""Opens a stored game: to play on if it is in progress, else to step through or review."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App, Route


def run(app: "App", name: str, screen: str = "replay") -> "Route":
    session = app.saves.archive.open(name)
    app.notify()
    if not session:
        return None
    in_progress = app.saves.archive.is_in_progress(name)
    return ("play", session, True) if in_progress else (screen, session)
