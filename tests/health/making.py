"""Runs of the past, with the times that a test wants."""

import time
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

from desktop_agent.app.agent import Agent
from desktop_agent.core import events
from desktop_agent.core.job import Job, Occasion, Order
from desktop_agent.core.plan import Plan, Step
from desktop_agent.core.result import Result


@dataclass
class Past:
    agent: Agent
    folder: Path
    count: int = 0

    def run(self, words, status="done", skill="move", answer="Done.", days=0, job="", model=1, seeing=0, acting=1):
        """It waits a minute for its approval."""
        step, began = Step(skill), self.begin(words, days, job)
        stream = [
            (model, events.Consulted("planner", model, f"{skill}()")),
            (0, events.Planned(Plan((step,)))),
            (0, events.Previewed("1. Something", ())),
            (60, events.Answered(status != "denied")),
        ]
        if status in ("done", "failed"):
            result = Result("ok", answer) if status == "done" else Result("failed", answer, code="failed")
            ended = events.StepEnded(1, step, result, seeing=seeing)
            stream += [(0, events.StepStarted(1, step)), (seeing + acting, ended)]
        return self.record(began, *stream, *[(0, events.Ended(status, answer))] * (status != "running"))

    def begin(self, words, days=0, job=""):
        fired = Occasion(Job(Order(job), words, self.folder, "", Plan(()), None, (), {}), "It was due.")
        request = events.Request(words, self.folder, occasion=fired if job else None)
        self.now = time.mktime((date.today() - timedelta(days)).timetuple()) + 9 * 3600 + 300 * self.count
        self.count += 1
        with patch("desktop_agent.store.runs.time", self):
            return self.agent.runs.begin(events.Started(request, datetime.fromtimestamp(self.now), words))

    def record(self, run, *stream):
        """Each event comes with the seconds since the last."""
        with patch("desktop_agent.store.runs.time", self):
            for seconds, event in stream:
                self.now += seconds
                self.agent.runs.record(run, event)
        return run

    def time(self):
        return self.now
