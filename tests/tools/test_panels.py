import pytest

from pegpad_tools.panels import Ssd1306, St7789

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def send(panel, command, data=b""):
    panel.write(bytes([command]), False)
    panel.write(data, True)


def window(panel, left, top, right, bottom):
    send(panel, 0x2A, left.to_bytes(2, "big") + right.to_bytes(2, "big"))
    send(panel, 0x2B, top.to_bytes(2, "big") + bottom.to_bytes(2, "big"))


def st7789(width=240, mounting=0, madctl=0, colmod=5):
    panel = St7789(width, 240, mounting)
    for command in (0x11, 0x21, 0x29):
        send(panel, command)
    send(panel, 0x36, bytes([madctl]))
    send(panel, 0x3A, bytes([colmod]))
    return panel


def where(panel, colour):
    image = panel.image()
    assert image.size == (panel.width, panel.height)
    points = [(x, y) for y in range(image.height) for x in range(image.width)]
    return [point for point in points if image.getpixel(point) == colour]


@pytest.mark.parametrize(
    ("width", "mounting", "madctl", "address", "seen"),
    [
        (240, 0x70, 0x70, (3, 5), (3, 5)),
        (320, 0x60, 0x60, (300, 5), (300, 5)),
        (240, 0x04, 0x04, (3, 5), (3, 5)),
        (240, 0x00, 0xC0, (0, 80), (239, 239)),
        (240, 0x60, 0xA0, (80, 0), (239, 239)),
        (240, 0x00, 0x60, (0, 0), (239, 0)),
    ],
)
def test_madctl_turns_the_picture_and_needs_an_offset_of_80(width, mounting, madctl, address, seen):
    panel = st7789(width, mounting, madctl)
    window(panel, *address, *address)
    send(panel, 0x2C, b"\xf8\x00")
    assert where(panel, RED) == [seen]


def test_pixels_wrap_in_the_window_however_the_stream_is_cut():
    panel = st7789()
    window(panel, 10, 20, 11, 21)
    send(panel, 0x2C)
    for byte in b"\xf8\x00" * 4 + b"\x00\x1f":
        panel.write(bytes([byte]), True)
    assert where(panel, RED) == [(11, 20), (10, 21), (11, 21)]
    assert where(panel, BLUE) == [(10, 20)]


@pytest.mark.parametrize(
    ("colmod", "data"), [(3, b"\xf0\x00\x0f"), (0x66, b"\xfc\x00\x00\x00\x00\xfc")]
)
def test_other_pixel_formats(colmod, data):
    panel = st7789(colmod=colmod)
    send(panel, 0x2C, data)
    assert (where(panel, RED), where(panel, BLUE)) == ([(0, 0)], [(1, 0)])


@pytest.mark.parametrize(
    ("command", "data", "colour"),
    [(0x20, b"", (0, 255, 255)), (0x36, b"\x08", BLUE), (0x10, b"", BLACK), (0x28, b"", BLACK)],
)
def test_inversion_colour_order_sleep_and_display_off(command, data, colour):
    panel = st7789()
    send(panel, 0x2C, b"\xf8\x00")
    send(panel, command, data)
    assert panel.image().getpixel((0, 0)) == colour


def ssd1306(width, height, extra=b""):
    panel = Ssd1306(width, height)
    left = (128 - width) // 2
    set_up = [0x20, 0, 0xA1, 0xC8, 0xA8, height - 1, 0x8D, 0x14, 0xAF]
    panel.write(bytes([*set_up, 0x21, left, left + width - 1, 0x22, 0, height // 8 - 1]), False)
    panel.write_i2c(b"".join(bytes([0x80, byte]) for byte in extra))
    frame = bytearray(width * height // 8)
    frame[width + 2] = 0b1000
    panel.write_i2c(b"\x40" + frame)
    return panel


@pytest.mark.parametrize(("width", "height"), [(128, 64), (72, 40)])
def test_ssd1306_is_upright_only_with_remap_and_reversed_scan(width, height):
    assert where(ssd1306(width, height), WHITE) == [(2, 11)]
    assert where(ssd1306(width, height, b"\xa0"), WHITE) == [(width - 3, 11)]
    assert where(ssd1306(width, height, b"\xc0"), WHITE) == [(2, height - 12)]
    assert where(ssd1306(width, height, b"\xa7"), BLACK) == [(2, 11)]


@pytest.mark.parametrize("commands", [b"\xae", b"\x8d\x10"])
def test_ssd1306_is_dark_when_off_or_without_its_charge_pump(commands):
    assert where(ssd1306(128, 64, commands), WHITE) == []
