"""The Start menu's apps, those from the Store included, and the user's default for each type of file."""

import os
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import Popen
from typing import Any

assert sys.platform == "win32"

import pythoncom
import pywintypes
import win32com.client

from desktop_agent.core.errors import Failed
from desktop_agent.desktop.launch import spawn
from desktop_agent.desktop.protocols import Listing
from desktop_agent.desktop.windows import calls, entries

_ALL_APPS = "shell:AppsFolder"
_FRESH = 2
"""Seconds for which the list is trusted without a look at the folders."""


class StartMenu:
    def __init__(self) -> None:
        self._listings: dict[str, Listing] = {}
        self._stamp: list[int] | None = None
        self._due = 0.0

    def listings(self) -> dict[str, Listing]:
        if time.monotonic() >= self._due:
            if (stamp := _stamp()) != self._stamp:
                self._listings, self._stamp = entries.listings(_entries()), stamp
            self._due = time.monotonic() + _FRESH
        return self._listings

    def handlers(self, target: Path | str, is_folder: bool) -> list[str]:
        if is_folder:
            return [entries.EXPLORER]
        kind = target.partition(":")[0] if isinstance(target, str) else target.suffix or ".txt"
        return entries.handler(self.listings(), *calls.default_app(kind.lower()))

    def start(self, listing: Listing, target: Path | str | None, copies: Collection[int]) -> "Popen[bytes] | None":
        app = listing.app
        if listing.command and target:
            return spawn(app.name, [*listing.command, str(target)])
        if app.id == entries.EXPLORER:
            # Only a folder has this verb. Handed a file, Explorer would run it.
            shell_open(app.name, str(target or Path.home()), "explore")
        elif not target:
            shell_open(app.name, f"{_ALL_APPS}\\{app.id}")  # As a click on the entry, with its folder and arguments.
        elif app.id in self.handlers(target, is_folder=False) and (isinstance(target, str) or target.suffix):
            shell_open(app.name, str(target))
        else:
            advice = "Give the file an extension, and make that app its default in Settings."
            raise Failed(f"{app.name} takes from me only the types of file that it is the default for. {advice}")
        return None


def shell_open(name: str, what: str, verb: str = "") -> None:
    """Through ShellExecute, which takes one name and no command line."""
    pythoncom.CoInitialize()
    try:
        os.startfile(what, verb) if verb else os.startfile(what)
    except OSError as error:
        raise Failed(f"{name} could not be started: {error.strerror}.", "no app") from error


def _entries() -> Iterator[entries.Entry]:
    pythoncom.CoInitialize()
    items: list[Any] = []
    with suppress(pywintypes.com_error):  # A server without the shell has no list, and its windows are still known.
        folder = win32com.client.Dispatch("Shell.Application").NameSpace(_ALL_APPS)
        items = list(folder.Items()) if folder is not None else []
    for item in items:
        with suppress(pywintypes.com_error):
            link = (item.ExtendedProperty(f"System.Link.{each}") or "" for each in ("TargetParsingPath", "Arguments"))
            yield entries.Entry(item.Path, item.Name, *link)


def _stamp() -> list[int]:
    """It changes when a shortcut or a Store app comes or goes."""
    menus = (Path(os.environ.get(each, ""), "Microsoft/Windows/Start Menu") for each in ("APPDATA", "PROGRAMDATA"))
    folders = [Path(folder) for menu in menus for folder, _, _ in os.walk(menu)]
    found = []
    for folder in (*folders, Path(os.environ.get("LOCALAPPDATA", ""), "Packages")):
        with suppress(OSError):
            found.append(folder.stat().st_mtime_ns)
    return found
