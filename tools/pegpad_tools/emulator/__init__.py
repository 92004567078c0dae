"""A real runtime image on an emulated RP2040, with a handheld's panel and buttons attached."""

from pegpad_tools.emulator.chip import ChipError, Emulator, PowerCut
from pegpad_tools.emulator.image import Image, images_from_environment
from pegpad_tools.emulator.install import install_build
from pegpad_tools.emulator.repl import ScriptError, run_script
from pegpad_tools.emulator.server import SerialServer
from pegpad_tools.emulator.storage import storage_of

__all__ = [
    "ChipError",
    "Emulator",
    "Image",
    "PowerCut",
    "ScriptError",
    "SerialServer",
    "images_from_environment",
    "install_build",
    "run_script",
    "storage_of",
]
