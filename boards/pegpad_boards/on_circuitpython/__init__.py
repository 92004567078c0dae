"""Drivers that need `displayio` and the rest of CircuitPython."""
