"""How a face gets an agent: on the right desktop, and working through the service if there is one."""

import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_agent.app.config import Config, load_config
from desktop_agent.app.link import Link
from desktop_agent.app.wiring import Models, desktop_of, has_display, open_agent, open_jobs, open_runs, private_desktop
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.homes import data_folder
from desktop_agent.core.job import Job
from desktop_agent.core.processes import detached
from desktop_agent.desktop.waiting import until

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent
    from desktop_agent.llm.address import Address

_PATIENCE = 30


@contextmanager
def connected(
    private: bool = False,
    home: Path | None = None,
    job: Job | None = None,
    models: Models | None = None,
    will_plan: bool = False,
    find_display: bool = False,
) -> Iterator["Agent"]:
    """`home` is what apps on a private desktop take as the home folder. A `job` chooses the desktop itself.

    With `will_plan` and no service, the planner loads while the agent's code does. With `find_display`, a process that
    was started with none takes on the service's.
    """
    if find_display and not has_display(os.environ):
        os.environ.update((Link(data_folder(), os.environ).ask("display") or {}).get("display", {}))
    with ExitStack() as stack:
        users = desktop_of(job, os.environ) if job else os.environ
        display = stack.enter_context(private_desktop(job.needs_private_desktop if job else private, home))
        link, config = Link(data_folder(), users, display), load_config(data_folder())
        found = link.ask("hello") or {}
        if will_plan and not (models or found.get("fits")):
            stack.enter_context((models := Models()).warming(config))
        agent = stack.enter_context(open_agent(display, users, models, config=config))
        if found.get("fits"):
            agent.service = link
        elif found:  # It has another version or home folder, but it fires the jobs all the same.
            stack.callback(link.ask, "refresh")
        yield agent


def connected_for(run_id: str, models: Models | None = None) -> AbstractContextManager["Agent"]:
    """For going on with a run, which may be a job's or a private one."""
    with open_runs() as history:
        request = history.start(run_id).request
    job = request.occasion.job if request.occasion else None
    return connected(request.private, job=job, models=models, find_display=bool(request.client))


def start_resident(*words: str, log: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    """One of our own commands, in a process that outlives this one."""
    command = [sys.executable, "-P", "-m", "desktop_agent", *words]
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=Path.home(), **detached())
    threading.Thread(target=process.wait, daemon=True).start()
    return process


class Client:
    """For a face that stays open. Every method may block, and may be called from any thread."""

    def __init__(self, models: Models | None = None) -> None:
        self.models = models or Models()
        self.link = Link(data_folder(), os.environ)
        self._starting = threading.Lock()

    def at_hand(self) -> AbstractContextManager["Agent"]:
        """For what is stored, which a mistake in the settings must not put out of reach. Not for runs."""
        try:
            self.models.of(config := load_config(data_folder()))
        except BadUsage:
            config = Config()
        return open_agent(models=self.models, config=config)

    def at_work(self, run_id: str = "", job: str = "", private: bool = False) -> AbstractContextManager["Agent"]:
        self.start_service()
        if run_id:
            return connected_for(run_id, self.models)
        with open_jobs() as firing:
            return connected(private, job=firing.jobs.load(job).job if job else None, models=self.models)

    def window_titles(self, seconds: float) -> list[str]:
        """Of those that a run may work in."""
        with self.at_hand() as agent:
            return [
                each.title for each in agent.desktop.windows(Deadline().within(seconds)) if each.title and not each.own
            ]

    def start_service(self) -> None:
        """It outlives us. If it does not come up, runs are carried out in this process."""
        with self._starting:
            if self.link.ask("start", is_login=False):
                return
            with (data_folder() / "service.log").open("wb") as log:
                service = start_resident("serve", log=log.fileno())
            until(lambda: self.link.ask("hello") or service.returncode is not None, _PATIENCE, Deadline())

    def warm(self) -> None:
        """Returns once a request would find the planner loaded. Raises Failed or BadUsage if it cannot be."""
        from desktop_agent.safety.overseer import Nobody

        self.start_service()
        if (self.link.ask("hello") or {}).get("fits"):
            self.link.work("warm", lambda _: None, Nobody(), Deadline())
        else:
            self.models.warm(load_config(data_folder()))

    def server(self) -> "Address | None":
        """The user's own, if it does the models' work."""
        return load_config(data_folder()).server

    def close(self) -> None:
        self.models.close()
