"""Powers the simulated handheld on, under this PC's Python with Blinka's displayio."""

import sys
import time
import traceback

# The link takes standard error for itself.
sys.stderr = sys.stdout

import harness  # noqa: E402
import stand_ins  # noqa: E402
from link import Link  # noqa: E402


class _RealTime:
    def __init__(self):
        self._start = time.perf_counter()
        self._sleep = time.sleep

    def now_us(self):
        return int((time.perf_counter() - self._start) * 1e6)

    def sleep_us(self, us):
        self._sleep(us / 1e6)


def _use_files(board):
    """So that a data folder is the same for every board, and as roomy as the PC."""
    from pegpad_boards.storage.files import FileStorage

    board.storage = FileStorage(link.settings["data"])


link = Link(_RealTime())
stand_ins.install(link)
harness.run(link, lambda error: "".join(traceback.format_exception(error)), _use_files)
