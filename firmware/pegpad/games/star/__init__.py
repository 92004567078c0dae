"""Chinese Checkers. For the view, geometry.py places the holes and picture.py paints."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.contract import Scored, plug_in
    from pegpad.games.star import about, art, judge, lessons, puzzles, reasons, rules, setup, view
    from pegpad_games.star.rules import Star

    plug_in(about, setup, view, rules, lessons, reasons, judge, puzzles, art=art)
    scored: Scored[Star] = about
