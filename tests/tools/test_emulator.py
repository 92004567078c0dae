"""The parts of the emulator that need no runtime image."""

import json
import os
import shutil
import struct
import subprocess

import pytest

from pegpad_tools.cli import main
from pegpad_tools.emulator import Image, disk, images_from_environment, node
from pegpad_tools.errors import UserError
from support.shared import ROOT

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FLASH = 0x10000000


def uf2(firmware, family=RP2040):
    pages = [firmware[at : at + 256] for at in range(0, len(firmware), 256)]
    return b"".join(
        b"UF2\nWQ]\x9e"
        + struct.pack("<6I", 0x2000, FLASH + 256 * number, 256, number, len(pages), family)
        + page.ljust(476, b"\0")
        + b"0o\xb1\n"
        for number, page in enumerate(pages)
    )


def micropython(banner=b"MicroPython v1.25.0 on 2025-04-15"):
    """A binary-info header, its one pointer, and the block device that it points at."""
    info = struct.pack("<4I", 0x7188EBF2, FLASH + 12, FLASH + 16, FLASH + 16)
    info += struct.pack("<HHIII", 7, 0, 0, FLASH + 0xA0000, 0x160000)
    return (info + banner).ljust(600, b"\0")


@pytest.mark.parametrize(
    ("banner", "version"),
    [
        (b"MicroPython v1.25.0 on 2025-04-15", (1, 25, 0)),
        (b"MicroPython v1.18-624-gef54c1377 on 2025-03-07", (1, 18)),
        (b"MicroPython 856e08b1, picosystem v1.0 on 2024-06-06", (0,)),
    ],
)
def test_an_image_says_what_it_is_and_where_its_files_are(tmp_path, banner, version):
    (tmp_path / "a.uf2").write_bytes(uf2(micropython(banner)))
    image = Image.read(tmp_path / "a.uf2")
    assert (image.runtime, image.version) == ("micropython", version)
    assert image.disk == range(0xA0000, 0x200000)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "not a UF2 file"),
        (uf2(micropython())[:700], "cut short"),
        (uf2(micropython())[:1024], "cut short"),
        (uf2(micropython(), RP2350), "not an image for the RP2040"),
        (uf2(bytes(600)), "neither MicroPython nor CircuitPython"),
    ],
    ids=["empty", "half a block", "a block missing", "another chip", "another program"],
)
def test_a_bad_image_gets_one_line(tmp_path, capsys, content, complaint):
    (tmp_path / "a.uf2").write_bytes(content)
    assert main(["emulate", "--uf2", str(tmp_path / "a.uf2")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--board", "pybadge"], "has no RP2040"),
        (["--board", "gameboy"], "unknown board"),
        (["--listen", "70000"], "port number"),
        (["--board", "thumby", "--keys", "X"], "X"),
        (["--shot", "nowhere/a.png"], "folder that exists"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, capsys, options, complaint):
    (tmp_path / "a.uf2").write_bytes(uf2(micropython()))
    assert main(["emulate", "--uf2", str(tmp_path / "a.uf2"), *options]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_the_environment_names_files_and_folders(tmp_path, monkeypatch):
    (tmp_path / "more").mkdir()
    for name in ("z.uf2", "more/b.uf2", "more/a.uf2"):
        (tmp_path / name).write_bytes(uf2(micropython()))
    monkeypatch.setenv("PEGPAD_UF2", f"{tmp_path / 'z.uf2'}{os.pathsep}{tmp_path / 'more'}")
    assert [image.name for image in images_from_environment()] == ["z", "a", "b"]


@pytest.mark.parametrize("runtime", ["micropython", "circuitpython"])
def test_files_come_back_from_a_disk_unless_they_do_not_fit(runtime):
    files = {"main.py": b"pass", "empty": b"", "lib/a/A long name.mpy": bytes(range(256)) * 40}
    assert disk.unpack(runtime, disk.pack(runtime, 1 << 20, files)) == files
    with pytest.raises(UserError, match="do not fit"):
        disk.pack(runtime, 1 << 20, {"large": bytes(1 << 20)})


@pytest.mark.skipif(not shutil.which("npm"), reason="Node.js is not installed")
def test_the_quick_path_agrees_with_rp2040js_on_every_opcode():
    try:
        harness = node.harness_dir()
    except UserError as error:
        pytest.skip(str(error))
    command = [node.executable(), ROOT / "tests" / "support" / "compare_cores.mjs", harness]
    result = json.loads(subprocess.check_output(command))
    # For BLX LR, rp2040js overwrites the register before it reads it.
    assert set(result["different"]) <= {"47f0"}
    assert result["taken"] > 70_000
