"""`pegpad flash` and `pegpad uninstall`, through real mpremote."""

import re

import pytest

from pegpad_tools import handhelds
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.device.volumes import DriveVolume
from pegpad_tools.flashing import settings_toml
from pegpad_tools.flashing.install import Release, installed_files
from pegpad_tools.flashing.launcher import is_ours
from pegpad_tools.flashing.layout import Record

RP2040 = Runtime("micropython", (1, 25, 0), 0x1306)
THEIRS = {
    "main.py": b"print('mine')\n",
    "boot.py": b"# mine\n",
    "lib/pegpad_notes.py": b"# mine too\n",
    "pegpad-data/game-twixt": b"a save",
}
STOCK_THUMBY = {"main.py": b"import menu\n", "lib/thumby.py": b"#\n", "Games/Saur/Saur.py": b"#\n"}


def test_flash_then_uninstall_leaves_what_was_there(plug_in, pegpad, release):
    handheld = plug_in(THEIRS)
    output = pegpad("flash", "--board", "pico-lcd-1.3", "--port", handheld.port)
    assert "100%" in output and "main-before-pegpad.py" in output
    wanted = installed_files(release("pico-lcd-1.3"))
    assert handheld.files() == {**THEIRS, **wanted, "main-before-pegpad.py": THEIRS["main.py"]}
    assert handheld.starts == 1

    handheld.take_writes()
    assert "up to date" in pegpad("flash", "--port", f"port:{handheld.port}")
    assert handheld.take_writes() == []

    assert "Put back your main.py" in pegpad("uninstall", "--port", handheld.port)
    assert handheld.files() == THEIRS
    assert "is not on" in pegpad("uninstall", "--port", handheld.port)


def as_rp2040(code):
    """So that it gets the machine code of that chip, and not this computer's."""
    identity = b"print(('micropython', (1, 25, 0), 0x1306, 'Pico'))"
    return identity if b"it.name, tuple" in code else code


@pytest.mark.long
def test_plain_viper_sends_the_kernels_untidied(plug_in, pegpad):
    pico = handhelds.find("pico-lcd-1.3"), RP2040
    tidied, plain = (installed_files(Release.build(*pico, tidied=on)) for on in (True, False))
    handheld = plug_in(tidied)
    handheld.intercept = as_rp2040
    pegpad("flash", "--plain-viper", "--port", handheld.port)
    assert handheld.files() == plain != tidied


def test_only_what_differs_is_copied_and_old_files_go(plug_in, pegpad, release):
    older = {
        "lib/pegpad/modules.pack": b"older",
        # Each of these would be imported in place of the right file.
        "lib/pegpad/unfinished.py": b"older",
        "lib/pegpad/theme/colours.mpy": b"older",
    }
    handheld = plug_in(older, board="picopad")
    output = pegpad("flash", "--port", handheld.port)
    assert ": 1 of " in output and "2 old ones removed" in output
    assert handheld.files() == installed_files(release("picopad"))
    assert b"remove('/lib/pegpad/theme')" in b"".join(handheld.commands)


def test_a_thumby_is_recognised_and_keeps_its_menu(plug_in, pegpad, monkeypatch):
    monkeypatch.setattr("pegpad_tools.device.link.RESET_S", 0)
    handheld = plug_in(STOCK_THUMBY)
    handheld.resets_on_interrupt = True
    assert "list of games" in pegpad("flash", "--port", handheld.port)
    files = handheld.files()
    assert is_ours(files["Games/Pegpad/Pegpad.py"])
    others = {path: data for path, data in files.items() if not path.startswith("Games/Pegpad/")}
    assert others == STOCK_THUMBY
    pegpad("uninstall", "--port", handheld.port)
    assert handheld.files() == STOCK_THUMBY


def test_own_wiring_is_remembered_without_its_file(plug_in, pegpad, tmp_path):
    wiring = handhelds.find("pico-oled").wiring_file.read_bytes().replace(b'"U": 2', b'"U": 9')
    (tmp_path / "mine.py").write_bytes(wiring)
    handheld = plug_in(board="pico-oled")
    pegpad("flash", "--board", tmp_path / "mine.py", "--port", handheld.port)
    (tmp_path / "mine.py").unlink()
    assert "up to date" in pegpad("flash", "--port", handheld.port)
    assert b'"U": 9' in handheld.files()["lib/pegpad_board.py"]


@pytest.mark.parametrize(
    ("board", "disk_kb", "advice"),
    [
        ([], 1408, "--board with one of pico-lcd-1.3, picosystem, picopad, thumby, pico-oled,"),
        (["--board", "gameboy"], 1408, "unknown board 'gameboy'"),
        (["--board", "pybadge"], 1408, "pybadge needs CircuitPython"),
        (["--board", "picopad"], 128, "KB of other files"),
    ],
)
def test_a_refusal_changes_nothing(plug_in, refusal, board, disk_kb, advice):
    handheld = plug_in(THEIRS, disk_kb=disk_kb)
    assert advice in refusal("flash", *board, "--port", handheld.port)
    assert handheld.take_writes() == []


def test_making_the_room_asked_for_is_enough(plug_in, pegpad, refusal):
    message = refusal("flash", "--board", "picopad", "--port", plug_in(disk_kb=128).port)
    more_kb = int(message.split("delete ")[1].split()[0])
    pegpad("flash", "--board", "picopad", "--port", plug_in(disk_kb=128 + more_kb).port)


def test_a_pico_w_has_room_for_an_update_beside_full_saves(plug_in, pegpad):
    saves = {f"pegpad-data/done-{number}": bytes(600) for number in range(24)}
    installed = installed_files(Release.build(handhelds.find("pico-oled"), RP2040))
    handheld = plug_in(saves | installed, disk_kb=848)
    handheld.intercept = as_rp2040
    pegpad("flash", "--board", "picopad", "--port", handheld.port)


@pytest.mark.parametrize(
    ("identity", "named"),
    [
        (b"('pycopy', (3, 6, 1), 0, '')", "pycopy 3.6.1"),
        (b"('micropython', (1, 17, 0), 0, '')", "MicroPython 1.17.0"),
        (b"('circuitpython', (8, 2, 10), 517, 'pybadge')", "CircuitPython 8.2.10"),
    ],
)
def test_an_unknown_or_old_runtime_is_named(plug_in, refusal, identity, named):
    handheld = plug_in()
    handheld.intercept = lambda code: b"print(%s)" % identity if b"it.version" in code else code
    assert f"runs {named}: install MicroPython 1.19.1" in refusal("flash", "--port", handheld.port)


def test_a_file_that_arrives_damaged_is_noticed(plug_in, pegpad, refusal, release):
    handheld = plug_in({"lib/pegpad/modules.pack": b"older"}, board="picopad")
    creation = b"out=create('/lib/pegpad/modules.pack')"
    handheld.intercept = lambda code: code.replace(creation, creation + b";out.write(b'?')")
    assert "modules.pack did not read back" in refusal("flash", "--port", handheld.port)
    assert "not fully installed" in pegpad("doctor", "--port", handheld.port)


def test_a_pulled_cable_is_an_error_that_the_next_flash_repairs(plug_in, pegpad, refusal, release):
    handheld = plug_in({"lib/pegpad/modules.pack": b"older"}, board="picopad")
    handheld.intercept = lambda code: None if b"create('/lib/pegpad/modules" in code else code
    assert "lost contact" in refusal("flash", "--port", handheld.port)
    handheld.intercept = lambda code: code
    pegpad("flash", "--port", handheld.port)
    assert handheld.files() == installed_files(release("picopad"))


@pytest.mark.parametrize(
    ("settings", "stack"),
    [
        ({}, 3072),
        ({"settings.toml": b'CIRCUITPY_WIFI_SSID = "home"\r\n[table]'}, 3072),
        ({"settings.toml": b"A = 1\n CIRCUITPY_PYSTACK_SIZE=2000 # mine\n"}, 3072),
        ({"settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 8000"}, 8000),
    ],
)
def test_a_circuitpy_drive(pegpad, tmp_path, settings, stack):
    def contents():
        files = filter(lambda path: path.is_file(), tmp_path.rglob("*"))
        return {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in files}

    before = {
        "boot_out.txt": b"Adafruit CircuitPython 9.1.4 on 2024-09-17; x\r\nBoard ID:pygamer\r\n",
        "code.py": b"print('mine')\n",
        "code.txt": b"print('started first')\n",
        "main.py": b"print('never started')\n",
        **settings,
    }
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    assert "pygamer, CircuitPython 9.1.4" in pegpad("flash", "--drive", tmp_path)
    files = contents()
    assert is_ours(files["code.py"]) and "code.txt" not in files
    sizes = re.findall(rb"(?m)^ *CIRCUITPY_PYSTACK_SIZE *= *(\d+)", files["settings.toml"])
    assert sizes == [b"%d" % stack]
    assert files["lib/pegpad/app.mpy"].startswith(b"C\x06\x00")
    # The smallest drive, a Picopad's, has about 490 KB in clusters of 512 bytes. Folders take
    # about 20 KB, and where room is short the games make way for the rescue folder.
    assert sum(-(-len(data) // 512) for data in files.values()) // 2 < 450
    assert "up to date" in pegpad("flash", "--drive", tmp_path)
    pegpad("uninstall", "--drive", tmp_path)
    assert contents() == before


@pytest.mark.parametrize("own", [b"", b"A = 1\n", b"CIRCUITPY_PYSTACK_SIZE = 2000\n"])
def test_the_first_releases_stack_line_is_updated_and_can_be_taken_out(own):
    kept = own.replace(b"CIRCUITPY", b"# Before Pegpad: CIRCUITPY")
    old = b"# Pegpad needs the next line.\nCIRCUITPY_PYSTACK_SIZE = 4096\n" + kept
    assert settings_toml.with_stack(old) == settings_toml.with_stack(own)
    assert settings_toml.as_it_was(old) == own


def test_each_update_of_circuitpython_leaves_one_form_of_the_code(pegpad, tmp_path):
    for version, suffix in (("9.0.0", ".py"), ("9.2.8", ".mpy"), ("11.0.0", ".py")):
        log = f"Adafruit CircuitPython {version} on\nBoard ID:pybadge\n"
        (tmp_path / "boot_out.txt").write_text(log)
        pegpad("flash", "--drive", tmp_path)
        assert {path.suffix for path in (tmp_path / "lib").glob("*/**/*.*py")} == {suffix}
        record = Record.find(DriveVolume(tmp_path))
        assert not record.problem(Runtime("circuitpython", (10, 2, 1)))
        assert bool(record.problem(Runtime("circuitpython", (11, 0, 0)))) == (suffix == ".mpy")


def test_a_drive_that_is_not_circuitpy(refusal, tmp_path):
    assert "is not a folder" in refusal("flash", "--drive", tmp_path / "missing")
    assert "--board with one of" in refusal("flash", "--drive", tmp_path)
    assert "needs MicroPython" in refusal("flash", "--drive", tmp_path, "--board", "thumby")
    (tmp_path / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0")
    assert "BOOTSEL" in refusal("flash", "--drive", tmp_path, "--board", "picopad")
    assert [path.name for path in tmp_path.iterdir()] == ["INFO_UF2.TXT"]
