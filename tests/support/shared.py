"""Material that is not part of the project, for the tests that can use it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def shared_records():
    folder = ROOT.parent / "shared" / "records"
    if not folder.is_dir():
        pytest.skip("the real game records in ../shared/records are not here")
    return folder
