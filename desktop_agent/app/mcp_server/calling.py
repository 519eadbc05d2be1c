"""One call from an MCP client: a run that waits only so long for the user, and whose outcome is told with care."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.agent import replies
from desktop_agent.app.agent import Agent
from desktop_agent.app.client import connected, start_resident
from desktop_agent.app.signalling import signalled
from desktop_agent.app.unattended import Absent
from desktop_agent.app.wiring import Models, has_display
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.plan import Call, Step
from desktop_agent.core.run import Run
from desktop_agent.store import signals

_POLL = 0.05
_UNANSWERED = (
    "This needs the user's approval, and none came within {seconds:g} seconds. The request is withdrawn. Ask the user "
    "to approve it in Desktop Agent's window or with `desktop-agent approvals`, or to grant it with `desktop-agent "
    "permissions allow {skill} --client {client}` and a --folder or an --app. Then call again."
)
_DECLINED = "The user denied this call."
_FORBIDDEN = "This is denied: the user's permissions do not allow it, or it is a protected place."
_STOPPED = "The call was stopped."


@dataclass(eq=False)
class Calling:
    client: str
    call: Call
    models: Models
    patience: float
    """How many seconds each approval is waited for."""
    _stop: threading.Event = field(default_factory=threading.Event)
    _is_unanswered: bool = False

    def stop(self) -> None:
        """From any thread, and at any time."""
        self._stop.set()

    def outcome(self) -> Mapping[str, object]:
        """Returns once the run has ended, whichever process has carried it on."""
        text = replies.described(self.call.step or Step(self.call.skill, self.call.values))[: events.LONGEST_REQUEST]
        request = events.Request(text, Path.home(), call=self.call, client=self.client, caller=signals.process_name())
        # The rehearsal counts too. Otherwise the time of a refusal would tell how much there was to look through.
        patience = Deadline().within(self.patience)
        with connected(models=self.models, find_display=True) as agent:
            agent.attendant = _Away(agent, self.client, self.patience)
            agent.heed(self._stop)
            run = agent.submit(request)
            try:
                while (status := agent.runs.status(run.id)) in ("waiting", *signals.LIVE):
                    if status == "waiting":
                        self._await_answer(agent, run.id, patience)
                    else:
                        self._await_work(agent, run.id)
                        patience = Deadline().within(self.patience)
            except Exception:
                agent.runs.abandon(run.id)
                raise
            return self._told(agent.runs.load(run.id))

    def _await_answer(self, agent: Agent, run_id: str, patience: Deadline) -> None:
        if not self._stop.is_set():
            _call_user(agent)
        with signalled(agent.data, run_id, self.stop):
            while agent.runs.status(run_id) == "waiting":
                if self._stop.wait(_POLL) or not patience.remaining:
                    with suppress(BadUsage):  # The answer has come this very moment.
                        is_withdrawn = agent.withdraw(run_id).status == "stopped"
                        self._is_unanswered = is_withdrawn and not self._stop.is_set()

    def _await_work(self, agent: Agent, run_id: str) -> None:
        while agent.runs.status(run_id) in signals.LIVE:
            if self._stop.is_set():
                agent.runs.stop(run_id)
            Deadline().sleep(_POLL)

    def _told(self, run: Run) -> Mapping[str, object]:
        """The answer of a run that was refused or stopped may quote its preview, which was for the user alone."""
        if run.status in ("done", "failed", "question"):
            last = run.results[-1:] if run.status == "done" else []
            files, text = [str(path) for each in last for path in each.files], "".join(each.text for each in last)
            return {"run_id": run.id, "status": run.status, "answer": run.answer, "files": files, "text": text}
        status, answer = "stopped", _STOPPED
        if self._is_unanswered:
            status = "denied"
            answer = _UNANSWERED.format(seconds=self.patience, skill=self.call.skill, client=self.client)
        elif run.status == "denied":
            status, answer = "denied", _DECLINED if run.was_declined else _FORBIDDEN
        rest = "A part of it may have been done." if run.attempts or run.journal else "Nothing was done."
        return {"run_id": run.id, "status": status, "answer": f"{answer} {rest}", "files": [], "text": ""}


@dataclass(frozen=True)
class _Away:
    """Implements `Attendant`. A question within a step is put to the user, and never to the client."""

    agent: Agent
    client: str
    patience: float

    def approves(self, question: str, deadline: Deadline) -> bool:
        _call_user(self.agent)
        return Absent(self.agent, self.agent.run_id, self.client, self.patience).approves(question, deadline)

    def lets_carry_on(self) -> bool:
        return False


def _call_user(agent: Agent) -> None:
    """The window shows what waits by itself, so it need only be running. A second one leaves at once."""
    if has_display(agent.display):
        start_resident("window", "--hidden")
