"""The app list, from the bundles in the Applications folders, and the default app for each type of file."""

import plistlib
import re
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path
from subprocess import Popen
from typing import Any
from xml.parsers.expat import ExpatError

from desktop_agent.desktop import apps, launch
from desktop_agent.desktop.names import plain
from desktop_agent.desktop.protocols import Listing

OPEN = "/usr/bin/open"
_FINDER = "com.apple.finder"
_CHROMIUM = "google chrome.*|chromium|microsoft edge.*|brave browser.*|vivaldi|opera|arc"
_CATEGORIES = {
    "WebBrowser": f"safari.*|firefox.*|librewolf|orion|{_CHROMIUM}",
    "FileManager": "finder",
    "TextEditor": "textedit|bbedit|coteditor|sublime text|textmate",
    "Calculator": "calculator",
    "WordProcessor": "pages|microsoft word",
    "Spreadsheet": "numbers|microsoft excel",
}
_TERMINAL_SCHEMES = {"ssh", "x-man-page"}


class Bundles:
    def __init__(self, root: Path = Path("/")) -> None:
        core = root / "System/Library/CoreServices"
        self._folders = [Path.home() / "Applications", root / "Applications", root / "System/Applications"]
        self._folders.append(core / "Applications")
        self._finder = core / "Finder.app"
        self._stamp: object = None
        self._listings: dict[str, Listing] = {}

    def listings(self) -> dict[str, Listing]:
        """Read again whenever an app was installed or removed."""
        if (stamp := [each.stat().st_mtime_ns for each in self._folders if each.is_dir()]) != self._stamp:
            bundles = [each for folder in self._folders for name in ("*.app", "*/*.app") for each in folder.glob(name)]
            found = filter(None, map(_read, reversed([self._finder, *bundles])))
            self._stamp, self._listings = stamp, {each.app.id: each for each in found}
        return self._listings

    def handlers(self, target: Path | str, is_folder: bool) -> Sequence[str]:
        if is_folder:
            return [_FINDER]
        if isinstance(target, str):
            return _openers(f"{target.partition(':')[0]}://a")
        # Launch Services answers only for a file that exists, and an earlier step may have yet to make this one.
        with tempfile.NamedTemporaryFile(suffix=target.suffix or ".txt") as sample:
            return _openers(Path(sample.name).as_uri())

    def start(self, listing: Listing, target: Path | str | None, copies: Collection[int]) -> "Popen[bytes]":
        return launch.spawn(listing.app.name, command(listing, target))


def command(listing: Listing, target: Path | str | None) -> list[str]:
    # The Finder runs whatever is not a plain folder, so it is only shown where that is.
    is_plain = isinstance(target, Path) and target.is_dir() and not (target / "Contents").is_dir()
    if listing.app.id == _FINDER and target and not is_plain:
        return [OPEN, "-R", str(target)]
    options = ["--args", "--force-renderer-accessibility"] if re.fullmatch(_CHROMIUM, listing.app.key) else []
    return [OPEN, "-a", listing.command[0], *([str(target)] if target else []), *options]


def _read(bundle: Path) -> Listing | None:
    """Its command is the bundle, and then the program in it."""
    info = _plist(bundle / "Contents/Info.plist")
    if not isinstance(id := info.get("CFBundleIdentifier"), str):
        return None
    # Not the program's own name: many are called Electron. A grant outlasts the step from "Alfred 4" to "Alfred 5".
    key = re.sub(r" \d+$", "", bundle.stem.lower())
    tables = _dicts([info, *_plist(bundle / "Contents/Resources/InfoPlist.loctable").values()])
    names = {
        plain(str(table[field])) for table in tables for field in {"CFBundleDisplayName", "CFBundleName"} & {*table}
    }
    categories = {category for category, keys in _CATEGORIES.items() if re.fullmatch(keys, key)}
    schemes = (each.get("CFBundleURLSchemes") or () for each in _dicts(info.get("CFBundleURLTypes")))
    if any(str(scheme) in _TERMINAL_SCHEMES for each in schemes for scheme in each):
        categories.add("TerminalEmulator")
    program = bundle / "Contents/MacOS" / str(info.get("CFBundleExecutable"))
    return apps.listing(id, key, bundle.stem, (str(bundle), str(program)), names, (id, bundle.stem), categories)


def _dicts(values: object) -> list[dict[str, Any]]:
    return [each for each in values if isinstance(each, dict)] if isinstance(values, list) else []


def _plist(file: Path) -> dict[str, Any]:
    try:
        found = plistlib.loads(file.read_bytes())
    except (OSError, ValueError, ExpatError):
        return {}
    return found if isinstance(found, dict) else {}


def _openers(address: str) -> list[str]:
    import AppKit

    workspace, url = AppKit.NSWorkspace.sharedWorkspace(), AppKit.NSURL.URLWithString_(address)
    if url is None:
        return []
    found = (workspace.URLForApplicationToOpenURL_(url), *workspace.URLsForApplicationsToOpenURL_(url))
    plists = (_plist(Path(str(each.path())) / "Contents/Info.plist") for each in found if each is not None)
    return [str(each.get("CFBundleIdentifier")) for each in plists]
