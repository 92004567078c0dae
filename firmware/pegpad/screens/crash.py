"""Logs and shows an error that nothing else caught."""

from pegpad.widgets.pages import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.app import App

_ADVICE = "Saved games are safe. Press B for the menu."


def run(app: "App", report: str, is_out_of_memory: bool) -> None:
    print(report)
    app.saves.archive.log_crash(report)
    app.board.canvas.unclip()
    # Presses made before the crash must not dismiss it unseen.
    for _ in range(16):
        app.poll()
    lines = [line.strip() for line in report.strip().split("\n")]
    places = [line[5:].split("/")[-1].replace('"', "") for line in lines if line[:5] == "File "]
    details = "\n".join([lines[-1], "", _ADVICE, ""] + list(reversed(places[-3:])))
    details = "".join(
        letter if " " <= letter <= "~" or letter == "\n" else "?" for letter in details
    )
    if is_out_of_memory:
        read(app, "Out of memory", "That needs more memory than is free.\n\n" + details)
    else:
        read(app, "Pegpad failed", details)
