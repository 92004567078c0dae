"""Builds the firmware for CircuitPython as one program, to take as little heap as it can.

The runtime keeps every name that it has ever loaded, with each module's path, in a table that grows
by doubling. So the firmware and its own copy of the library become few files with few names.
"""

import ast
import string
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import PurePosixPath

from pegpad_tools.build.compiler import Target, compile_module
from pegpad_tools.build.link.merge import Merged, merge
from pegpad_tools.build.link.modules import bare, strings_in
from pegpad_tools.build.link.paging import PAGED, page
from pegpad_tools.build.link.short_names import find_aliases, keywords_in
from pegpad_tools.build.link.table import rewrite_names
from pegpad_tools.build.sources import RESCUE_MODULES, package_dir
from pegpad_tools.build.translate import translate

# It says what each file holds, for reading a traceback.
KEY_FILE = "pegpad/linked.txt"

_ROOT = "pegpad.app"
_DRIVERS = "pegpad_boards/"
# For other programs, and for the screen after a flash that was cut off.
_UNLINKED = ("pegpad_games/", *RESCUE_MODULES)


@cache
def link(sources: tuple[tuple[str, str], ...]) -> dict[str, bytes]:
    """From each module's path and source, the files to install."""
    drivers = {path: source for path, source in sources if path.startswith(_DRIVERS)}
    firmware = {_module(path): source for path, source in sources if path not in drivers}
    contract = _names_in(ast.parse((package_dir("pegpad") / "hardware.py").read_bytes()))
    program = link_program(firmware, _ROOT, contract | {"run"})
    spare = [PurePosixPath(path).stem for path in program if path.startswith("pegpad/_")]
    return {
        **{
            _mpy(path): _compile(path, text) for path, text in sources if path.startswith(_UNLINKED)
        },
        **_build_drivers(drivers, contract, spare),
        **program,
    }


def link_program(sources: Mapping[str, str], root: str, public: set[str]) -> dict[str, bytes]:
    """`sources` are by module. Code outside them may import `root`, and use the `public` names."""
    sources, files = dict(sources), {}
    for module in PAGED.keys() & sources.keys():
        sources[module], file, content = page(sources[module], PAGED[module])
        files[f"pegpad/{file}"] = content
    merged = merge(sources, root, public)
    trees = [each.tree for each in merged.values()]
    aliases = find_aliases(
        trees, public, [*string.ascii_letters, *(name for name in merged if name != root)]
    )
    keywords = keywords_in(trees)
    passing = _mere_text(trees) - strings_in(merged[root].tree) - public
    files[KEY_FILE] = "".join(_key(merged, aliases)).encode()
    for name, each in merged.items():
        compiled = _compile(f"{name}.py", ast.unparse(each.tree))
        path = f"pegpad/{name.rpartition('.')[2]}.mpy"
        files[path] = rewrite_names(compiled, aliases, keywords, passing)
    return files


def _build_drivers(
    sources: Mapping[str, str], contract: set[str], spare: list[str]
) -> dict[str, bytes]:
    """A wiring file may import any of them, so only private names change, to other such."""
    trees = [bare(translate(source, viper=False)) for source in sources.values()]
    public = {name for tree in trees for name in _names_in(tree) if not name.startswith("_")}
    aliases = find_aliases(trees, public, spare)
    keywords = keywords_in(trees) | contract | _public_parameters(trees)
    return {
        _mpy(path): rewrite_names(_compile(path, source), aliases, keywords, ())
        for path, source in sources.items()
    }


def _public_parameters(trees: Collection[ast.Module]) -> set[str]:
    functions = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)]
    public = [each for each in functions if each.name == "__init__" or each.name[0] != "_"]
    return {name for each in public for name in _names_in(each.args)}


def _mere_text(trees: Collection[ast.Module]) -> set[str]:
    """The strings that are not also names, or single characters, which the runtime keeps anyway."""
    strings = {text for tree in trees for text in strings_in(tree) if len(text) > 1}
    return strings.difference(*map(_names_in, trees))


def _names_in(tree: ast.AST) -> set[str]:
    fields = ("id", "attr", "name", "asname", "arg")
    found = (getattr(node, field, None) for node in ast.walk(tree) for field in fields)
    return {name for name in found if name}


def _key(merged: Mapping[str, Merged], aliases: Mapping[str, str]) -> Iterator[str]:
    for name, each in sorted(merged.items()):
        yield f"{name}: {' '.join(each.modules)}\n"
        kinds = ast.FunctionDef, ast.ClassDef
        defined = {node.name for node in ast.walk(each.tree) if isinstance(node, kinds)}
        pairs = sorted(f"{aliases[d]}={d.rpartition('___')[2]}" for d in defined & aliases.keys())
        if pairs:
            yield f"  {' '.join(pairs)}\n"


def _compile(path: str, source: str) -> bytes:
    return compile_module(path, source, Target(line_numbers=False))


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _mpy(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"
