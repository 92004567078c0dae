"""The emulator itself, on real images: its clock, buses, flash, reset and serial port."""

import re
import signal
import socket
import subprocess
import sys

import pytest
from PIL import Image

from pegpad_tools.cli import main
from pegpad_tools.emulator import (
    ChipError,
    Emulator,
    PowerCut,
    ScriptError,
    SerialServer,
    run_script,
)
from support.emulated import (
    every_image,
    every_micropython,
    every_stock_micropython,
    newest_micropython,
    pegpad,
)


def microseconds(chip, set_up, statement):
    timed = f"start = time.ticks_us()\n{statement}\nprint(time.ticks_diff(time.ticks_us(), start))"
    return int(run_script(chip, f"import time\nfrom machine import *\n{set_up}\n{timed}"))


@every_stock_micropython
@pytest.mark.parametrize(
    "main", [b"while True:\n    print('tick')\n", b"print('x' * 150)\nimport nothing\n"]
)
def test_what_is_printed_before_usb_is_up_does_not_block_the_port(image, main):
    with Emulator(image) as chip:
        chip.write_files({"main.py": main})
        with SerialServer(chip) as server:
            assert "MicroPython" in pegpad("doctor", "--port", server.url)
        chip.power_cycle()
        with SerialServer(chip) as server:
            command = [sys.executable, "-m", "mpremote", "connect", server.url, "eval", "6 * 7"]
            assert subprocess.check_output(command, timeout=120).split() == [b"42"]


@every_image
def test_long_text_crosses_usb_in_order_both_ways(image):
    text = " ".join(map(str, range(1000)))
    with Emulator(image) as chip:
        assert run_script(chip, f"print({text!r})") == text + "\n"
        with pytest.raises(ScriptError, match="ZeroDivisionError"):
            run_script(chip, "1 // 0")


@newest_micropython
def test_the_quick_path_changes_neither_results_nor_times(image):
    script = "import time\nprint(sorted(str(7**n / 3) for n in range(40)), time.ticks_us())"
    with Emulator(image) as quick, Emulator(image, quick=False) as plain:
        assert run_script(quick, script) == run_script(plain, script)


@newest_micropython
def test_a_read_of_flash_waits_only_if_it_misses_the_cache(image):
    set_up = (
        "@micropython.viper\ndef read(size: int):\n    flash = ptr32(0x10100000)\n"
        "    for at in range(100_000):\n        word = flash[2 * at & (size >> 2) - 1]"
    )
    with Emulator(image, flash_cache=True) as chip:
        within, beyond = (microseconds(chip, set_up, f"read({kb} << 10)") for kb in (4, 64))
    # Each read is of another line, and a miss is 56 cycles of 125 MHz.
    assert beyond - within == pytest.approx(100_000 * 56 / 125, rel=0.03)


@every_micropython
@pytest.mark.parametrize("board", ["pico-lcd-1.3", "picopad"], ids=["to the panel", "to nothing"])
def test_spi_takes_its_time_on_the_wire(image, board):
    with Emulator(image, board) as chip:
        set_up = "spi = SPI(1, 1_000_000, sck=Pin(10), mosi=Pin(11)); data = bytes(10_000)"
        assert microseconds(chip, set_up, "spi.write(data)") == pytest.approx(80_000, rel=0.02)


@every_micropython
def test_i2c_takes_its_time_and_only_the_panel_answers(image):
    with Emulator(image, "pico-oled") as chip:
        set_up = "i2c = I2C(1, sda=Pin(14), scl=Pin(15), freq=400_000); data = b'@' * 1000"
        taken = microseconds(chip, set_up, "i2c.writeto(0x3C, data)")
        assert taken == pytest.approx(22_500, rel=0.06)
        assert chip.panel.pixels_written == 999 * 8
        with pytest.raises(ScriptError, match="OSError"):
            microseconds(chip, set_up, "i2c.writeto(0x3D, data)")


@every_micropython
def test_an_erase_takes_its_time_and_a_cut_leaves_half_of_it(image):
    set_up = "import rp2; flash = rp2.Flash(); flash.writeblocks(100, bytes(4096))"
    with Emulator(image) as chip:
        assert microseconds(chip, set_up, "flash.ioctl(6, 100)") == pytest.approx(45_000, rel=0.02)
        run_script(chip, set_up)
        chip.cut_power_in_write(1)
        with pytest.raises(PowerCut):
            run_script(chip, "flash.ioctl(6, 100)", fresh=False)
        disk = chip.read_flash()[-len(image.disk) :]
        assert disk[100 * 4096 : 101 * 4096] == b"\xff" * 2048 + bytes(2048)


@every_micropython
def test_files_outlast_a_reset(image):
    with Emulator(image) as chip:
        chip.write_files({"a/b.txt": b"from the PC"})
        run_script(chip, "with open('c.txt', 'w') as f: f.write(open('a/b.txt').read().upper())")
        restarts = chip.restarts
        chip.send(b"import machine; machine.reset()\x04")
        chip.run(1000)
        assert chip.restarts == restarts + 1
        assert run_script(chip, "print(open('c.txt').read())") == "FROM THE PC\n"
        assert chip.read_files() == {"a/b.txt": b"from the PC", "c.txt": b"FROM THE PC"}


@newest_micropython
def test_an_unaligned_word_crashes_as_on_the_real_chip(image):
    script = "@micropython.viper\ndef read() -> int:\n    return ptr32(0x20000002)[0]\nread()"
    with Emulator(image) as chip, pytest.raises(ChipError, match="unaligned"):
        run_script(chip, script)


@newest_micropython
def test_the_command_serves_mpremote_and_keeps_the_flash(image, tmp_path):
    options = ["emulate", "--uf2", image.path, "--flash", tmp_path / "flash.bin"]
    command = [sys.executable, "-m", "pegpad_tools", *options, "--headless"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as emulator:
        try:
            url = re.search(r"socket://127\.0\.0\.1:\d+", emulator.stdout.readline())[0]
            pegpad("flash", "--board", "pico-lcd-1.3", "--port", url)
            listing = [sys.executable, "-m", "mpremote", "connect", url, "ls"]
            assert "main.py" in subprocess.check_output(listing, text=True, timeout=60)
        finally:
            emulator.send_signal(signal.SIGTERM)
    assert emulator.returncode == 0
    pegpad(*options, "--keys", "DD", "--shot", tmp_path / "chip.png")
    pegpad("play", "--keys", "DD", "--shot", tmp_path / "simulator.png")
    with Image.open(tmp_path / "chip.png") as seen, Image.open(tmp_path / "simulator.png") as meant:
        assert seen.tobytes() == meant.tobytes()


@newest_micropython
def test_a_busy_port_or_a_strange_flash_file_changes_nothing(image, tmp_path, capsys):
    flash = tmp_path / "flash.bin"
    options = ["emulate", "--uf2", str(image.path), "--install", "--flash", str(flash)]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main([*options, "--listen", str(taken.getsockname()[1])]) == 2
    assert not flash.exists()
    flash.write_bytes(b"somebody's notes")
    assert main(options) == 2
    assert flash.read_bytes() == b"somebody's notes"
    busy, strange = capsys.readouterr().err.splitlines()
    assert "cannot listen" in busy and "not a flash file" in strange
