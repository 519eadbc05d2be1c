"""The service's rounds: it fires each job that is due, takes up those that were cut off, and tells the user."""

import os
import queue
import sqlite3
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from desktop_agent.app.config import load_config
from desktop_agent.app.unattended import see_through
from desktop_agent.app.wiring import Models, desktop_of
from desktop_agent.automation.alarms import Alarms
from desktop_agent.automation.arrivals import Arrivals
from desktop_agent.automation.firing import Firing
from desktop_agent.automation.telling import binding
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError, BadUsage, Failed
from desktop_agent.core.homes import data_folder
from desktop_agent.core.job import Job
from desktop_agent.core.phrases import visible
from desktop_agent.core.run import Run
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.hotkeys import Grabber
from desktop_agent.desktop.protocols import Pressed
from desktop_agent.store.database import explained
from desktop_agent.store.jobs import Standing

ROUND_SECONDS = 10
"""So also how soon it notices that the machine has slept, or that a network folder has changed."""
_HURRIED_SECONDS = 0.5
_PARTING_SECONDS = 3


class Dispatcher:
    """All of it runs on one thread, but for `refresh` and `move_to`. Each run has a thread of its own."""

    def __init__(self, firing: Firing, models: Models, wake: threading.Event) -> None:
        self.users: Mapping[str, str] = dict(os.environ)
        self._wake = wake
        self._firing, self._models = firing, models
        self._since = time.time()
        self._alarms = Alarms(self._wake)
        self._working: dict[str, threading.Event] = {}
        self._folders: dict[str, Arrivals] = {}
        self._grabber: tuple[Mapping[str, str], Grabber] | None = None
        self._spare: DesktopClient | None = None
        self._pressed: queue.SimpleQueue[Pressed] = queue.SimpleQueue()
        self._awaited: queue.SimpleQueue[threading.Event] = queue.SimpleQueue()

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            is_hurried = any(each.is_waiting for each in self._folders.values())
            self._wake.wait(_HURRIED_SECONDS if is_hurried else ROUND_SECONDS)
            self._wake.clear()
            awaited = [self._awaited.get() for _ in range(self._awaited.qsize())]
            try:
                if not stop.is_set():
                    self.tend()
            except (sqlite3.DatabaseError, OSError) as error:  # A full disk, say. What was due stays due.
                _log(f"The jobs could not be tended: {explained(error) or error}")
            for each in awaited:
                each.set()

    def refresh(self) -> None:
        """Returns once a change to the jobs has taken effect."""
        self._awaited.put(tended := threading.Event())
        self._wake.set()
        tended.wait(ROUND_SECONDS)

    def move_to(self, users: Mapping[str, str]) -> None:
        self.users = users
        self.refresh()

    def tend(self) -> None:
        self._working = {name: ended for name, ended in self._working.items() if not ended.is_set()}
        while not self._pressed.empty():
            self._answer(self._pressed.get())
        standings = self._firing.jobs.all()
        watched = {(each.job.name, each.job.order.watched) for each in standings}
        self._folders = {name: each for name, each in self._folders.items() if (name, each.folder) in watched}
        for path in self._alarms.remade():
            for folder in self._folders.values():
                folder.forget(path)
        for standing in standings:
            self._tend(standing)
        active = [each for each in self._firing.jobs.all() if each.state == "active"]
        self._alarms.keep(
            {each.job.name: schedule for each in active if (schedule := each.job.order.schedule)},
            [each.folder for each in self._folders.values()],
        )
        self._hold([each for each in active if each.job.order.hotkey])
        self._models.rest()

    def await_runs(self) -> None:
        """One that takes longer is cut off, and taken up at the next start."""
        patience = Deadline().within(_PARTING_SECONDS)
        for ended in self._working.values():
            ended.wait(patience.remaining)

    def close(self) -> None:
        self._alarms.close()
        self._hold([])

    def _tend(self, standing: Standing) -> None:
        job, firing = standing.job, self._firing
        is_free = job.name not in self._working
        if is_free and standing.told in ("", "waiting"):
            self._tell(job, firing.settle(job.name))
        arrived = self._look(standing) if job.order.watched else []
        if not is_free:
            return
        if unended := firing.runs.unended(job.name):
            run = firing.runs.load(unended.id) if unended.status == "interrupted" else None
        elif arrived:
            run = firing.on_file(job.name, arrived[0])
        else:
            run = firing.on_schedule(job.name, datetime.now(UTC), self._since)
        if run:
            self._start(job, run)

    def _look(self, standing: Standing) -> list[Path]:
        job = standing.job
        try:
            arrived = self._folders.setdefault(job.name, Arrivals(job, self._firing.jobs)).look()
        except Failed as error:
            self._note(job, str(error))
            return []
        self._note(job, "")
        return arrived

    def _hold(self, standings: Sequence[Standing]) -> None:
        env = desktop_of(standings[-1].job, self.users) if standings else None
        if self._grabber and self._grabber[0] != env:
            self._grabber[1].close()
            self._grabber = None
        wants_spare = any(each.job.uses_screen and not each.job.order.private for each in standings)
        if self._spare and not (wants_spare and self._grabber):
            self._spare.shutdown()
            self._spare = None
        if env is None:
            return
        self._grabber = self._grabber or (env, Grabber(env, self._hear))
        clashes = self._grabber[1].hold([each.job.order.hotkey for each in standings])
        for each in standings:
            self._note(each.job, binding(each.job.order, env) or clashes.get(each.job.order.hotkey, ""))
        # A worker takes longer to start than a hotkey may. It is started when that slows no run.
        with suppress(BadUsage):
            if wants_spare and not (self._spare or self._working):
                self._spare = DesktopClient(env, load_config(data_folder()).hotkeys)
                self._spare.warm()

    def _hear(self, pressed: Pressed) -> None:
        self._pressed.put(pressed)
        self._wake.set()

    def _answer(self, pressed: Pressed) -> None:
        for job in (each.job for each in self._firing.jobs.all() if each.job.order.hotkey == pressed.chord):
            self._tell(job, self._firing.settle(job.name))
            try:
                run = self._firing.on_call(job.name, pressed.title)
            except BadUsage as refusal:
                self._tell(job, str(refusal))
                continue
            if job.uses_screen and not job.order.private:
                spare, self._spare = self._spare, None
                self._start(job, run, spare)
            else:
                self._start(job, run)

    def _start(self, job: Job, run: Run, desktop: DesktopClient | None = None) -> None:
        def work() -> None:
            try:
                see_through(run, self.users, self._models, desktop)
            finally:
                ended.set()
                self._wake.set()

        ended = self._working[job.name] = threading.Event()
        threading.Thread(target=work, daemon=True).start()

    def _note(self, job: Job, trouble: str) -> None:
        """Why a job's trigger does not work is kept for `jobs list`, and told once."""
        with self._firing.jobs.changing():
            standing = self._firing.jobs.find(job.name)
            if not standing or standing.state != "active" or standing.reason == trouble:
                return
            self._firing.jobs.put(replace(standing, reason=trouble))
        self._tell(job, trouble and f"{job.name}: {trouble}")

    def _tell(self, job: Job, news: str) -> None:
        def show() -> None:
            with suppress(AgentError):
                DesktopClient(desktop_of(job, self.users)).notify(news, Deadline())

        if news:
            _log(news)
            threading.Thread(target=show, daemon=True).start()


def _log(text: str) -> None:
    with suppress(OSError):  # The terminal that started the service may be gone.
        print(visible(text, keep="\n"), file=sys.stderr, flush=True)
