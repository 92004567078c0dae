"""`pegpad doctor`."""

import argparse

from pegpad import VERSION
from pegpad.saves.archive import CRASH_LOG
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.device.connect import Connection, add_port_option, identify
from pegpad_tools.device.link import Link
from pegpad_tools.device.storage import storage_on
from pegpad_tools.device.volumes import DeviceVolume
from pegpad_tools.flashing.choose import known_handheld
from pegpad_tools.flashing.layout import Record
from pegpad_tools.text import printable

_LONGEST_LOG = 4096


def configure(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(args: argparse.Namespace) -> None:
    with Link(args.port) as link:
        link.run("import gc\ngc.collect()")
        free_heap = link.value("gc.mem_free()")
        runtime = identify(link)
        volume = DeviceVolume(link)
        handheld = known_handheld(Connection(link.port, runtime, volume))
        storage = storage_on(link, runtime, volume)
        facts = {
            "Port": link.port,
            "Runtime": f"{runtime} on {runtime.machine}" if runtime.machine else str(runtime),
            "Board": handheld.name if handheld else "unknown",
            "Pegpad": _state(Record.find(volume), runtime),
            "Free memory": f"{free_heap:,} bytes, before Pegpad starts",
            "Free disk": f"{volume.space().free // 1024:,} KB",
            "Saves": " ".join(sorted(set(storage.names()) - {CRASH_LOG})) or "none",
        }
        crash = (storage.read(CRASH_LOG, _LONGEST_LOG) or b"").decode(errors="replace")
    facts["Last crash"] = "" if crash else "none"
    for name, value in facts.items():
        print(printable(f"{name + ':':13}{value}").rstrip())
    for line in crash.splitlines():
        print("  " + printable(line))


def _state(record: Record | None, runtime: Runtime) -> str:
    if record is None:
        return "not installed; run 'pegpad flash'"
    if problem := record.problem(runtime):
        return f"{record.version}, which {problem}; run 'pegpad flash'"
    if record.version != VERSION:
        return f"{record.version}; 'pegpad flash' would install {VERSION}"
    return record.version
