"""Bridg-it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.bridgit import about, art, judge, lessons, reasons, rules, setup, view
    from pegpad.games.contract import plug_in

    plug_in(about, setup, view, rules, lessons, reasons, judge, art=art)
