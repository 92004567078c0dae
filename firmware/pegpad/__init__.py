"""The firmware: sessions, saves, screens and one view per game."""

import sys

VERSION = "1.0.0"


def unload(prefix: str, kept: list[str]) -> None:
    """Forget the modules whose names start so, and their code goes with its last user."""
    for name in sorted(sys.modules, reverse=True):
        if name.startswith(prefix) and name not in kept:
            del sys.modules[name]
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
