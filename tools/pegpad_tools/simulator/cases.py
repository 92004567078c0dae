"""What each handheld looks like from the front: a likeness, with the panel larger than life.

Lengths are in the panel's pixels, and places count from its top left corner.
"""

from dataclasses import dataclass, replace

from pegpad_tools.handhelds import Handheld, find

# Left, top, right, bottom.
Box = tuple[float, float, float, float]
Point = tuple[float, float]

CROSS, STICK, FOUR_KEYS = "cross", "stick", "four keys"
WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


@dataclass(frozen=True)
class Case:
    body: Box
    corner: float
    colour: str
    # The frame round the panel.
    bezel: float
    name: str
    name_at: Point
    pad: str
    pad_at: Point
    # The radius of a round button. The pad and the lettering go by it too.
    knob: float
    buttons: dict[str, Point]
    button_colour: str
    pad_colour: str = "#33363d"
    ink: str = "#e8eaee"
    # Lights or screws, and their colour.
    studs: tuple[Point, ...] = ()
    stud_colour: str = "#c9a84c"

    def box_of(self, letter: str, label: str = "") -> Box:
        """Where a click presses that button. One with a word on it is a bar."""
        across = down = self.knob
        if letter in WAYS:
            across = down = self.knob * 0.85
            x, y = (at + way * 2 * across for at, way in zip(self.pad_at, WAYS[letter]))
        else:
            x, y = self.buttons[letter]
        if len(label) > 1:
            across, down = self.knob * 1.9, self.knob * 0.7
        return x - across, y - down, x + across, y + down


def _diamond(x: float, y: float, reach: float, clockwise_from_top: str) -> dict[str, Point]:
    places = ((x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y))
    return dict(zip(clockwise_from_top, places))


def _corners(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (left, bottom), (right, bottom)


_PYBADGE = Case(
    body=(-76, -26, 236, 172), corner=12, colour="#3b2a63", bezel=5,
    name="PyBadge", name_at=(80, -15), pad=FOUR_KEYS, pad_at=(-40, 76), knob=11,
    buttons={"A": (213, 62), "B": (187, 88), "X": (200, 2), "Y": (-40, 2)},
    button_colour="#e9e9ee", pad_colour="#e9e9ee",
    studs=tuple((x, 152) for x in range(40, 121, 20)), stud_colour="#f4f1dc",
)  # fmt: skip

_CASES = {
    "pico-lcd-1.3": Case(
        body=(-122, -24, 332, 284), corner=10, colour="#1a56a0", bezel=9,
        name="Pico-LCD-1.3", name_at=(120, 266), pad=STICK, pad_at=(-65, 120), knob=18,
        buttons={letter: (290, 36 + 56 * row) for row, letter in enumerate("ABXY")},
        button_colour="#e4e6ea", studs=_corners(-106, -8, 316, 268),
    ),
    "picosystem": Case(
        body=(-112, -26, 354, 282), corner=36, colour="#23252a", bezel=8,
        name="PicoSystem", name_at=(120, 265), pad=CROSS, pad_at=(-59, 120), knob=15,
        buttons=_diamond(301, 120, 31, "XABY"), button_colour="#565b66", pad_colour="#565b66",
    ),
    "picopad": Case(
        body=(-124, -28, 448, 286), corner=58, colour="#16695f", bezel=9,
        name="Picopad", name_at=(160, 267), pad=FOUR_KEYS, pad_at=(-65, 120), knob=17,
        buttons=_diamond(388, 120, 35, "YABX"), button_colour="#e4e6ea", pad_colour="#e4e6ea",
        studs=_corners(-86, 4, 410, 254), stud_colour="#c4c8cf",
    ),
    "thumby": Case(
        body=(-12, -12, 84, 112), corner=9, colour="#c6c5c0", bezel=6,
        name="Thumby", name_at=(36, 54), pad=CROSS, pad_at=(13, 83), knob=7,
        buttons={"A": (69, 76), "B": (53, 90)}, button_colour="#b3263f", ink="#33357a",
    ),
    "pico-oled": Case(
        body=(-16, -16, 144, 156), corner=10, colour="#e6e2d6", bezel=7,
        name="Pico + SSD1306", name_at=(64, 81), pad=FOUR_KEYS, pad_at=(24, 119), knob=10,
        buttons={"A": (120, 108), "B": (96, 130)}, button_colour="#cf3b32", ink="#3a3d45",
    ),
    "pybadge": _PYBADGE,
    "pygamer": replace(
        _PYBADGE, body=(-84, -26, 244, 172), corner=62, colour="#1f2024",
        name="PyGamer", pad=STICK, pad_at=(-44, 60), pad_colour="#4a4e57", button_colour="#d9453c",
        buttons={"A": (219, 48), "B": (191, 72), "X": (194, 128), "Y": (-34, 128)},
    ),
}  # fmt: skip


def _is_like_its_namesake(handheld: Handheld) -> bool:
    """A wiring file may be a changed copy of one of ours that has kept the name."""
    ours = find(handheld.name)
    return (handheld.size, handheld.letters) == (ours.size, ours.letters)


def case_of(handheld: Handheld) -> Case:
    """Somebody's own handheld gets a plain one, round whatever panel it has."""
    if handheld.name in _CASES and _is_like_its_namesake(handheld):
        return _CASES[handheld.name]
    width, height = handheld.size
    knob = max(width, height) / 16
    return Case(
        body=(-8 * knob, -2 * knob, width + 8 * knob, max(height, 6 * knob) + 3 * knob),
        corner=2 * knob, colour="#4b5262", bezel=knob / 2,
        name=handheld.name, name_at=(width / 2, height + 1.7 * knob),
        pad=CROSS, pad_at=(-4.2 * knob, height / 2), knob=knob,
        buttons=_diamond(width + 4.2 * knob, height / 2, 2.1 * knob, "XABY"),
        button_colour="#e4e6ea",
    )  # fmt: skip
