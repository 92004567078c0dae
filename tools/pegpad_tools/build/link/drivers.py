"""Builds CircuitPython's drivers twice: as modules for wiring files to import, and merged.

`assemble` takes the merged ones, unless the wiring file has imported a driver, which it may have
changed. Either way an object keeps its public names.
"""

import ast
from collections.abc import Collection, Mapping

from pegpad_tools.build.link.groups import held_whole, with_needs
from pegpad_tools.build.link.merge import Merged, Merger, unique_name
from pegpad_tools.build.link.modules import bare, mere_text, names_in, read, source_of
from pegpad_tools.build.link.short_names import find_aliases, keywords_in
from pegpad_tools.build.link.spent import LET_GO, let_go_after
from pegpad_tools.build.link.table import compile_bare, rewrite_names
from pegpad_tools.build.translate import translate

_PACKAGE = "pegpad_boards"
_RESIDENT, _SET_UP = f"{_PACKAGE}._stay", f"{_PACKAGE}._start"
_PARTS = f"{_PACKAGE}.on_circuitpython.parts"
# These run only while a board is set up.
_PASSING = (f"{_PACKAGE}.st7789_setup", f"{_PACKAGE}.storage.nvm_replay", _PARTS)
# Few boards need it, and then before anything else is loaded.
_APART = f"{_PACKAGE}.on_circuitpython.frame"

_IMPORT = f"from {_PACKAGE}.on_circuitpython import parts"
_CHOICE = f"""if any(str(name).startswith("{_PACKAGE}.") for name in sys.modules):
            {_IMPORT}
        else:
            import {_SET_UP} as parts"""


def build_apart(sources: Mapping[str, str], contract: set[str]) -> dict[str, bytes]:
    """By module. Only private names change, to other such."""
    assert _IMPORT in sources[_PACKAGE]
    sources = {**sources, _PACKAGE: sources[_PACKAGE].replace(_IMPORT, _CHOICE)}
    trees = [bare(translate(source, viper=False)) for source in sources.values()]
    aliases = find_aliases(trees, _public_names(trees), ())
    keywords = keywords_in(trees) | contract | _parameters(trees, "__init__")
    return {
        name: rewrite_names(compile_bare(name, source), aliases, keywords, ())
        for name, source in sources.items()
    }


def build_merged(
    sources: Mapping[str, str], contract: set[str]
) -> tuple[dict[str, bytes], dict[str, Merged], dict[str, str]]:
    """Two modules, what they were made of, and the aliases in them."""
    ours = sources.keys() - {_APART}
    modules = {name: read(name, sources[name], ours) for name in ours}
    reached = [_PARTS]
    for name in reached:
        # The compiler knows `const` only by that name.
        modules[name].imported.pop("const", None)
        imports = modules[name].needs + [home for home, _ in modules[name].later]
        reached += [each for each in dict.fromkeys(imports) if each not in reached]
    order = dict.fromkeys(each for name in reached for each in with_needs(modules, name))
    files = {
        _RESIDENT: [name for name in order if name not in _PASSING],
        _SET_UP: [name for name in order if name in _PASSING],
    }
    members = {name for each in order for name in _members(modules[each].tree)}
    held = held_whole({name: modules[name] for name in order}) | {_PARTS}
    merged = Merger(modules, files).merge(_RESIDENT, held, members | {"build"})
    resident, set_up = trees = [merged[_RESIDENT].tree, merged[_SET_UP].tree]
    functions = {node.name: node for node in set_up.body if isinstance(node, ast.FunctionDef)}
    let_go_after(functions[unique_name(_PARTS, "build")], resident, passing=[set_up])
    set_up.body[:0] = ast.parse(f"from {_RESIDENT} import {LET_GO}").body
    aliases = find_aliases(trees, _public_names(trees), ())
    keywords = keywords_in(trees) | contract | _parameters(trees)
    passing = mere_text([set_up]) - names_in(resident)
    compiled = {
        name: rewrite_names(compile_bare(name, source_of(each.tree)), aliases, keywords, passing)
        for name, each in merged.items()
    }
    return compiled, merged, aliases


def _members(tree: ast.Module) -> set[str]:
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    return {name for each in classes for name in names_in(each) if name.islower()}


def _public_names(trees: Collection[ast.Module]) -> set[str]:
    return {name for tree in trees for name in names_in(tree) if not name.startswith("_")}


def _parameters(trees: Collection[ast.Module], *also: str) -> set[str]:
    """Of the public functions, and of those with these names."""
    functions = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)]
    public = [each for each in functions if each.name in also or each.name[0] != "_"]
    return {name for each in public for name in names_in(each.args)}
