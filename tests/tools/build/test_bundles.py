"""Each runtime gets a form of every module that it can load."""

import pytest

from pegpad_tools import handhelds, unix_port
from pegpad_tools.build import bundle as bundling
from pegpad_tools.build import compiler
from pegpad_tools.build.bundle import WIRING_FILE, bundle
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.build.sources import handheld_files

PICO = handhelds.find("pico-lcd-1.3")
ARMV6M = 4
RELEASES = {"1.19.1": 0x1006, "1.20": 0x1106, "1.22": 0x1206, "1.23 on": 0x1306}


def built_for(mpy, **options):
    files = bundle(PICO, Runtime("micropython", (1,), mpy), **options)
    del files[WIRING_FILE]
    return {name: data for name, data in files.items() if name.endswith((".py", ".mpy"))}


def as_source(files):
    return {name: data for name, data in files.items() if name.endswith(".py")}


def architecture(mpy_file):
    return mpy_file[2] >> 2


@pytest.mark.parametrize("mpy", RELEASES.values(), ids=RELEASES)
def test_every_module_compiles_for_each_release(mpy):
    files = built_for(mpy)
    assert not as_source(files)
    assert {data[:2] for data in files.values()} == {b"M\x06"}
    native = {data[2] for data in files.values() if architecture(data)}
    assert native == {ARMV6M << 2 | mpy >> 8 & 3}


def test_without_the_thumb_pass_only_the_machine_code_differs():
    tidied, plain = built_for(0x1306), built_for(0x1306, tidied=False)
    larger = {name for name in plain if len(plain[name]) > len(tidied[name])}
    assert larger == {name for name in plain if plain[name] != tidied[name]}
    assert larger == {name for name in plain if architecture(plain[name])}


def test_a_portable_build_has_no_machine_code():
    files = built_for(0x1006, portable=True)
    sources = as_source(files)
    assert sources and all(b"@micropython.viper" in data for data in sources.values())
    assert not any(architecture(files[name]) for name in files.keys() - sources.keys())


def test_kernels_go_as_source_for_an_unknown_processor():
    assert as_source(built_for(15 << 10 | 0x306)) == as_source(built_for(0x1006, portable=True))


def test_all_goes_as_source_for_a_later_format():
    files = built_for(0x1007)
    assert as_source(files) == files


def test_kernels_go_as_source_where_their_compiler_is_missing(monkeypatch):
    monkeypatch.setitem(compiler._OLDER_COMPILERS, 1, "no-such-release")
    monkeypatch.setattr(bundling, "_module", bundling._module.__wrapped__)
    assert as_source(built_for(0x1106)) == as_source(built_for(0x1006, portable=True))


def test_a_build_without_its_compiler_is_not_served_once_that_runs_again(monkeypatch):
    def refuse(*_, **__):
        raise OSError("Bad CPU type in executable")

    monkeypatch.setattr(bundling, "_code", lambda *_: {"compiled": b"%d" % len(compilers())})
    compilers = bundling._working_compilers
    runtime = Runtime("micropython", (0, 1), 0x306)
    with monkeypatch.context() as patch:
        patch.setattr(bundling.subprocess, "run", refuse)
        assert bundle(PICO, runtime)["compiled"] == b"0"
    assert bundle(PICO, runtime)["compiled"] == b"4"


@pytest.mark.parametrize("version", [(9, 0, 1), (9, 1, 4), (10, 2, 1)])
def test_a_checked_circuitpython_gets_bytecode(version):
    files = bundle(PICO, Runtime("circuitpython", version))
    assert list(as_source(files)) == [WIRING_FILE]
    assert {data[:3] for name, data in files.items() if name.endswith(".mpy")} == {b"C\x06\x00"}


@pytest.mark.parametrize("version", [(), (9,), (9, 0, 0), (10, 3, 0), (11, 0, 0)])
def test_any_other_circuitpython_gets_source(version):
    files = bundle(PICO, Runtime("circuitpython", version))
    assert files == bundle(PICO, Runtime("circuitpython", (9, 1, 4)), portable=True)
    assert not any(name.endswith(".mpy") for name in files)


_COMPILE_ALL = """
import sys
for path in sys.argv[1:]:
    compile(open(path).read(), path, "exec")
print(len(sys.argv) - 1)
"""


def test_micropython_parses_every_module_raw_and_as_circuitpython_gets_it(tmp_path):
    # Drivers that spell out `@micropython.viper` always go through the build.
    modules = [path for path in handheld_files().values() if path.suffix == ".py"]
    paths = [path for path in modules if b"@micropython.viper" not in path.read_bytes()]
    for name, data in bundle(PICO, Runtime("circuitpython", (9,))).items():
        if name.endswith(".py"):
            assert b"@micropython." not in data
            paths.append(tmp_path / name.replace("/", "."))
            paths[-1].write_bytes(data)
    (tmp_path / "all").write_text(_COMPILE_ALL)
    assert int(unix_port.run([tmp_path / "all", *paths], heap_kb=4096)) == len(paths)
