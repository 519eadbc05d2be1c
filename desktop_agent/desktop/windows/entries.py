"""From the Start menu's entries to the app list. Windows does not say what sort each app is, so its program must."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from desktop_agent.desktop.apps import listing
from desktop_agent.desktop.names import plain
from desktop_agent.desktop.protocols import Listing

EXPLORER, CONSOLE, RUN_DIALOG = "explorer", "conhost", "rundialog"

_CATEGORIES = {
    "WebBrowser": r"msedge|chrome|chromium|firefox|brave|opera|vivaldi|librewolf|waterfox|iexplore|arc|zen",
    "TextEditor": r"notepad(\+\+|[234])?|sublime_text",
    "Calculator": r"calc|calculator|win32calc",
    "FileManager": r"explorer|totalcmd(64)?|dopus|doublecmd",
    "WordProcessor": r"winword|wordpad|swriter",
    "Spreadsheet": r"excel|scalc",
    # Each of these runs whatever is typed into it, or changes the system by it.
    "TerminalEmulator": r"regedit|taskmgr|conemu(64)?|cmder|hyper|tabby|mobaxterm|autohotkey.*",
}
_HOSTS = re.compile(
    r"pyw|pythonw[\d.]*|javaw|[cw]script|mshta|rundll32|msiexec|mmc|control|hh|explorer|update|launcher|.*_proxy"
)
"""They run other things, so an entry that starts one is named by its title, and is handed no file."""
_LIBREOFFICE = re.compile(r"s(office|writer|calc|impress|draw|math|base)")


class Entry(NamedTuple):
    id: str
    title: str
    target: str = ""
    """Empty for a Store app. It may be a document or a web address."""
    arguments: str = ""


def listings(entries: Iterable[Entry]) -> dict[str, Listing]:
    """A listing's command is its program, if that may be handed a file. Any other is started through its entry."""
    # The plainest first: it stands for the app, and one with arguments for a part of it.
    found = list(filter(None, map(_listed, sorted(entries, key=lambda each: (bool(each.arguments), each.title)))))
    built_in = [
        listing(EXPLORER, EXPLORER, "File Explorer", (), categories=["FileManager"]),
        replace(listing(CONSOLE, CONSOLE, "Console", ()), shown=False),
        replace(listing(RUN_DIALOG, RUN_DIALOG, "Run", ()), shown=False),
    ]
    return {each.app.id: each for each in (*built_in, *found)}


def handler(listed: dict[str, Listing], id: str, program: str) -> list[str]:
    """Which of them is the default app with this id or program. What is no app, such as a script's host, is none."""
    name = PureWindowsPath(program).name.lower()
    by_id = [each for each in listed if "!" in id and each.lower() == id.lower()]
    runs = {each: PureWindowsPath(found.command[0]).name.lower() for each, found in listed.items() if found.command}
    return by_id or [each for each in runs if runs[each] == name][:1]


def store_key(id: str) -> str:
    """Microsoft.WindowsNotepad_8wekyb3d8bbwe!App is notepad."""
    family, _, app = id.lower().partition("!")
    name = (family.partition("_")[0] if app in ("", "app") else app).rpartition(".")[2]
    return name.removeprefix("windows") or name


def _listed(entry: Entry) -> Listing | None:
    target = PureWindowsPath(entry.target)
    program = target.stem.lower()
    command: list[str] = []
    classes: list[str] = []
    if "!" in entry.id and not target.drive:
        key = program = store_key(entry.id)
    elif target.suffix.lower() != ".exe" or program.startswith("unins"):
        return None
    elif _HOSTS.fullmatch(program):
        # Many apps that update themselves name their real program only here.
        real = re.search(r'--processStart[ =]"?([^"]+?)\.exe', entry.arguments)
        key = program = real[1].lower() if real else plain(entry.title)
    elif _LIBREOFFICE.fullmatch(program):
        key, command, classes = "libreoffice", [entry.target], ["soffice.bin", "soffice"]
    else:
        key, command = program, [entry.target] * (not entry.arguments)
    categories = [each for each, pattern in _CATEGORIES.items() if re.fullmatch(pattern, program)]
    if target.drive and _is_for_console(Path(entry.target)):
        categories = ["TerminalEmulator"]
    return listing(entry.id, key, entry.title, command, classes=classes, categories=categories)


def _is_for_console(program: Path) -> bool:
    """By the subsystem in its PE header."""
    try:
        with program.open("rb") as file:
            file.seek(int.from_bytes(file.read(64)[60:], "little") + 92)
            return file.read(2) == b"\3\0"
    except OSError:
        return False
