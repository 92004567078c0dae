"""Compiles kernels straight to Thumb code, for modules whose kernels keep calling each other.

In viper each such call looks up a name and boxes its arguments, and only three variables get a
register. Here a module's kernels become one piece of code that needs nothing of the runtime.
`module` leaves stubs in their place, `lowering` turns each into steps, `allocation` finds
registers for those, and `emit` writes the instructions.
"""

from pegpad_tools.build.direct.allocation import allocate
from pegpad_tools.build.direct.emit import machine_code
from pegpad_tools.build.direct.lowering import lower
from pegpad_tools.build.direct.module import KernelModule
from pegpad_tools.build.mpy_file import MpyFile

# Elsewhere a kernel is mostly called from Python, where a stub would only add to the cost.
PACKAGE = "pegpad_games/twixt/opponent/"


def with_machine_code(mpy: bytes, module: KernelModule) -> bytes:
    """The compiled `module.stubs()`, with the kernels as the code of its last function."""
    file = MpyFile.decode(mpy)
    kernels = {name: allocate(lower(module, name)) for name in module.standing_alone()}
    file.top.children[-1].code = machine_code(kernels, module.entries)
    return file.encode()
