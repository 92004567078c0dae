"""`pegpad site`, as far as that needs no image and no browser. `tests/browser` has the rest."""

import subprocess
import sys

import pytest

from pegpad_tools.cli import main
from pegpad_tools.errors import UserError
from pegpad_tools.image.targets import TARGETS
from pegpad_tools.site.contents import readers_code
from pegpad_tools.site.folder import write_site


def test_a_new_build_removes_the_old_one_s_files_and_no_others(tmp_path):
    write_site({"offline.js": b"1", "app/page-1.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").touch()
    write_site({"offline.js": b"2", "app/page-2.js": b"2"}, tmp_path)
    left = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"offline.js", "page-2.js", "CNAME"}


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(UserError, match="something other than"):
        write_site({"index.html": b"", "offline.js": b""}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_file_that_is_no_image_gets_one_line(tmp_path, capsys):
    image = tmp_path / TARGETS[0].file_name
    image.write_text("noise")
    assert main(["site", "--images", str(tmp_path), "--out", str(tmp_path / "site")]) == 2
    assert capsys.readouterr().err == f"pegpad: {image}: not a UF2 file\n"
    assert not (tmp_path / "site").exists()


def test_the_readers_need_only_what_the_site_carries(tmp_path):
    (tmp_path / "code.zip").write_bytes(readers_code())
    script = (
        "import sys; sys.path.insert(0, 'code.zip')\n"
        "from pegpad_tools.site.in_browser import answer\n"
        """print(answer('{"do": "push", "name": "a", "data": "bDEy", "game": "", "pick": 1,"""
        """ "saves": {}}'))"""
    )
    command = [sys.executable, "-I", "-S", "-c", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert '"pushed-1"' in done.stdout, done.stderr
