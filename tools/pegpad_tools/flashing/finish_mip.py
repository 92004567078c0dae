"""Run on the handheld after `mpremote mip install`: does what mip cannot.

It removes the files of an older Pegpad, and makes Pegpad start at power-on. A main.py of your own
is kept as main-before-pegpad.py.
"""

import binascii
import os

_FOLDER = 0x4000


def read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""


def remove_stale(folder: str, wanted: "list[str]") -> None:
    found = [folder]
    for path in found:
        if os.stat(path)[0] & _FOLDER:
            found.extend(path + "/" + name for name in os.listdir(path))
    for path in reversed(found):
        if not os.stat(path)[0] & _FOLDER:
            if path not in wanted:
                os.remove(path)
        elif not os.listdir(path):
            os.rmdir(path)


def take_main(launcher: bytes, header: bytes, keeps_its_own: bool) -> None:
    main = read("/main.py")
    first_line, _, body = main.partition(b"\n")
    if main and first_line != header + ("%08x" % binascii.crc32(body)).encode():
        if keeps_its_own:
            return
        name, number = "/main-before-pegpad.py", 1
        while read(name) not in (b"", main):
            number += 1
            name = "/main-before-pegpad-%d.py" % number
        with open(name, "wb") as file:
            file.write(main)
        print("Kept your main.py as", name[1:])
    with open("/pegpad-scratch", "wb") as file:
        file.write(launcher)
    os.rename("/pegpad-scratch", "/main.py")
