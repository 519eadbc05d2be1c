"""Places that no grant and no approval opens."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from desktop_agent.core.files import Places

_SECRETS: tuple[str, ...] = (
    ".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".netrc", ".git-credentials", ".password-store", ".pki",
    ".config/gcloud", ".local/share/keyrings", ".local/share/kwalletd", ".mozilla",
    ".thunderbird", ".config/chromium", ".config/google-chrome", ".config/BraveSoftware", ".config/microsoft-edge",
    ".config/mozilla", "snap/firefox", "snap/chromium", ".var/app", ".config/vivaldi", ".config/opera", ".librewolf",
    ".config/google-chrome-beta", ".config/Bitwarden", ".config/1Password", ".config/keepassxc", ".config/gh",
    ".pgpass", ".config/rclone", ".pypirc", ".npmrc", ".Xauthority",
)  # fmt: skip
_START_UP: tuple[str, ...] = (
    ".bashrc", ".bash_profile", ".bash_login", ".bash_logout", ".bash_aliases", ".profile", ".zshrc", ".zshenv",
    ".zprofile", ".zlogin", ".xinitrc", ".xprofile", ".xsession", ".xsessionrc", ".pam_environment", ".config/fish",
    ".config/autostart", ".config/systemd", ".config/environment.d", ".local/bin", ".local/share/applications",
    ".bashrc.d", ".zlogout", ".cshrc", ".tcshrc", ".kshrc", ".login", ".gnomerc", ".config/autostart-scripts",
    ".config/plasma-workspace", ".config/openbox", ".config/lxsession", ".config/i3", ".config/sway", ".config/zsh",
    ".local/share/systemd", ".local/share/dbus-1", ".config/mimeapps.list",
)  # fmt: skip
_STORES = (".kdbx", ".kdb", ".psafe3", ".keyring", ".kwl")
"""Password stores, wherever they lie."""
_MOVED_BY = {".config/": "XDG_CONFIG_HOME", ".local/share/": "XDG_DATA_HOME"}
# Elsewhere, Library is an ordinary name for a folder.
_SECRETS += ("Library/Keychains",) * (sys.platform == "darwin")
_START_UP += ("Library/LaunchAgents",) * (sys.platform == "darwin")
_SYSTEM = ("/bin", "/boot", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr", "/var/lib")


def resolved(path: Path) -> Path:
    """`Path.resolve` raises on a link that leads back to itself."""
    return Path(os.path.realpath(path))


def real(path: Path) -> Path:
    """The path with links and `..` resolved, but for a link at its end: moving a link leaves its target alone."""
    return resolved(path) if path.name in ("", "..") else resolved(path.parent) / path.name


def is_store(path: Path) -> bool:
    return path.suffix.lower() in _STORES


def _keys(paths: Iterable[Path]) -> tuple[str, ...]:
    # Both a link and its target are protected.
    return tuple({folded(each) for path in paths for each in (real(path), resolved(path))})


def folded(path: Path) -> str:
    """A prefix of all that lies below it. Letter case and the spelling of accents are ignored, as many disks do."""
    return unicodedata.normalize("NFC", str(path)).casefold().rstrip(os.sep) + os.sep


def _at_home(home: Path, names: Iterable[str]) -> Iterator[Path]:
    for name in names:
        yield home / name
        for usual, variable in _MOVED_BY.items():
            if name.startswith(usual) and (moved := os.environ.get(variable)):
                yield Path(moved, name.removeprefix(usual))


class Protected:
    def __init__(self, places: Places, own: Iterable[Path]) -> None:
        self._own = _keys(own)
        self._secrets = _keys(_at_home(places.home, _SECRETS))
        self._start_up = _keys(_at_home(places.home, _START_UP))
        self._system = _keys(map(Path, _SYSTEM))
        self._trash = _keys(_at_home(places.home, [".local/share/Trash"]))
        self._home = folded(places.home)

    def reason(self, path: Path, changing: bool) -> str:
        """Why the path may not be read, or changed; empty if it may."""
        key = folded(path)
        if key.startswith(self._own):
            return "it holds my own code, settings, history or models"
        if key.startswith(self._secrets) or is_store(path):
            return "it holds keys, passwords or a browser's profile"
        if not changing:
            return ""
        if key.startswith(self._start_up):
            return "it decides what runs on this computer"
        if key.startswith(self._trash) or any(part.partition("-")[0] == ".Trash" for part in path.parts):
            return "it is the trash"
        if key.startswith(self._system) and not key.startswith(self._home):
            return "it belongs to the system"
        if self.lies_inside(path) or any(each.startswith(key) for each in self._start_up):
            return "it holds protected places"
        return ""

    def lies_inside(self, folder: Path) -> bool:
        """Whether the folder holds a place that may not even be read."""
        key = folded(folder)
        return any(each.startswith(key) for each in (*self._own, *self._secrets))
