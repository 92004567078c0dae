"""The engine relay, doctor, push and pull, and installing with mpremote alone."""

import gzip
import subprocess
import sys
import time
import zipfile

import pytest

from pegpad_boards.storage.nvm import NvmStorage
from pegpad_games.engine import Engine
from pegpad_tools import records, saved_games
from pegpad_tools.device import link
from pegpad_tools.device.engine import DeviceEngine
from pegpad_tools.errors import UserError
from pegpad_tools.flashing.launcher import is_ours

# The real command, but for the 10 ms that it sleeps before each of a thousand replies.
MPREMOTE = """
import sys, time, mpremote.main
sleep = time.sleep
time.sleep = lambda seconds: sleep(seconds / 50)
sys.exit(mpremote.main.main())
"""


@pytest.mark.parametrize("board", ["pico-oled", "thumby"])
def test_the_handheld_answers_as_the_pc_does(plug_in, board):
    lines = [
        b"new octopawn\n",
        b"perft 4",
        b"genmove",
        b"play \x03\x04\xff'",
        b"x" * 9000,
        b"legal",
    ]
    handheld, here = plug_in(board=board), Engine()
    with DeviceEngine(handheld.port) as there:
        assert [there.reply(line) for line in lines] == [here.reply(line) for line in lines]
    assert handheld.starts == 1


def test_the_engine_needs_a_flashed_handheld(plug_in, refusal):
    handheld = plug_in()
    assert "run 'pegpad flash' first" in refusal("engine", "--port", handheld.port)
    assert handheld.starts == 1


@pytest.mark.parametrize("fault", [lambda code: None, lambda code: time.sleep(1)])
def test_a_handheld_unplugged_or_hung_mid_command(plug_in, monkeypatch, fault):
    handheld = plug_in(board="pico-oled")
    with DeviceEngine(handheld.port) as engine:
        monkeypatch.setattr(link, "PATIENCE_S", 0.2)
        handheld.intercept = fault
        with pytest.raises(UserError, match="lost contact"):
            engine.reply(b"new octopawn")


def test_doctor(plug_in, pegpad):
    log = {"pegpad-data/crash.log": b'  File "app.py", line 3\nMemoryError: \x1b[2J\xff'}
    output = pegpad("doctor", "--port", plug_in(log, board="picopad").port)
    for fact in ("MicroPython 1.29", "Board:       picopad", "Pegpad:      1.", "Free memory:"):
        assert fact in output
    assert "MemoryError" in output and "\x1b" not in output
    assert "not installed" in pegpad("doctor", "--port", plug_in().port)


def test_doctor_explains_a_linked_traceback(plug_in, pegpad):
    files = {
        "pegpad-data/crash.log": b'  File "k", line 2, in 7\nMemoryError',
        "lib/pegpad/linked.txt.gz": gzip.compress(
            b'File "k", line 2: pegpad.screens.start\n  6=toss 7=run\n'
        ),
    }
    assert "run, in pegpad.screens.start" in pegpad("doctor", "--port", plug_in(files).port)


def test_doctor_notices_a_new_runtime(plug_in, pegpad):
    record = {"lib/pegpad-install.txt": b"complete\nboard=picopad\nversion=1.0.0\nmpy=4102\n"}
    assert "built for another runtime" in pegpad("doctor", "--port", plug_in(record).port)


@pytest.mark.parametrize(
    ("spec", "moves"), [("octopawn", "a1a2 b4b3 a2b3"), ("bridg-it size=7", "g7 m13 b12")]
)
def test_a_pushed_game_is_pulled_back(plug_in, pegpad, tmp_path, spec, moves):
    record = records.Record(spec, moves.split())
    records.save(record, tmp_path / "game")
    handheld, folder = plug_in(board="picopad"), tmp_path / "pulled"
    assert "no games" in pegpad("pull", folder, "--port", handheld.port)
    pegpad("push", tmp_path / "game", "--port", handheld.port)
    pegpad("pull", folder, "--port", handheld.port)
    (pulled,) = folder.iterdir()
    assert records.load(pulled).moves == record.moves

    pulled.write_text("my notes")
    for _ in range(2):
        pegpad("pull", folder, "--port", handheld.port)
    assert pulled.read_text() == "my notes" and len(list(folder.iterdir())) == 2
    assert handheld.starts == 5


def test_saves_in_circuitpython_nvm(plug_in, tmp_path, pegpad):
    def as_circuitpython(code):
        if b"it.version" in code:
            return b"print(('circuitpython', (9, 1, 4), 0, 'pybadge'))"
        if code == b"from microcontroller import nvm":
            return b"nvm = bytearray(open('/nvm', 'rb').read())"
        return code + b"\nf=open('/nvm','wb');f.write(nvm);f.close()" * code.startswith(b"nvm[")

    record = records.Record("hexapawn", ["a1a2"])
    records.save(record, tmp_path / "game")
    handheld = plug_in({"nvm": b"\xff" * 8192})
    handheld.intercept = as_circuitpython
    pegpad("push", tmp_path / "game", "--port", handheld.port)
    stored = saved_games.stored_records(NvmStorage(bytearray(handheld.files()["nvm"])))
    assert [game.moves for game in stored.values()] == [record.moves]


@pytest.mark.parametrize(("board", "times"), [("pico-lcd-1.3", 2), ("thumby", 1)])
@pytest.mark.long
def test_mpremote_alone(plug_in, pegpad, tmp_path, board, times):
    for _ in range(2):
        pegpad("dist", "--board", board, "--out", tmp_path / "dist")
    library = "Games/Pegpad" if board == "thumby" else "lib"
    handheld = plug_in({"main.py": b"print('mine')\n", f"{library}/pegpad/gone/old.py": b"#"})
    command = f"mip install dist/{board}/package.json + run dist/{board}/finish.py"
    results = []
    for _ in range(times):
        words = [sys.executable, "-c", MPREMOTE, "connect", handheld.port, *command.split()]
        subprocess.run(words, cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
        results.append(handheld.files())
    files = results[0]
    assert files == results[-1] and not any("gone" in path for path in files)
    assert is_ours(files["Games/Pegpad/Pegpad.py" if board == "thumby" else "main.py"])
    with DeviceEngine(handheld.port) as engine:
        assert [engine.reply(line) for line in (b"new hexapawn", b"perft 3")] == ["= ", "= 28"]
    pegpad("uninstall", "--port", handheld.port)
    assert handheld.files() == {"main.py": b"print('mine')\n"}


@pytest.mark.long
def test_the_zip_is_what_flash_would_write(pegpad, tmp_path):
    pegpad("dist", "--board", "pybadge", "--out", tmp_path)
    with zipfile.ZipFile(tmp_path / "pybadge-circuitpython.zip") as archive:
        for _ in range(2):
            archive.extractall(tmp_path / "CIRCUITPY")
    assert "up to date" in pegpad("flash", "--drive", tmp_path / "CIRCUITPY")


def test_dist_leaves_a_folder_of_yours_alone(refusal, tmp_path):
    (tmp_path / "thumby").mkdir()
    (tmp_path / "thumby" / "notes").touch()
    assert "holds something else" in refusal("dist", "--board", "thumby", "--out", tmp_path)
    assert (tmp_path / "thumby" / "notes").exists()
