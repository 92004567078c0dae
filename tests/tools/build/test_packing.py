"""A packed package imports as its files would."""

import ast
import zlib

import pytest

from pegpad_tools import handhelds, unix_port
from pegpad_tools.build.bundle import bundle
from pegpad_tools.build.packing import pack
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.build.sources import handheld_files, module_file
from pegpad_tools.build.translate import translate
from pegpad_tools.device.link import Link
from support.mock_handheld import MockHandheld


@pytest.fixture(scope="module", params=[False, True], ids=["compiled", "kernels as source"])
def files(request):
    mpy = int(unix_port.run(["-c", "import sys; print(sys.implementation._mpy)"]))
    runtime = Runtime("micropython", (1, 29, 0), mpy)
    return bundle(handhelds.find("picopad"), runtime, portable=request.param)


@pytest.fixture(scope="module")
def link(files, tmp_path_factory):
    on_disk = {f"lib/{path}": data for path, data in pack(files).items()}
    folder = tmp_path_factory.mktemp("handheld")
    with MockHandheld(folder, on_disk) as handheld, Link(handheld.port) as link:
        yield link


def test_a_packed_module_is_found_where_it_starts(files, link):
    link.run("import pegpad, pegpad_games, binascii")
    for path, data in files.items():
        crc = link.value(f"binascii.crc32(open('/lib/{path}', 'rb').read({len(data)}))")
        assert crc == zlib.crc32(data), path


def test_games_and_puzzles_load(link):
    link.run("from pegpad.puzzles import Puzzle\nfrom pegpad_games.registry import new_game")
    assert link.value("Puzzle('twixt', 0).new_game().family") == "twixt"
    assert link.value("new_game('bridg-it').family") == "bridgit"


def test_what_is_not_there_is_an_import_error(link):
    link.run("try:\n import pegpad.screens.nothing\nexcept ImportError:\n missing = True")
    assert link.value("missing")


def test_ctrl_c_while_a_module_is_sought_stops_the_program(link):
    link.run(
        "import pegpad, pegpad_boards.on_micropython.packs as packs\n"
        "key = packs.key\n"
        "def interrupt(stem):\n packs.key = key\n raise KeyboardInterrupt\n"
        "packs.key = interrupt\n"
        "try:\n import pegpad.seating\nexcept BaseException as error:\n raised = repr(error)"
    )
    assert link.value("raised") == "KeyboardInterrupt()"


def test_the_disk_beneath_can_still_be_used(link):
    link.run("import os, pegpad\nopen('/lib/pegpad/note', 'w').close()")
    assert {"note", "modules.pack"} <= set(link.value("os.listdir('/lib/pegpad')"))
    link.run("os.remove('/lib/pegpad/note')")
    assert "note" not in link.value("os.listdir('/lib/pegpad')")


def test_no_module_imports_one_that_the_build_leaves_out():
    shipped = set(handheld_files().values())
    assert module_file("pegpad_games.star.memory") not in shipped
    assert module_file("pegpad_games.twixt.layout") in shipped
    for path in [path for path in shipped if path.suffix == ".py"]:
        for node in ast.walk(ast.parse(translate(path.read_text("utf-8"), viper=False))):
            if isinstance(node, ast.ImportFrom):
                names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
                assert set(map(module_file, names)) - {None} <= shipped, path
