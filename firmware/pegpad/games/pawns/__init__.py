"""OctoPawn, Hexapawn and Pawns 8x8."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegpad.games.contract import plug_in, plug_in_rival
    from pegpad.games.pawns import (
        about,
        art,
        judge,
        lessons,
        puzzles,
        reasons,
        rival,
        rules,
        setup,
        view,
    )

    plug_in(about, setup, view, rules, lessons, reasons, judge, puzzles, art=art)
    plug_in_rival(setup, rival)
