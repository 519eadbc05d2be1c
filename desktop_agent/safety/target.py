"""Which window a step means.

An approval names an app, so the answer must name the same app in the rehearsal, when windows that the plan will open
do not exist, as in the real run. Hence what the run itself opened is searched first, by names known in advance.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed, Question
from desktop_agent.core.screen import NEVER_MY_OWN, App, Desktop, Window
from desktop_agent.desktop.names import is_typo, nearest, plain
from desktop_agent.desktop.waiting import until

_HAND_OVER = 8
_TITLED_PATH = re.compile(r"[*•● ]*((?:~?/|[A-Za-z]:\\).+?)\*?( \[[^]]*\])?( [—–-] [^/]*)?")


@dataclass(eq=False)
class Target:
    app: App
    window: Window | None = None
    """None in a rehearsal, for a window that is yet to open."""
    document: Path | None = None
    """The file that it was last given."""
    seen: set[int] = field(default_factory=set)
    """The windows that were open when it was last used. One of its app that appears later takes its place."""


class Targets:
    def __init__(self, desktop: Desktop, rehearsing: bool, window: str) -> None:
        self._desktop = desktop
        self._rehearsing = rehearsing
        self._default = window
        self._used: list[Target] = []
        self._latest: Target | None = None
        """The last one that was opened or sent input, and so may have shown windows that a rehearsal cannot see."""
        self._closed: set[int] = set()
        self._active_at_start: int | None = None
        """The run's own doings move the focus, and a rehearsal's do not."""
        self.current: Target | None = None

    @property
    def title(self) -> str:
        if not self.current:
            return self._default
        return self.current.window.title if self.current.window else self.current.app.name

    def opened(self, app: App, window: Window | None, document: Path | None, deadline: Deadline) -> None:
        self.current = Target(app, window, document)
        self._used = [each for each in self._used if not (window and each.window and each.window.id == window.id)]
        self._used.insert(0, self.current)
        self.worked(self.current, deadline)

    def worked(self, target: Target, deadline: Deadline) -> None:
        self._latest = target
        if not self._rehearsing:
            self._refresh(target, self._windows(deadline))

    def closed(self, target: Target) -> None:
        # A real window is gone by now, and the next one may well get its id.
        if self._rehearsing and target.window:
            self._closed.add(target.window.id)
        self._used = [each for each in self._used if each is not target]
        if self.current is target:
            self.current = min(self._used, key=lambda each: each.app.key != target.app.key, default=None)

    def resolve(self, words: str, deadline: Deadline) -> Target:
        windows = self._windows(deadline)
        if words.strip():
            target = self._named(words, windows)
        else:
            target = self.current = self.current or self._first(windows)
        if target.window and target.window.is_face:
            raise Denied(NEVER_MY_OWN)
        if target not in self._used:
            self._used.append(target)
        self.confirm(target, deadline)
        return target

    def confirm(self, target: Target, deadline: Deadline) -> None:
        """Fails if, since it was last sent input, it has closed or gone on to another file."""
        document = target.document
        # An app that starts with a question has no window between the answer and its main one.
        patience = _HAND_OVER if target.window and target.window.kind != "window" else 0
        if not until(lambda: self._refresh(target, self._windows(deadline)), patience, deadline):
            raise Failed(f"The {target.app.name} window has closed.", "window gone")
        if document and not target.document:
            raise Denied(f"{target.app.name} no longer shows {document.name}, so I sent it nothing more.")

    def front(self, target: Target, deadline: Deadline) -> list[Window]:
        """Its window, and the dialogs that may be taking its input."""
        if not (window := target.window):
            return []
        dialogs = [each for each in self._windows(deadline) if each.kind != "window" and (each.modal or each.active)]
        return [window, *(each for each in dialogs if each.parent == window.id or (each.pid == window.pid != 0))]

    def _windows(self, deadline: Deadline) -> list[Window]:
        windows = self._desktop.windows(deadline)
        if self._active_at_start is None:
            self._active_at_start = next((each.id for each in _in_front(windows)), 0)
        return [each for each in windows if each.id not in self._closed]

    def _first(self, windows: Sequence[Window]) -> Target:
        if self._default:
            return self._named(self._default, windows)
        active = next((each for each in windows if each.id == self._active_at_start), None)
        # A terminal in front is most likely just where the request was typed.
        if not active or active.own or active.app.kind == "terminal":
            others = [each.title for each in windows if not each.own and each.app.kind != "terminal"]
            raise Question("Which window should I use?", "window", "missing", _quoted(others))
        return self._target(next((each for each in windows if each.id == active.parent), active))

    def _named(self, words: str, windows: Sequence[Window]) -> Target:
        wanted = _wanted(words)
        for target in self._used:
            if wanted in target.app.aliases or (target.document and wanted == plain(target.document.name)):
                return target
        try:
            return self._target(find_window(words, windows, [each.window.id for each in self._used if each.window]))
        except Question as question:
            if question.reason != "not found" or not self._latest:
                raise
            if guess := next((each for each in self._used if _is_app(wanted, each.app)), None):
                return guess
            if not self._rehearsing:
                raise Failed(str(question), "not found") from None
            return Target(self._latest.app)

    def _target(self, window: Window) -> Target:
        for known in self._used:
            if known.window and known.window.id == window.id:
                return known
        # A dialog goes by its owner's app, whatever class it gives itself.
        owners = (each.app for each in self._used if each.window and each.window.id == window.parent)
        return Target(next(owners, window.app), window)

    def _refresh(self, target: Target, windows: Sequence[Window]) -> bool:
        if not (old := target.window):
            return True
        fresh = (each for each in windows if target.seen and each.id not in target.seen and each.active)
        successor = next((each for each in fresh if each.pid == old.pid != 0 and each.kind == "window"), None)
        # The server hands a closed window's id to the next app.
        ours = [each for each in windows if each.id != old.id or each.pid == old.pid]
        if successor and not any(each.window and each.window.id == successor.id for each in self._used):
            target.window = successor
        elif same := next((each for id in (old.id, old.parent) for each in ours if each.id == id), None):
            target.window = same
        else:
            return False
        if target.document and _names(old, target.document) and not _names(target.window, target.document):
            # The app has gone on to another tab or window, whose file is unknown.
            target.document = None
        # A window that is not yet active may still become so.
        target.seen |= {each.id for each in windows if not target.seen or each.active}
        return True


def find_window(words: str, windows: Sequence[Window], preferred: Sequence[int] = ()) -> Window:
    """By its title or its app's name; with no words, the active one. Of one app's windows, the topmost wins."""
    wanted = _wanted(words)
    # A terminal's title often repeats the command line, and with it these very words.
    others = [each for each in windows if not each.own]
    found = (
        (_in_front(windows)[:1] if not wanted else [])
        or [each for each in others if wanted and plain(each.title) == plain(words)]
        or [each for each in others if wanted in each.app.aliases and each.kind == "window"]
        or [each for each in others if wanted and plain(words) in plain(each.title)]
        or [each for each in others if wanted and wanted in plain(each.title)]
        or [each for each in others if _is_app(wanted, each.app)]
        or [each for each in others if any(is_typo(wanted, word) for word in plain(each.title).split())]
        or [each for each in windows if wanted and (wanted in plain(each.title) or wanted in each.app.aliases)]
    )
    if not found:
        titles = [each.title for each in others]
        message = f'No open window is called "{words}".' if wanted else "No window is active."
        raise Question(message, "window", "not found", _quoted(nearest(words, titles, 40) or titles))
    found = [each for each in found if each.id in preferred] or found
    if len({each.app.key for each in found}) > 1:
        titles = [each.title for each in found]
        raise Question(f'Several windows match "{words}".', "window", "ambiguous", _quoted(titles))
    return found[0]


def titled_file(title: str, home: Path) -> Path | None:
    """The file of a title such as "*~/notes.txt - Mousepad"."""
    if not (found := _TITLED_PATH.fullmatch(title)):
        return None
    return (home / found[1].removeprefix("~/")).resolve()


def _in_front(windows: Sequence[Window]) -> list[Window]:
    """A request that is typed into our own window means the app behind it, which gets the focus as ours steps aside."""
    if any(each.active and each.is_face for each in windows):
        return [each for each in windows if each.is_shown and not each.is_face]
    return [each for each in windows if each.active]


def _names(window: Window, document: Path) -> bool:
    return document.name in window.title


def _wanted(words: str) -> str:
    return plain(words).removeprefix("the ").removeprefix("my ").removesuffix(" window").removesuffix(" app")


def _is_app(wanted: str, app: App) -> bool:
    return any(wanted == alias or is_typo(wanted, alias) for alias in app.aliases)


def _quoted(titles: Sequence[str]) -> list[str]:
    return [f'"{title}"' for title in dict.fromkeys(titles) if title][:4]
