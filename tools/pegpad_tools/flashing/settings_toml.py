"""CircuitPython's `settings.toml`, which has to ask for a deeper Python stack than the default.

The file is the owner's. Pegpad puts two lines at its top, and can take exactly those out again.
"""

import re

PATH = "/settings.toml"

_STACK_BYTES = 4096
_OURS = b"# Pegpad needs the next line.\nCIRCUITPY_PYSTACK_SIZE = %d\n" % _STACK_BYTES
# Goes before the owner's own line, if that asks for less.
_SET_ASIDE = b"# Before Pegpad: "
_SETTING = re.compile(rb"^[ \t]*CIRCUITPY_PYSTACK_SIZE[ \t]*=[ \t]*(\d*)", re.MULTILINE)


def with_stack(content: bytes) -> bytes:
    setting = _SETTING.search(content)
    if not setting:
        return _OURS + content
    if int(setting[1] or 0) >= _STACK_BYTES:
        return content
    return _OURS + content[: setting.start()] + _SET_ASIDE + content[setting.start() :]


def as_it_was(content: bytes) -> bytes:
    # An editor may have changed the line endings.
    for ours in (_OURS, _OURS.replace(b"\n", b"\r\n")):
        if ours in content:
            return content.replace(ours, b"", 1).replace(_SET_ASIDE, b"", 1)
    return content
