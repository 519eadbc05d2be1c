"""All slow work, kept off the thread that paints. Results come back on that thread, unless their widget has gone."""

import gc
import queue
import sqlite3
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeVar

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from shiboken6 import isValid

from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.store.database import connect, explained

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent, Listener
    from desktop_agent.app.client import Client
    from desktop_agent.llm.address import Address

T = TypeVar("T")
Trouble = Callable[[AgentError], object]
State = Literal["loading", "ready", "no_model", "trouble"]
_BATCH_MS = 30
_WATCH_SECONDS = 0.4
_WARM_SECONDS = 50


class Drive(QObject):
    """One stretch of a run, until it ends or waits for an approval. Implements `Attendant`."""

    heard = Signal(list)
    """Events, in batches, since a run may make thousands in a second."""
    asked = Signal(str)
    """A question within a step, for `reply`. An empty one withdraws the last."""
    finished = Signal(object)
    """What the work returned."""
    failed = Signal(object)
    """An AgentError."""
    over = Signal()
    """After either of those. The drive is then deleted."""

    def __init__(self, parent: QObject, run_id: str, is_private: bool) -> None:
        super().__init__(parent)
        self.run_id, self.is_private = run_id, is_private
        self.is_stopping = False
        self._agent: Agent | None = None
        self._events: deque[events.Event] = deque()
        self._question = self._shown = ""
        self._replies: queue.SimpleQueue[tuple[str, bool]] = queue.SimpleQueue()
        self._carry_on = threading.Event()
        timer = QTimer(self, interval=_BATCH_MS)
        timer.timeout.connect(self._pass_on)
        timer.start()

    @property
    def question(self) -> str:
        return self._shown

    def is_at(self, run_id: str) -> bool:
        return self._agent is not None and self._agent.run_id == run_id

    def stop(self) -> None:
        self.is_stopping = True
        if self._agent:
            self._agent.stop()

    def reply(self, approved: bool) -> None:
        self._replies.put((self._shown, approved))

    def carry_on(self) -> None:
        self._carry_on.set()

    def approves(self, question: str, deadline: Deadline) -> bool:
        self._replies = queue.SimpleQueue()
        self._question = question
        try:
            while True:
                deadline.check()
                with suppress(queue.Empty):
                    answered, approved = self._replies.get(timeout=0.02)
                    if answered == question:
                        return approved
        finally:
            self._question = ""

    def lets_carry_on(self) -> bool:
        return self._carry_on.is_set()

    def work(self, agent: "Agent", work: Callable[["Agent", "Listener"], T]) -> T:
        agent.attendant, self._agent = self, agent
        return work(agent, self._listen)

    def end(self, signal: Callable[[object], None], outcome: object) -> None:
        self._pass_on()
        signal(outcome)
        self.over.emit()
        self.deleteLater()

    def _listen(self, event: events.Event) -> None:
        self._carry_on.clear()
        if self.is_stopping:
            self.stop()
        self._events.append(event)

    def _pass_on(self) -> None:
        if self.is_stopping:  # An agent forgets a stop that came before its run began.
            self.stop()
        if batch := [self._events.popleft() for _ in range(len(self._events))]:
            self.heard.emit(batch)
        if self._question != self._shown:
            self._shown = self._question
            self.asked.emit(self._shown)


class Backend(QObject):
    changed = Signal()
    """Something in the database has changed, here or in another process."""
    reconfigured = Signal()
    """The settings page has changed config.toml."""
    began = Signal(Drive)
    state_changed = Signal()
    troubled = Signal(str)
    """An error that no caller has taken."""
    _arrived = Signal(object)

    def __init__(self, parent: QObject, load: Callable[[], "Client"]) -> None:
        """`load` does the slow imports. It is called on another thread, after `start`."""
        super().__init__(parent)
        self.state: State = "loading"
        self.trouble = ""
        self.server: Address | None = None
        self.drives: list[Drive] = []
        self.is_loaded = False
        self.pending = 0
        self._load, self._why_not_loaded = load, ""
        self._calls: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._worker = threading.Thread(target=self._serve, daemon=True)
        self._has_client, self._closed = threading.Event(), threading.Event()
        self._posting = threading.RLock()
        self._warmed, self._is_started = 0.0, False
        self._unstarted: deque[Callable[[], None]] = deque(_type_set_ups())
        self._starter = QTimer(self, singleShot=True)
        self._starter.timeout.connect(self._start_next)
        self._arrived.connect(self._deliver)

    @property
    def client(self) -> "Client":
        """Not for the thread that paints."""
        self._has_client.wait()
        if not self.is_loaded:
            raise Failed(self._why_not_loaded)
        return self._client

    def start(self) -> None:
        if not self._is_started:
            self._is_started = True
            self._soon(self._worker.start)
            self.warm()

    def close(self) -> None:
        self.stop()
        while self._unstarted:  # Such as saving a draft.
            self._start_next()
        with self._posting:
            self._closed.set()
        self._calls.put(None)
        if self.is_loaded:
            self._worker.join(2)
            self._client.close()

    def stop(self) -> None:
        for drive in self.drives:
            drive.stop()

    def once_loaded(self, owner: QObject, then: Callable[[], object]) -> None:
        """For code that imports what is slow to import."""
        if self.is_loaded:
            then()
        else:
            self._calls.put(self._errand(owner, lambda: self.client, lambda _: then(), None))

    def call(
        self,
        owner: QObject,
        work: Callable[["Agent"], T],
        then: Callable[[T], object] | None = None,
        failed: Trouble | None = None,
    ) -> None:
        """For reading and changing what is stored. Calls take turns, in order, so each must be brief."""

        def with_agent() -> T:
            with self.client.at_hand() as agent:
                return work(agent)

        self._soon(partial(self._calls.put, self._errand(owner, with_agent, then, failed)))

    def task(
        self,
        owner: QObject,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        failed: Trouble | None = None,
    ) -> None:
        """For what may take long. It has a thread of its own."""
        self._soon(threading.Thread(target=self._errand(owner, work, then, failed), daemon=True).start)

    def drive(
        self, work: Callable[["Agent", "Listener"], object], run_id: str = "", job: str = "", private: bool = False
    ) -> Drive:
        """For whatever runs or can be stopped. The run or the job that it goes on with chooses the desktop."""
        drive = Drive(self, run_id, private)

        def with_agent() -> object:
            with self.client.at_work(run_id, job, private) as agent:
                drive.is_private = agent.is_private
                return drive.work(agent, work)

        def end(signal: Callable[[object], None], outcome: object) -> None:
            self.drives.remove(drive)
            drive.end(signal, outcome)

        self.drives.append(drive)
        self.began.emit(drive)
        self.task(drive, with_agent, partial(end, drive.finished.emit), partial(end, drive.failed.emit))
        return drive

    def post(self, owner: QObject, then: Callable[[], object]) -> None:
        """From any thread: has `then` called on the one that paints."""
        with self._posting:  # Once closed, this may be destroyed, and a signal in the middle of that would crash.
            if not self._closed.is_set():
                self._arrived.emit(lambda: isValid(owner) and then())

    def warm(self, anew: bool = True) -> None:
        """Starts the service, and has it load the planner. Without `anew`, only if it may have unloaded it since."""
        if not anew and time.monotonic() - self._warmed < _WARM_SECONDS:
            return
        self._warmed = time.monotonic()
        if anew:
            self._become("loading")

        def failed(error: AgentError) -> None:
            self._become("no_model" if getattr(error, "code", "") == "no_model" else "trouble", str(error))

        self._calls.put(self._errand(self, lambda: self.client.server(), self._note_server, lambda _: None))
        self.task(self, lambda: self.client.warm(), lambda _: self._become("ready"), failed)

    def _note_server(self, server: "Address | None") -> None:
        if server != self.server:
            self.server = server
            self.state_changed.emit()

    def _become(self, state: State, trouble: str = "") -> None:
        if (state, trouble) != (self.state, self.trouble):
            self.state, self.trouble = state, trouble
            self.state_changed.emit()

    def _errand(
        self, owner: QObject, work: Callable[[], T], then: Callable[[T], object] | None, failed: Trouble | None
    ) -> Callable[[], None]:
        def finish(outcome: Callable[[], object]) -> None:
            self.pending -= 1
            if isValid(owner):
                outcome()

        def run() -> None:
            try:
                result = work()
            except Exception as error:  # noqa: BLE001 - the thread's work ends here
                outcome = partial(failed or (lambda told: self.troubled.emit(str(told))), _told(error))
            else:
                outcome = partial(then or (lambda _: None), result)
            self.post(self, partial(finish, outcome))

        self.pending += 1
        return run

    def _soon(self, start: Callable[[], None]) -> None:
        """Only once the caller has built and painted its widgets: beside a busy thread, that takes twice as long."""
        self._unstarted.append(start)
        self.post(self, self._starter.start)

    def _start_next(self) -> None:
        if self._unstarted:
            self._unstarted.popleft()()
            self._starter.start()

    def _deliver(self, then: Callable[[], object]) -> None:
        if not self._closed.is_set():
            then()

    def _serve(self) -> None:
        try:
            self._client = self._load()
        except Exception as error:  # noqa: BLE001 - every call ends with this, and so tells of it
            advice = self.tr("Desktop Agent could not load: {error}. Start it again, or else install it again.")
            self._why_not_loaded = advice.format(error=str(error).rstrip("."))
        else:
            gc.freeze()  # Or each full collection walks all that was imported, and holds up the painting.
            self.is_loaded = True
            threading.Thread(target=self._watch, daemon=True).start()
        self._has_client.set()
        while call := self._calls.get():
            call()

    def _watch(self) -> None:
        while not self._closed.is_set():
            with suppress(AgentError, OSError, sqlite3.Error), closing(connect(data_folder())) as database:
                seen = None
                while not self._closed.is_set():
                    if (version := database.execute("PRAGMA data_version").fetchone()) != seen:
                        seen = version
                        self.post(self, lambda: self.changed.emit())
                    self._closed.wait(_WATCH_SECONDS)
            self._closed.wait(_WATCH_SECONDS)


def _type_set_ups() -> Iterator[Callable[[], None]]:
    """PySide sets each type up at its first use, and crashes if two threads do so at once.

    So all are set up before any thread starts. That takes a tenth of a second, so it is done between paints.
    """
    for module in (QtCore, QtGui, QtWidgets):
        yield from (partial(getattr, module, name) for name in dir(module) if name not in vars(module))


def _told(error: Exception) -> AgentError:
    if isinstance(error, AgentError):
        return error
    if trouble := explained(error):
        return trouble
    if isinstance(error, OSError | sqlite3.OperationalError):
        advice = QCoreApplication.translate("Backend", "{error}. Check the file and the free space, then try again.")
        return Failed(advice.format(error=error))
    traceback.print_exception(error)
    return Failed(QCoreApplication.translate("Backend", "This is a bug; please report it: {0}").format(repr(error)))
