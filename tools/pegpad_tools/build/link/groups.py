"""Finds the modules that always load and unload together."""

import ast
import re
from collections.abc import Mapping

from pegpad_tools.build.link.modules import Module, strings_in

# It is not a game's rules, so it goes with the screen that used it.
_REGISTRY = "pegpad_games.registry"


def is_rules(module: str) -> bool:
    """The loader unloads those with a session, and the rest with a screen."""
    return module.startswith("pegpad_games") and module != _REGISTRY


def held_whole(modules: Mapping[str, Module]) -> set[str]:
    """Those that the program has as objects: imported so, or by a name that a string spells.

    The string may leave out `pegpad.`, and have `%s` for a part: `games.%s.view`.
    """
    strings = {text for module in modules.values() for text in strings_in(module.tree)}
    spelt = [text for text in strings if re.fullmatch(r"\w+(\.(\w+|%s))*", text)]
    pattern = re.compile("|".join(re.escape(text).replace("%s", ".+") for text in spelt))
    held = {name for name in modules if pattern.fullmatch(name.removeprefix("pegpad."))}
    held &= {name for name in modules if "." in name}
    for module in modules.values():
        origins = [*module.imported.values(), *module.later]
        held.update(home for home, member in origins if not member and home in modules)
    return held


def find_groups(modules: Mapping[str, Module], root: str, held: set[str]) -> list[list[str]]:
    """Each in the order in which its modules run. The last of a group brings in the others.

    What `root` needs never unloads. A module that nothing loads is in no group.
    """
    resident = with_needs(modules, root)
    heads = [root, *sorted(held - {root})]
    for head in heads:
        for name in with_needs(modules, head):
            apart = [home for home, _ in modules[name].later]
            # An object keeps its class's whole file alive, and may outlast its screen.
            if any(isinstance(node, ast.ClassDef) for node in modules[name].tree.body):
                apart.append(name)
            heads += [each for each in dict.fromkeys(apart) if each not in heads + resident]
    loaded_by: dict[str, list[str]] = {}
    for head in heads:
        for name in with_needs(modules, head):
            if head in resident or name not in resident:
                loaded_by.setdefault(name, []).append(head)
    groups: dict[tuple[object, ...], list[str]] = {}
    for name, its_heads in loaded_by.items():
        kind = None if name in resident else is_rules(name)
        groups.setdefault((kind, *its_heads), []).append(name)
    return list(groups.values())


def with_needs(modules: Mapping[str, Module], name: str) -> list[str]:
    needs = [each for need in modules[name].needs for each in with_needs(modules, need)]
    return list(dict.fromkeys([*needs, name]))
