"""What the firmware expects of a board. For readers and the type checker: never installed."""

from collections.abc import Sequence
from typing import Any, Protocol


class Font(Protocol):
    """Glyphs of one size for the characters from space upward, each laid out like a mask.

    It may also have `advances`, a byte for each glyph: its own width, and one blank column.
    """

    width: int
    height: int
    # From one character's left edge to the next one's, where `advances` does not say.
    advance: int
    glyphs: bytes


class ProportionalFont(Font, Protocol):
    """Spelt out, since the linker renames whatever this file does not name."""

    advances: bytes


class Canvas(Protocol):
    """A frame of 16 colours. It clips what is drawn, and sends only what changed.

    A one-colour panel shows colour 0 dark and any other lit.

    A canvas may keep no frame, and send a part before `show`. There, text and shapes are quick only
    within the last `fill_rect`, or within one that holds it. So fill first, and then draw on that.

    One whose `text` follows a font's `advances` says so with `is_proportional = True`. Any other is
    given one character at a time.
    """

    width: int
    height: int
    mono: bool

    def set_palette(self, colours: Sequence[int]) -> None:
        """Sixteen 0xRRGGBB values. What is on the panel may keep its colours until redrawn."""

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        """Keep all drawing within this rectangle, until `unclip`."""

    def unclip(self) -> None: ...

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None: ...

    def line(self, x1: int, y1: int, x2: int, y2: int, colour: int) -> None:
        """One pixel wide, both ends included."""

    def mask(self, bits: bytes, width: int, height: int) -> Any:
        """Prepare a shape for `stamp`: rows padded to whole bytes, leftmost pixel in bit 7."""

    def stamp(self, mask: Any, x: int, y: int, colour: int) -> None:
        """Paint the shape's set pixels, with its top left corner at x, y."""

    def stamp_row(self, mask: Any, x: int, y: int, colour: int, count: int, pitch: int) -> None:
        """The same shape `count` times, `pitch` apart: far quicker than as many stamps."""

    def stamp_grid(
        self, mask: Any, x: int, y: int, colour: int, rows: Sequence[int], pitch: int
    ) -> None:
        """The shape at each set bit of each row's number: up to 28 columns, the first in bit 0."""

    def text(self, text: str, x: int, y: int, colour: int, font: Font, scale: int = 1) -> None: ...

    def show(self) -> None:
        """Send what was drawn since the last call to the panel."""


class ProportionalCanvas(Canvas, Protocol):
    is_proportional: bool


class Buttons(Protocol):
    """Debounced presses as one of the letters UDLRABXY. A held direction repeats."""

    # The letters that this handheld has.
    names: str
    # The app sets it for a cursor on a board. A held direction then speeds up, and two that are
    # held at right angles come in pairs, as a diagonal.
    quickens: bool

    def poll(self) -> str:
        """The next press, or "" at once. For use while thinking or animating."""

    def wait(self, timeout_ms: int) -> str:
        """Idle until a press, or give "" on time-out. Only for when it is a person's move."""

    def held(self) -> str:
        """The letters that are down now."""


class Sound(Protocol):
    def play(self, notes: Sequence[int]) -> None:
        """Start hertz, milliseconds, hertz, milliseconds … and return at once. 0 Hz rests."""

    def stop(self) -> None: ...


class Power(Protocol):
    def set_brightness(self, percent: int) -> None: ...

    def battery(self) -> int | None:
        """Percent left, where the board can tell."""

    def sleep(self) -> None:
        """Turn the panel off until a press, which is swallowed, and then put all back."""


class Storage(Protocol):
    """Named byte strings. A failed write raises `OSError`.

    One that needs large buffers may have `borrow`. The app sets it to a function that takes a size
    and gives at least so many bytes, which are the storage's until its call returns. It may also
    have `is_newer`, if a later release wrote it all, and `has_lost`, if a power cut cost it files.
    """

    # True where every write costs an erase that nothing levels, so writes must be rare.
    wears: bool
    # True where there is so little room that old finished games must make way for a save.
    cramped: bool

    def names(self) -> list[str]: ...

    def read(self, name: str, limit: int) -> bytes | None:
        """At most `limit` bytes from the start, or None if there is no such name."""

    def write(self, name: str, data: bytes) -> None:
        """Replace it whole: a power cut leaves the old or the new."""

    def patch(self, name: str, offset: int, data: bytes) -> None:
        """Overwrite from `offset` on, lengthening it if need be."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def flush(self) -> None:
        """Where storage `wears`, changes last only once this is called."""


class Board(Protocol):
    """Its parts are read-only here, so that each may be of a driver's own class."""

    @property
    def name(self) -> str: ...

    @property
    def canvas(self) -> Canvas: ...

    @property
    def buttons(self) -> Buttons: ...

    @property
    def sound(self) -> Sound | None: ...

    @property
    def power(self) -> Power: ...

    @property
    def storage(self) -> Storage: ...

    def ticks_ms(self) -> int:
        """A clock that wraps: compare readings only through `elapsed_ms`."""

    def elapsed_ms(self, since: int) -> int: ...

    def pause(self, ms: int) -> None:
        """Idle that long; presses made meanwhile stay queued."""


class LabelledBoard(Board, Protocol):
    # What is printed on the buttons X and Y, by letter, where it is not that letter.
    labels: dict[str, str]
