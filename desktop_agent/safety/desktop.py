"""The desktop as skills get it: every call passes the gate, and a rehearsal goes no further."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from desktop_agent.core.action import Action
from desktop_agent.core.errors import Denied, Failed, NeedsApproval, Question
from desktop_agent.core.phrases import abridged
from desktop_agent.core.screen import NEVER_MY_OWN, App, Chord, Draft, MailApp, View, Window, require
from desktop_agent.safety import bounds
from desktop_agent.safety.caution import Caution
from desktop_agent.safety.openable import require_document, require_web_address
from desktop_agent.safety.operating import Operating
from desktop_agent.safety.protected import real, resolved
from desktop_agent.safety.session import Sender
from desktop_agent.safety.target import Target

T = TypeVar("T")


class GuardedDesktop(Operating):
    """Implements `Screen`, for one step."""

    def __init__(self, sender: Sender) -> None:
        super().__init__(sender)
        self._gate = sender.gate
        self._deadline = sender.deadline
        self._desktop = sender.session.desktop
        self._targets = sender.session.targets
        self._vault = sender.session.vault
        self._overseer = sender.session.overseer

    def find_app(self, words: str) -> App:
        return self._desktop.find_app(words, self._deadline)

    def open_app(self, app: App) -> str:
        if "desktop-agent" in (app.key, app.id.removesuffix(".desktop")):
            raise Denied(NEVER_MY_OWN)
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

    def draft_mail(self, draft: Draft) -> MailApp:
        paths = tuple(map(resolved, draft.attachments))
        for path in paths:
            self._gate.check(Action("read", "Read", path))
        app = self._desktop.mail_app(self._deadline)
        told = [f"a mail draft to {', '.join(draft.recipients) or 'nobody yet'}"]
        told += [
            f'{what} "{abridged(text)}"' for what, text in (("about", draft.subject), ("saying", draft.body)) if text
        ]
        self._gate.check(Action("launch", "Open", app=app.key, detail=", ".join(told)))
        paths = paths if app.attaches else ()
        for path in paths:
            self._gate.check(Action("launch", "Attach", source=path, app=app.key))
        if self._overseer:
            with suppress(Failed):  # Under Wayland there is no telling whether the user is busy, and no input is sent.
                self._overseer.await_welcome()
            self._desktop.draft_mail(app, replace(draft, attachments=paths), self._deadline)
            self._overseer.record(f"Open {told[0]} in {app.name}")
        return app

    def focus(self, window: str) -> str:
        target = self._sender.resolve(window)
        self._gate.check(Action("control", "Switch to", app=target.app.key))
        if self._overseer and (live := target.window):
            self._sender.patiently(lambda: self._desktop.focus(live, self._deadline))
        self._targets.current = target
        return target.app.name

    def close(self, window: str = "") -> str:
        current = self._targets.current
        target = self._sender.control(window, "Close")
        self._targets.current = current or target
        self._sender.send(target, "Close", "the window", lambda live, _: self._desktop.close(live, self._deadline))
        self._targets.closed(target)
        return target.app.name

    def click(self, control: str, window: str = "") -> str:
        if not control.strip():
            raise Question("What should I click?", "control", "missing")
        target = self._choosing(window, "Click", f'"{control}"', control)
        # Even a click in there could open, or write over, a file that the gate never heard of.
        if self._overseer and control.strip().casefold() not in ("cancel", "取消"):
            self._sender.refuse_file_dialog(target)
        self._sender.send(
            target, "Click", f'"{control}"', lambda live, _: self._desktop.click(live, control, self._deadline)
        )
        return target.app.name

    def menu(self, items: Sequence[str], window: str = "") -> str:
        if not items:
            raise Question("Which menu item?", "item", "missing")
        target = self._choosing(window, "Choose", path := " > ".join(items), items[-1])
        self._sender.send(target, "Choose", path, lambda live, _: self._desktop.menu(live, items, self._deadline))
        return target.app.name

    def type(self, text: str, window: str = "") -> str:
        target = self._sender.resolve(window)
        is_foreign = self._gate.is_for_client or self._sender.caution(target).is_foreign(text)
        # Only the user's own words can name a secret.
        marked = "" if is_foreign else self._vault.marked(text, self._sender.session.request)
        secrets = self._vault.named_in(marked, target.app)
        told = f'the secret "{secrets[marked]}"' if marked in secrets else f'"{abridged(marked or text)}"'
        self._sender.control(window, "Type", told)
        for reference, name in secrets.items() if self._overseer else ():
            text = marked = marked.replace(reference, self._vault.value(name))
        if secrets:
            self._sender.session.given_secrets.add(target.app.key)

        def call(live: Window, caution: Caution) -> None:
            self._sender.refuse_file_dialog(target)
            if secrets and self._sender.untyped:
                raise Failed("You took over in the middle of the secret, so I did not type the rest.", "surprise")
            if is_foreign:
                caution.entering(self._sender.untyped or text, None, self._look(live))
            self._desktop.type(live, self._sender.untyped or text, self._deadline)

        self._sender.send(target, "Type", told, call)
        return target.app.name

    def press(self, keys: str, window: str = "") -> str:
        app = self._sender.resolve(window).app
        for chord in bounds.chords(keys, app):
            self._press(self._sender.control(window, "Press", keys), chord)
        return app.name

    def document(self, window: str = "") -> Path | None:
        return self._sender.resolve(window).document

    def save(self, window: str = "") -> bool:
        target = self._sender.control(window, "Save", "the open document")
        document = target.document
        action = Action("write", "Save", target=document, app=target.app.key)

        def call(live: Window, _: Caution) -> bool:
            return self._desktop.save(live, document, self._deadline)

        if document:
            self._gate.check(action)
        if document and self._overseer:
            self._overseer.journal.before(action)
        saved = self._sender.send(target, "Save", "the document", call)
        if document and self._overseer:
            self._overseer.journal.made(document)
        return saved is not False

    def save_as(self, path: Path, window: str = "") -> Path:
        target = self._sender.control(window, "Save", "through its file dialog")
        self._gate.check(action := Action("write", "Write", target=real(path), detail="the open document"))
        if self._overseer:
            # The skill asks the same in the rehearsal, where it knows what earlier steps will have moved away.
            if os.path.lexists(path):
                raise Question(f"{path.name} already exists, and I never overwrite a file.", "file", "exists")
            self._overseer.journal.before(action)

        def call(live: Window, _: Caution) -> Path:
            saved = self._desktop.save_as(live, path, self._deadline)
            target.document = resolved(path)
            return saved

        saved = self._sender.send(target, "Save", f"as {self._gate.policy.places.show(path)}", call) or path
        if self._overseer:
            if saved != path:  # The app has added an extension.
                self._overseer.journal.before(Action("write", "Write", target=real(saved)))
            self._overseer.journal.made(saved)
        else:
            target.document = resolved(path)
        return saved

    def open_in(self, path: Path, window: str = "") -> str:
        path = resolved(path)
        shown = self._gate.policy.places.show(path)
        target = self._sender.control(window, "Open", f"{shown} through its file dialog")
        self._gate.check(Action("read", "Read", path, app=target.app.key))
        if target.app.kind == "file manager":
            require_document(path)

        def call(live: Window, _: Caution) -> None:
            self._desktop.open_in(live, path, self._deadline)
            target.document = path

        self._sender.send(target, "Open", shown, call)
        if not self._overseer:
            target.document = path
        return target.app.name

    def look(self, window: str = "") -> View | None:
        return self._see(window, "Read", self._look)

    def screenshot(self, window: str = "") -> bytes:
        if window or self._targets.title:
            return self._see(window, "Capture", lambda live: self._desktop.screenshot(live, self._deadline)) or b""
        require(self._desktop, "screen")
        self._gate.check(Action("see", "Capture", detail="the whole screen"))
        if self._overseer:
            self._overseer.await_welcome()
            self._overseer.custody.make_way(self._deadline)
        # An app that may not be seen is not to be seen along with the rest either.
        for each in self._desktop.windows(self._deadline):
            if not each.is_face:
                bounds.require_visible(self._gate, Target(each.app, each))
                if self._gate.refuse_if_denied(Action("see", "Read", app=each.app.key)) == "ask":
                    self._gate.stray()
            elif self._overseer and each.is_shown:
                raise Denied("My own window is on the screen, and I never look at it. Minimise it, and ask again.")
        return self._desktop.screenshot(None, self._deadline) if self._overseer else b""

    def read_clipboard(self) -> str:
        require(self._desktop, "clipboard")
        self._gate.check(Action("see", "Read", detail="the clipboard"))
        return self._desktop.read_clipboard(self._deadline) if self._overseer else ""

    def read_selection(self, window: str = "") -> str:
        require(self._desktop, "screen")
        return self._see(window, "Read", lambda live: self._desktop.read_selection(live, self._deadline)) or ""

    def set_clipboard(self, text: str) -> None:
        require(self._desktop, "clipboard")
        self._gate.check(action := Action("clipboard", "Put", detail=f'"{abridged(text)}" on the clipboard'))
        if self._overseer:
            self._desktop.set_clipboard(text, self._deadline)
            self._overseer.record(f"Put {action.detail}")

    def notify(self, text: str) -> bool:
        self._gate.check(Action("notify", "Notify", detail=f'"{abridged(text)}"'))
        return not self._overseer or self._desktop.notify(text, self._deadline)

    def _choosing(self, window: str, verb: str, detail: str, label: str) -> Target:
        """A control that the request did not call for is shown in the preview, whatever has been allowed."""
        with suppress(NeedsApproval):
            self._sender.caution(self._sender.resolve(window)).choosing(label)
            return self._sender.control(window, verb, detail)
        return self._sender.control(window, verb, f"{detail}, which you did not ask for", insist=True)

    def _press(self, target: Target, chord: Chord) -> None:
        def call(live: Window, caution: Caution) -> None:
            if len(chord[-1]) == 1 or chord[-1] in ("insert", "enter"):
                self._sender.refuse_file_dialog(target)
            if self._gate.is_for_client:
                caution.spelling(chord, self._look(live))
            elif chord[-1] in ("enter", " "):
                caution.confirming(chord, self._look(live))
            self._desktop.press(live, chord, self._deadline)

        self._sender.caution(target).chord(chord)
        self._sender.send(target, "Press", "+".join(chord), call)

    def _launch(self, app: App, given: Path | str | None, document: Path | None) -> str:
        window, told = None, f"Open {given} in {app.name}" if given else f"Open {app.name}"
        if self._desktop.refusal("windows"):  # So there is no mouse to take, and no window for a later step.
            if self._overseer:
                self._desktop.launch(app, given, self._deadline)
                self._overseer.record(told)
            self._targets.current = Target(app)
            return app.name
        if self._overseer:
            window = self._sender.patiently(lambda: self._desktop.launch(app, given, self._deadline))
            self._overseer.record(told, lambda: self._sender.picture(Target(app, window, document)))
        self._targets.opened(app, window, document, self._deadline)
        return app.name

    def _see(self, window: str, verb: str, call: Callable[[Window], T]) -> T | None:
        target = self._sender.resolve(window)
        bounds.require_visible(self._gate, target)
        self._gate.check(Action("see", verb, app=target.app.key))
        if not (self._overseer and (live := target.window)):
            return None
        self._vault.expect(target.app)
        return self._sender.patiently(lambda: call(live))

    def _look(self, window: Window) -> View:
        return self._vault.veiled(self._sender.session.saw(self._desktop.look(window, False, self._deadline)))
