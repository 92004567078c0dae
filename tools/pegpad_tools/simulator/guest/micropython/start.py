"""Powers the simulated handheld on, under MicroPython."""

import io
import sys
from time import link

import harness
import vfs


def _describe(error):
    text = io.StringIO()
    sys.print_exception(error, text)
    return text.getvalue()


vfs.mount(vfs.VfsPosix(link.settings["data"]), "/pegpad-data")
harness.run(link, _describe)
