"""Saves as each released format wrote them. Never change one: add a folder for a new format."""

import json
import shutil
from pathlib import Path

import pytest

from pegpad.saves import Saves, formats
from pegpad_boards.storage.files import FileStorage
from pegpad_boards.storage.nvm import NvmStorage
from support.saved import facts, notices

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("kind", ["files", "nvm"])
@pytest.mark.parametrize("version", range(1, formats.FORMAT + 1))
def test_every_released_format_opens_whole(tmp_path, version, kind):
    folder = SAMPLES / str(version)
    expected = json.loads((folder / "expected.json").read_text())
    if kind == "files":
        saves = Saves(FileStorage(str(shutil.copytree(folder / "files", tmp_path / "data"))))
    else:
        saves = Saves(NvmStorage(bytearray((folder / "nvm").read_bytes())))
    assert {name: saves.get(name) for name in expected["settings"]} == expected["settings"]
    assert saves.archive.games() + saves.archive.shelf() == list(expected["games"])
    for name, game in expected["games"].items():
        kept = bytes(game["players"]), game["seed"], game["names"], game["resigned"], game["result"]
        assert facts(saves.archive.open(name)) == (game["spec"], game["turns"].split(), kept)
    assert notices(saves) == []
