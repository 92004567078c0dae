"""A flash cut off anywhere leaves what was there, the new version, or "flash again"."""

from dataclasses import replace

import pytest

from pegpad_tools.device.link import Link
from pegpad_tools.device.volumes import DeviceVolume
from pegpad_tools.emulator import disk
from pegpad_tools.flashing.install import Installer, installed_files
from pegpad_tools.flashing.launcher import is_ours, launcher
from pegpad_tools.flashing.uninstall import installed_libraries, remove_library
from pegpad_tools.simulator import Simulator
from support.mock_volume import MockVolume

THEIR_MAIN = b"print('mine')\n"
THEIRS = {"/main.py": THEIR_MAIN, "/pegpad-data/settings": b"a save"}
# Written out again here; `test_the_screen_needs_no_other_file` shows that they are enough.
SCREEN_NEEDS = (
    "pegpad_board",
    "pegpad/__init__",
    "pegpad/unfinished",
    "pegpad/fonts/__init__",
    "pegpad/fonts/medium",
)


def miniature(release, version, board="picopad", drivers=None):
    """A release with a file of each kind, so that every cut of every repair can be tried too."""
    names = ["pegpad/__init__.mpy", "pegpad_boards/panel.mpy", "pegpad_board.py"]
    files = dict.fromkeys(names, b"drivers of " + (drivers or version))
    files.update({"pegpad/app.mpy": version, f"pegpad/only_in_{version.decode()}/x.mpy": version})
    files["pegpad_games/same.mpy"] = b"same"
    return replace(release(board), files=files)


def flashed(files, release):
    volume = MockVolume(files)
    Installer(volume, release).run()
    return volume


def below(files, folder, starts=("",)):
    inside = {
        path[len(folder) + 1 :]: files[path] for path in files if path.startswith(folder + "/")
    }
    return {name: data for name, data in inside.items() if name.startswith(starts)}


def what_starts(files, releases):
    """Fails unless it is whole, and unless their files are still there."""
    assert files["/pegpad-data/settings"] == b"a save"
    assert THEIR_MAIN in (files.get("/main.py"), files.get("/main-before-pegpad.py"))
    entry = files["/main.py"]
    if entry == THEIR_MAIN:
        entry = files.get("/Games/Pegpad/Pegpad.py")
    if entry is None:
        return "theirs"
    library = next(folder for folder in ("/lib", "/Games/Pegpad") if entry == launcher(folder))
    if files.get(f"{library}/pegpad-install.txt", b"").startswith(b"complete\n"):
        code = below(files, library, ("pegpad/", "pegpad_"))
        return next(name for name, release in releases.items() if code == release.files)
    rescue = below(files, f"{library}/pegpad-rescue") or below(files, library, SCREEN_NEEDS)
    assert rescue in [
        {name: data for name, data in release.files.items() if name.startswith(SCREEN_NEEDS)}
        for release in releases.values()
    ]
    return "flash again"


def test_every_cut_of_a_first_flash(release):
    new = miniature(release, b"new")
    done = flashed(THEIRS, new)
    assert {what_starts(state, {"new": new}) for state in done.states} == {"theirs", "new"}
    for state in done.states:
        assert flashed(state, new).files == done.files


@pytest.mark.parametrize("board", ["picopad", "thumby"])
@pytest.mark.parametrize("drivers", [None, b"old"], ids=["new drivers", "same drivers"])
def test_every_cut_of_an_update_and_of_its_repair(release, board, drivers):
    releases = {
        "old": miniature(release, b"old", board),
        "new": miniature(release, b"new", board, drivers),
        "newer": miniature(release, b"newer", board),
    }
    states = flashed(flashed(THEIRS, releases["old"]).files, releases["new"]).states
    assert {what_starts(state, releases) for state in states} == {"old", "flash again", "new"}
    for repair in releases.values():
        wanted = flashed(THEIRS, repair).files
        for state in states:
            repaired = flashed(state, repair)
            assert repaired.files == wanted
            for later_state in repaired.states:
                what_starts(later_state, releases)


@pytest.mark.parametrize("boards", [("picopad", "thumby"), ("thumby", "picopad")])
def test_every_cut_of_a_change_of_board(release, boards):
    releases = {board: miniature(release, board.encode(), board) for board in boards}
    done = flashed(flashed(THEIRS, releases[boards[0]]).files, releases[boards[1]])
    assert done.files == flashed(THEIRS, releases[boards[1]]).files
    for state in done.states:
        what_starts(state, releases)
        assert flashed(state, releases[boards[1]]).files == done.files


def uninstalled(files):
    volume = MockVolume(files)
    for library in installed_libraries(volume):
        remove_library(volume, library)
    return volume


@pytest.mark.parametrize("board", ["picopad", "thumby"])
def test_uninstall_after_any_cut_and_every_cut_of_uninstall(release, board):
    new = miniature(release, b"new", board)
    installed = flashed(THEIRS, new)
    for state in installed.states:
        assert uninstalled(state).files == THEIRS
    for state in uninstalled(installed.files).states:
        assert what_starts(state, {}) == "theirs"
        assert uninstalled(state).files == THEIRS


def test_no_main_of_theirs_is_ever_lost(release):
    new = miniature(release, b"new")
    files = flashed(THEIRS, new).files
    edited = files["/main.py"] + b"print('after Pegpad')\n"
    for main in (b"print('second')\n", edited):
        files = flashed({**files, "/main.py": main}, new).files
        assert is_ours(files["/main.py"])
    assert uninstalled(files).files == {
        **THEIRS,
        "/main.py": b"print('second')\n",
        "/main-before-pegpad.py": THEIR_MAIN,
        "/main-before-pegpad-3.py": edited,
    }


def test_a_power_cut_in_every_erase_and_program_of_littlefs(plug_in, release):
    releases = {}
    for name in ("old", "new"):
        small = miniature(release, name.encode())
        releases[name] = replace(small, files={k: v * 300 for k, v in small.files.items()})
    before = flashed(THEIRS, releases["old"]).files
    handheld = plug_in({path[1:]: data for path, data in before.items()}, disk_kb=256)
    image = bytearray(handheld.image.read_bytes())
    with Link(handheld.port) as link:
        Installer(DeviceVolume(link), releases["new"]).run()
    seen = []
    for address, data in handheld.take_writes():
        for part in (data[: len(data) // 2], data):
            image[address : address + len(part)] = part
            files = {"/" + path: data for path, data in disk.unpack("micropython", image).items()}
            seen.append(what_starts(files, releases))
    assert list(dict.fromkeys(seen)) == ["old", "flash again", "new"]


_BOOT = """
import sys, vfs
from clock import link
link.waiting = True
for name in list(sys.modules):
    if name.startswith("pegpad"):
        del sys.modules[name]
sys.path[:] = [folder for folder in sys.path if "guest" in folder]
vfs.mount(vfs.VfsPosix("{disk}/lib"), "/lib")
exec(open("{disk}/main.py").read(), {{}})
"""


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "pico-oled"])
def test_the_screen_needs_no_other_file(release, board, tmp_path):
    whole = installed_files(release(board))
    built = ".mpy", ".pack", ".bin"
    older = {path: b"older" if path.endswith(built) else data for path, data in whole.items()}
    states = flashed(older, release(board)).states
    emptied = next(state for state in states if not below(state, "/lib/pegpad"))
    for path, data in emptied.items():
        (tmp_path / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path[1:]).write_bytes(data)
    (tmp_path / "boot").write_text(_BOOT.format(disk=tmp_path))
    with Simulator(board, main=tmp_path / "boot") as simulator:
        simulator.idle(3000)
        assert "Run 'pegpad flash' again" in simulator.printed()
        (lettering, _), (background, _) = sorted(simulator.screen().getcolors())
        assert background / 30 < lettering < background / 3
