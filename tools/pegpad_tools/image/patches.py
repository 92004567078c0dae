"""The changes to MicroPython's source. They are made to a copy, and each must find its place."""

from pathlib import Path
from typing import NamedTuple

from pegpad_tools.errors import UserError
from pegpad_tools.image.toolchain import MICROPYTHON_VERSION


class Patch(NamedTuple):
    # Below ports/rp2.
    file: str
    old: str
    new: str


def _after(file: str, anchor: str, addition: str) -> Patch:
    return Patch(file, anchor, anchor + addition)


def _before(file: str, anchor: str, addition: str) -> Patch:
    return Patch(file, anchor, addition + anchor)


_LITTLEFS = "../../extmod/vfs_lfsx.c"
_LAST_OPTION = "#define MICROPY_BOARD_END_SOFT_RESET()\n#endif\n"

# A board with no radio has no use for TLS, and Debian's source comes without it.
WITHOUT_TLS = (
    Patch("CMakeLists.txt", "set(MICROPY_SSL_MBEDTLS ON)", ""),
    Patch("CMakeLists.txt", "    mbedtls/mbedtls_port.c\n", ""),
    Patch("CMakeLists.txt", "target_link_libraries(${MICROPY_TARGET} micropy_lib_mbedtls)", ""),
    *(
        _after("mpconfigport.h", _LAST_OPTION, f"#undef {option}\n#define {option} (0)\n")
        for option in ("MICROPY_SSL_MBEDTLS", "MICROPY_PY_HASHLIB_SHA1", "MICROPY_PY_CRYPTOLIB")
    ),
)

# With Pegpad's own code in flash too, these would keep pushing it out of the 16 KB flash cache.
_IN_RAM = (
    "vm", "gc", "map", "runtime", "bc", "objfun", "objtype", "nativeglue", "nlr", "nlrthumb",
    "pystack", "qstr", "obj", "smallint", "binary", "malloc",
)  # fmt: skip

FOR_PEGPAD = (
    _after("mpconfigport.h", _LAST_OPTION, '#include "left_out.h"\n'),
    Patch("main.c", "machine_i2s_init0();", ""),
    Patch("main.c", "machine_i2s_deinit_all();", ""),
    *(
        Patch(
            f"memmap_mp_{chip}.ld",
            "*gc.c.obj *vm.c.obj *parse.c.obj",
            " ".join(f"*/py/{name}.c.o*" for name in _IN_RAM),
        )
        for chip in ("rp2040", "rp2350")
    ),
    # Otherwise each call of a function with many variables searches the heap for its frame.
    _before(
        "main.c",
        "        mp_init();",
        "        static mp_obj_t frames[1536];\n"
        "        mp_pystack_init(frames, frames + MP_ARRAY_SIZE(frames));\n",
    ),
    # `rp2.Flash()` is the disk that was found at start-up, wherever that lies.
    _after("rp2_flash.c", '#include "rp2_psram.h"\n', '#include "default_disk.h"\n'),
    _before(
        "rp2_flash.c",
        "static mp_obj_t rp2_flash_make_new(",
        "#undef MICROPY_HW_FLASH_STORAGE_BASE\n#undef MICROPY_HW_FLASH_STORAGE_BYTES\n"
        "#define MICROPY_HW_FLASH_STORAGE_BASE (rp2_flash_obj.flash_base)\n"
        "#define MICROPY_HW_FLASH_STORAGE_BYTES (rp2_flash_obj.flash_size)\n",
    ),
    _before("rp2_flash.c", "#if MICROPY_VFS_ROM_IOCTL\n", '#include "image_module.c"\n'),
    # littlefs would raise a disk of version 2.0 to 2.1, which older runtimes take for no disk at
    # all, and format. So new disks are 2.0, and an old one stays what it is.
    _after(_LITTLEFS, "config->block_cycles = 100;", "\n    config->disk_version = 0x00020000;"),
    _after(
        _LITTLEFS,
        "int ret = LFSx_API(mount)(&self->lfs, &self->config);",
        "\n    if (ret < 0) {\n        self->config.disk_version = 0;"
        "\n        ret = LFSx_API(mount)(&self->lfs, &self->config);\n    }",
    ),
    # Each import goes through all the frozen names up to three times, so remember their lengths.
    Patch(
        "../../py/frozenmod.c",
        "size_t entry_len = strlen(name);\n        if (entry_len >= len &&",
        "static uint8_t lengths[512];\n"
        "        size_t entry_len = i < sizeof lengths ? lengths[i] : strlen(name);\n"
        "        if (!entry_len) {\n            entry_len = lengths[i] = strlen(name);\n        }\n"
        "        if ((entry_len == len || (entry_len > len && name[len] == '/')) &&",
    ),
    # `pegpad/games` and `pegpad_games` would get the same names in C.
    Patch("../../tools/mpy-tool.py", '.replace("/", "_")[:-3]', '.replace("/", "__")[:-3]'),
    # Twixt's kernels and weights together would not fit in the flash cache: run those from RAM.
    Patch(
        "../../tools/mpy-tool.py",
        "len(self.fun_data), self.fun_data_attributes)",
        'len(self.fun_data), self.fun_data_attributes.replace(".text", ".time_critical.kernels")'
        ' if "twixt__opponent" in self.escaped_name else self.fun_data_attributes)',
    ),
    # `_boot.py` chooses the program. A boot.py that was written for another runtime may fail
    # here, and that must not keep it from starting.
    _before("main.c", "int main(", "extern const char *image_program;\n"),
    Patch("main.c", 'pyexec_file_if_exists("main.py")', "pyexec_file_if_exists(image_program)"),
    Patch("main.c", "PYEXEC_MODE_FRIENDLY_REPL && ret != 0", "PYEXEC_MODE_FRIENDLY_REPL"),
)


def apply(patches: tuple[Patch, ...], micropython: Path) -> None:
    for file, old, new in patches:
        path = micropython / "ports" / "rp2" / file
        text = path.read_text(encoding="utf-8")
        if text.count(old) != 1:
            raise UserError(f"ports/rp2/{file} is not as MicroPython v{MICROPYTHON_VERSION} has it")
        path.write_text(text.replace(old, new), encoding="utf-8")
