import codecs
import json
from dataclasses import replace
from pathlib import Path

import pytest

from pegpad_games.engine import status_text
from pegpad_tools.records import BadRecord, Record, read
from support.shared import shared_records

SAMPLES = {path.name: path.read_text("utf-8") for path in Path(__file__).parent.glob("samples/*")}
MOVES = ["f5", "swap", "h7", "d9", "g9"]
T1_LINES = SAMPLES["game.T1"].splitlines()


def read_text(text, game=None):
    return read(text.encode(), game)


def t1_with(changes):
    return "\n".join(changes.get(number, line) for number, line in enumerate(T1_LINES, 1))


def test_each_format_gives_all_that_it_holds():
    spec, names = "twixt size=12 rules=pp swap=on", ["Zoë", "Second"]
    whole = Record(spec, MOVES, names, resigned=2, draw_offers=[4])
    assert read_text(SAMPLES["version-1.pegpad"]) == replace(whole, players=b"\0\4", seed=17)
    assert read_text(SAMPLES["game.tsgf"]) == whole
    simple = spec.replace("pp", "simple")
    assert read_text(SAMPLES["game.T1"]) == Record(simple, MOVES, names, resigned=2)
    assert read_text(SAMPLES["list.txt"]) == Record(spec.replace("12", "24"), MOVES, resigned=2)
    assert not any(read_text(text).notes for text in SAMPLES.values())


WAYS_TO_SAVE = {
    "byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "Latin-1": lambda text: text.encode("latin-1"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "upper case": lambda text: text.upper().encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "title": lambda text: ("Club night 2024, round 3\n\n" + text).encode(),
    "indented": lambda text: ("  " + text.replace("\n", " \t\n  ")).encode(),
    "code fence": lambda text: f"```text\n{text}\n```\n".encode(),
    "code tags": lambda text: f"[code]{text.rstrip()}[/code]".encode(),
    "quoted": lambda text: ("> " + text.replace("\n", "\n> ")).encode(),
    "coloured": lambda text: text.replace("\n", "\x1b[0m\n\x1b[1;31m").encode(),
    "Ctrl-Z": lambda text: text.rstrip().encode() + b"\x1a",
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_a_file_as_people_save_it_is_the_same_game(name, way):
    expected, record = read_text(SAMPLES[name]), read(WAYS_TO_SAVE[way](SAMPLES[name]))
    if way == "upper case":
        expected.names = [name.upper() for name in expected.names]
    assert record == expected
    assert record.notes == ["taken as a title: 'Club night 2024, round 3'"] * (way == "title")


@pytest.mark.parametrize("title", ["T1 file", "R2 game, Zoë", "Swap opening study", "Group A1"])
@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_a_title_may_have_a_word_like_a_move(name, title):
    record = read_text(f"{title}\n{SAMPLES[name]}")
    assert record == read_text(SAMPLES[name])
    assert record.notes == [f"taken as a title: '{title}'"]


@pytest.mark.parametrize(
    "text",
    [
        "f5 swap h7 d9 g9",
        "f5,swap,h7,d9,g9",
        "F5, SWAP, H7, D9, G9.",
        "f5\nswap\nh7\nd9\ng9",
        "1. f5\n2. swap\n3. h7\n4. d9\n5. g9",
        "1) f5 2) swap 3) h7 4) d9 5) g9",
        "1.f5,2.swap,3.h7,4.d9,5.g9",
        "1. f5 swap 2. h7 d9 3. g9",
        'move;hole\n1;"f5"\n2;"swap"\n3;"h7"\n4;"d9"\n5;"g9"',
        "1.\u00a0f5\t2.\u200bswap 3.h7 4.d9 5.g9",
        "Moves: f5 swap h7 d9 g9",
        "\uff46\uff15\uff0cswap\u3000h7 d9 g9",
        "- f5\n- swap\n- h7\n- d9\n- g9",
        "> 1.f5 2.swap 3.h7\n> 4.d9 5.g9",
        "Game #12: f5 swap\nh7 d9 g9",
        "Draw against Bob\nf5 swap h7 d9 g9",
        "First against Second in the club final 1.f5 2.swap\n3.h7 4.d9 5.g9",
        "First vs Second 1-0\n2024-05-01\nf5 swap # early\nh7 d9 g9",
    ],
)
def test_lists_as_people_paste_them(text):
    assert read_text(text).moves == MOVES


@pytest.mark.parametrize(
    ("game", "text", "spec", "moves"),
    [
        ("twixt size=8", "c3 swap", "twixt size=8 rules=simple swap=on", "c3 swap"),
        ("twixt rules=twopeg", "c3,f6, d9 e2", None, "c3,f6 d9 e2"),
        ("twixt rules=standard", "1.c3 2.h8 3.D5!,+C3D5", None, "c3 h8 d5!,+c3d5"),
        ("chinese-checkers", "n1\u2013m5, d1-e5", None, "n1-m5 d1-e5"),
        ("pawns8", "1. e2e4 e7e5", "pawns8", "e2e4 e7e5"),
    ],
)
def test_game_says_what_a_bare_list_is(game, text, spec, moves):
    record = read_text(text, game)
    assert record.moves == moves.split()
    assert record.spec == spec if spec else record.spec.startswith(game.split()[0])


def test_game_gives_a_t1_file_its_rules_but_cannot_overrule_a_file():
    assert "rules=pp" in read_text(SAMPLES["game.T1"], "twixt rules=pp").spec
    with pytest.raises(BadRecord, match="says that it is 'twixt size=12"):
        read_text(SAMPLES["game.tsgf"], "twixt size=8")


def test_when_player_2_starts_a_t1_game_it_becomes_side_1():
    record = read_text(t1_with({10: "2 # starts"}))
    assert (record.moves, record.names) == (["e6", "swap", "g8", "i4", "i7"], ["Second", "Zoë"])


@pytest.mark.parametrize("empty", ["", "#", " # nobody"])
def test_a_t1_header_may_leave_names_and_size_empty(empty):
    record = read_text(t1_with({4: empty, 5: empty, 6: "#", 7: "#"}))
    assert (record.spec, record.moves) == ("twixt size=24 rules=simple swap=on", MOVES)


def test_a_t1_header_may_be_blank_lines_but_for_the_names():
    record = read_text(t1_with(dict.fromkeys([1, 2, 3, *range(6, 14)], "")))
    assert (record.spec, record.moves) == ("twixt size=24 rules=simple swap=on", MOVES)


@pytest.mark.parametrize("title", [[], ["My game"]])
@pytest.mark.parametrize("lost", [1, 2])
def test_a_t1_file_may_have_lost_its_opening_comments(lost, title):
    assert read_text("\n".join(title + T1_LINES[lost:])) == read_text(SAMPLES["game.T1"])


def test_a_name_that_ends_in_a_backslash_swallows_nothing():
    record = read_text("(;PB[a\\]SZ[12]PW[b\\];b[fe];r[resign])")
    assert record == Record("twixt size=12 rules=pp swap=on", ["f5"], ["a\\", "b\\"], resigned=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no moves found"),
        ("Dear diary", "no moves found"),
        ("\x89PNG\0\0\0\rIHDR more bytes of a picture", "not a text file"),
        ("f5 g7 f5", r"move 3 \('f5'\) is illegal: that hole is taken"),
        ("f5 g7 swap", r"move 3 \('swap'\) is illegal: swap only after the first peg"),
        ("ff5\ng7\nh9", r"move 1 \('ff5'\)"),
        ("f5 g7\nbanana\nh9", r"move 3 \('banana'\)"),
        ("f5 g7 or h9", "cannot tell whether 'h9'"),
        ("f5 g7 h 9", r"move 4 is numbered 9"),
        ("1.f5 2.hh 3.h9", r"move 2 \('hh'\)"),
        ("1.f5\n2. g 7", r"numbered 7"),
        ("1.f5 {so far 2.g7", "never closed"),
        ("1.e4 e5 2.Nf3 Nc6", "chess, not of Twixt"),
        ("a1a2 b4b3", "as --game names no other"),
        ("f5 y30", "off the board; read as 'twixt size=24"),
        ("\x03gtv\0\0\0\4", "a JTwixt file"),
        ("<!DOCTYPE html><p>1.f5", "a web page"),
        ("1.f5 2.g7 4.h9", "move 3 is numbered 4"),
        ("The game began with f5\ng7 h9", "cannot tell whether 'f5'"),
        ("Red: f5 h9\nBlack: g7", "move 3 is given to 'black' out of turn"),
        ("f 5\ng7\nh9", "is numbered 5"),
        ("f5 g7\n1.h9", "move 3 is numbered 1"),
        ("(;SZ[12];x[fe])", "move of neither side"),
        ("(;SZ[19]KM[6.5];B[dd];W[pp])", "record of Go"),
        ("My game\n" + t1_with({8: ""}).replace("\n\n", "\n"), "header has a line missing"),
        ("Pegpad record 1.1\ngame: twixt size=8\nf5", "in place of 'Pegpad record 1'"),
        ("f5 resign g7", "comes after a resignation"),
        ("f5\n(;b[aa])", "moves before the record begins"),
        ("(;SZ[49];b[\x80\x80])", "size 49"),
        ("(;SZ[12];b[fe];b[gg])", r"move 2 \('g7'\) is illegal: it is not side 1's turn"),
        ("(;SZ[12];b[fe];r[x])", "move 2 .* not a hole"),
        ("(;SZ[12];b[fe];r[g", "breaks off"),
        ("(;SZ[12];b[fe](;r[gg])(;r[hh])", "breaks off"),
        ("(;SZ[12];b[fe]);r[gg])", "more after the game's end"),
        ("(;SZ[12];b[fe])(;SZ[12])", "holds 2 games"),
        ("(;GM[21]RU[mine];W[f6])", "'mine', are not STD, PP or 3M"),
        ("(;SZ[12]AB[fe])", "sets up a position"),
        ("(;GM[1]SZ[19];B[dd])", "another game"),
        (t1_with({6: "50", 7: "50"}), "size 50"),
        (t1_with({6: "5"}), "12 by 5"),
        (t1_with({6: "twelve # rows"}), "'twelve' in place of the number of rows"),
        (t1_with({12: "N"}), "this game has no swap"),
        ("\n".join(T1_LINES[:9]), "breaks off after 9 of 13"),
        ("Pegpad record 2\nanything", "needs a newer Pegpad"),
        ("Pegpad record 1\n1.f5", "no 'game:' line"),
        ("Pegpad record 1\ngame: twixt size=49", "size 49"),
        ("Pegpad record 1\ngame: twixt\nseats: person", "must list 2"),
        (SAMPLES["version-1.pegpad"] * 2, "holds 2 games"),
        ("Pegpad record 1\ngame: twixt\ngame: twixt", "two 'game:' lines"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_reason(text, message):
    with pytest.raises(BadRecord, match=message):
        read_text(text)


def test_what_is_passed_over_is_reported():
    assert read_text("f5 # or g7\nh9").notes == ["taken as comment: 'or g7'"]
    assert read_text("(;SZ[12];b[fe]C[a \\] b];r[gg])").notes == [
        "passed over 1 comments or marks beside the moves"
    ]
    assert "size=24" in read_text("Twixt 12x12\nf5 g7").notes[1]
    assert "taken to be 24" in read_text("(;PB[a];b[fe])").notes[0]
    assert "'B+T'" in read_text("(;SZ[12]RE[B+T];b[fe])").notes[0]
    assert "moves do not show why" in read_text(t1_with({19: ""})).notes[0]


def test_the_limits():
    longest = "c3 h8 " + "-c3,c3 -h8,h8 " * 2499
    assert len(read_text(longest, "twixt rules=standard").moves) == 5000
    with pytest.raises(BadRecord, match="more than 5,000 moves"):
        read_text(longest + "c4", "twixt rules=standard")
    assert read_text("f5".ljust(2**20)).moves == ["f5"]
    with pytest.raises(BadRecord, match="larger than 1 MB"):
        read_text("f5".ljust(2**20 + 1))


@pytest.mark.parametrize(
    "start", ["", "1.f5 ", "(;PB[", "(;FF[4]", "Pegpad record 1\ngame: twixt "]
)
@pytest.mark.parametrize(
    "filler", [*"({\\ \n>*|", "(;", "[]", "1.", "a,", "#\n", "a:", "#1", "-a1'", "a1-", "[quote "]
)
@pytest.mark.long
def test_a_large_file_of_one_thing_ends(start, filler):
    """A reader whose time grew with the square of the length would run into the time-out."""
    try:
        assert read_text(start + filler * (100_000 // len(filler))).moves in ([], ["f5"])
    except BadRecord as error:
        assert len(str(error)) < 300


def test_a_large_file_of_accents_ends():
    with pytest.raises(BadRecord, match="no moves found"):
        read_text("a" + "\u0301\u0316" * 250_000)


def test_real_games_give_their_known_values():
    folder = shared_records()
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        data = (folder / name).read_bytes()
        record = read(data)
        if expected.get("too_large"):
            assert record.spec == "twixt size=48 rules=pp swap=on"
            assert record.moves[:5] == ["as14", "af32", "x30", "q17", "ab21"]
            assert (len(record.moves), record.resigned, record.draw_offers) == (54, 1, [2])
            assert record.names == ["First", "Secönd"]
            continue
        game = record.replay()
        assert (game.size, game.rules) == (expected["size"], expected["rules"])
        assert (record.moves, record.resigned) == (expected["moves"], expected.get("resigned", 0))
        assert status_text(game) == ("draw" if name == "drawngame.T1" else expected["status"])
        ends = [(side, ways.bit_count()) for side, ways in zip(game.pegs, game.links)]
        links = [sum(count for side, count in ends if side == mine) // 2 for mine in (1, 2)]
        assert links == expected["links"]
