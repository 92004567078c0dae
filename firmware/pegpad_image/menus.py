"""Loads the menus' code for good. From flash it takes little heap, and no menu waits for it."""

from pegpad import loader
from pegpad.games import FAMILIES

_SHARED = (
    "screens.title", "screens.setup", "screens.lessons", "screens.puzzles", "screens.shelf",
    "widgets.cards", "widgets.grid", "widgets.icons", "widgets.miniature", "widgets.tracing",
    "fonts.icons_large", "fonts.medium", "wrapping", "coach.blunders", "saves.archive",
)  # fmt: skip
_OF_A_FAMILY = ("about", "art", "lessons", "setup")


def keep(is_mono: bool) -> None:
    loader.is_in_flash = True
    for name in _SHARED + ("widgets.title_reel" if is_mono else "widgets.title_shelves",):
        loader.load(name)
    for family in FAMILIES:
        for part in _OF_A_FAMILY:
            loader.load("games.%s.%s" % (family, part))
