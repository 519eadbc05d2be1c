"""How this copy was installed, so that advice names only commands that its user has."""

import shlex
import sys
from pathlib import Path

DISTRIBUTION = "offline-desktop-agent"
LLAMA = "llama-cpp-python"


def version(package: str = DISTRIBUTION) -> str:
    from importlib import metadata

    return metadata.version(package)


def mending(package: str) -> str:
    """A sentence, for a package that is damaged."""
    return "Delete .venv, and run installer/run.sh again." if _is_checkout() else f"`{_reinstall(package)}` mends it."


def compiling(options: str) -> str:
    """The command that builds llama.cpp anew."""
    command = "installer/run.sh doctor" if _is_checkout() else f"{_reinstall(LLAMA)} --no-cache-dir --no-binary {LLAMA}"
    return f"CMAKE_ARGS={options} {command}"


def removing() -> str:
    """The command that removes the program itself."""
    prefix = Path(sys.prefix)
    ways = {
        "uninstall.sh": shlex.quote(str(prefix / "uninstall.sh")),
        "uninstall.ps1": f'powershell -ExecutionPolicy Bypass -File "{prefix / "uninstall.ps1"}"',
        "pipx_metadata.json": f"pipx uninstall {DISTRIBUTION}",
        "uv-receipt.toml": f"uv tool uninstall {DISTRIBUTION}",
    }
    return next((way for sign, way in ways.items() if (prefix / sign).is_file()), f"{_pip('uninstall')} {DISTRIBUTION}")


def _is_checkout() -> bool:
    return (Path(__file__).parents[2] / "installer/run.sh").is_file()


def _reinstall(package: str) -> str:
    from importlib.metadata import PackageNotFoundError

    try:
        package += f"=={version(package)}"
    except PackageNotFoundError:
        return f"{_pip('install')} --force-reinstall {package}"
    return f"{_pip('install')} --force-reinstall --no-deps {package}"


def _pip(verb: str) -> str:
    from importlib.util import find_spec

    python = shlex.quote(sys.executable)
    return f"{python} -m pip {verb}" if find_spec("pip") else f"uv pip {verb} --python {python}"
