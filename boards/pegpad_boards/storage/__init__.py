"""Where a handheld keeps its saves: a folder of files, or CircuitPython's `nvm`."""
