"""Reads a wiring file without running it, and refuses one that could not work."""

import ast
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pegpad_tools.errors import UserError

LETTERS = "UDLRABXY"

_NEEDED_LETTERS = "UDLRAB"
_COLOUR_SIZES = ((240, 240), (320, 240))
_SIZES = {
    "st7789": _COLOUR_SIZES,
    "ssd1306": ((128, 64), (72, 40)),
    "built-in": (*_COLOUR_SIZES, (160, 128)),
}
# Each part's keys: those that it needs, and those that it may have.
_PARTS = {
    "panel": ("chip width height", "madctl backlight invert gate vcom vcomh contrast"),
    "spi": ("id sck mosi cs dc", "reset hz"),
    "i2c": ("id sda scl", "reset hz address"),
    "buttons": ("", " ".join(LETTERS)),
    "stick": ("x y", ""),
    "buzzer": ("pin", "duty pulse_us"),
    "speaker": ("pin enable", ""),
    "battery": ("pin empty full", "usb"),
}
_PIN_KEYS = {*"backlight sck mosi cs dc reset sda scl x y pin enable".split(), *LETTERS}  # noqa: SIM905
_BYTE_KEYS = ("madctl", "gate", "vcom", "vcomh", "contrast", "address")
_ONLY_BUILT_IN = ("shift_register", "stick", "speaker")
_PINS = range(30)
_EXCHANGE = 0x20


def read(path: Path) -> tuple[str, dict[str, Any]]:
    """The handheld's title, and its `WIRING`."""
    try:
        tree = ast.parse(path.read_bytes())
        wiring = _wiring_in(tree)
        _check_parts(wiring)
        _check_panel(wiring)
        _check_buttons(wiring)
        _check_pins(wiring)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except SyntaxError as error:
        raise UserError(f"{path}: line {error.lineno or 1}: {error.msg}") from error
    except ValueError as error:
        raise UserError(f"{path}: {error}") from error
    return (ast.get_docstring(tree) or wiring["name"]).splitlines()[0].rstrip("."), wiring


def _wiring_in(tree: ast.Module) -> dict[str, Any]:
    if not any(getattr(node, "name", None) == "open_board" for node in tree.body):
        raise ValueError("a wiring file needs a function open_board()")
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("WIRING")], ast.Dict() as value):
                try:
                    return ast.literal_eval(value)
                except (TypeError, ValueError):
                    raise ValueError("WIRING may hold only plain numbers and strings") from None
    raise ValueError("a wiring file needs a dictionary WIRING")


def _check_parts(wiring: Mapping[str, Any]) -> None:
    _check_keys("WIRING", wiring, "name panel", " ".join([*_PARTS][1:]) + " shift_register labels")
    for part, given in wiring.items():
        if part in _PARTS:
            _check_keys(f"'{part}'", given, *_PARTS[part])
            for key, value in given.items():
                if key in _BYTE_KEYS and value not in range(256):
                    raise ValueError(f"'{key}' of '{part}' must be a number from 0 to 255")
                if key not in {"chip", *_PIN_KEYS} and not (isinstance(value, int) and value >= 0):
                    raise ValueError(f"'{key}' of '{part}' must be a whole number")
        elif part == "labels":
            _check_keys("'labels'", given, "", "X Y")
            for key, label in given.items():
                if not (isinstance(label, str) and re.fullmatch("[!-~]{1,6}", label)):
                    raise ValueError(f"'{key}' of 'labels' must be a word of up to 6 plain letters")
        elif not isinstance(given, str) or not given.strip() or not given.isprintable():
            raise ValueError(f"'{part}' must be a short text")
    if "battery" in wiring and wiring["battery"]["empty"] >= wiring["battery"]["full"]:
        raise ValueError("the battery's 'full' must be above its 'empty'")


def _check_keys(what: str, given: Any, needed: str, optional: str) -> None:
    if not isinstance(given, dict):
        raise ValueError(f"{what} must be a dictionary")
    known = needed.split() + optional.split()
    for key in given:
        if key not in known:
            raise ValueError(f"{what} has no '{key}': it takes {', '.join(known)}")
    for key in needed.split():
        if key not in given:
            raise ValueError(f"{what} needs '{key}'")


def _check_panel(wiring: Mapping[str, Any]) -> None:
    panel = wiring["panel"]
    chip = panel["chip"]
    if chip not in list(_SIZES):
        raise ValueError(f"the panel's chip must be one of {', '.join(_SIZES)}")
    if (panel["width"], panel["height"]) not in _SIZES[chip]:
        sizes = " or ".join(f"{width}x{height}" for width, height in _SIZES[chip])
        raise ValueError(f"the screens for '{chip}' are made for {sizes}")
    if chip == "st7789" and panel["width"] > 240 and not panel.get("madctl", 0) & _EXCHANGE:
        raise ValueError("an ST7789 is 320 wide only on its side: try a 'madctl' of 0x60 or 0xA0")
    buses = [bus for bus in ("spi", "i2c") if bus in wiring]
    if chip == "built-in":
        if buses or "madctl" in panel or "invert" in panel:
            raise ValueError("the runtime sets a built-in panel up: give only its size")
        return
    if len(buses) != 1 or (chip == "st7789" and buses != ["spi"]):
        raise ValueError(f"'{chip}' needs 'spi'" + (" or else 'i2c'" if chip == "ssd1306" else ""))
    for part in _ONLY_BUILT_IN:
        if part in wiring:
            raise ValueError(f"'{part}' goes only with a built-in panel, under CircuitPython")


def _check_buttons(wiring: Mapping[str, Any]) -> None:
    if ("buttons" in wiring) == ("shift_register" in wiring):
        raise ValueError("WIRING needs 'buttons' or else 'shift_register'")
    letters = [*wiring.get("buttons", ""), *wiring.get("shift_register", "")]
    letters += "UDLR" if "stick" in wiring else ""
    for letter in letters:
        if letter not in LETTERS or letters.count(letter) > 1:
            raise ValueError(f"'{letter}' must be one of {LETTERS}, and stand for one button only")
    for letter in _NEEDED_LETTERS:
        if letter not in letters:
            raise ValueError(f"there is no button '{letter}': Pegpad needs {_NEEDED_LETTERS}")


def _check_pins(wiring: Mapping[str, Any]) -> None:
    """One part's output would be another's button to ground, so no pin may be there twice."""
    by_name = wiring["panel"]["chip"] == "built-in"
    users: dict[int | str, str] = {}
    for part in _PARTS:
        for key, pin in wiring.get(part, {}).items():
            if key not in _PIN_KEYS or (pin is None and key in ("reset", "backlight")):
                continue
            user = f"'{key}' of '{part}'"
            if not (type(pin) is int and pin in _PINS) and not (by_name and isinstance(pin, str)):
                raise ValueError(f"{user} must be a GPIO number from 0 to 29")
            if pin in users:
                raise ValueError(f"pin {pin} is both {users[pin]} and {user}")
            users[pin] = user
    # What each pin of an RP2040 can do follows from its number.
    if spi := wiring.get("spi"):
        for key, place in (("sck", 2), ("mosi", 3)):
            able = [pin for pin in _PINS if (pin // 8 % 2, pin % 4) == (spi["id"], place)]
            _check_able("spi", spi, key, able)
    if i2c := wiring.get("i2c"):
        for key, place in (("sda", 0), ("scl", 1)):
            _check_able("i2c", i2c, key, [pin for pin in _PINS if pin % 4 == 2 * i2c["id"] + place])
    if not by_name and wiring.get("battery", {}).get("pin", 26) < 26:
        raise ValueError("the battery needs one of the analogue pins, 26 to 29")


def _check_able(part: str, bus: Mapping[str, int], key: str, able: list[int]) -> None:
    if not able:
        raise ValueError(f"'id' of '{part}' must be 0 or 1")
    if bus[key] not in able:
        pins = ", ".join(map(str, able))
        raise ValueError(f"on {part.upper()} {bus['id']}, '{key}' must be one of {pins}")
