"""Installs a program from conda-forge, with nothing but pip's packages to start from."""

import asyncio
import sys
from pathlib import Path

from pegpad_tools.errors import UserError


def install_from_conda_forge(package: str, release: str, prefix: Path) -> None:
    import rattler

    async def install() -> None:
        system = rattler.VirtualPackage.detect()
        wanted = [f"{package} {release}.*"]
        packages = await rattler.solve(["conda-forge"], wanted, virtual_packages=system)
        await rattler.install(packages, prefix, show_progress=False)

    if sys.stderr.isatty():
        print(f"Installing {package} {release} from conda-forge, once.", file=sys.stderr)
    try:
        asyncio.run(install())
    except Exception as error:
        # Rattler's errors share no base class.
        raise UserError(f"could not install {package} from conda-forge: {error}") from error
