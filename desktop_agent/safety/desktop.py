"""The desktop as skills get it: every call passes the gate, and a rehearsal goes no further."""

import os
from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core.action import Action, Effect
from desktop_agent.core.acts import Act
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Question
from desktop_agent.core.screen import Acted, App, Chord, Desktop, Screen, View, Window
from desktop_agent.desktop import keys as key_names
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.openable import require_document, require_web_address
from desktop_agent.safety.protected import real, resolved
from desktop_agent.safety.target import Target, Targets, titled_file

_NEED_A_GRANT = {"control": ("terminal", "run dialog", "password manager"), "see": ("password manager",)}
# These reach the desktop itself, whose run dialogs and consoles take the keyboard without being windows.
_SYSTEM_CHORDS: frozenset[Chord] = frozenset({
    ("super",), ("super", "r"), ("super", "s"), ("super", "a"), ("super", "d"), ("super", "p"), ("super", " "),
    ("alt", " "), ("alt", "f1"), ("alt", "f2"), ("alt", "f3"), ("ctrl", "alt", "backspace"), ("ctrl", "alt", "delete"),
    *(("ctrl", "alt", f"f{number}") for number in range(1, 13)),
})  # fmt: skip


class DesktopSession:
    """One run's dealings with the desktop. A rehearsal and the real run each have their own."""

    def __init__(self, desktop: Desktop, rehearsing: bool, window: str = "") -> None:
        self._desktop = desktop
        self._rehearsing = rehearsing
        self._targets = Targets(desktop, rehearsing, window)

    @property
    def target_title(self) -> str:
        """The window that the next step would act in. A resumed run passes it back as `window`."""
        return self._targets.title

    def handle(self, gate: Gate, deadline: Deadline) -> Screen:
        return GuardedDesktop(self._desktop, self._targets, gate, deadline, self._rehearsing)


class GuardedDesktop:
    """Implements `Screen`, for one step."""

    def __init__(self, desktop: Desktop, targets: Targets, gate: Gate, deadline: Deadline, rehearsing: bool) -> None:
        self._desktop = desktop
        self._targets = targets
        self._gate = gate
        self._deadline = deadline
        self._rehearsing = rehearsing

    def find_app(self, words: str) -> App:
        return self._desktop.find_app(words, self._deadline)

    def open_app(self, app: App) -> str:
        self._gate.check(Action("launch", "Open", app=app.key))
        return self._launch(app, None, None)

    def open_file(self, path: Path, is_folder: bool = False) -> str:
        path = resolved(path)
        self._gate.check(Action("read", "Read", path))
        if not is_folder or path.is_file():
            require_document(path)
        app = self._desktop.handler(path, is_folder and not path.is_file(), self._deadline)
        self._gate.check(Action("launch", "Open", source=path, app=app.key))
        return self._launch(app, path, None if is_folder else path)

    def open_url(self, url: str) -> str:
        require_web_address(url)
        app = self._desktop.handler(url, False, self._deadline)
        self._gate.check(Action("launch", "Open", app=app.key, detail=url))
        return self._launch(app, url, None)

    def focus(self, window: str) -> str:
        target = self._targets.resolve(window, self._deadline)
        self._gate.check(Action("control", "Switch to", app=target.app.key))
        if live := self._live(target):
            self._desktop.focus(live, self._deadline)
        self._targets.current = target
        return target.app.name

    def close(self, window: str = "") -> str:
        current = self._targets.current
        target = self._control(window, "Close")
        self._targets.current = current or target
        if live := self._live(target):
            self._desktop.close(live, self._deadline)
        self._targets.closed(target)
        return target.app.name

    def click(self, control: str, window: str = "") -> str:
        if not control.strip():
            raise Question("What should I click?", "control", "missing")
        target = self._control(window, "Click", f'"{control}"')
        if live := self._live(target):
            self._desktop.click(live, control, self._deadline)
        return self._worked(target)

    def menu(self, items: Sequence[str], window: str = "") -> str:
        if not items:
            raise Question("Which menu item?", "item", "missing")
        target = self._control(window, "Choose", " > ".join(items))
        if live := self._live(target):
            self._desktop.menu(live, items, self._deadline)
        return self._worked(target)

    def type(self, text: str, window: str = "") -> str:
        target = self._control(window, "Type", f'"{text}"')
        if live := self._live(target):
            self._refuse_file_dialog(target)
            self._desktop.type(live, text, self._deadline)
        return self._worked(target)

    def press(self, keys: str, window: str = "") -> str:
        for chord in _chords(keys):
            target = self._control(window, "Press", keys)
            if live := self._live(target):
                if len(chord[-1]) == 1 or chord[-1] == "insert":
                    self._refuse_file_dialog(target)
                self._desktop.press(live, chord, self._deadline)
            self._worked(target)
        return target.app.name

    def document(self, window: str = "") -> Path | None:
        return self._targets.resolve(window, self._deadline).document

    def save(self, window: str = "") -> bool:
        target = self._control(window, "Save", "the open document")
        if document := target.document:
            self._gate.check(Action("write", "Save", target=document, app=target.app.key))
        elif target.window and (shown := titled_file(target.window.title, self._gate.policy.places.home)):
            # A title can change before the run, so it is never part of what is approved; but it can forbid.
            self._refuse_if_denied(Action("write", "Save", target=shown, app=target.app.key))
        live = self._live(target)
        saved = self._desktop.save(live, document, self._deadline) if live else True
        self._worked(target)
        return saved

    def save_as(self, path: Path, window: str = "") -> Path:
        target = self._control(window, "Save", "through its file dialog")
        if resolved(path) == target.document:
            self.save(window)
            return path
        self._gate.check(Action("write", "Write", target=real(path), detail="the open document"))
        if live := self._live(target):
            # The skill asks the same in the rehearsal, where it knows what earlier steps will have moved away.
            if os.path.lexists(path):
                raise Question(f"{path.name} already exists, and I never overwrite a file.", "file", "exists")
            saved = self._desktop.save_as(live, path, self._deadline)
        else:
            saved = path
        target.document = resolved(path)
        self._worked(target)
        return saved

    def open_in(self, path: Path, window: str = "") -> str:
        path = resolved(path)
        target = self._control(window, "Open", f"{self._gate.policy.places.show(path)} through its file dialog")
        self._gate.check(Action("read", "Read", path, app=target.app.key))
        if target.app.kind == "file manager":
            require_document(path)
        if live := self._live(target):
            self._desktop.open_in(live, path, self._deadline)
        target.document = path
        return self._worked(target)

    def look(self, window: str = "") -> View | None:
        live = self._see(window, "Read")
        return self._desktop.look(live, False, self._deadline) if live else None

    def take_over(self, goal: str, window: str = "") -> str:
        app = self._targets.resolve(window, self._deadline).app
        reach = "; a file manager can reach any of your files" * (app.kind == "file manager")
        return self._worked(self._control(window, "Operate", f'{app.name} with mouse and keyboard, to "{goal}"{reach}'))

    def survey(self, goal: str) -> View:
        live = self._see("", "Read")
        assert live
        return self._desktop.survey(live, goal, self._deadline)

    def act(self, act: Act, goal: str, explore: bool) -> Acted:
        target = self._control("", "Operate")
        if act.verb == "press":
            _chords(act.value)
        # Even a click in there could open, or write over, a file that the gate never heard of.
        if (act.verb, act.value) != ("press", "escape"):
            self._refuse_file_dialog(target)
        live = self._live(target)
        assert live
        acted = self._desktop.act(live, act, goal, explore, self._deadline)
        self._worked(target)
        return acted

    def screenshot(self, window: str = "") -> bytes:
        live = None
        if window or self._targets.title:
            live = self._see(window, "Capture")
        else:
            self._gate.check(Action("see", "Capture", detail="the whole screen"))
            # An app that may not be seen is not to be seen along with the rest either.
            for each in self._desktop.windows(self._deadline):
                self._require_grant(each.app, "see")
                self._refuse_if_denied(Action("see", "Capture", app=each.app.key))
        return b"" if self._rehearsing else self._desktop.screenshot(live, self._deadline)

    def read_clipboard(self) -> str:
        self._gate.check(Action("see", "Read", detail="the clipboard"))
        return "" if self._rehearsing else self._desktop.read_clipboard(self._deadline)

    def set_clipboard(self, text: str) -> None:
        self._gate.check(Action("clipboard", "Put", detail=f'"{text}" on the clipboard'))
        if not self._rehearsing:
            self._desktop.set_clipboard(text, self._deadline)

    def notify(self, text: str) -> bool:
        self._gate.check(Action("notify", "Notify", detail=f'"{text}"'))
        return self._rehearsing or self._desktop.notify(text, self._deadline)

    def _launch(self, app: App, given: Path | str | None, document: Path | None) -> str:
        window = None if self._rehearsing else self._desktop.launch(app, given, self._deadline)
        self._targets.opened(app, window, document, self._deadline)
        return app.name

    def _live(self, target: Target) -> Window | None:
        """The window to act on; None in a rehearsal."""
        return None if self._rehearsing else target.window

    def _see(self, window: str, verb: str) -> Window | None:
        target = self._targets.resolve(window, self._deadline)
        self._require_grant(target.app, "see")
        self._gate.check(Action("see", verb, app=target.app.key))
        return self._live(target)

    def _control(self, window: str, verb: str, detail: str = "") -> Target:
        target = self._targets.resolve(window, self._deadline)
        windows = self._targets.front(target, self._deadline)
        if any(each.own for each in windows):
            raise Denied("I never operate my own window, or the terminal that I run in.")
        for app in (target.app, *(each.app for each in windows)):
            if app.kind == "consent dialog":
                raise Denied(f"{app.name} asks for your consent or password, which only you may give.")
            self._require_grant(app, "control")
        self._gate.check(Action("control", verb, app=target.app.key, detail=detail))
        self._targets.current = target
        return target

    def _require_grant(self, app: App, effect: Effect) -> None:
        if app.kind in _NEED_A_GRANT[effect] and not self._granted(app, effect):
            command = f"desktop-agent permissions ask '*' --app {app.key}"
            raise Denied(f"{app.name} is a {app.kind}, which I leave alone unless a permission names it: `{command}`.")

    def _granted(self, app: App, effect: Effect) -> bool:
        return any(
            grant.app == app.key
            and grant.decision != "deny"
            and grant.skill in ("*", self._gate.skill.name)
            and grant.effect in (None, effect)
            and grant.folder is None
            for grant in self._gate.policy.grants
        )

    def _refuse_if_denied(self, action: Action) -> None:
        if self._gate.policy.decide(self._gate.skill.name, action) == "deny":
            self._gate.check(action)

    def _refuse_file_dialog(self, target: Target) -> None:
        if any(each.kind == "file dialog" for each in self._targets.front(target, self._deadline)):
            raise Denied('A path typed into a file dialog would go unchecked. Say "save it as NAME" or "open NAME".')

    def _worked(self, target: Target) -> str:
        self._targets.worked(target, self._deadline)
        return target.app.name


def _chords(keys: str) -> tuple[Chord, ...]:
    chords = key_names.parse(keys)
    if not _SYSTEM_CHORDS.isdisjoint(chords):
        raise Denied(f"I do not press {keys}: it reaches the system's own launcher or console, not an app.")
    return chords
