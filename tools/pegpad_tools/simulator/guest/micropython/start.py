"""Powers the simulated handheld on, under MicroPython."""

import builtins
import io
import sys

import clock
import harness
import vfs
from clock import link

_RELOADED = ["pegpad_games.twixt.opponent." + name for name in ("board", "candidates", "routes")]
_kernel_modules = {}


def _describe(error):
    text = io.StringIO()
    sys.print_exception(error, text)
    return text.getvalue()


def _import(name, *rest):
    """The unix port loses 32 bytes of heap for each kernel that it loads, which a chip does not.

    The firmware loads the Twixt opponent for every move, so here its kernels are loaded only once.
    """
    if name in _kernel_modules and name not in sys.modules:
        sys.modules[name] = _kernel_modules[name]
    module = _real_import(name, *rest)
    if name in _RELOADED:
        _kernel_modules[name] = sys.modules[name]
    return module


_real_import, builtins.__import__ = builtins.__import__, _import
sys.modules["utime"] = clock
vfs.mount(vfs.VfsPosix(link.settings["data"]), "/pegpad-data")
harness.run(link, _describe)
