"""Places that no grant and no approval opens."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from desktop_agent.core.files import Places

_SECRETS: tuple[str, ...] = (
    ".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".netrc", ".git-credentials", ".password-store", ".pki",
    ".config/gcloud", ".local/share/keyrings", ".local/share/kwalletd", ".mozilla",
    ".thunderbird", ".config/chromium", ".config/google-chrome", ".config/BraveSoftware", ".config/microsoft-edge",
    ".config/mozilla", "snap/firefox", "snap/chromium", ".var/app",
)  # fmt: skip
_START_UP: tuple[str, ...] = (
    ".bashrc", ".bash_profile", ".bash_login", ".bash_logout", ".bash_aliases", ".profile", ".zshrc", ".zshenv",
    ".zprofile", ".zlogin", ".xinitrc", ".xprofile", ".xsession", ".xsessionrc", ".pam_environment", ".config/fish",
    ".config/autostart", ".config/systemd", ".config/environment.d", ".local/bin", ".local/share/applications",
)  # fmt: skip
if sys.platform == "darwin":  # Elsewhere, Library is an ordinary name for a folder.
    _SECRETS += ("Library/Keychains",)
    _START_UP += ("Library/LaunchAgents",)
_SYSTEM = ("/bin", "/boot", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr", "/var/lib")


def resolved(path: Path) -> Path:
    """`Path.resolve` raises on a link that leads back to itself."""
    return Path(os.path.realpath(path))


def real(path: Path) -> Path:
    """The path with links and `..` resolved, but for a link at its end: moving a link leaves its target alone."""
    return resolved(path) if path.name in ("", "..") else resolved(path.parent) / path.name


def _keys(paths: Iterable[Path]) -> tuple[str, ...]:
    # Letter case is ignored, since many disks ignore it. Both a link and its target are protected.
    return tuple({_key(each) for path in paths for each in (real(path), resolved(path))})


def _key(path: Path) -> str:
    return str(path).casefold().rstrip(os.sep) + os.sep


class Protected:
    def __init__(self, places: Places, own: Iterable[Path]) -> None:
        self._own = _keys(own)
        self._secrets = _keys(places.home / name for name in _SECRETS)
        self._start_up = _keys(places.home / name for name in _START_UP)
        self._system = _keys(map(Path, _SYSTEM))
        self._trash = _keys([places.home / ".local/share/Trash"])
        self._home = _key(places.home)

    def reason(self, path: Path, changing: bool) -> str:
        """Why the path may not be read, or changed; empty if it may."""
        key = _key(path)
        if key.startswith(self._own):
            return "it holds my own settings, history or models"
        if key.startswith(self._secrets):
            return "it holds keys, passwords or a browser's profile"
        if not changing:
            return ""
        if key.startswith(self._start_up):
            return "it decides what runs on this computer"
        if key.startswith(self._trash):
            return "it is the trash"
        if key.startswith(self._system) and not key.startswith(self._home):
            return "it belongs to the system"
        if self.lies_inside(path) or any(each.startswith(key) for each in self._start_up):
            return "it holds protected places"
        return ""

    def lies_inside(self, folder: Path) -> bool:
        """Whether the folder holds a place that may not even be read."""
        key = _key(folder)
        return any(each.startswith(key) for each in (*self._own, *self._secrets))
