"""Builds the firmware for CircuitPython as one program, to take as little heap as it can.

The runtime keeps every name that it has ever loaded, and each module's path, in a table that grows
by doubling. So the firmware and its own copy of the library become few files with few names.
"""

import ast
import gzip
import string
from collections.abc import Mapping
from functools import cache

from pegpad_tools.build.link import drivers
from pegpad_tools.build.link.finder import FINDER, import_by_number, path_of
from pegpad_tools.build.link.key import KEY_FILE, PACKED_KEY_FILE, entry, label_of
from pegpad_tools.build.link.merge import merge, unique_name
from pegpad_tools.build.link.modules import mere_text, names_in, source_of, strings_in
from pegpad_tools.build.link.paging import PAGED, page
from pegpad_tools.build.link.short_names import find_aliases, keywords_in
from pegpad_tools.build.link.spent import constructor_of, let_go_after
from pegpad_tools.build.link.table import compile_bare, rewrite_names
from pegpad_tools.build.sources import RESCUE_MODULES, package_dir

_ROOT = "pegpad.app"
_DRIVERS = "pegpad_boards/"
# For other programs, and for the screen after a flash that was cut off.
_UNLINKED = ("pegpad_games/", *RESCUE_MODULES)


@cache
def link(sources: tuple[tuple[str, str], ...]) -> dict[str, bytes]:
    """From each module's path and source, the files to install."""
    of_boards = {_module(path): text for path, text in sources if path.startswith(_DRIVERS)}
    firmware = {_module(path): text for path, text in sources if not path.startswith(_DRIVERS)}
    contract = names_in(ast.parse((package_dir("pegpad") / "hardware.py").read_bytes()))
    apart = drivers.build_apart(of_boards, contract)
    compiled, merged, aliases = drivers.build_merged(of_boards, contract)
    files = link_program(firmware, _ROOT, contract | {"run"})
    for name, each in merged.items():
        files[f"{name.replace('.', '/')}.mpy"] = compiled[name]
        files[KEY_FILE] += entry((name, 1), each, aliases).encode()
    files[PACKED_KEY_FILE] = gzip.compress(files.pop(KEY_FILE), mtime=0)
    for path, text in sources:
        if path.startswith((_DRIVERS, *_UNLINKED)):
            name = _module(path)
            files[path.removesuffix(".py") + ".mpy"] = apart.get(name) or compile_bare(name, text)
    return files


def link_program(sources: Mapping[str, str], root: str, public: set[str]) -> dict[str, bytes]:
    """`sources` are by module. Code outside them may import `root`, and use the `public` names."""
    sources, files = dict(sources), {}
    for module in PAGED.keys() & sources.keys():
        sources[module], file, content = page(sources[module], PAGED[module])
        files[f"pegpad/{file}"] = content
    merged = merge(sources, root, public)
    resident, *others = trees = [each.tree for each in merged.values()]
    if start := constructor_of(resident, unique_name(root, "App")):
        let_go_after(start, resident, others)
    aliases = find_aliases(trees, public, string.ascii_letters)
    keywords = keywords_in(trees)
    passing = mere_text(trees) - strings_in(resident) - public
    numbers = {name: number for number, name in enumerate(merged, -1) if name != root}
    files[KEY_FILE] = b""
    for name, each in merged.items():
        import_by_number(each.tree, numbers, unique_name(FINDER, "numbered"))
        label = label_of(numbers[name]) if name in numbers else (root, 1)
        compiled = compile_bare(label[0], source_of(each.tree))
        path = path_of(numbers[name]) if name in numbers else "app.mpy"
        files[f"pegpad/{path}"] = rewrite_names(compiled, aliases, keywords, passing, label[1])
        files[KEY_FILE] += entry(label, each, aliases).encode()
    return files


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
