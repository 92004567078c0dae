"""The Makefile's virtual environments, and the locked versions."""

import os
import shutil
import subprocess
import sys

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.shared import ROOT

needs_make = pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="needs make")

# Stands in for a Python of some version, whose pip succeeds or fails.
PYTHON = """#!/bin/sh
case "$1 $2" in
"-m venv") mkdir -p "$3/bin"; cp "$0" "$3/bin/python"; touch "$3/pyvenv.cfg";;
"-m pip") echo "$@" >> pip.log; exit {pip};;
*) exec "{real}" -c "import sys; sys.version_info = {version}; $2";;
esac
"""


@pytest.fixture
def make(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    # Or an outer make would pass its own variables on.
    environment = {"PATH": os.environ["PATH"]}

    def make(version=(3, 10), pip=0):
        python = tmp_path / "python"
        python.write_text(PYTHON.format(version=version, pip=pip, real=sys.executable))
        python.chmod(0o755)
        command = ["make", ".venv/.developer", f"PYTHON={python}"]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return make


@needs_make
def test_an_old_python_is_told_and_leaves_nothing(make, tmp_path):
    done = make(version=(3, 9))
    assert done.returncode and "needs Python 3.10 or later, not 3.9" in done.stderr
    assert not (tmp_path / ".venv").exists()


@needs_make
def test_a_failed_install_leaves_nothing_and_the_next_uses_the_lock(make, tmp_path):
    assert make(pip=1).returncode and not (tmp_path / ".venv").exists()
    assert make().returncode == 0
    calls = (tmp_path / "pip.log").read_text().splitlines()
    assert all("--constraint constraints.txt" in call for call in calls)
    assert "up to date" in make().stdout


@needs_make
@pytest.mark.parametrize("fault", ["too old", "gone"])
def test_a_venv_that_cannot_work_is_replaced(make, tmp_path, fault):
    make()
    python = tmp_path / ".venv/bin/python"
    if fault == "gone":
        python.unlink()
    else:
        python.write_text(python.read_text().replace("(3, 10)", "(3, 9)"))
    assert make(version=(3, 12)).returncode == 0
    assert "(3, 12)" in python.read_text()


@needs_make
def test_a_folder_that_was_there_outlives_a_failure(make, tmp_path):
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/mine").touch()
    assert make(pip=1).returncode and (tmp_path / ".venv/mine").exists()


def test_the_lock_has_every_dependency_within_its_range():
    tomllib = pytest.importorskip("tomllib" if sys.version_info >= (3, 11) else "tomli")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            name = canonicalize_name(wanted.name)
            versions = [str(pin.specifier)[2:] for pin in pins if pin.name == name]
            assert name == "pegpad" or versions, f"{name}: run 'make lock'"
            assert all(version in wanted.specifier for version in versions), name


def test_the_locks_name_no_registry():
    assert "://" not in (ROOT / "constraints.txt").read_text("utf-8")
    locks = [ROOT / "package-lock.json", *(ROOT / "tools").rglob("package-lock.json")]
    assert [lock for lock in locks if '"resolved"' in lock.read_text("utf-8")] == []
