"""Places that no grant and no approval opens."""

import os
import re
import stat
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from desktop_agent.core.files import Places
from desktop_agent.core.names import is_reserved
from desktop_agent.safety.layouts import MOVED_BY, layout_of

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
_TRASH = re.compile(r"(?:^|/)\.Trash(?:es)?(?:[-/]|$)|(?i:\$Recycle\.Bin(?:[\\/]|$))")
_DETOUR = re.compile(r"(?i)\\\\(?:[?.]\\|[^\\]+\\(?:[a-z]|admin)\$(?:\\|$))")
"""On Windows: a device's path or a drive's own share, by which any place has a second name."""
_DATA_VOLUME = "/system/volumes/data/"
"""On macOS, all of the user's files are here as well, with no link to tell of it."""
_JUNCTION = 0xA0000003
_SYSTEM = ("/bin", "/boot", "/dev", "/etc", "/lib", "/lib64", "/proc", "/sbin", "/sys", "/usr", "/var/lib")
_UNOPENED = getattr(os, "O_PATH", 0)
"""Gives a handle without opening a device or a pipe."""


def resolved(path: Path) -> Path:
    """`Path.resolve` raises on a link that leads back to itself."""
    return path if _is_direct(str(path)) else Path(os.path.realpath(path))


def real(path: Path) -> Path:
    """The path with links and `..` resolved, but for a link at its end: moving a link leaves its target alone."""
    if path.name in ("", ".."):
        return resolved(path)
    if sys.platform == "win32" and "~" in path.name and not is_link(path):  # SSH~1 is a short name of .ssh.
        return resolved(path)
    return path if _is_direct(str(path).rpartition(os.sep)[0]) else resolved(path.parent) / path.name


def _is_direct(path: str) -> bool:
    """Whether it is sure to be its own real path. Linux tells that at once, where `realpath` looks at each part.

    Nothing is remembered, since a folder may become a link between two changes.
    """
    if sys.platform != "linux" or path.endswith(os.sep):  # Or "//etc" would pass for a child of the root.
        return False
    try:
        handle = os.open(path, _UNOPENED)
        try:
            return os.readlink(f"/proc/self/fd/{handle}") == path  # noqa: PTH115
        finally:
            os.close(handle)
    except FileNotFoundError:
        above, _, name = path.rpartition(os.sep)
        return bool(above) and name != ".." and not os.path.islink(path) and _is_direct(above)  # noqa: PTH114
    except OSError:
        return False


def is_junction(info: os.stat_result) -> bool:
    """Windows' other kind of link, which Python takes for a folder."""
    return getattr(info, "st_reparse_tag", 0) == _JUNCTION


def is_link(path: Path) -> bool:
    try:
        info = path.lstat()
    except (OSError, ValueError):
        return False
    return stat.S_ISLNK(info.st_mode) or is_junction(info)


def is_store(path: Path) -> bool:
    return path.suffix.lower() in _STORES


def _keys(paths: Iterable[Path]) -> tuple[str, ...]:
    # Both a link and its target are protected.
    places = [*map(real, paths)]
    return tuple({*map(folded, [*places, *map(resolved, filter(is_link, places))])})


def folded(path: Path) -> str:
    """A prefix of all that lies below it. Letter case and the spelling of accents are ignored, as many disks do."""
    key = unicodedata.normalize("NFC", str(path)).casefold().rstrip(os.sep) + os.sep
    return key[len(_DATA_VOLUME) - 1 :] if sys.platform == "darwin" and key.startswith(_DATA_VOLUME) else key


def prefixes(key: str) -> Iterator[str]:
    """Of a folded path: each folder that holds it, and itself."""
    return accumulate(part + os.sep for part in key.split(os.sep)[:-1])  # noqa: PTH206


def _at_home(places: Places, names: Iterable[str]) -> Iterator[Path]:
    for name in names:
        yield places.home / name
        if (first := name.partition("/"))[0] in places.standard:
            yield places.standard[first[0]] / first[2]
        for usual, variable in MOVED_BY.items():
            if name.startswith(usual) and (moved := os.environ.get(variable)):
                yield Path(moved, name.removeprefix(usual))


class Protected:
    def __init__(self, places: Places, own: Iterable[Path]) -> None:
        self._own = _keys(own)
        layout = layout_of(sys.platform)
        self.packages = layout.packages
        self._insides = tuple(each + os.sep for each in layout.packages)
        self._secrets = _keys(_at_home(places, _SECRETS + layout.secrets))
        self._start_up = _keys(_at_home(places, _START_UP + layout.start_up))
        self._system = _keys(map(Path, _SYSTEM + layout.system))
        self._trash = _keys(_at_home(places, [".local/share/Trash"]))
        self._home = folded(places.home)
        self._above_closed = {each for key in (*self._own, *self._secrets) for each in prefixes(key)}
        self._above_start_up = {each for key in self._start_up for each in prefixes(key)}

    def reason(self, path: Path, changing: bool) -> str:
        """Why the path may not be read, or changed; empty if it may."""
        key = folded(path)
        if key.startswith(self._own):
            return "it holds my own code, settings, history or models"
        if key.startswith(self._secrets) or is_store(path):
            return "it holds keys, passwords or a browser's profile"
        if sys.platform == "win32" and (_DETOUR.match(str(path)) or any(map(is_reserved, path.parts[1:]))):
            return "Windows may take that name for a device or for another place"
        if not changing:
            return ""
        if key.startswith(self._start_up):
            return "it decides what runs on this computer"
        if key.startswith(self._trash) or _TRASH.search(str(path)):
            return "it is the trash"
        if key.startswith(self._system) and not key.startswith(self._home):
            return "it belongs to the system"
        if self._insides and any(each in key[:-1] for each in self._insides):
            return "it is part of an app, or of an app's library or document"
        if key in self._above_closed or key in self._above_start_up:
            return "it holds protected places"
        return ""

    def lies_inside(self, folder: Path) -> bool:
        """Whether the folder holds a place that may not even be read."""
        return folded(folder) in self._above_closed
