"""A handheld on the PC: the unchanged firmware and drivers, in a process of their own."""

from pegpad_tools.simulator.simulator import FirmwareError, Simulator

__all__ = ["FirmwareError", "Simulator"]
