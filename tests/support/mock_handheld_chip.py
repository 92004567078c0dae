"""Runs on the unix port for `mock_handheld`: littlefs at /, and code to execute on standard input.

Arguments: the flash image, and a journal that gets every erase and program.
"""

import os
import struct
import sys

import vfs

BLOCK = 4096


class Flash:
    def __init__(self, image, journal):
        self.blocks = os.stat(image)[6] // BLOCK
        self.image = open(image, "r+b")  # noqa: SIM115
        self.journal = open(journal, "ab")  # noqa: SIM115

    def readblocks(self, block, data, offset=0):
        self.image.seek(block * BLOCK + offset)
        self.image.readinto(data)

    def writeblocks(self, block, data, offset=0):
        self.image.seek(block * BLOCK + offset)
        self.image.write(data)
        self.journal.write(struct.pack("<II", block * BLOCK + offset, len(data)) + data)

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * BLOCK)
        return {4: self.blocks, 5: BLOCK}.get(operation, 0)


flash = Flash(*sys.argv[1:])
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
sys.path[:] = ["", ".frozen", "/lib"]
names = {"__name__": "__main__"}
while length := sys.stdin.readline():
    code = sys.stdin.buffer.read(int(length))
    try:
        exec(code, names)
        print(end="\x04")
    except BaseException as error:
        print(end="\x04")
        sys.print_exception(error, sys.stdout)
    print(end="\x04")
