"""Beginning a job's runs, and counting how they end. Each is one transaction, so that it happens exactly once."""

import shlex
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from desktop_agent.automation import arrivals, slots, telling
from desktop_agent.automation.arrivals import last_change
from desktop_agent.core import events
from desktop_agent.core.action import Action
from desktop_agent.core.errors import BadUsage, Failed
from desktop_agent.core.job import ALWAYS, BY_HAND, Job, Occasion
from desktop_agent.core.phrases import counted, moment, visible
from desktop_agent.core.plan import Call, Plan
from desktop_agent.core.run import Run
from desktop_agent.core.skill import Outlook, Skill
from desktop_agent.skills.saved.library import Library, key
from desktop_agent.store.jobs import Jobs, Standing
from desktop_agent.store.runs import Runs
from desktop_agent.store.signals import LIVE

GRACE_SECONDS = 60
"""A slot that is later than this has been missed."""
WHERE_TO_ANSWER = "Answer under Jobs in the window, or see `desktop-agent approvals list`."
MOST_FAILURES = 3
_TAKING = ("Move", "Rename", "Trash")


def definitions(plan: Plan, call: Call | None, library: Library, skills: Mapping[str, Skill]) -> dict[str, str]:
    found = {}
    for name in [key(call.skill)] if call else [step.skill for step in plan.steps]:
        with suppress(BadUsage, Failed):  # The run fails, and says why.
            found[name] = (skills.get(name) or library.skill(library.load(name))).contract
    return found


@dataclass(frozen=True)
class Firing:
    jobs: Jobs
    runs: Runs
    library: Library

    def on_schedule(self, name: str, now: datetime, awake_since: float = 0) -> Run | None:
        """Takes all the slots that have come, and begins at most one run for them. A busy job's slots wait."""
        with self.jobs.changing():
            if not (standing := self._ready(name)) or not (schedule := standing.job.order.schedule):
                return None
            if not (due := slots.between(schedule, datetime.fromtimestamp(standing.cursor, UTC), now)):
                return None
            standing = replace(standing, cursor=due.last.timestamp())
            self.jobs.put(standing)
            is_on_time = due.last.timestamp() >= max(awake_since, now.timestamp() - GRACE_SECONDS)
            last_missed = due.before_last if is_on_time else due.last
            missed = telling.missed(due.count - is_on_time, due.first, last_missed) if last_missed else ""
            occasion = Occasion(standing.job, f"Due {moment(due.last)}.")
            if missed and standing.job.order.missed == "run":
                return self._begin(standing, replace(occasion, missed=f"{missed} This run makes up for that."), now)
            if missed:
                skipped = self._begin(standing, replace(occasion, missed=missed), now)
                self.runs.record(skipped, events.Ended("missed", f"{missed} This job skips what it has missed."))
            return self._begin(standing, occasion, now) if is_on_time else None

    def on_file(self, name: str, path: Path) -> Run | None:
        with self.jobs.changing():
            return self._arrived(standing, path) if (standing := self._ready(name)) else None

    def on_call(self, name: str, window: str | None = None, arrival: Path | None = None) -> Run:
        """By its hotkey, with the title of the window in front; or by `jobs run`, even while it is paused."""
        with self.jobs.changing():
            standing = self.jobs.load(name)
            self.require_idle(job := standing.job)
            if folder := job.order.watched:
                if run := arrival and self._arrived(standing, arrival):
                    return run
                run = self._begin(standing, Occasion(job, BY_HAND))
                self.runs.record(run, events.Ended("done", f"There is no new file in {visible(str(folder))}."))
                return run
            cause = BY_HAND if window is None else f"{'+'.join(job.order.hotkey)} was pressed."
            return self._begin(standing, Occasion(job, cause, is_called=window is not None), window=window or "")

    def require_idle(self, job: Job, but: str = "") -> None:
        if (busy := self.runs.unended(job.name)) and busy.id != but:
            advice = {"waiting": "approvals list", "interrupted": f"runs resume {busy.id}"}.get(busy.status, "stop")
            where = f"See Jobs in the window, or `desktop-agent {advice}`."
            raise BadUsage(f"The job {job.name} has a run that is {busy.status}. {where}")

    def outlook(self, occasion: Occasion) -> Outlook:
        met = self.jobs.files(occasion.job.name) if occasion.job.only_new else {}
        return Outlook(occasion.arrival, {(path, float(mark)) for path, mark in met.items()})

    def settle(self, name: str) -> str:
        """Counts the job's last run, if that has not been done. Gives what the user should be told."""
        with self.jobs.changing():
            standing = self.jobs.find(name)
            if not (standing and standing.last_run):
                return ""
            if (status := self.runs.status(standing.last_run)) in (*LIVE, "interrupted", standing.told):
                return ""
            run = self.runs.load(standing.last_run)
            self._note_files(standing.job, run)
            standing, news = _counted(replace(standing, told=status), run)
            self.jobs.put(standing)
        return news and f"{standing.job.name}: {news}"

    def welcoming(self) -> Callable[[Action], None]:
        """To be told each change that is undone, so that a file which is put back does not pass for a new one."""
        orders = [each.job.order for each in self.jobs.all()]

        def welcome_back(undone: Action) -> None:
            if (path := undone.source) and undone.verb in _TAKING:
                for order in (each for each in orders if each.watched == path.parent):
                    self.jobs.note_files(order.name, arrivals.marks([path]))

        return welcome_back

    def take_up(self, run: Run) -> None:
        """A run that is answered or resumed is its job's last again."""
        if run.occasion and (standing := self.jobs.find(run.occasion.job.name)):
            self.require_idle(standing.job, but=run.id)
            self.jobs.put(replace(standing, last_run=run.id, told=""))

    def widen(self, run: Run) -> None:
        """The user has approved for good what this run needed, and its skills as they are now."""
        if run.occasion and run.preview and (standing := self.jobs.find(run.occasion.job.name)):
            job, now = standing.job, run.occasion.definitions
            kept = (replace(each, definition=each.definition and now.get(each.skill, "")) for each in job.grants)
            grants = tuple(dict.fromkeys([*kept, *run.preview.grants]))
            self.jobs.put(replace(standing, job=replace(job, grants=grants, definitions=now)))

    def adopt(self, job: Job) -> None:
        """Saves an approved job. One that replaces another keeps as much of that one's standing as still applies."""
        order, old = job.order, self.jobs.find(job.name)
        # A single moment may have come while the preview was being read.
        standing = Standing(job, 0 if order.schedule and order.schedule.is_once else time.time())
        is_same_chore = bool(old and (old.job.plan, old.job.call) == (job.plan, job.call))
        if old:
            self._dismiss(job.name, "Its job was changed.")
            standing = replace(
                standing,
                cursor=old.cursor if old.job.order.schedule == order.schedule else standing.cursor,
                # A pause that has a reason was not the user's, and this change is the mending.
                state="active" if old.reason else old.state,
                successes=old.successes * (is_same_chore and old.job.order.confirm == order.confirm),
                last_run=old.last_run,
                told=old.told,
            )
        if not (old and old.job.order.watched == order.watched and (order.watched or is_same_chore)):
            self.jobs.remove(job.name)
            self.jobs.note_files(job.name, arrivals.listing(order.watched) if order.watched else {})
        self.jobs.put(standing)

    def switch(self, name: str, is_active: bool, now: datetime) -> Standing:
        """The slots of a pause are not missed, but a single moment still is."""
        with self.jobs.changing():
            standing = self.jobs.load(name)
            if is_active != (standing.state == "active"):
                is_once = (schedule := standing.job.order.schedule) and schedule.is_once
                cursor = now.timestamp() if is_active and not is_once else standing.cursor
                standing = replace(
                    standing, state="active" if is_active else "paused", reason="", failures=0, cursor=cursor
                )
                self.jobs.put(standing)
        return standing

    def remove(self, name: str) -> Job:
        with self.jobs.changing():
            job = self.jobs.load(name).job
            self.jobs.remove(job.name)
            if (busy := self.runs.unended(job.name)) and busy.status in LIVE:
                self.runs.stop(busy.id)
            self._dismiss(job.name, "Its job was removed.")
        return job

    def _dismiss(self, name: str, why: str) -> None:
        """Ends the job's run, if that is waiting or was cut off."""
        if (busy := self.runs.unended(name)) and busy.status not in LIVE:
            self.runs.record(self.runs.load(busy.id), events.Ended("stopped", why))

    def _ready(self, name: str) -> Standing | None:
        """If it is active, and its last run has ended and been counted."""
        standing = self.jobs.find(name)
        if not standing or standing.state != "active" or self.runs.unended(standing.job.name):
            return None
        return standing if standing.told or not standing.last_run else None

    def _arrived(self, standing: Standing, path: Path) -> Run | None:
        job = standing.job
        if path in self.jobs.files(job.name):
            return None
        self.jobs.note_files(job.name, arrivals.marks([path]))
        if job.name in (feeders := self._feeders(path)):  # Or two jobs would feed each other for ever.
            return None
        return self._begin(standing, Occasion(job, f"{path.name} arrived.", arrival=path, feeders=feeders))

    def _feeders(self, path: Path) -> tuple[str, ...]:
        with suppress(OSError):
            if (run := self.runs.maker(path, last_change(path))) and (occasion := run.occasion):
                return (*occasion.feeders, occasion.job.name)
        return ()

    def _begin(self, standing: Standing, occasion: Occasion, now: datetime | None = None, window: str = "") -> Run:
        job, wanted = standing.job, standing.job.order.confirm or 0
        defined = definitions(job.plan, job.call, self.library, self.library.built_in())
        if changed := [name for name, each in defined.items() if job.definitions.get(name) != each]:
            hold = f"The skill {changed[0]} has changed since you approved this job."
        elif wanted == ALWAYS:
            hold = "It asks before each run."
        else:
            hold = f"It asks until it has succeeded {counted(wanted, 'time')}." * (standing.successes < wanted)
        occasion = replace(occasion, hold=hold, definitions=defined)
        request = events.Request(job.words, job.folder, job.window or window, call=job.call, occasion=occasion)
        local = now.astimezone().replace(tzinfo=None) if now else datetime.now()
        run = self.runs.begin(events.Started(request, local, job.words))
        self.jobs.put(replace(standing, last_run=run.id, told=""))
        return run

    def _note_files(self, job: Job, run: Run) -> None:
        if folder := job.order.watched:
            touched = {path for each in run.changes for path in each.paths if path.parent == folder}
            made = arrivals.marks(each.target for each in run.changes if each.target and each.target in touched)
            left = (each.source for each in run.changes if each.source and each.verb in _TAKING)
            self.jobs.note_files(job.name, made, touched.intersection(left))
        elif job.only_new and run.status == "done" and (taken := run.results[0].inputs):
            gone = [path for path in self.jobs.files(job.name) if not path.exists()]
            self.jobs.note_files(job.name, {each: repr(each.lstat().st_mtime) for each in taken if each.exists()}, gone)


def _counted(standing: Standing, run: Run) -> tuple[Standing, str]:
    if run.status == "waiting":
        why = run.answer.partition("\n")[0]
        return standing, f"It waits for your approval. {why} {WHERE_TO_ANSWER}"
    if run.status == "done":
        did_something = any(each.status == "ok" for each in run.results[-1:]) or bool(run.changes or run.handled)
        # Where nothing was changed, the answer is what the job is for.
        is_silent = run.changes or run.handled or any(step.skill == "notify" for step in run.done)
        is_wanted = (did_something or bool(run.occasion and run.occasion.is_called)) and not is_silent
        return replace(standing, successes=standing.successes + did_something, failures=0), run.answer * is_wanted
    if run.status in ("stopped", "missed") or run.was_declined:
        return standing, ""
    standing = replace(standing, failures=standing.failures + 1)
    if standing.failures < MOST_FAILURES or standing.state == "paused":
        return standing, f"It failed. {run.answer}"
    reason = f"It is paused, since it failed {standing.failures} times running. {run.answer}"
    advice = f"Resume it in the window, or with `desktop-agent jobs resume {shlex.quote(standing.job.name)}`."
    return replace(standing, state="paused", reason=reason), f"{reason}\n{advice}"
