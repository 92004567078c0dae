"""Puts the current source straight into the chip's flash, far quicker than `pegpad flash`."""

from collections.abc import Mapping

from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.sources import handheld_files, main_file
from pegpad_tools.build.translate import translate
from pegpad_tools.emulator.chip import Emulator
from pegpad_tools.emulator.repl import run_script
from pegpad_tools.handhelds import CIRCUITPYTHON, runs_on


def install_build(
    chip: Emulator,
    *,
    viper: bool = True,
    start: bool = False,
    modules: Mapping[str, str] | None = None,
) -> None:
    """Replace the chip's files with the build for its runtime and board.

    With `start` the firmware runs at power-on. Without `viper`, kernels are bytecode.
    `modules` are further sources to build, by names such as `probe.py`.
    """
    runtime = chip.image.runtime
    sources = {
        name: path.read_bytes() for name, path in handheld_files().items() if runs_on(name, runtime)
    }
    sources["pegpad_board.py"] = chip.handheld.wiring_file.read_bytes()
    sources.update({name: text.encode() for name, text in (modules or {}).items()})
    target = None
    if runtime != CIRCUITPYTHON:
        target = Target.from_mpy(int(run_script(chip, "import sys;print(sys.implementation._mpy)")))
    files = {"main.py": main_file().read_bytes()} if start else {}
    for name, content in sources.items():
        if not name.endswith(".py"):
            files[f"lib/{name}"] = content
        elif target is None:
            files[f"lib/{name}"] = translate(content.decode(), viper=False).encode()
        else:
            native = viper or b"\n@micropython.viper" in content
            form = target if native else Target(target.sub_version)
            files[f"lib/{name[:-3]}.mpy"] = compile_module(name, content.decode(), form)
    chip.write_files(files)
