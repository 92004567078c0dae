"""Cut flashes, plain mpremote, push, pull, doctor and a short soak, on real runtime images."""

import subprocess
import sys
import zipfile

import pytest

from pegpad_tools import records
from pegpad_tools.cli import main
from pegpad_tools.dev.soak.emulated import soak_chip
from pegpad_tools.device.link import Link
from pegpad_tools.device.volumes import DeviceVolume
from pegpad_tools.emulator import Emulator, SerialServer, install_build
from pegpad_tools.handhelds import CIRCUITPYTHON
from support.emulated import (
    every_circuitpython,
    every_image,
    every_micropython,
    every_runtime,
    every_stock_micropython,
    flash,
    pegpad,
    play_a_turn,
)

pytestmark = pytest.mark.timeout(1800)


@every_stock_micropython
def test_a_cut_update_says_so_and_is_repaired(image, tmp_path, monkeypatch):
    with Emulator(image) as chip:
        files = install_build(chip, start=True)
        outdated = ("lib/pegpad_boards/buttons.mpy", "lib/pegpad/modules.pack")
        chip.write_files({**files, **dict.fromkeys(outdated, b"older")})

        def unplug(volume, path, data, write=DeviceVolume.write):
            if path == "/lib/pegpad/modules.pack":
                raise KeyboardInterrupt
            write(volume, path, data)

        with SerialServer(chip) as server, monkeypatch.context() as patch:
            patch.setattr(DeviceVolume, "write", unplug)
            assert main(["flash", "--port", server.url]) == 130
        chip.power_cycle()
        chip.wait_for_start()
        assert len(chip.screen().getcolors()) == 2
        flash(chip, tmp_path)
        chip.press("AA")
        play_a_turn(chip)


@every_stock_micropython
def test_one_ctrl_c_stops_it_while_it_loads(image):
    with Emulator(image) as chip:
        install_build(chip, start=True)
        for moment in range(0, 900, 65):
            chip.power_cycle()
            chip.run_until(lambda: chip.connected, 5000, "start")
            chip.run(moment)
            chip.printed.clear()
            chip.send(b"\r\x03\r\x01")
            chip.run_until(lambda: b"raw REPL" in chip.printed, 500, f"stop at {moment} ms")


@every_micropython
def test_commands_that_end_on_a_full_usb_packet(image):
    with Emulator(image) as chip, SerialServer(chip) as server, Link(server.url) as link:
        for length in (62, 63, 64, 127, 128, 191, 255):
            assert link.run("print(1)".ljust(length)).strip() == b"1"


@every_runtime
def test_the_packages_of_dist(image, tmp_path):
    board = "thumby" if "thumby" in image.name.lower() else "pico-lcd-1.3"
    pegpad("dist", "--board", board, "--out", tmp_path)
    with Emulator(image, board) as chip:
        if image.runtime == CIRCUITPYTHON:
            with zipfile.ZipFile(tmp_path / f"{board}-circuitpython.zip") as archive:
                chip.write_files({name: archive.read(name) for name in archive.namelist()})
        else:
            with SerialServer(chip) as server:
                words = f"mip install {board}/package.json + run {board}/finish.py + reset"
                command = [sys.executable, "-m", "mpremote", "connect", server.url, *words.split()]
                subprocess.run(command, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
            chip.settle()
        chip.wait_for_start()
        # Twixt has the most to compile on the chip.
        chip.press("DAA")
        assert len(play_a_turn(chip).moves) == 2


@every_circuitpython
def test_bytecode_runs_only_alone_and_on_a_circuitpython_that_loads_it(image, tmp_path):
    pegpad("dist", "--board", "picopad", "--out", tmp_path)
    source, bytecode = {}, {}
    for files, ending in ((source, ".zip"), (bytecode, "-bytecode.zip")):
        with zipfile.ZipFile(tmp_path / f"picopad-circuitpython{ending}") as archive:
            files.update({name: archive.read(name) for name in archive.namelist()})
    older = {name: b"C\x05" + data[2:] for name, data in bytecode.items() if name.endswith(".mpy")}
    with Emulator(image, "picopad") as chip:
        for files, advice in ((source | bytecode, b"Delete the"), (bytecode | older, b"flash'")):
            chip.write_files(files)
            # What it prints at power-on is gone before USB is up, so start the program again.
            chip.run(5000)
            for keys in (b"\x03", b"\x04"):
                chip.send(keys)
                chip.run(500)
            chip.run_until(lambda advice=advice: advice in chip.printed, 30_000, "advise")
        chip.write_files(bytecode)
        chip.printed.clear()
        chip.wait_for_start()
        chip.press("DAA")
        assert len(play_a_turn(chip).moves) == 2


@every_image
def test_push_pull_and_doctor_leave_it_running(image, tmp_path):
    record = records.Record("twixt size=8", ["c3", "e4", "d5"])
    records.save(record, tmp_path / "game")
    with Emulator(image) as chip:
        install_build(chip, start=True)
        chip.wait_for_start()
        title = chip.screen()
        with SerialServer(chip) as server:
            pegpad("push", tmp_path / "game", "--port", server.url)
        chip.settle()
        assert chip.screen() != title and len(chip.screen().getcolors()) > 3
        with SerialServer(chip) as server:
            pegpad("pull", tmp_path / "pulled", "--port", server.url)
            assert "Last crash:  none" in pegpad("doctor", "--port", server.url)
        (pulled,) = (tmp_path / "pulled").iterdir()
        assert records.load(pulled).moves == record.moves


@every_image
def test_a_short_soak(image):
    assert soak_chip(image, "pico-lcd-1.3", seed=0, presses=100).faults == []
