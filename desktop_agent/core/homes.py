"""Where the product keeps its own things."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

_NAME = "desktop-agent"


def data_folder() -> Path:
    """Holds config.toml, the database and undo data."""
    return _private(os.environ.get("DESKTOP_AGENT_HOME") or platformdirs.user_data_dir(_NAME, appauthor=False))


def models_folder() -> Path:
    """Holds weights and prompt caches. It does not follow the data folder, so a new home finds the same models."""
    default = platformdirs.user_data_dir(f"{_NAME}-models", appauthor=False)
    return _private(os.environ.get("DESKTOP_AGENT_MODELS") or default)


def bundled(name: str) -> Path:
    """A folder that ships with the product: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" / name if (package / "bundled").is_dir() else package.parent / name


def make_private(folder: Path) -> None:
    if sys.platform == "win32":
        from desktop_agent.core import win32

        win32.make_private(folder)
    else:
        folder.chmod(0o700)


def _private(folder: str) -> Path:
    path = Path(folder).expanduser().resolve()
    is_new = sys.platform == "win32" and not path.exists()  # There, only recent Pythons heed the mode.
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    if is_new:
        with suppress(OSError):  # A FAT drive knows no owners.
            make_private(path)
    return path
