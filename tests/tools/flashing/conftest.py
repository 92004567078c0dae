from contextlib import ExitStack
from functools import cache

import pytest

from pegpad_tools import handhelds, unix_port
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.cli import main
from pegpad_tools.flashing.install import Release, installed_files
from support.mock_handheld import MockHandheld


@cache
def _release(board):
    mpy = int(unix_port.run(["-c", "import sys; print(sys.implementation._mpy)"]))
    return Release.build(handhelds.find(board), Runtime("micropython", (1, 29, 0), mpy))


@pytest.fixture
def release():
    """By board: the build for the MicroPython that the mock handheld runs."""
    return _release


@pytest.fixture
def plug_in(tmp_path_factory):
    """Makes a mock handheld with these files, and with Pegpad too if `board` is given."""
    with ExitStack() as stack:

        def plug_in(files=(), board=None, **options):
            files = {**(installed_files(_release(board)) if board else {}), **dict(files)}
            folder = tmp_path_factory.mktemp("handheld")
            return stack.enter_context(MockHandheld(folder, files, **options))

        yield plug_in


@pytest.fixture
def pegpad(capsys):
    """Runs a command that must succeed, and gives its output."""

    def pegpad(*words):
        status = main([str(word) for word in words])
        output, errors = capsys.readouterr()
        assert status == 0, errors
        return output

    return pegpad


@pytest.fixture
def refusal(capsys):
    """Runs a command that must be refused in one line, and gives that line."""

    def refusal(*words):
        assert main([str(word) for word in words]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return refusal
