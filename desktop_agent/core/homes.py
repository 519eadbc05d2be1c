"""Where the product keeps its own things."""

import os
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


def _private(folder: str) -> Path:
    path = Path(folder).expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
