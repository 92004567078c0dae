"""Makes one file of each group of modules."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pegpad_tools.build.link.finder import FINDER, finder_source, in_order
from pegpad_tools.build.link.groups import find_groups, held_whole, is_rules
from pegpad_tools.build.link.modules import Module, Origin, bindings, read
from pegpad_tools.build.link.scopes import bound_by, rename
from pegpad_tools.build.link.unused import drop_unused

_LOADER = "pegpad.loader"


@dataclass
class Merged:
    modules: list[str]
    tree: ast.Module


def merge(sources: Mapping[str, str], root: str, public: Collection[str]) -> dict[str, Merged]:
    """First `root`, which keeps its name and its `public` members; then the rest by number."""
    ours = [*sources, FINDER]
    modules = {name: read(name, source, ours) for name, source in sources.items()}
    modules[FINDER] = read(FINDER, "", ours)
    modules[root].needs.insert(0, FINDER)
    held = held_whole(modules) | {root}
    groups = find_groups(modules, root, held)
    others = in_order([group for group in groups if root not in group], held)
    files = {root: next(group for group in groups if root in group)}
    files.update({f"_file_{number}": group for number, group in enumerate(others)})
    for module in modules.values():
        module.imported.update(__import__=(FINDER, "find"), __file__=(FINDER, "file"))
    modules[FINDER] = read(FINDER, finder_source([group[-1] for group in others], held), ours)
    if _LOADER in modules:
        _unload_by_number(modules[_LOADER])
    # Nothing calls it until the imports are rewritten.
    numbered = unique_name(FINDER, "numbered")
    merged = Merger(modules, files).merge(root, held, {*public, numbered})
    for file in list(merged)[1:]:
        if _imports_any(merged[file].tree, files.keys() - {root}):
            merged[file].tree.body[:0] = ast.parse(f"from {root} import {numbered}").body
    return merged


def unique_name(module: str, member: str) -> str:
    """It starts with an underscore, so that a `const` is not stored."""
    return f"_{module.replace('.', '_')}___{member}"


def _variables(tree: ast.Module) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _imports_any(tree: ast.Module, files: Collection[str]) -> bool:
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    return any(home in files for node in nodes for _, (home, _) in bindings(node, ()))


def _unload_by_number(loader: Module) -> None:
    loader.imported["unload"] = FINDER, "unload"
    loader.needs.append(FINDER)
    for statement in list(loader.tree.body):
        match statement:
            case ast.Assign(value=ast.Constant(str(text)) as constant) if text.endswith("."):
                constant.value = is_rules(text)
            case ast.FunctionDef(name="unload"):
                loader.tree.body.remove(statement)


class Merger:
    """Every global gets a name of its own in the whole program, so no two can clash."""

    def __init__(self, modules: Mapping[str, Module], files: dict[str, list[str]]) -> None:
        self._modules = modules
        self._files = files
        self._file_of = {name: file for file, group in files.items() for name in group}
        self._origins: dict[str, Origin] = {}

    def merge(self, root: str, held: set[str], public: Collection[str]) -> dict[str, Merged]:
        for name in self._file_of:
            self._prepare(self._modules[name], is_held=name in held)
        merged = {}
        for file, group in self._files.items():
            body = [statement for name in group for statement in self._modules[name].tree.body]
            merged[file] = Merged(group, ast.Module(body, []))
        drop_unused([each.tree for each in merged.values()], public)
        # The runtime searches the disk each time that one of its own modules is imported.
        resident = _variables(merged[root].tree)
        for file, each in merged.items():
            imports = []
            for name in sorted(self._origins.keys() & _variables(each.tree)):
                home = self._origins[name][0]
                if home not in self._modules and name in resident and file != root:
                    imports.append(f"from {root} import {name}")
                elif self._file_of.get(home) != file:
                    imports.append(self._import(self._origins[name], name))
            each.tree.body[:0] = ast.parse("\n".join(imports)).body
        return merged

    def _prepare(self, module: Module, is_held: bool) -> None:
        self._redirect_imports(module.tree)
        own = bound_by(module.tree.body) | module.imported.keys()
        names = {name: self._unique((module.name, name)) for name in sorted(own)}
        rename(module.tree, names)
        if is_held:
            members = [f"{old} = {new}" for old, new in names.items() if not old.startswith("_")]
            module.tree.body += ast.parse("\n".join(members)).body

    def _redirect_imports(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            for _, statements in ast.iter_fields(node):
                for statement in statements[:] if isinstance(statements, list) else ():
                    if isinstance(statement, ast.Import | ast.ImportFrom):
                        found = bindings(statement, self._modules)
                        lines = [self._import(origin, local) for local, origin in found]
                        at = statements.index(statement)
                        statements[at : at + 1] = ast.parse("\n".join(lines)).body

    def _import(self, origin: Origin, local: str) -> str:
        home, member = self._definition(origin)
        file = self._file_of.get(home, home)
        if not member:
            return f"import {file} as {local}"
        name = self._unique(origin) if home in self._modules else member
        return f"from {file} import {name} as {local}"

    def _definition(self, origin: Origin) -> Origin:
        home, member = origin
        if home in self._modules and member in self._modules[home].imported:
            return self._definition(self._modules[home].imported[member])
        return origin

    def _unique(self, origin: Origin) -> str:
        origin = self._definition(origin)
        name = unique_name(*origin)
        self._origins[name] = origin
        return name
