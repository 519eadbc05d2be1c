"""The system's app list, from its .desktop files, and the default app for each type of file."""

import configparser
import fnmatch
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.errors import BadUsage, Failed, Question
from desktop_agent.core.screen import App, AppKind
from desktop_agent.desktop.names import is_typo, nearest, plain

_KIND_BY_CATEGORY: dict[str, AppKind] = {
    "TerminalEmulator": "terminal", "WebBrowser": "browser", "FileManager": "file manager",
}  # fmt: skip
_KIND_BY_NAME: dict[AppKind, str] = {
    "terminal": r".*terminal.*|[ux]+term|(ro|q|st|wez|ml|e|a)term.*|u?rxvt.*|konsole|kitty|alacritty|st|st-256color"
    r"|foot|tilix|terminator|terminology|guake|yakuake|tilda|sakura|kgx|ptyxis|ghostty|cool-retro-term|putty",
    "run dialog": r"rofi|dmenu|gmrun|gexec|krunner|xfrun4|xfce4-appfinder|lxqt-runner|ulauncher|albert|synapse|kupfer",
    "password manager": r"keepass.*|bitwarden|1password|seahorse|kwalletmanager\d?|enpass|qtpass|secrets|pwsafe"
    r"|passwordsafe|revelation|proton.?pass|nordpass",
    "consent dialog": r".*polkit.*|.*policykit.*|gcr-prompter|pinentry.*|.*askpass.*|gksu|kdesu",
}


@dataclass(frozen=True)
class _Trade:
    """A common sort of app, for the many whose own entry does not say what they are."""

    category: str
    opens: str
    words: tuple[str, ...]
    programs: tuple[str, ...] = ()


_TRADES = (
    _Trade(
        "Calculator",
        "",
        ("calculator", "calc", "计算器", "電卓", "taschenrechner", "calculatrice", "calculadora", "калькулятор"),
        ("galculator", "xcalc"),
    ),
    _Trade("TextEditor", "text/plain", ("text editor", "editor", "notepad", "文本编辑器", "编辑器", "记事本")),
    _Trade("WebBrowser", "x-scheme-handler/https", ("browser", "web browser", "internet", "chrome", "浏览器")),
    _Trade("FileManager", "inode/directory", ("file manager", "file browser", "file explorer", "files", "文件管理器")),
    _Trade("TerminalEmulator", "", ("terminal", "console", "shell", "command line", "终端")),
    _Trade("WordProcessor", "application/msword", ("word processor", "word")),
    _Trade("Spreadsheet", "application/vnd.ms-excel", ("spreadsheet", "excel")),
)


@dataclass(frozen=True)
class Listing:
    app: App
    command: tuple[str, ...]
    names: frozenset[str]
    """Its own names, as against those that it shares with others of its trade."""
    classes: frozenset[str]
    """What its windows may give as their class."""
    categories: frozenset[str]
    keywords: frozenset[str]
    shown: bool
    folder: str = ""


class AppList:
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

    def find(self, words: str) -> App:
        wanted = re.sub(r"^(the|my|an?) | (app|application|program)$", "", plain(words))
        shown = [each for each in self.listings().values() if each.shown]
        found = (
            [each for each in shown if wanted in each.names]
            or [each for each in shown if wanted in plain(each.app.name).split()[1:] and each.app.key == "libreoffice"]
            or [each for each in shown if wanted in each.app.aliases]
            or [each for each in shown if any(is_typo(wanted, alias) for alias in each.app.aliases)]
        )
        if not found:
            near = nearest(words, (each.app.name for each in shown))
            near += [each.app.name for each in shown if wanted in {*each.keywords, *plain(each.app.name).split()}]
            raise Question(f'I found no app called "{words}".', "target", "not found", list(dict.fromkeys(near))[:3])
        programs = {each.app.key: each for each in reversed(found)}
        if len(programs) == 1:
            return found[0].app
        for trade in _TRADES:
            if trade.opens and all(trade.category in each.categories for each in found):
                for app in self._handlers(trade.opens):
                    if app.key in programs:
                        return programs[app.key].app
        names = sorted(each.app.name for each in programs.values())
        raise Question(f'Several apps go by "{words}".', "target", "ambiguous", names[:5])

    def names(self) -> dict[str, str]:
        """Of the programs in the menus, by their keys, in the order of the alphabet."""
        found = {each.app.key: each.app.name for each in reversed(self.listings().values()) if each.shown}
        return dict(sorted(found.items(), key=lambda pair: pair[1].casefold()))

    def key_for(self, words: str) -> str | None:
        """The program that a permission or a secret means, by any of its names. A slip is never mended."""
        wanted, listings = plain(words), self.listings().values()
        own = {each.app.key for each in listings if wanted in each.names | each.classes}
        keys = own or {each.app.key for each in listings if wanted in each.app.aliases}
        if len(keys) > 1 and wanted not in keys:
            raise BadUsage(f'Several apps go by "{words}": {", ".join(sorted(keys))}. Name one.')
        return wanted if wanted in keys else next(iter(keys), None)

    def of_window(self, classes: Sequence[str], program: str) -> App:
        """The app of a window with these classes, whose process runs this program."""
        names = [name.lower() for name in (*classes, program) if name]
        # A terminal can be given any class, so its program has the last word.
        if (kind := _kind([program.lower()])) != "ordinary":
            names.insert(0, program.lower())
        for name in names:
            for each in self.listings().values():
                if name in each.classes and kind in ("ordinary", each.app.kind):
                    return each.app
        key = names[0] if names else "unknown"
        return App(key, next(filter(None, classes), key), _kind(names), aliases=frozenset(names))

    def handler(self, target: Path | str, is_folder: bool) -> App:
        if isinstance(target, str):
            kind, what = f"x-scheme-handler/{target.partition(':')[0].lower()}", "web addresses"
        else:
            kind, what = ("inode/directory", "folders") if is_folder else (_content_type(target), target.name)
        for app in self._handlers(kind):
            return app
        raise Failed(f"No installed app opens {what} ({kind}). Install one, or name the app to use.", "no app")

    def _handlers(self, content_type: str) -> Iterator[App]:
        """The user's default first."""
        listings = self.listings()
        for name in re.findall(r"\S+\.desktop$", _gio("mime", content_type), re.MULTILINE):
            if name in listings and listings[name].app.kind != "terminal":
                yield listings[name].app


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
        command = tuple(shlex.split(entry["exec"].replace("\\\\", "\\")))
        title = entry["name"]
    except (OSError, configparser.Error, KeyError, ValueError):
        return None
    # An app that runs inside a terminal has no window of its own to work.
    if entry.get("type") != "Application" or "true" in (entry.get("hidden"), entry.get("terminal")):
        return None
    if not command or not shutil.which(command[0]) or not shutil.which(entry.get("tryexec") or command[0]):
        return None

    def values(field: str) -> set[str]:
        texts = (value for key, value in entry.items() if key.partition("[")[0] == field)
        return {plain(part) for text in texts for part in text.split(";") if part.strip()}

    stem = name.removesuffix(".desktop").lower()
    key = next((Path(part).name.lower() for part in command if Path(part).name != "env" and "=" not in part), stem)
    if re.fullmatch(r"flatpak|snap|gapplication|(ba)?sh|python[\d.]*|java|wine|exo-open|pkexec", key):
        key = stem.rpartition(".")[2]
    categories = frozenset(entry.get("categories", "").split(";"))
    classes = frozenset(filter(None, (key, stem, entry.get("startupwmclass", "").lower())))
    trades = [trade for trade in _TRADES if trade.category in categories or key in trade.programs]
    names = frozenset({key, *values("name")})
    aliases = names.union(values("genericname"), *(trade.words for trade in trades))
    kind = next((kind for each, kind in _KIND_BY_CATEGORY.items() if each in categories), _kind([key]))
    shown = entry.get("nodisplay") != "true"
    app = App(key, title, kind, name, aliases)
    return Listing(
        app, command, names, classes, categories, frozenset(values("keywords")), shown, entry.get("path", "")
    )


def _kind(names: Sequence[str]) -> AppKind:
    matches = (kind for kind, pattern in _KIND_BY_NAME.items() if any(re.fullmatch(pattern, name) for name in names))
    return next(matches, "ordinary")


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
