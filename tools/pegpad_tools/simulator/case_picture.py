"""Paints a handheld's case, and under it the keys that stand for its buttons."""

from PIL import Image, ImageColor, ImageDraw, ImageFont

from pegpad_tools.handhelds import Handheld
from pegpad_tools.simulator.cases import CROSS, FOUR_KEYS, STICK, WAYS, Box, Case, Point

DESK = "#3d424d"
_LIT, _KEY_CAP, _WORDS = "#ffb43c", "#22252c", "#dfe3ea"
# It is painted this many times too large and then reduced, which smooths its edges.
_FINER = 2
# The tip and the two corners of an arrow, along its way and across it.
_ARROW = ((0.4, 0.0), (-0.3, 0.45), (-0.3, -0.45))
_KEY_LINE, _KEY_GAP = 30, 22
# A button's letter, the keys for it and what it does.
_USES = (
    ("A", "A Enter", "choose"),
    ("B", "B Esc", "back, pause"),
    ("X", "X", "hint"),
    ("Y", "Y", "next"),
)


def case_picture(handheld: Handheld, case: Case, scale: int, are_down: bool) -> Image.Image:
    """Just the body, with all its buttons up or all down."""
    painter = _Painter(case, scale * _FINER)
    painter.body(*handheld.size)
    painter.pad(are_down)
    for letter in handheld.letters:
        if letter not in WAYS:
            painter.button(letter, handheld.label(letter), are_down)
    return painter.picture.reduce(_FINER)


def key_names(handheld: Handheld) -> list[tuple[str, str]]:
    """The keys, and what they do. A button that has a name of its own is called by it."""
    names = [("Arrows", "move")]
    for letter, keys, use in _USES:
        if letter in handheld.letters:
            label = handheld.label(letter)
            names.append((keys, use if label == letter else f"{label}: {use}"))
    return [*names, ("Q", "quit")]


def keys_picture(handheld: Handheld, width: int) -> Image.Image:
    """In as many centred lines as that width needs."""
    lines: list[list[Image.Image]] = [[]]
    for entry in (_key_entry(*name) for name in key_names(handheld)):
        if lines[-1] and sum(each.width for each in [*lines[-1], entry]) > width:
            lines.append([])
        lines[-1].append(entry)
    picture = Image.new("RGB", (width, _KEY_LINE * len(lines)), DESK)
    for number, line in enumerate(lines):
        x = (width - sum(entry.width for entry in line)) // 2
        for entry in line:
            picture.paste(entry, (x, number * _KEY_LINE))
            x += entry.width
    return picture


def _key_entry(keys: str, use: str) -> Image.Image:
    picture, font = Image.new("RGB", (400, _KEY_LINE), DESK), ImageFont.load_default(14)
    pen, x, middle = ImageDraw.Draw(picture), _KEY_GAP // 2, _KEY_LINE // 2
    for key in keys.split():
        right = x + round(font.getlength(key)) + 14
        pen.rounded_rectangle((x, middle - 11, right, middle + 11), 4, _KEY_CAP, "#7b8291")
        pen.text((x + 7, middle), key, _WORDS, font, "lm")
        x = right + 5
    pen.text((x + 2, middle), use, _WORDS, font, "lm")
    return picture.crop((0, 0, x + round(font.getlength(use)) + _KEY_GAP // 2, _KEY_LINE))


def _shade(colour: str, percent: int) -> str:
    """Towards white, or below 0 towards black."""
    aim = 255 * (percent > 0)
    parts = (part + (aim - part) * abs(percent) // 100 for part in ImageColor.getrgb(colour))
    return "#" + bytes(parts).hex()


def _ink_on(colour: str) -> str:
    return "#22252c" if sum(ImageColor.getrgb(colour)) > 420 else "#f2f3f6"


def _around(centre: Point, across: float, down: float) -> Box:
    return centre[0] - across, centre[1] - down, centre[0] + across, centre[1] + down


def _middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


class _Painter:
    def __init__(self, case: Case, scale: int) -> None:
        self._case, self._scale = case, scale
        width, height = self._at(case.body[2:])
        self.picture = Image.new("RGB", (round(width), round(height)), DESK)
        self._pen = ImageDraw.Draw(self.picture)
        # How far a button stands out.
        self._rise = case.knob / 7

    def body(self, width: int, height: int) -> None:
        case = self._case
        self._raised(case.body, case.corner, case.colour)
        frame = _around((width / 2, height / 2), width / 2 + case.bezel, height / 2 + case.bezel)
        self._shape(frame, case.bezel * 0.7, "#0b0c0e", _shade(case.colour, 22))
        self._write(case.name, case.name_at, case.knob * 0.95, case.ink)
        for stud in case.studs:
            box = _around(stud, case.knob / 3, case.knob / 3)
            self._shape(box, case.knob, case.stud_colour, _shade(case.stud_colour, -45))

    def pad(self, are_down: bool) -> None:
        case = self._case
        arm = case.knob * 0.85
        if case.pad != FOUR_KEYS:
            well = _around(case.pad_at, 3.4 * arm, 3.4 * arm)
            self._shape(well, 4 * arm, _shade(case.colour, -22))
        if case.pad == STICK:
            self._raised(_around(case.pad_at, 1.5 * arm, 1.5 * arm), 2 * arm, case.pad_colour)
            self._shape(_around(case.pad_at, arm, arm), arm, _shade(case.pad_colour, -18))
        if case.pad == CROSS:
            for across, down in ((3 * arm, arm), (arm, 3 * arm)):
                self._shape(_around(case.pad_at, across, down), arm / 3, case.pad_colour)
        for letter, (right, down) in WAYS.items():
            box = case.box_of(letter)
            x, y = _middle(box)
            ink = _LIT if are_down else _shade(case.pad_colour, 55)
            if case.pad == FOUR_KEYS:
                self._raised(box, arm, _LIT if are_down else case.pad_colour, are_down)
                ink, y = _ink_on(case.pad_colour), y + self._rise * (are_down - 0.5)
            if case.pad == STICK:
                x, y = x + right * arm * 0.4, y + down * arm * 0.4
            arrow = [(along * arm, aside * arm) for along, aside in _ARROW]
            points = [(x + right * a + down * b, y + down * a + right * b) for a, b in arrow]
            self._pen.polygon([self._at(point) for point in points], ink)

    def button(self, letter: str, label: str, is_down: bool) -> None:
        case = self._case
        box, colour = case.box_of(letter, label), _LIT if is_down else case.button_colour
        self._raised(box, case.knob, colour, is_down)
        x, y = _middle(box)
        size = case.knob * (1.05 if len(label) == 1 else 5 / max(len(label), 6))
        self._write(label, (x, y + self._rise * (is_down - 0.5)), size, _ink_on(colour))

    def _raised(self, box: Box, corner: float, colour: str, is_down: bool = False) -> None:
        left, top, right, bottom = box
        drop = self._rise * is_down
        self._shape((left, top + self._rise, right, bottom), corner, _shade(colour, -50))
        face = (left, top + drop, right, bottom - self._rise + drop)
        self._shape(face, corner, colour, _shade(colour, 18))

    def _shape(self, box: Box, corner: float, colour: str, edge: str | None = None) -> None:
        left, top, right, bottom = (round(at) for at in (*self._at(box[:2]), *self._at(box[2:])))
        radius = min(round(corner * self._scale), (min(right - left, bottom - top) - 3) // 2)
        self._pen.rounded_rectangle((left, top, right - 1, bottom - 1), radius, colour, edge, 3)

    def _write(self, text: str, centre: Point, size: float, colour: str) -> None:
        font = ImageFont.load_default(size * self._scale)
        self._pen.text(self._at(centre), text, colour, font, "mm")

    def _at(self, point: Point) -> Point:
        left, top = self._case.body[:2]
        return (point[0] - left) * self._scale, (point[1] - top) * self._scale
