"""How an ST7789 is set up, on either runtime."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RAM_ROWS = 320
_MIRROR_ROWS = 0x80
_EXCHANGE = 0x20


def registers(panel: "dict[str, Any]") -> bytes:
    """Each as its command, the number of its arguments, and those. It is displayio's layout."""
    return (
        bytes((0x36, 1, panel.get("madctl", 0), 0x21 if panel.get("invert", True) else 0x20))
        + (
            b"\x00"
            b"\x3a\x01\x55"  # 16 bits a pixel
            b"\xb2\x05\x0c\x0c\x00\x33\x33"  # porches
            b"\xc0\x01\x2c\xc2\x01\x01\xc3\x01\x12\xc4\x01\x20\xd0\x02\xa4\xa1"  # voltages
            b"\xc6\x01\x0f"  # 60 frames a second
            b"\xe0\x0e\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23"  # gamma
            b"\xe1\x0e\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23"
            b"\x13\x00"  # normal mode
        )
        + bytes((0xB7, 1, panel.get("gate", 0x35), 0xBB, 1, panel.get("vcom", 0x20)))
    )


def offset(panel: "dict[str, Any]") -> "tuple[int, int]":
    """The first column and row. Glass shorter than the memory starts late when turned over."""
    madctl = panel.get("madctl", 0)
    if not madctl & _MIRROR_ROWS:
        return 0, 0
    if madctl & _EXCHANGE:
        return _RAM_ROWS - panel["width"], 0
    return 0, _RAM_ROWS - panel["height"]
