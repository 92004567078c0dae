"""Finds the way through the firmware by what its screens say."""

import re
from collections.abc import Callable
from typing import Protocol

from PIL import Image

from pegpad_tools.dev.tour.reading import Page

_BAD_NEWS = ("out of memory", "pegpad failed", "set aside", "not being saved")
# What the screen after a game says.
VERDICTS = ("you win", " wins", "a draw", "resigned")
_LONGEST_MENU = 100
_DEEPEST_SCREEN = 12


class Fault(Exception):
    """The firmware failed, or its screens did not lead where they should."""


class Hands(Protocol):
    """What presses a handheld's buttons."""

    # The buttons that it has.
    letters: str

    def press(self, key: str, is_patient: bool = True) -> list[Image.Image]:
        """Each picture from then until the firmware waits again, and at least the last.

        Without patience, long work is cut short where the screen offers that: after B, by B again.
        """


class Guide:
    """Labels and phrases are in lower case."""

    def __init__(self, hands: Hands, picture: Image.Image) -> None:
        self.hands = hands
        self.look([picture])

    def look(self, pictures: list[Image.Image]) -> None:
        self._pictures = pictures
        self.picture = pictures[-1]
        self.page = Page(self.picture)
        if self.page.says(*_BAD_NEWS):
            raise Fault(f"the screen says '{self.page.text}'")

    def press(self, keys: str, is_patient: bool = True) -> None:
        for key in keys:
            self.look(self.hands.press(key, is_patient))
            # Any save may fill a small `nvm`, depending on how the games have gone.
            if self.page.says("has made way"):
                self.look(self._pictures + self.hands.press("A", is_patient))

    def expect(self, *phrases: str) -> None:
        """One of these is on the screen, or was since the last press."""
        passed = (Page(picture) for picture in self._pictures[:-1])
        if not self.page.says(*phrases) and not any(page.says(*phrases) for page in passed):
            raise self.lost(_either(phrases))

    def press_until(self, key: str, *phrases: str) -> None:
        """A press may first have a message to dismiss, or a piece to put down."""
        for _ in range(_DEEPEST_SCREEN):
            self.press(key)
            if self.page.says(*phrases):
                return
        raise self.lost(_either(phrases))

    def go_to(self, *labels: str) -> None:
        """Take the menu's bar to a row that begins with one of these."""
        wanted = re.compile(rf"(?:{'|'.join(map(re.escape, labels))})(?: |$)")
        self.go_where(lambda row: bool(wanted.match(row)), _either(labels))

    def go_where(self, fits: Callable[[str], bool], what: str) -> None:
        key = self._way_to(fits)
        seen: set[bytes] = set()
        while not fits(self.page.chosen):
            pixels = self.picture.tobytes()
            if not self.page.chosen or pixels in seen or len(seen) > _LONGEST_MENU:
                raise self.lost(f"a row {what}")
            seen.add(pixels)
            self.press(key)

    def pick(self, *labels: str, is_patient: bool = True) -> None:
        self.go_to(*labels)
        self.press("A", is_patient)

    def go_home(self) -> None:
        """To the title, which is the one menu that B does not leave."""
        for _ in range(_DEEPEST_SCREEN):
            if self.page.chosen and self.page.says("resume", *VERDICTS):
                self.pick("main menu")
            elif self.page.chosen and self.page.says("go on"):
                self.pick("leave", "puzzle list")
            else:
                before = self.picture
                self.press("B")
                if self.page.chosen and self.picture == before:
                    return
        raise self.lost("the title")

    def lost(self, what: str) -> Fault:
        return Fault(f"looked for {what}, but the screen says '{self.page.text}'")

    def _way_to(self, fits: Callable[[str], bool]) -> str:
        """The key that is likely to be quicker. Menus wrap, so either gets there."""
        rows = self.page.rows
        bar = rows.index(self.page.chosen) if self.page.chosen in rows else 0
        # The first row is the heading.
        places = [at for at, row in enumerate(rows) if at and fits(row)]
        if places:
            return "U" if places[0] < bar else "D"
        return "U" if bar <= 1 else "D"


def _either(phrases: tuple[str, ...]) -> str:
    return " or ".join(f"'{phrase}'" for phrase in phrases)
