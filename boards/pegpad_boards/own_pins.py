"""Lets the owner of a home-wired kit move pins, in a text file that flashing leaves alone."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILE = "/pegpad-data/pins.txt"


def with_own_pins(wiring: "dict[str, Any]", path: str = _FILE) -> "dict[str, Any]":
    """The wiring of an I2C kit as the file changes it. A file with a mistake changes nothing."""
    try:
        with open(path, "rb") as file:
            text = file.read(1024)
        return _changed(wiring, text.replace(b"\xef\xbb\xbf", b"").decode())
    except OSError:
        pass
    except ValueError as error:
        print("%s is ignored: %s" % (path, str(error) or "it is not plain text"))
    return wiring


def _changed(wiring: "dict[str, Any]", text: str) -> "dict[str, Any]":
    buttons, bus, buzzer = (dict(wiring[part]) for part in ("buttons", "i2c", "buzzer"))
    for line in text.split("\n"):
        line = line.split("#")[0].strip()
        if not line:
            continue
        name, _, value = (word.strip().lower() for word in line.partition("="))
        if name == "address" and value in ("0x3c", "0x3d"):
            bus[name] = int(value[2:], 16)
        elif not value.isdigit() or int(value) > 29:
            raise ValueError("'%s' names no pin from 0 to 29" % line)
        elif name in ("sda", "scl"):
            bus[name] = int(value)
        elif name == "buzzer":
            buzzer["pin"] = int(value)
        elif len(name) == 1 and name in "udlrabxy":
            buttons[name.upper()] = int(value)
        else:
            raise ValueError("'%s' is none of U D L R A B X Y sda scl buzzer" % name)
    # An RP2040's pins take turns: SDA and SCL of bus 0, then of bus 1.
    bus["id"] = bus["sda"] // 2 % 2
    if bus["sda"] % 2 or bus["scl"] % 4 != bus["sda"] % 4 + 1:
        raise ValueError("sda and scl are not pins of one I2C bus")
    pins = list(buttons.values()) + [bus["sda"], bus["scl"], buzzer["pin"]]
    if len(set(pins)) < len(pins):
        raise ValueError("a pin is used twice")
    return dict(wiring, buttons=buttons, i2c=bus, buzzer=buzzer)
