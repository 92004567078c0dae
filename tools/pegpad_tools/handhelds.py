"""The handhelds as the PC's tools see them, read from the wiring files that run on them."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pegpad_tools import wiring_file
from pegpad_tools.build.sources import package_dir
from pegpad_tools.errors import UserError
from pegpad_tools.panels import Panel, Ssd1306, St7789

MICROPYTHON, CIRCUITPYTHON = "micropython", "circuitpython"
NAMES = ("pico-lcd-1.3", "picosystem", "picopad", "thumby", "pico-oled", "pybadge", "pygamer")
DEFAULT = NAMES[0]

# The handhelds that CircuitPython's `board.board_id` gives away.
BY_BOARD_ID = {
    "pimoroni_picosystem": "picosystem",
    "pajenicko_picopad": "picopad",
    "pybadge": "pybadge",
    "pygamer": "pygamer",
}

_RUNTIMES = {
    "st7789": (MICROPYTHON, CIRCUITPYTHON),
    "ssd1306": (MICROPYTHON,),
    "built-in": (CIRCUITPYTHON,),
}
# Thumby tells its revision by pins tied to ground; any of them means that the panel is on SPI.
_GROUNDED = {"thumby": (15,)}


@dataclass(frozen=True)
class PanelWiring:
    chip: str
    width: int
    height: int
    madctl: int = 0
    backlight: int | None = None
    invert: bool = True
    gate: int = 0x35
    vcom: int = 0x20
    vcomh: int = 0x30
    contrast: int = 255


@dataclass(frozen=True)
class Spi:
    id: int
    sck: int
    mosi: int
    cs: int
    dc: int
    reset: int | None = None
    hz: int | None = None


@dataclass(frozen=True)
class I2c:
    id: int
    sda: int
    scl: int
    reset: int | None = None
    hz: int = 400_000
    address: int = 0x3C


@dataclass(frozen=True)
class Handheld:
    """Pins are RP2040 GPIO numbers. A built-in panel has neither `spi` nor `i2c`."""

    name: str
    title: str
    # Installed as the module `pegpad_board`.
    wiring_file: Path
    panel: PanelWiring
    spi: Spi | None
    i2c: I2c | None
    # Letter: pin, low while pressed. Empty where the keys are on a shift register.
    buttons: Mapping[str, int]
    # The whole `WIRING` of the file.
    wiring: Mapping[str, Any]
    # Pins that the circuit board holds low.
    grounded: tuple[int, ...] = ()

    @property
    def runtimes(self) -> tuple[str, ...]:
        """The usual one comes first."""
        return _RUNTIMES[self.panel.chip]

    @property
    def size(self) -> tuple[int, int]:
        return self.panel.width, self.panel.height

    @property
    def letters(self) -> str:
        """The buttons that it has."""
        stick = "UDLR" if "stick" in self.wiring else ""
        present = {*self.buttons, *self.wiring.get("shift_register", ""), *stick}
        return "".join(letter for letter in wiring_file.LETTERS if letter in present)

    def label(self, letter: str) -> str:
        """What is printed on that button."""
        return str(self.wiring.get("labels", {}).get(letter, letter))

    def wiring_source(self) -> bytes:
        """Without the mark that some editors put first, which MicroPython cannot read."""
        return self.wiring_file.read_bytes().removeprefix(codecs.BOM_UTF8)

    def check_keys(self, keys: str) -> None:
        for key in keys:
            if key not in self.letters:
                raise UserError(f"{self.name} has no button '{key}': it has {self.letters}")

    def new_panel(self) -> Panel:
        """A model of its panel. A built-in ST7735 draws by the same commands as an ST7789."""
        if self.panel.chip == "ssd1306":
            return Ssd1306(*self.size)
        return St7789(*self.size, mounting=self.panel.madctl, ips=self.panel.invert)


def find(board: str | Path) -> Handheld:
    """By one of `NAMES`, or by the path of somebody's own wiring file."""
    name = str(board).lower()
    if name in NAMES:
        module = name.replace("-", "_").replace(".", "_")
        return _read(package_dir("pegpad_boards") / "wiring" / f"{module}.py")
    if name.endswith(".py"):
        return _read(Path(board))
    raise UserError(f"unknown board '{board}': choose {', '.join(NAMES)}, or name a wiring FILE.py")


def runs_on(file_name: str, runtime: str) -> bool:
    """Whether a file of `handheld_files()` belongs on a handheld with that runtime."""
    other = CIRCUITPYTHON if runtime == MICROPYTHON else MICROPYTHON
    return not file_name.startswith((f"pegpad_boards/on_{other}/", "pegpad_boards/wiring/"))


def _read(path: Path) -> Handheld:
    title, wiring = wiring_file.read(path)
    return Handheld(
        name=wiring["name"],
        title=title,
        wiring_file=path,
        panel=PanelWiring(**wiring["panel"]),
        spi=Spi(**wiring["spi"]) if "spi" in wiring else None,
        i2c=I2c(**wiring["i2c"]) if "i2c" in wiring else None,
        buttons=wiring.get("buttons", {}),
        wiring=wiring,
        grounded=_GROUNDED.get(wiring["name"], ()),
    )
