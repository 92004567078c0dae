"""`pegpad doctor`."""

import argparse

from pegpad import VERSION
from pegpad.saves.archive import CRASH_LOG
from pegpad_tools.build.link.key import PACKED_KEY_FILE, explain, unpacked
from pegpad_tools.build.runtime import Runtime
from pegpad_tools.device.built_in import FILES, IMAGE
from pegpad_tools.device.connect import Connection, add_port_option, connection_over, identify
from pegpad_tools.device.link import Link
from pegpad_tools.device.storage import storage_on
from pegpad_tools.flashing.choose import known_handheld
from pegpad_tools.flashing.layout import LIB, Record
from pegpad_tools.text import printable

_LONGEST_LOG = 4096
_NO_DISK = "no disk yet; answer the question on the handheld's screen"


def configure(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(args: argparse.Namespace) -> None:
    with Link(args.port) as link:
        link.run("import gc\ngc.collect()")
        free_heap = link.value("gc.mem_free()")
        runtime = identify(link)
        connection = connection_over(link, runtime)
        volume, built_in = connection.volume, connection.built_in
        handheld = known_handheld(connection)
        storage = storage_on(link, runtime, volume)
        facts = {
            "Port": link.port,
            "Runtime": f"{runtime} on {runtime.machine}" if runtime.machine else str(runtime),
            "Board": handheld.name if handheld else "unknown",
            "Pegpad": _what_runs(connection),
            "Free memory": f"{free_heap:,} bytes, before Pegpad starts",
            "Free disk": _NO_DISK
            if built_in and not built_in.has_disk
            else f"{volume.space().free // 1024:,} KB",
            "Saves": " ".join(sorted(set(storage.names()) - {CRASH_LOG})) or "none",
        }
        crash = (storage.read(CRASH_LOG, _LONGEST_LOG) or b"").decode(errors="replace")
        key = unpacked((crash and volume.read(f"{LIB}/{PACKED_KEY_FILE}")) or b"")
    facts["Last crash"] = "" if crash else "none"
    for name, value in facts.items():
        print(printable(f"{name + ':':13}{value}").rstrip())
    for line in crash.splitlines():
        print("  " + printable(explain(line, key.decode(errors="replace"))))


def _what_runs(connection: Connection) -> str:
    record, built_in = Record.find(connection.volume), connection.built_in
    files = _state(record, connection.runtime)
    if built_in is None:
        return files
    image = f"{built_in.version} (build {built_in.build})"
    if built_in.runs == FILES:
        return f"{files}; these files run, since they were installed after the image's {image}"
    if built_in.runs != IMAGE:
        return f"{image} is in the image, but your later main.py starts in its place"
    unused = f"; the older files of {record.version} are not used" if record else ""
    return f"{image}, running from the image{unused}"


def _state(record: Record | None, runtime: Runtime) -> str:
    if record is None:
        return "not installed; run 'pegpad flash'"
    if problem := record.problem(runtime):
        return f"{record.version}, which {problem}; run 'pegpad flash'"
    if record.version != VERSION:
        return f"{record.version}; 'pegpad flash' would install {VERSION}"
    return record.version
