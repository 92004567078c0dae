"""What each picture shows."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from pegpad_tools.dev.pictures.camera import camera_on

_PAPER = "#30363d"
_GAP = 12
# One handheld for each size of panel, and how much it is enlarged.
_PANELS = {"pico-lcd-1.3": 1, "picopad": 1, "pybadge": 2, "pico-oled": 2, "thumby": 3}
_POSITIONS = {"twixt size=24": 30, "chinese-checkers players=6": 48, "bridg-it": 10, "octopawn": 2}
_SHEET = (
    ("title", "set-up", "rules", "pause"),
    ("hint", "ending", "review", "mistake"),
    ("analysis", "saved games", "lessons", "puzzles"),
)


def animation(path: Path) -> None:
    """From the title through a game of Twixt with a hint, a review, and two other games."""
    with camera_on() as camera:
        camera.hold(1500)
        camera.film("DA", 700)
        camera.go_to("Size", 400)
        camera.film("LLLL", 250)
        camera.film("UA", 600)
        camera.film_hinted_moves(3, 250)
        camera.film("XX", 1300)
        camera.film("A")
        camera.film_hinted_moves(40, 250)
        camera.hold(1500)
        frames = camera.frames
    with camera_on(is_used=True) as camera:
        camera.pick("Saved games")
        camera.hold(1500)
        camera.pick("Twixt", "Review")
        camera.hold(1800)
        camera.film("A", 2200)
        frames += camera.frames
    for spec, turns, moves in (("chinese-checkers players=6", 36, 1), ("octopawn", 0, 2)):
        with camera_on(spec=spec, turns=turns) as camera:
            camera.hold(700)
            camera.film_hinted_moves(moves, 450)
            camera.hold(700)
            frames += camera.frames
    first, *rest = (_with_own_colours(_enlarged(picture, 2)) for picture, _ in frames)
    durations = [ms for _, ms in frames]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)


def panels(path: Path) -> None:
    """The title and each game on each size of panel."""
    rows = []
    for spec, turns in {"": 0, **_POSITIONS}.items():
        row = []
        for board, zoom in _PANELS.items():
            with camera_on(board, spec, turns) as camera:
                row.append(_enlarged(camera.simulator.screen(), zoom))
        rows.append(row)
    captions = [
        f"{board}, {picture.width // zoom}x{picture.height // zoom}"
        for (board, zoom), picture in zip(_PANELS.items(), rows[0], strict=True)
    ]
    _save_sheet(rows, path, captions)


def screens(path: Path) -> None:
    """Round a game; in a game, and with the coach; and the lists."""
    shots: dict[str, Image.Image] = {}
    with camera_on(is_used=True) as camera:
        simulator = camera.simulator
        shots["title"] = simulator.screen()
        # The rows that lead there, the keys to press there, and those that lead back.
        for name, labels, keys, back in (
            ("set-up", ("Chinese Checkers", "Players", "Players"), "DDRD", "B"),
            ("puzzles", ("Puzzles", "Twixt"), "", "BB"),
            ("lessons", ("Lessons",), "D", "B"),
            ("saved games", ("Saved games",), "", "A"),
        ):
            camera.pick(*labels)
            simulator.press(keys)
            shots[name] = simulator.screen()
            simulator.press(back)
        camera.pick("Review")
        shots["review"] = simulator.screen()
        simulator.press("A")
        shots["mistake"] = simulator.screen()
        simulator.press("AA")
        shots["analysis"] = simulator.screen()
    with camera_on(spec="twixt size=8", turns=4) as camera:
        simulator = camera.simulator
        simulator.press("XX")
        shots["hint"] = simulator.screen()
        simulator.press("B")
        shots["pause"] = simulator.screen()
        camera.pick("Rules")
        shots["rules"] = simulator.screen()
        simulator.press("BB")
        camera.film_hinted_moves(40, 0)
        shots["ending"] = simulator.screen()
    _save_sheet([[shots[name] for name in row] for row in _SHEET], path)


PICTURES: dict[str, Callable[[Path], None]] = {
    "pegpad.gif": animation,
    "panels.png": panels,
    "screens.png": screens,
}


def _enlarged(picture: Image.Image, zoom: int) -> Image.Image:
    return picture.resize((picture.width * zoom, picture.height * zoom), Image.Resampling.NEAREST)


def _with_own_colours(picture: Image.Image) -> Image.Image:
    """As a palette picture, which loses nothing of a screen's few colours."""
    return picture.quantize(256, dither=Image.Dither.NONE)


def _save_sheet(rows: list[list[Image.Image]], path: Path, captions: Sequence[str] = ()) -> None:
    pitch = max(picture.height for picture in rows[0]) + _GAP
    top = _GAP + (2 * _GAP if captions else 0)
    width = sum(picture.width + _GAP for picture in rows[0]) + _GAP
    sheet = Image.new("RGB", (width, top + pitch * len(rows)), _PAPER)
    x = _GAP
    for column, first in enumerate(rows[0]):
        if captions:
            ImageDraw.Draw(sheet).text((x, _GAP), captions[column], "white", font_size=15)
        for index, row in enumerate(rows):
            sheet.paste(row[column], (x, top + index * pitch + (pitch - _GAP - first.height) // 2))
        x += first.width + _GAP
    _with_own_colours(sheet).save(path, "PNG", optimize=True)
