"""Chinese Checkers. For the view, geometry.py places the holes and picture.py paints."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.contract import plug_in
    from pegpad.games.star import about, judge, lessons, puzzles, reasons, rules, setup, view

    plug_in(about, setup, view, rules, lessons, reasons, judge, puzzles)
