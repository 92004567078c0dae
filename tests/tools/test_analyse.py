import json

import pytest
from PIL import Image

from pegpad_tools import records, unix_port
from pegpad_tools.cli import main
from support.coached import THROWN


@pytest.fixture
def record(tmp_path):
    def write(spec, moves, *fields):
        path = tmp_path / "game.pegpad"
        path.write_text("\n".join(["Pegpad record 1", f"game: {spec}", *fields, "", moves]))
        return str(path)

    return write


def analyse(capsys, *words):
    assert main(["analyse", "--runtime", "cpython", "--effort", "1", *words]) == 0
    return capsys.readouterr().out


def test_the_json_is_as_the_protocol_has_it(record, capsys):
    found = json.loads(analyse(capsys, record("octopawn", THROWN), "--json"))
    assert (found["new"], found["turning_point"]) == ("octopawn", 5)
    assert [move["move"] for move in found["moves"]] == THROWN.split()
    assert [move["chance"] for move in found["moves"]] == [1, 0, 1, 0, 0, 1]
    assert [move["grade"] for move in found["moves"]] == ["good"] * 4 + ["blunder", "good"]
    assert found["moves"][4]["best"] == "c1b2" and found["moves"][4]["line"] == ["b2c1"]
    assert all(move["why"] for move in found["moves"])


@pytest.mark.parametrize(
    ("spec", "moves"),
    [
        ("octopawn", THROWN),
        ("octopawn", ""),
        ("twixt size=6 rules=standard swap=on", "c3 swap b2! e4 -b2,d3"),
        ("chinese-checkers players=3 marbles=6", "k1-j4"),
    ],
)
def test_the_annotated_record_loads_as_the_same_game(spec, moves, record, capsys, tmp_path):
    path, out, png = record(spec, moves, "name 1: Ada"), tmp_path / "out.pegpad", tmp_path / "a.png"
    text = analyse(capsys, path, "--record", str(out), "--png", str(png))
    assert "Side 1 (Ada): " in text and all(move in text for move in moves.split())
    assert records.load(out) == records.load(path)
    assert out.read_text().count("{") == len(moves.split())
    assert len(Image.open(png).getcolors(1 << 16)) > 5


def test_micropython_finds_the_same(record, capsys):
    unix_port.require_viper()
    path = record("twixt size=7", "d4 b2 e6 b6 c2", "ending: side 2 resigned")
    assert analyse(capsys, path, "--runtime", "micropython") == analyse(capsys, path)


@pytest.mark.parametrize(
    ("spec", "words", "reason"),
    [
        ("twixt size=30", [], "cannot be analysed"),
        ("octopawn", ["--effort", "0"], "--effort must be"),
        ("octopawn", ["--png", "no/such/a.png"], "no such folder"),
        ("octopawn", ["--png", "."], "is a folder"),
        ("octopawn", ["--record", "a.tsgf"], "only a Pegpad record"),
        ("chess", [], "unknown game"),
    ],
)
def test_a_mistake_gets_one_line(spec, words, reason, record, capsys):
    assert main(["analyse", record(spec, ""), "--runtime", "cpython", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line
