"""Where the product keeps its own things."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def socket_address(folder: Path) -> Iterator[str]:
    """A socket's path may be only about 100 bytes long, so a deep folder is reached through a handle on it."""
    folder.mkdir(mode=0o700, exist_ok=True)
    handle = os.open(folder, os.O_RDONLY)
    try:
        yield f"{folder if len(os.fsencode(folder)) < 90 else f'/proc/self/fd/{handle}'}/socket"
    finally:
        os.close(handle)


def _private(folder: str) -> Path:
    path = Path(folder).expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
