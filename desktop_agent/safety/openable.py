"""What `open` may be given: documents, folders and web pages, but nothing that would run."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

from desktop_agent.core.errors import Denied
from desktop_agent.safety.layouts import layout_of
from desktop_agent.safety.protected import resolved

_RUNS = frozenset({
    ".desktop", ".appimage", ".run", ".bin", ".sh", ".bash", ".zsh", ".command", ".app", ".exe", ".com", ".bat", ".cmd",
    ".msi", ".lnk", ".scr", ".ps1", ".vbs", ".jar", ".jnlp", ".pyc", ".pyw", ".pyz", ".deb", ".rpm", ".snap",
    ".flatpak", ".flatpakref", ".url", ".webloc",
})  # fmt: skip
_ALIAS = b"book\0\0\0\0mark"
"""The Finder's, which may lead to an app."""


def require_document(path: Path) -> None:
    """The file need not exist yet."""
    if {path.suffix.lower(), resolved(path).suffix.lower()} & {*_RUNS, *layout_of(sys.platform).runs} or _is_program(
        path
    ):
        raise Denied(f"{path.name} is a program or a launcher, and I never run those. I can open it in an editor.")


def _is_program(path: Path) -> bool:
    if not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        start = file.read(512)
    # Some disks mark every file as executable, so the mark alone does not condemn a photo.
    marked = bool(path.stat().st_mode & 0o111) and (start.startswith((b"#!", b"MZ")) or not path.suffix)
    return marked or start.startswith((b"\x7fELF", _ALIAS)) or b"[Desktop Entry]" in start


def require_web_address(url: str) -> None:
    try:
        parts = urlsplit(url)
        fine = parts.scheme in ("http", "https") and bool(parts.hostname) and url.isprintable() and url == url.strip()
    except ValueError:
        fine = False
    if not fine:
        raise Denied(f"I open only web addresses that start with http:// or https://, which {url!r} is not.")
