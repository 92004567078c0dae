"""Runs one portable test module on MicroPython: `run_portable.py MODULE`."""

import gc
import sys

module = __import__(sys.argv[1])
for name in sorted(dir(module)):
    if name.startswith("test_"):
        gc.collect()
        getattr(module, name)()
        print("passed", name)
