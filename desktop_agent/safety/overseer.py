"""Keeps the user in charge of a run that is under way: its stop key, its pauses and its questions."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Protocol

from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Stopped
from desktop_agent.core.job import Occasion
from desktop_agent.core.phrases import visible
from desktop_agent.core.screen import Custody, Desktop
from desktop_agent.safety.journal import Journal
from desktop_agent.store.attachments import Attachments

LONGEST_PAUSE = 1800
NOTICE = 2.0
IDLE = 3.0
"""A job starts no sooner than NOTICE seconds after it has said so, and IDLE seconds after the user's last input."""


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
    occasion: Occasion | None = None
    _has_mouse: bool = False

    @property
    def journal(self) -> Journal:
        return Journal(self.emit, self.attachments)

    def take_mouse(self) -> None:
        """Keeps it until the run ends, or waits for an approval."""
        if self._has_mouse:
            return
        self.await_welcome()
        if not self.custody.take_mouse(self.deadline):
            self._wait(
                "Another run has the mouse. I go on when it ends.", lambda: self.custody.take_mouse(self.deadline)
            )
            self.await_welcome()
            self.custody.take_mouse(self.deadline)
        self._has_mouse = True

    def await_welcome(self) -> None:
        """A job that nobody expects says that it is coming, and waits for an unlocked screen and a pause in typing."""
        if self._has_mouse or not self.occasion or self.occasion.is_called or self.occasion.job.order.private:
            return
        patience = LONGEST_PAUSE if self.occasion.job.order.missed == "skip" else math.inf
        keys = "+".join(self.custody.hotkeys.stop)

        def is_locked() -> bool:
            return self.custody.presence(self.deadline).is_locked

        def has_settled() -> bool:
            presence = self.custody.presence(self.deadline)
            return presence.is_locked or (presence.idle >= IDLE and not notice.remaining)

        while True:
            if is_locked():
                self._wait("The screen is locked, or a menu is open. I wait.", lambda: not is_locked(), patience, 1)
            notice = Deadline().within(NOTICE)
            self._wait(f"I will use the screen once you pause. {keys} stops me.", has_settled, patience, 0.2)
            if not is_locked():
                return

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
        began = time.monotonic()
        with self.deadline.stopwatch.halted(), self.custody.asking():
            approved = self.attendant.approves(question, self.deadline)
        self.emit(events.Asked(question, approved, time.monotonic() - began))
        self.deadline.check()
        if not approved:
            raise Denied(f"This needs your approval, and did not get it: {question}")
        self.custody.take_mouse(self.deadline)  # The keys that answered were no takeover.

    def record(self, text: str, capture: Callable[[], bytes | None] = lambda: None) -> None:
        picture = None
        if self.attachments.retention.pictures and (png := capture()):
            with suppress(OSError):  # The input has been sent, and must be noted even with no room for its picture.
                picture = self.attachments.kept("pictures", lambda file: file.write_bytes(png), ".png")
        self.emit(events.Handled(text, picture))

    def _wait(self, text: str, is_over: Callable[[], bool], longest: float = 0, every: float = 0.05) -> None:
        self.emit(events.Paused(text))
        patience = Deadline().within(longest or LONGEST_PAUSE)
        try:
            with self.deadline.stopwatch.halted():
                while not is_over():
                    self.deadline.sleep(every)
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
    occasion: Occasion | None = None,
    run_id: str = "",
) -> Iterator[Overseer]:
    carry_on = threading.Event()
    with desktop.guarded(deadline.stop.set, carry_on.set, run_id) as custody:
        yield Overseer(emit, attendant, attachments, deadline, custody, carry_on, occasion)
