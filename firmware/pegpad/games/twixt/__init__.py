"""Twixt."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.contract import LinkedSetUp, plug_in
    from pegpad.games.twixt import about, art, judge, lessons, puzzles, reasons, rules, setup, view

    plug_in(about, setup, view, rules, lessons, reasons, judge, puzzles, art=art)
    linked: LinkedSetUp = setup
