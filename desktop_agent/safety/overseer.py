"""Keeps the user in charge of a run that is under way: its stop key, its pauses and its questions."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Stopped
from desktop_agent.core.phrases import visible
from desktop_agent.core.screen import Custody, Desktop
from desktop_agent.safety.journal import Journal
from desktop_agent.store.attachments import Attachments

LONGEST_PAUSE = 1800


class Attendant(Protocol):
    """Whoever is watching the run."""

    def approves(self, question: str, deadline: Deadline) -> bool: ...

    def lets_carry_on(self) -> bool:
        """Asked again and again during a pause, so it must not block."""


class Nobody:
    def approves(self, question: str, deadline: Deadline) -> bool:
        return False

    def lets_carry_on(self) -> bool:
        return False


@dataclass
class Overseer:
    emit: Callable[[events.Event], None]
    attendant: Attendant
    attachments: Attachments
    deadline: Deadline
    custody: Custody
    carry_on: threading.Event
    _has_mouse: bool = False

    @property
    def journal(self) -> Journal:
        return Journal(self.emit, self.attachments)

    def take_mouse(self) -> None:
        """Keeps it until the run ends, or waits for an approval."""
        if not self._has_mouse and not self.custody.take_mouse(self.deadline):
            self._wait(
                "Another run has the mouse. I go on when it ends.", lambda: self.custody.take_mouse(self.deadline)
            )
        self._has_mouse = True

    def pause(self, why: str) -> None:
        self.carry_on.clear()
        keys = "+".join(self.custody.hotkeys.carry_on)
        self._wait(
            f"{why} Press {keys} when I should carry on.",
            lambda: self.carry_on.is_set() or self.attendant.lets_carry_on(),
        )
        self.custody.take_mouse(self.deadline)

    def require_approval(self, question: str, diff: str = "", then: str = "") -> None:
        question = "\n".join(filter(None, (visible(question), visible(diff, keep="\n"), then)))
        with self.deadline.stopwatch.halted(), self.custody.asking():
            approved = self.attendant.approves(question, self.deadline)
        self.emit(events.Asked(question, approved))
        self.deadline.check()
        if not approved:
            raise Denied(f"This needs your approval, and did not get it: {question}")
        self.custody.take_mouse(self.deadline)  # The keys that answered were no takeover.

    def record(self, text: str, capture: Callable[[], bytes | None] = lambda: None) -> None:
        picture = None
        if self.attachments.retention.pictures and (png := capture()):
            (picture := self.attachments.new("pictures", ".png")).write_bytes(png)
        self.emit(events.Handled(text, picture))

    def _wait(self, text: str, is_over: Callable[[], bool]) -> None:
        self.emit(events.Paused(text))
        patience = Deadline().within(LONGEST_PAUSE)
        try:
            with self.deadline.stopwatch.halted():
                while not is_over():
                    self.deadline.sleep(0.05)
                    if not patience.remaining:
                        raise Stopped(f"I was kept waiting for {LONGEST_PAUSE // 60} minutes.")
        finally:
            self.emit(events.CarriedOn())


@contextmanager
def overseeing(
    desktop: Desktop,
    emit: Callable[[events.Event], None],
    attendant: Attendant,
    attachments: Attachments,
    deadline: Deadline,
) -> Iterator[Overseer]:
    carry_on = threading.Event()
    with desktop.guarded(deadline.stop.set, carry_on.set) as custody:
        yield Overseer(emit, attendant, attachments, deadline, custody, carry_on)
