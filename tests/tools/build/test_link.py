"""A linked program does what its sources did, with fewer files and names."""

import ast
import gzip

import pytest

from pegpad_games.registry import GAMES, new_game
from pegpad_games.search import choose
from pegpad_tools import handhelds, unix_port
from pegpad_tools.build.bundle import bundle
from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.link import KEY_FILE, PACKED_KEY_FILE, link_program
from pegpad_tools.build.link.bytecode import Bytecode
from pegpad_tools.build.link.key import explain
from pegpad_tools.build.link.settled import settle
from pegpad_tools.build.mpy_file import MpyFile
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.build.sources import handheld_files, module_file

SOURCES = {
    "pegpad.loader": module_file("pegpad.loader").read_text("utf-8"),
    "pegpad.app": """
import sys
from pegpad import loader
from pegpad.parent import Parent
def run():
    before = len(sys.modules)
    for name in ("one", "two"):
        with loader.Scope(loader.FIRMWARE):
            loader.load("screens.%s" % name).show(Parent())
    print(len(sys.modules) - before)
""",
    "pegpad.parent": """
SIZE = 1
class Parent:
    SIZE = SIZE + 1
    def __init__(self):
        self.own_of_parent = 1
        self.by_string = 3
    def total(self, extra=SIZE):
        return self.own_of_parent + self.hook() + self.SIZE + SIZE + extra
    def never_called(self):
        return "never said"
""",
    "pegpad.helper": """
from pegpad.parent import Parent
SIZE = 100
SQUARES = [number * number for number in range(3)]
def count(SIZE=SIZE):
    return SIZE
""",
    "pegpad.screens.one": """
from pegpad import helper
from pegpad.helper import Parent
SIZE = 10
def count():
    global SIZE
    SIZE += 10
    return SIZE
class Child(Parent):
    def __init__(self):
        super().__init__()
        self.own_of_child = 20
    def hook(self):
        return self.own_of_child
def show(parent):
    child = Child()
    child.visitor = 7
    print(child.total(), child.total(extra=3), child.visitor, getattr(parent, "by_string"))
    print(count(), helper.count(), helper.count(SIZE=5), helper.SQUARES[2], "said once")
""",
    "pegpad.screens.two": """
import gc
TABLE = [row for row in range(2)]
class Tidy:
    def mem_free(self):
        return gc.mem_free() > 0
def show(parent):
    from pegpad.late import answer as found
    print(found(**{"keyword": 4}), Tidy().mem_free())
""",
    "pegpad.late": "def answer(keyword, unnamed=2):\n    return keyword * unnamed",
    "pegpad.stray": "print('nothing loads this')",
}


def printed_by(files, folder):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (folder / "main.py").write_text("from pegpad.app import run\nrun()")
    return " ".join(unix_port.run([folder / "main.py"], heap_kb=4096).split())


def names_in(files):
    modules = [MpyFile.decode(data) for name, data in files.items() if name.endswith(".mpy")]
    return {name for module in modules for name in module.names if isinstance(name, str)}


def groups_of(files):
    lines = (files.get(KEY_FILE) or gzip.decompress(files[PACKED_KEY_FILE])).decode().splitlines()
    return [line.partition(": ")[2].split() for line in lines if not line.startswith(" ")]


@pytest.fixture(scope="module")
def linked():
    return link_program(SOURCES, "pegpad.app", {"run"})


@pytest.fixture(scope="module")
def picopad():
    return bundle(handhelds.find("picopad"), Runtime("circuitpython", (9, 1, 4)))


def test_it_runs_and_unloads_as_before(linked, tmp_path):
    assert printed_by(linked, tmp_path) == "26 27 7 3 20 100 5 4 said once 8 True 0"


def test_modules_that_load_together_are_one_file(linked):
    assert sorted(groups_of(linked)) == [
        ["pegpad.helper", "pegpad.screens.one"],
        ["pegpad.late"],
        ["pegpad.linked", "pegpad.loader", "pegpad.parent", "pegpad.app"],
        ["pegpad.screens.two"],
    ]


def test_only_the_names_that_must_stay_do(linked):
    names = names_in(linked)
    assert {"run", "by_string", "keyword", "mem_free"} <= names
    assert not names & {"total", "own_of_child", "extra", "unnamed", "said once", "Child"}
    assert not any(b"never said" in data for data in linked.values())
    assert "=total" in linked[KEY_FILE].decode()


def test_more_files_take_no_more_names_and_a_traceback_tells_them_apart(tmp_path):
    app = """
import sys
from pegpad.loader import load
def run():
    try:
        load("screens.%s" % "s54").show()
    except KeyError as error:
        sys.print_exception(error)
"""
    sources = {"pegpad.loader": SOURCES["pegpad.loader"], "pegpad.app": app}
    sources |= {f"pegpad.screens.s{n:02}": "def show():\n    raise KeyError" for n in range(55)}
    files = link_program(sources, "pegpad.app", {"run"})
    assert len({path.rpartition("/")[2] for path in files} - {"app.mpy", "linked.txt"}) == 10
    frame = "File" + printed_by(files, tmp_path).rpartition("File")[2]
    assert explain(frame, files[KEY_FILE].decode()) == "show, in pegpad.screens.s54"


def test_only_what_the_start_alone_needs_is_let_go(tmp_path):
    app = """
def helper(): return 1
def called_later(): return 2
def handed_on(): return called_later()
def in_a_closure(): return 3
class Base:
    def __init__(self): self.size = helper() + 3
class Again(Base): pass
class Once:
    def __init__(self): self.size = 5
class App:
    def __init__(self):
        self.parts = Once(), Again(), handed_on, lambda: in_a_closure()
def run():
    once, _, first, second = App().parts
    print(once.size, Again().size, first(), second(), "__init__" in dir(type(once)))
"""
    files = link_program({"pegpad.app": app}, "pegpad.app", {"run"})
    assert printed_by(files, tmp_path) == "5 4 2 3 False"


def test_a_swap_allocates_nothing(tmp_path):
    app = """
from micropython import heap_lock, heap_unlock
def run():
    a, b = 1, 2
    heap_lock()
    a, b = b, a
    heap_unlock()
    print(a, b)
"""
    assert printed_by(link_program({"pegpad.app": app}, "pegpad.app", {"run"}), tmp_path) == "2 1"


def test_an_import_that_cannot_be_followed_is_refused():
    with pytest.raises(SyntaxError, match="import each thing by name"):
        link_program({"pegpad.app": "from pegpad.late import *"}, "pegpad.app", set())


_PLAYER = """
from pegpad_games.registry import new_game
from pegpad_games.search import choose
def run():
    for spec in %r:
        game = new_game(spec)
        for _ in range(3):
            game.play(choose(game.new_search(), 2, 5))
            print(game.format(game.last_turn()))
"""


def test_the_linked_opponents_reply_as_the_library_s_do(tmp_path):
    specs = [*GAMES, "twixt rules=standard", "twixt rules=twopeg"]
    sources = {
        path[:-3].removesuffix("/__init__").replace("/", "."): file.read_text("utf-8")
        for path, file in handheld_files().items()
        if path.startswith("pegpad_games/")
    }
    files = link_program({**sources, "pegpad.app": _PLAYER % specs}, "pegpad.app", {"run"})
    replies = []
    for game in map(new_game, specs):
        for _ in range(3):
            game.play(choose(game.new_search(), 2, 5))
            replies.append(game.format(game.last_turn()))
    assert printed_by(files, tmp_path) == " ".join(replies)


def test_bytecode_comes_apart_and_together_unchanged():
    for name in ("pegpad_boards/storage/nvm.py", "pegpad_games/star/search.py", "pegpad/turns.py"):
        source = handheld_files()[name].read_text("utf-8")
        compiled = compile_module(name, source, Target(line_numbers=False))
        file = MpyFile.decode(compiled)
        assert file.encode() == compiled
        for function in file.top.family():
            assert Bytecode.decode(function.code).encode() == function.code


def test_what_outlasts_a_screen_does_not_keep_the_screen_s_code(picopad):
    for name in ("pegpad.coach.review", "pegpad.widgets.graph"):
        assert [name] in groups_of(picopad)


def test_other_programs_and_wiring_files_keep_their_names(picopad):
    def of(module):
        return names_in({module: picopad[module]})

    assert {"new_game", "spec"} <= of("pegpad_games/registry.mpy")
    assert {"Twixt", "winning_chain", "workspace"} <= of("pegpad_games/twixt/rules.mpy")
    assert {"assemble", "wiring", "sound"} <= of("pegpad_boards/__init__.mpy")
    assert {"run", "canvas", "fill_rect"} <= of("pegpad/app.mpy")


def test_a_driver_s_private_names_take_none_that_a_wiring_file_might_use(picopad):
    drivers = {path: data for path, data in picopad.items() if path.endswith("/tiles.mpy")}
    assert drivers and not names_in(drivers) & set("abcdefg")


@pytest.mark.parametrize(
    ("source", "settled"),
    [
        ("x = a if theme.mono else b", "x = b"),
        ("if not self.theme.mono:\n    f()\nelse:\n    g()", "f()"),
        ("if a and theme.mono:\n    f()\nelif b:\n    g()", "if b:\n    g()"),
        ("if f() and theme.mono:\n    g()", "if f() and False:\n    g()"),
        ("x = theme.mono or a or not theme.mono or b", "x = a or True"),
        ("def f():\n    if not mono:\n        return\n    g()", "def f():\n    return"),
        ("self.mono = canvas.mono", "self.mono = False"),
    ],
)
def test_branches_for_one_colour_are_dropped(source, settled):
    assert ast.unparse(settle(ast.parse(source))) == settled
