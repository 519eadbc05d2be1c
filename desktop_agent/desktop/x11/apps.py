"""The system's app list, from its .desktop files, and the default app for each type of file."""

import configparser
import fnmatch
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.desktop import apps
from desktop_agent.desktop.launch import spawn
from desktop_agent.desktop.names import plain
from desktop_agent.desktop.protocols import Listing
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.x11 import profiles

_ACCESSIBLE = {"ACCESSIBILITY_ENABLED": "1", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "GNOME_ACCESSIBILITY": "1"}


class DesktopFiles:
    def __init__(self) -> None:
        self._stamp: object = None
        self._listings: dict[str, Listing] = {}

    def listings(self) -> dict[str, Listing]:
        """By id, read again whenever an app was installed or removed."""
        folders = [each / "applications" for each in _data_folders() if (each / "applications").is_dir()]
        if (stamp := [(folder, folder.stat().st_mtime_ns) for folder in folders]) != self._stamp:
            files = {
                "-".join(file.relative_to(folder).parts): file
                for folder in reversed(folders)
                for file in folder.rglob("*.desktop")
            }
            found = filter(None, (_read(*each) for each in files.items()))
            # The plainest command first: `mousepad` stands for the app, `mousepad --preferences` for a part of it.
            ordered = sorted(found, key=lambda each: (not each.shown, _options(each), each.app.id))
            self._stamp, self._listings = stamp, {each.app.id: each for each in ordered}
        return self._listings

    def handlers(self, target: Path | str, is_folder: bool) -> list[str]:
        if isinstance(target, str):
            kind = f"x-scheme-handler/{target.partition(':')[0].lower()}"
        else:
            kind = "inode/directory" if is_folder else _content_type(target)
        return re.findall(r"\S+\.desktop$", _gio("mime", kind), re.MULTILINE)

    def start(self, listing: Listing, target: Path | str | None, copies: Collection[int]) -> "subprocess.Popen[bytes]":
        env = {name: value for name, value in os.environ.items() if name != "NO_AT_BRIDGE"} | _ACCESSIBLE
        return spawn(listing.app.name, command(listing, target, copies), env, listing.folder)


def command(listing: Listing, target: Path | str | None, copies: Collection[int] = ()) -> list[str]:
    """The entry's command line with its field codes filled in. No shell ever sees it."""
    words: list[str] = []
    given = [str(target)] if target else []
    for word in listing.command:
        if word in ("%f", "%F", "%u", "%U"):
            words += given
            given = []
        elif kept := re.sub(r"%(.)", lambda code: {"%": "%", "c": listing.app.name}.get(code[1], ""), word):
            words.append(kept)
    key, private = listing.app.key, os.environ.get(MARK)
    if profiles.CHROMIUM.fullmatch(key) or profiles.ELECTRON.fullmatch(key):
        words.append("--force-renderer-accessibility")
    if private:
        words += profiles.options(key, Path(private), copies)
    return words + given


def _data_folders() -> list[Path]:
    own = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    return [Path(each) for each in (own, *shared.split(":")) if each]


def _options(listing: Listing) -> int:
    return sum(not part.startswith("%") for part in listing.command)


def _read(name: str, file: Path) -> Listing | None:
    parser = configparser.RawConfigParser(delimiters=("=",), strict=False)
    try:
        parser.read_string(file.read_text(encoding="utf-8", errors="replace"))
        entry = dict(parser["Desktop Entry"])
        words = tuple(shlex.split(entry["exec"].replace("\\\\", "\\")))
        title = entry["name"]
    except (OSError, configparser.Error, KeyError, ValueError):
        return None
    # An app that runs inside a terminal has no window of its own to work.
    if entry.get("type") != "Application" or "true" in (entry.get("hidden"), entry.get("terminal")):
        return None
    if not words or not shutil.which(words[0]) or not shutil.which(entry.get("tryexec") or words[0]):
        return None

    def values(field: str) -> set[str]:
        texts = (value for key, value in entry.items() if key.partition("[")[0] == field)
        return {plain(part) for text in texts for part in text.split(";") if part.strip()}

    stem = name.removesuffix(".desktop").lower()
    key = next((Path(part).name.lower() for part in words if Path(part).name != "env" and "=" not in part), stem)
    if re.fullmatch(r"flatpak|snap|gapplication|(ba)?sh|python[\d.]*|java|wine|exo-open|pkexec", key):
        key = stem.rpartition(".")[2]
    classes, categories = (stem, entry.get("startupwmclass", "")), entry.get("categories", "").split(";")
    found = apps.listing(name, key, title, words, values("name"), classes, categories, values("genericname"))
    shown = entry.get("nodisplay") != "true"
    return replace(found, keywords=frozenset(values("keywords")), shown=shown, folder=entry.get("path", ""))


def _content_type(file: Path) -> str:
    """By name where that tells, so that the answer is the same before and after an earlier step makes the file."""
    tables = (folder / "mime/globs2" for folder in _data_folders())
    rows = (line.split(":") for table in tables if table.exists() for line in table.read_text("utf-8").splitlines())
    globs = (row for row in rows if len(row) > 2 and row[0].isdigit())
    matches = [row for row in globs if fnmatch.fnmatchcase(file.name if row[3:] else file.name.lower(), row[2])]
    if matches:
        return max(matches, key=lambda row: (int(row[0]), len(row[2])))[1]
    if file.is_file() and file.stat().st_size:
        return _gio("info", "-a", "standard::content-type", str(file)).rpartition(" ")[2].strip()
    return "text/plain"


def _gio(*args: str) -> str:
    if not shutil.which("gio"):
        raise Failed("I need gio to find the default app: sudo apt install libglib2.0-bin", "unavailable")
    env = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "C"}
    return subprocess.run(["gio", *args], env=env, capture_output=True, text=True, errors="replace").stdout
