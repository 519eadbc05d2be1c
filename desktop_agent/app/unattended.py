"""One run of a job, with nobody at it."""

import sqlite3
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from desktop_agent.agent import replies
from desktop_agent.app.agent import Agent
from desktop_agent.app.wiring import Models, desktop_of, open_agent, open_runs, private_desktop
from desktop_agent.automation.firing import WHERE_TO_ANSWER
from desktop_agent.core import events
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.run import Run
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.safety.overseer import LONGEST_PAUSE
from desktop_agent.store.database import explained

_RETRY_SECONDS = 0.5


@dataclass(frozen=True)
class Absent:
    """Implements `Attendant`: a question within a step goes to `approvals`, while the app stays as it is."""

    agent: Agent
    run_id: str
    job: str
    patience: float = LONGEST_PAUSE

    def approves(self, question: str, deadline: Deadline) -> bool:
        questions, patience = self.agent.questions, Deadline().within(self.patience)
        questions.put(self.run_id, question)
        try:
            self.agent.notify(f"{self.job}: It waits for your approval. {WHERE_TO_ANSWER} {question}")
            while (reply := questions.reply(self.run_id)) is None and patience.remaining:
                deadline.sleep(0.2)
            return bool(reply)
        finally:
            questions.put(self.run_id, "")

    def lets_carry_on(self) -> bool:
        return False


def see_through(run: Run, users: Mapping[str, str], models: Models, desktop: DesktopClient | None = None) -> None:
    """The run has just been begun, or was interrupted. Whatever goes wrong, it is not left running."""
    assert run.occasion
    job, is_new = run.occasion.job, run.status == "running"
    try:
        with (
            private_desktop(job.needs_private_desktop) as private,
            open_agent(private, desktop_of(job, users), models, desktop) as agent,
        ):
            agent.attendant = Absent(agent, run.id, job.name)
            if is_new:
                agent.carry(run)
            else:
                agent.resume(run.id)
    except Exception as error:  # noqa: BLE001 - the run's thread ends here
        told = explained(error) or error
        if not isinstance(told, AgentError | OSError):
            traceback.print_exc()
        while not _has_left(run.id, is_new, told):
            time.sleep(_RETRY_SECONDS)


def _has_left(run_id: str, is_new: bool, error: Exception) -> bool:
    """False while the history cannot be written. If that is what cut the run off, it is taken up again afterwards."""
    with suppress(Failed, OSError, sqlite3.OperationalError), open_runs() as runs:
        if (run := runs.load(run_id)).status == "interrupted" or (is_new and run.status == "running"):
            if getattr(error, "code", "") == "database":
                time.sleep(_RETRY_SECONDS)
                runs.abandon(run_id)
            else:
                reason = str(error) if isinstance(error, AgentError | OSError) else f"This is a bug: {error!r}"
                runs.record(run, events.Ended("failed", replies.report(run, reason)))
        return True
    return False
