"""Loads for good as much of the menus' code as the heap can spare, which shortens their waits."""

from pegpad.games import FAMILIES
from pegpad.loader import IS_IN_FLASH, free_bytes, load
from pegpad_games.kernel import const

# Most menus need these.
_BASICS = ("widgets.menu", "saves.archive", "widgets.names", "choices")
# The title, and the screens that it leads to.
_THE_REST = (
    "screens.title", "screens.setup", "screens.lessons", "screens.puzzles", "screens.shelf",
    "widgets.cards", "widgets.grid", "widgets.icons", "widgets.miniature", "widgets.tracing",
    "fonts.icons_large", "fonts.medium", "wrapping", "coach.blunders",
)  # fmt: skip
_OF_A_FAMILY = ("games.%s.about", "games.%s.art", "games.%s.lessons", "games.%s.setup")
# As files, all of it takes less than so many times what the basics do.
_TIMES_THE_BASICS = const(5)


def keep_menus(is_mono: bool, needed: int) -> bool:
    """Leaves so many bytes free. True if there was room for all."""
    free = 0 if IS_IN_FLASH else free_bytes()
    for name in _BASICS:
        load(name)
    if not IS_IN_FLASH and free - _TIMES_THE_BASICS * (free - free_bytes()) < needed:
        return False
    for name in _THE_REST + tuple([name % each for name in _OF_A_FAMILY for each in FAMILIES]):
        load(name)
    load("widgets.title_reel" if is_mono else "widgets.title_shelves")
    return True
