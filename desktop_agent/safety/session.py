"""One run's dealings with the desktop, and the one way by which any of its input is sent."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TypeVar

from desktop_agent.core.action import Action
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Denied, Failed, NeedsApproval, Question, Stopped, TakenOver, TimedOut
from desktop_agent.core.screen import Desktop, View, Window
from desktop_agent.desktop import annotate
from desktop_agent.safety import bounds
from desktop_agent.safety.caution import Caution
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.overseer import Overseer
from desktop_agent.safety.target import Target, Targets
from desktop_agent.safety.vault import MASK, Vault

T = TypeVar("T")
_NOT_EDITS = ("Close", "Switch to", "Open")


class Session:
    """A rehearsal, which has no overseer, and the real run each have their own."""

    def __init__(self, desktop: Desktop, vault: Vault, overseer: Overseer | None, request: str, window: str) -> None:
        self.desktop = desktop
        self.vault = vault
        self.overseer = overseer
        self.request = request
        self.targets = Targets(desktop, overseer is None, window)
        self.given_secrets: set[str] = set()
        """The apps that one has been typed into."""
        self.seeing = 0.0
        self._looks: set[float] = set()

    def saw(self, view: View) -> View:
        """Counts the time of a look. A view that was kept comes back with the very same time, and counts once."""
        self.seeing += view.seconds * (view.seconds not in self._looks)
        self._looks.add(view.seconds)
        return view


@dataclass
class Sender:
    """For one step."""

    session: Session
    gate: Gate
    deadline: Deadline
    given: str = ""
    """The step's literal values."""
    untyped: str | None = field(default=None, init=False)
    """What was left of the text, when the user took over in the middle of it."""

    def resolve(self, window: str) -> Target:
        try:
            return self.session.targets.resolve(window, self.deadline)
        except (Question, Failed):  # These list the titles of other windows.
            self.gate.stray()
            raise

    def control(self, window: str, verb: str, detail: str = "", insist: bool = False) -> Target:
        """Passes the gate, for input to a window. With `insist`, no grant stands in for an approval."""
        target = self.resolve(window)
        self._require_workable(target, verb)
        detail += "; a file manager can reach any of your files" * (target.app.kind == "file manager" and bool(detail))
        self.gate.check(Action("control", verb, app=target.app.key, detail=detail), insist)
        self.session.targets.current = target
        return target

    def caution(self, target: Target) -> Caution:
        return Caution(
            target.app, self.session.request, self.given, holds_secret=target.app.key in self.session.given_secrets
        )

    def file_dialog(self, target: Target) -> Window | None:
        return next((each for each in self._front(target) if each.kind == "file dialog"), None)

    def refuse_file_dialog(self, target: Target) -> None:
        if self.file_dialog(target):
            raise Denied('A path chosen in a file dialog would go unchecked. Say "save it as NAME" or "open NAME".')

    def patiently(self, call: Callable[[], T]) -> T:
        """Once this run has the mouse, and again from the start whenever the user has had it in between."""
        assert self.session.overseer
        self.session.overseer.take_mouse()
        while True:
            try:
                return call()
            except TakenOver as taken:
                self.untyped = taken.untyped or self.untyped
                self.session.overseer.pause(str(taken))

    def send(
        self, target: Target, verb: str, told: str, call: Callable[[Window, Caution], T], caution: Caution | None = None
    ) -> T | None:
        """Puts each question that the input raises to the user, and records it. A rehearsal sends nothing."""
        overseer, caution, self.untyped = self.session.overseer, caution or self.caution(target), None

        def attempt() -> T:
            nonlocal caution
            assert caution and overseer and target.window
            while True:
                self.session.targets.confirm(target, self.deadline)
                self._require_workable(target, verb)
                try:
                    return call(target.window, caution)
                except NeedsApproval as question:
                    overseer.require_approval(self.session.vault.blotted(str(question)))
                    caution = replace(caution, cleared=caution.cleared | {str(question)})

        outcome = None
        if overseer:
            told = f"{verb} {told} in {target.app.name}".replace("  ", " ")
            try:
                outcome = self.patiently(attempt)
            except (Failed, Stopped, TimedOut):
                overseer.record(f"{told} (broken off)")
                raise
            overseer.record(told, lambda: self.picture(target))
        self.session.targets.worked(target, self.deadline)
        return outcome

    def picture(self, target: Target) -> bytes | None:
        """With passwords and secrets blacked out. None if the window has closed, or may not be seen."""
        desktop, vault = self.session.desktop, self.session.vault
        with suppress(AgentError):
            assert target.window
            bounds.require_visible(self.gate, target)
            vault.expect(target.app)
            view = vault.veiled(self.session.saw(desktop.look(target.window, False, self.deadline)))
            hidden = [each.box for each in view.elements if "password" in each.state or MASK in each.name + each.value]
            return annotate.masked(desktop.screenshot(view.window, self.deadline), view.window.box, hidden)
        return None

    def _front(self, target: Target) -> list[Window]:
        return self.session.targets.front(target, self.deadline)

    def _require_workable(self, target: Target, verb: str) -> None:
        bounds.require_workable(self.gate, target, self._front(target), edits=verb not in _NOT_EDITS)
