"""The agent as every face meets it: submit, answer, resume, undo, stop."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Protocol

from filelock import FileLock

from desktop_agent.agent import audit, replies, resuming
from desktop_agent.agent.conversation import opening
from desktop_agent.agent.executor import Executor
from desktop_agent.agent.planner import Planner
from desktop_agent.agent.planning import Planning
from desktop_agent.agent.rehearsal import Rehearsal
from desktop_agent.app import revising
from desktop_agent.app.abandoning import abandoned_on_error
from desktop_agent.app.equipment import Equipment
from desktop_agent.app.signalling import signalled
from desktop_agent.app.skills import teaching
from desktop_agent.automation.arrivals import Arrivals
from desktop_agent.automation.drafting import Drafting
from desktop_agent.core import events
from desktop_agent.core.action import Lasting
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, BadUsage, Failed, Question
from desktop_agent.core.job import Occasion
from desktop_agent.core.plan import Call, Step
from desktop_agent.core.result import Result
from desktop_agent.core.run import Run
from desktop_agent.safety.overseer import Attendant, Nobody, Overseer, overseeing
from desktop_agent.safety.undo import Reversal, Undo
from desktop_agent.safety.vault import Vault
from desktop_agent.skills.saved.format import Saved
from desktop_agent.store import signals

Listener = Callable[[events.Event], None]


class Carrier(Protocol):
    """The resident service, as its client meets it."""

    def carry(self, run_id: str, listen: Listener, attendant: Attendant, deadline: Deadline) -> None: ...


def _unheard(event: events.Event) -> None:
    """For a caller who wants only the outcome."""


@dataclass
class Agent(Equipment):
    attendant: Attendant = field(default_factory=Nobody)
    """Answers the questions that come up in the middle of a step."""
    service: Carrier | None = None
    """Does the work of each run, if it is there."""
    run_id: str = field(default="", init=False)
    """Of the run that it took up last."""
    _stop: threading.Event = field(default_factory=threading.Event, init=False)
    _is_stop_final: bool = field(default=False, init=False)

    def plan(self, request: events.Request, listen: Listener = _unheard) -> Rehearsal:
        """Changes and stores nothing. Raises Question, or Chat for a request that needs no action."""
        self._forget_stop()
        start = self.understood(request)
        planner = Planner(self.model, self.world(start, listen), listen, self.deadline())
        run = Run("", start)
        return Planning(run, planner, self.runs, _unheard).first(run.rows[0] if run.rows else {})

    def submit(self, request: events.Request, listen: Listener = _unheard) -> Run:
        """Returns when the run has ended, or is `waiting` for `answer`."""
        last = self.runs.latest(request.chat, 1) if request.follows else []
        if request.chat and last and last[0].status == "waiting":
            self.withdraw(last[0].id)  # The conversation has moved on from that plan.
        start, chosen = opening(request, self.runs.load(last[0].id) if last else None, self.clock())
        if request.call and not request.call.step:
            self.library.skill(self.library.load(request.call.skill))
        try:
            start = self._completed(start)
        except Question as doubt:
            return self._advance(self.runs.begin(start), listen, events.Ended("question", str(doubt)))
        return self._advance(self.runs.begin(start), listen, *([audit.planned(chosen, self.skills)] if chosen else []))

    def clarify(self, run_id: str, words: str, listen: Listener = _unheard) -> Run:
        """Answers the question that the making of a job ended with. The words never become a chore for now."""
        last = self.runs.load(run_id)
        start, chosen = opening(replace(last.start.request, text=words, order=None), last, self.clock())
        if not start.request.order:
            raise Question("That does not settle it. Say the whole chore in other words.")
        planned = [audit.planned(chosen, self.skills)] if chosen else []
        return self._advance(self.runs.begin(self._completed(start)), listen, *planned)

    def run_skill(self, name: str, values: Mapping[str, str], folder: Path, yes: bool = False, window: str = "") -> Run:
        return self.submit(events.Request(f"skills run {name}", folder, window, yes, call=Call(name, values)))

    def save_skill(self, run_id: str, name: str) -> Saved:
        self.library.require_new(name)
        stream = [event for _, event in self.runs.stream(run_id)]
        writer = teaching.from_run(name, self.runs.load(run_id), stream, Vault(self.secrets), self.library)
        return self.library.add(name, writer.text().encode())

    def record_skill(self, name: str, folder: Path, listen: Listener = _unheard) -> Saved:
        """It is a run, so that `stop` reaches it. Only the skill keeps what was seen and typed."""
        self.library.require_new(name)
        self._forget_stop()
        request = events.Request(f"skills record {name}", folder, call=Call(name))
        run = self.runs.begin(opening(request, None, self.clock())[0])
        self.run_id = run.id
        try:
            with self._overseeing(run.id, listen, self.deadline()) as overseer:
                saved = self.library.add(name, teaching.from_recording(name, self.desktop, overseer).text().encode())
        except AgentError as error:
            self.runs.record(run, events.Ended("failed", str(error)))
            raise
        self.runs.record(run, events.Ended("done", f"Recorded {name}."))
        return saved

    def answer(
        self, run_id: str, approved: bool, listen: Listener = _unheard, lasting: Lasting = "once", shown: int = 0
    ) -> Run:
        """The plan is rehearsed again first. If the files have changed since the preview, the run waits again."""
        run = self.runs.as_shown(run_id, shown)
        if run.status != "waiting" or not run.preview or (approved and run.undone):
            raise BadUsage(f"The run {run_id} is not waiting for an approval.")
        if approved:
            if lasting == "always" and run.occasion:
                self.firing.widen(run)
            for grant in run.preview.grants if lasting == "always" and not run.occasion else ():
                self.grants.put(grant)
            return self._advance(run, listen, events.Answered(True, lasting))
        failures = [each.result.reply for each in run.attempts[-1:] if not each.result.succeeded]
        done = [*filter(None, [replies.report(run)]), *failures]
        refusal = f"Not approved, so I did not do this:\n{run.answer}"
        return self._advance(run, listen, events.Answered(False), events.Ended("denied", "\n".join([*done, refusal])))

    def revise(self, run_id: str, number: int, step: Step | None, listen: Listener = _unheard, shown: int = 0) -> Run:
        """Replaces or removes a step of a plan that waits. If that raises, the plan waits as it was."""
        run = self.runs.as_shown(run_id, shown)
        run = self._advance(run, listen, events.Edited(revising.revised(run, number, step, self.skills)))
        if run.edit_refusal:
            raise Failed(run.edit_refusal)
        return run

    def skip(self, run_id: str, listen: Listener = _unheard, shown: int = 0) -> Run:
        """Answers that the step which may have happened before a crash did."""
        run = self.runs.as_shown(run_id, shown)
        if run.status != "waiting" or run.unfinished is None or not run.preview or run.preview.actions:
            raise BadUsage(f"The run {run_id} is not asking about a step that may have happened.")
        step = run.remaining[0]
        said = Result("ok", f"You said that this had been done: {replies.described(step)}")
        return self._advance(run, listen, events.Answered(True), events.StepEnded(len(run.done) + 1, step, said))

    def withdraw(self, run_id: str, listen: Listener = _unheard) -> Run:
        """Stops a run that is waiting for an approval. One that has been answered elsewhere is left alone."""
        if (run := self.runs.load(run_id)).status != "waiting":
            return run
        return self._advance(run, listen, events.Ended("stopped", "Stopped before the approval."))

    def resume(self, run_id: str, yes: bool = False, listen: Listener = _unheard) -> Run:
        """Goes on from the first step that has not succeeded, after a fresh preview."""
        run = self.runs.load(run_id)
        if run.undone or run.client:
            raise BadUsage(f"The run {run_id} {'has been undone' if run.undone else 'came from a client'}. Ask anew.")
        if run.status in (*signals.LIVE, "done", "question", "missed"):
            raise BadUsage(f"The run {run_id} cannot be resumed: its status is {run.status}.")
        way = "again"
        if run.unfinished is not None and not run.rows:
            way = resuming.way_on(run, self.library.step_skill(run.remaining[0], self.skills))
        doubt = "It may have happened already, and is not safe to repeat." * (way == "unknown")
        if doubt and not run.occasion:
            step = replies.described(run.remaining[0])
            raise BadUsage(f"A step may be half done, and is not safe to repeat ({step}). Check, then ask anew.")
        with self.jobs.changing():
            self.firing.take_up(run)
            self.runs.record(run, events.Resumed(yes))
        if way == "take back" and (obstacle := resuming.take_back(run, partial(self.runs.record, run))):
            doubt = f"It is half done, and I could not take that half back. {obstacle}"
        return self._advance(run, listen, *resuming.in_doubt(run, doubt))

    def undo(self, run_id: str | None = None) -> tuple[Run, list[Reversal]]:
        """By default, the newest run that changed something and has not been undone."""
        self._forget_stop()
        with FileLock(self.data / "undo.lock"):
            if not (run_id := run_id or self.runs.last_to_undo()):
                raise Failed("No run has anything left to undo.")
            if (run := self.runs.load(run_id)).status in signals.LIVE:
                raise BadUsage(f"The run {run_id} is still going. `desktop-agent stop` ends it.")
            reversals, welcome_back = [], self.firing.welcoming()
            for each in Undo(run, partial(self.runs.record, run), self.deadline()).reversals():
                reversals.append(each)
                welcome_back(each.action)
        return run, reversals

    def run_job(self, name: str, listen: Listener = _unheard) -> Run:
        self.settle(name)
        job = self.jobs.load(name).job
        arrival = Arrivals(job, self.jobs).oldest(Deadline()) if job.order.watched else None
        return self._advance(self.firing.on_call(name, arrival=arrival), listen)

    def settle(self, job: str) -> None:
        self.notify(self.firing.settle(job))

    def notify(self, text: str) -> None:
        with suppress(AgentError):
            if text:
                self.desktop.notify(text, Deadline())

    def carry(self, run: Run, listen: Listener = _unheard) -> None:
        """Does the work of a run, in this process, until it ends or waits."""

        def emit(event: events.Event) -> None:
            if not isinstance(event, events.Said | events.Progress):
                self.runs.record(run, event)
            listen(event)
            if isinstance(event, events.Paused) and run.occasion:
                self.notify(f"{run.occasion.job.name}: {event.text}")

        deadline = self.deadline()
        with abandoned_on_error(run, self.runs):
            self.attachments.prune()
            with self._overseeing(run.id, emit, deadline, run.occasion) as overseer:
                planner = Planner(self.model, self.world(run.start, emit), emit, deadline)
                if order := run.start.request.order:
                    Drafting(run, order, planner, self.firing, emit).advance()
                else:
                    Executor(run, planner, self.runs, emit, overseer).advance()

    @contextmanager
    def asking(self, run_id: str, on_stop: Callable[[], None]) -> Iterator[None]:
        """For as long as a preview is before the user. No run sends input to the display meanwhile."""
        once = threading.Lock()

        def stop() -> None:
            if once.acquire(blocking=False):
                on_stop()

        with self.desktop.guarded(stop, lambda: None) as custody, custody.asking(), signalled(self.data, run_id, stop):
            yield

    def stop(self) -> None:
        """Safe to call from another thread, or a signal handler."""
        self._stop.set()

    def heed(self, stop: threading.Event) -> None:
        """For a caller with one run to make, whose stop must count even if it comes before that run has begun."""
        self._stop, self._is_stop_final = stop, True

    def deadline(self) -> Deadline:
        """One that `stop` ends."""
        return Deadline(self._stop)

    def _forget_stop(self) -> None:
        if not self._is_stop_final:
            self._stop.clear()

    def _advance(self, run: Run, listen: Listener, *first: events.Event) -> Run:
        self._forget_stop()
        self.run_id = run.id
        with self.jobs.changing():
            if run.status == "waiting":
                self.firing.take_up(run)
            for event in first:
                self.runs.record(run, event)
        for event in first:
            listen(event)
        if run.status == "running" and self.service:
            with abandoned_on_error(run, self.runs):  # The service may never take it over.
                self.service.carry(run.id, listen, self.attendant, self.deadline())
            run = self.runs.load(run.id)
        elif run.status == "running":
            self.carry(run, listen)
        if run.occasion:
            self.settle(run.occasion.job.name)
        return run

    @contextmanager
    def _overseeing(
        self, run_id: str, emit: Listener, deadline: Deadline, occasion: Occasion | None = None
    ) -> Iterator[Overseer]:
        with (
            overseeing(self.desktop, emit, self.attendant, self.attachments, deadline, occasion, run_id) as overseer,
            signalled(self.data, run_id, self.stop, overseer.carry_on.set),
        ):
            yield overseer
