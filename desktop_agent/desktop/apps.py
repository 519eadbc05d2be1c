"""Finding an app in the system's list by what people call it, and telling which kind it is."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.errors import BadUsage, Failed, Question
from desktop_agent.core.screen import App, AppKind
from desktop_agent.desktop.names import is_typo, nearest, plain
from desktop_agent.desktop.protocols import Listing
from desktop_agent.desktop.system import system

_KIND_BY_CATEGORY: dict[str, AppKind] = {
    "TerminalEmulator": "terminal", "WebBrowser": "browser", "FileManager": "file manager",
}  # fmt: skip
_KIND_BY_NAME: dict[AppKind, str] = {
    "terminal": r".*terminal.*|[ux]+term|(ro|q|st|wez|ml|e|a)term.*|u?rxvt.*|konsole|kitty|alacritty|st|st-256color"
    r"|foot|tilix|terminator|terminology|guake|yakuake|tilda|sakura|kgx|ptyxis|ghostty|cool-retro-term|putty"
    r"|cmd|powershell(_ise)?|pwsh|wt|wsl|conhost|openconsole|mintty|git-bash|iterm2?",
    "run dialog": r"rofi|dmenu|gmrun|gexec|krunner|xfrun4|xfce4-appfinder|lxqt-runner|ulauncher|albert|synapse|kupfer"
    r"|spotlight|alfred|raycast|script editor|automator|searchhost|startmenuexperiencehost|powertoys\.powerlauncher"
    r"|rundialog",
    "password manager": r"keepass.*|bitwarden|1password|seahorse|kwalletmanager\d?|enpass|qtpass|secrets|pwsafe"
    r"|passwordsafe|revelation|proton.?pass|nordpass|keychain access|passwords",
    "consent dialog": r".*polkit.*|.*policykit.*|gcr-prompter|pinentry.*|.*askpass.*|gksu|kdesu"
    r"|consent|credentialuibroker|logonui|securityagent|coreautha|usernotificationcenter|universalaccessauthwarn",
}


@dataclass(frozen=True)
class _Trade:
    """A common sort of app, for the many whose own entry does not say what they are."""

    category: str
    opens: Path | str
    """A sample of what it opens. A path with no suffix is a folder."""
    words: tuple[str, ...]
    programs: tuple[str, ...] = ()


_TRADES = (
    _Trade(
        "Calculator",
        "",
        ("calculator", "calc", "计算器", "電卓", "taschenrechner", "calculatrice", "calculadora", "калькулятор"),
        ("galculator", "xcalc"),
    ),
    _Trade("TextEditor", Path("a.txt"), ("text editor", "editor", "notepad", "文本编辑器", "编辑器", "记事本")),
    _Trade("WebBrowser", "https:", ("browser", "web browser", "internet", "chrome", "浏览器")),
    _Trade("FileManager", Path("a"), ("file manager", "file browser", "file explorer", "files", "文件管理器")),
    _Trade("TerminalEmulator", "", ("terminal", "console", "shell", "command line", "终端")),
    _Trade("WordProcessor", Path("a.doc"), ("word processor", "word")),
    _Trade("Spreadsheet", Path("a.xls"), ("spreadsheet", "excel")),
)


def listing(
    id: str,
    key: str,
    title: str,
    command: Sequence[str],
    names: Collection[str] = (),
    classes: Collection[str] = (),
    categories: Collection[str] = (),
    generic_names: Collection[str] = (),
) -> Listing:
    """An entry of the system's list. `key` is its program's name in lower case, with no ".exe"."""
    trades = [trade for trade in _TRADES if trade.category in categories or key in trade.programs]
    own = frozenset({key, plain(title), *names})
    aliases = own.union(generic_names, *(trade.words for trade in trades))
    kind = next((kind for each, kind in _KIND_BY_CATEGORY.items() if each in categories), _kind([key]))
    known_by = frozenset(each.lower() for each in (key, *classes) if each)
    return Listing(
        App(key, title, kind, id, aliases), tuple(command), own, known_by, frozenset(categories), frozenset(), True
    )


class AppList:
    def __init__(self) -> None:
        self.source = system().apps()

    def listings(self) -> Mapping[str, Listing]:
        return self.source.listings()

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
                for app in self._handlers(trade.opens, trade.opens == Path("a")):
                    if app.key in programs:
                        return programs[app.key].app
        names = sorted(each.app.name for each in programs.values())
        raise Question(f'Several apps go by "{words}".', "target", "ambiguous", names[:5])

    def names(self) -> dict[str, str]:
        """Of the programs in the menus, by their keys, in the order of the alphabet."""
        found = {each.app.key: each.app.name for each in reversed([*self.listings().values()]) if each.shown}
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
        for app in self._handlers(target, is_folder):
            return app
        what = "web addresses" if isinstance(target, str) else "folders" if is_folder else target.name
        raise Failed(f"No installed app opens {what}. Install one, or name the app to use.", "no app")

    def _handlers(self, target: Path | str, is_folder: bool) -> list[App]:
        listings = self.listings()
        apps = (listings[id].app for id in self.source.handlers(target, is_folder) if id in listings)
        return [each for each in apps if each.kind != "terminal"]


def _kind(names: Sequence[str]) -> AppKind:
    matches = (kind for kind, pattern in _KIND_BY_NAME.items() if any(re.fullmatch(pattern, name) for name in names))
    return next(matches, "ordinary")
