"""Finds the files that run on a handheld, in a checkout or an installed package alike."""

import ast
from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("pegpad_games", "pegpad", "pegpad_boards")

# What the screen after a flash that was cut off imports, beside the drivers.
RESCUE_MODULES = (
    "pegpad/__init__.",
    "pegpad/unfinished.",
    "pegpad/fonts/__init__.",
    "pegpad/fonts/medium.",
)
# Contracts for readers and the type checker, and the kernel shims, which the build resolves.
_PC_ONLY = (
    "pegpad/hardware.py",
    "pegpad/games/contract.py",
    "pegpad_games/kernel.py",
    "pegpad_games/py.typed",
)


def package_dir(package: str) -> Path:
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def main_file() -> Path:
    """`firmware/main.py`. A wheel cannot put it beside the packages, so there it has a folder."""
    beside = package_dir("pegpad").parent
    packaged = beside / "pegpad_firmware" / "main.py"
    return packaged if packaged.exists() else beside / "main.py"


def module_file(module: str) -> Path | None:
    """The source of one of our handheld modules; None for any other module."""
    package, *parts = module.split(".")
    if package not in PACKAGES:
        return None
    path = package_dir(package).joinpath(*parts)
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return path if path.exists() else None


def handheld_files() -> dict[str, Path]:
    """Every module and data file, by its path below the handheld's import root."""
    files = {}
    for package in PACKAGES:
        root = package_dir(package)
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root.parent).as_posix()
            is_litter = "__pycache__" in path.parts or path.name.startswith(".")
            if path.is_file() and not is_litter and name not in _PC_ONLY:
                files[name] = path
    return {name: path for name, path in files.items() if not _is_written_in_place(path)}


def _is_written_in_place(path: Path) -> bool:
    """Whether it is a module of nothing but `const`s, which `translate` gives to their users."""
    # Other programs, which are not translated, import a game's layout.
    is_private = path.suffix == ".py" and path.stem not in ("__init__", "layout")
    return is_private and _has_only_consts(path.read_bytes())


@cache
def _has_only_consts(source: bytes) -> bool:
    if b"const(" not in source or b"\ndef " in source or b"\nclass " in source:
        return False
    for statement in ast.parse(source).body:
        match statement:
            case ast.Expr(ast.Constant()) | ast.ImportFrom():
                pass
            case ast.Assign([ast.Name()], ast.Call(ast.Name("const"))):
                pass
            case _:
                return False
    return True
