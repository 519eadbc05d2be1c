"""Folds a run's events into the entries of its timeline. While the run goes on, only the new events are read."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QCoreApplication

from desktop_agent.app.wiring import places
from desktop_agent.core import events
from desktop_agent.core.run import Run, Status
from desktop_agent.store.history import History
from desktop_agent.ui import phrases, sentences
from desktop_agent.ui.history import entries, words
from desktop_agent.ui.history.entries import Entry, section

translate = QCoreApplication.translate


@dataclass(frozen=True)
class Story:
    request: events.Request
    status: Status
    seconds: float
    has_chat: bool
    entries: tuple[Entry, ...]


class Timeline:
    """Not for the thread that paints."""

    def __init__(self, run_id: str) -> None:
        self._id, self._read = run_id, 0
        self._entries: list[Entry] = []
        self._changes: list[str] = []
        self._lists: dict[int, tuple[str, list[str]]] = {}
        """The entries that gather changes, by their place, each with its kind."""
        self._open: dict[str, int] = {}
        """The places of the entries that later events add to."""
        self._failure: events.StepEnded | None = None

    def read(self, history: History) -> Story:
        status = history.runs.status(self._id)
        for at, event in history.runs.stream(self._id, self._read):
            if isinstance(event, events.Started):
                self._run, self._places = Run(self._id, event), places(event.request.folder)
            self._run.apply(event, at)
            self._take(event, at)
            self._read += 1
        for place, (kind, lines) in self._lists.items():
            if len(lines) != len(self._entries[place].lines):
                self._entries[place] = replace(_gathered(kind, lines), at=self._entries[place].at)
        told, request = list(self._entries), self._run.start.request
        if self._open.get("end") == len(told) - 1:  # The outcome, which always comes last, says the same.
            told.pop()
        return Story(request, status, self._run.seconds, history.has_chat(request.chat), tuple(told))

    def _take(self, event: events.Event, at: float) -> None:
        skipped = len(self._run.start.carried)
        match event:
            case events.StepStarted():
                self._open = {"step": self._add(entries.step(event, skipped, 0, self._places), at)}
            case events.StepEnded(result=result):
                place = self._open.pop("step") if "step" in self._open else self._add(Entry("", "", ""), at)
                began, self._failure = self._entries[place].at, None if result.succeeded else event
                self._entries[place] = replace(entries.step(event, skipped, at - began, self._places), at=began)
            case events.Changing(action):
                self._changes.append(sentences.action(action.scope, self._places))
                self._gather("changed", self._changes[-1], at)
            case events.Undone(change, to_retry):
                self._gather("taken back" if to_retry else "undone", self._changes[change], at)
            case events.Paused(text):
                told = section(translate("History", "Why"), text)
                self._open["pause"] = self._add(Entry(translate("History", "Paused"), text, "pause", "warn", told), at)
            case events.CarriedOn() if "pause" in self._open:
                pause = self._entries[place := self._open.pop("pause")]
                title = translate("History", "Paused for {time}").format(time=words.brief(at - pause.at))
                self._entries[place] = replace(pause, title=title)
            case events.Ended(status, answer):
                name, tone = phrases.status(status)
                told = section(translate("History", "Answer"), answer)
                self._open = {"end": self._add(Entry(name, answer, words.SIGNS[status], tone, told), at)}
            case _:
                if entry := self._single(event, skipped):
                    self._add(entry, at)

    def _single(self, event: events.Event, skipped: int) -> Entry | None:
        match event:
            case events.Started():
                return entries.started(event, self._places)
            case events.Consulted():
                return entries.consulted(event, skipped)
            case events.Objected():
                return entries.objected(event, skipped)
            case events.Planned():
                return entries.planned(event, skipped, self._failure)
            case events.Previewed(text):
                told = section(translate("History", "What it would do"), text)
                detail = translate("History", "%n action(s)", "", sum(map(len, event.actions)))
                return Entry(translate("History", "Preview"), detail, "eye", "accent", told)
            case events.Edited(plan):
                told = section(translate("History", "Steps"), entries.numbered(plan, skipped))
                detail = translate("History", "%n step(s)", "", len(plan.steps) - skipped)
                return Entry(translate("History", "You edited the plan"), detail, "edit", "accent", told)
            case events.EditRefused(reason):
                told = section(translate("History", "Why"), reason)
                return Entry(translate("History", "The edit was refused"), reason, "warning", "warn", told)
            case events.Answered():
                return entries.answered(event)
            case events.Asked(text, approved):
                answer = translate("History", "You approved") if approved else translate("History", "Not approved")
                told = section(translate("History", "Question"), text) + section(translate("History", "Answer"), answer)
                return Entry(translate("History", "It asked first"), answer, "question", "warn", told)
            case events.Handled(text, picture):
                return Entry(text, translate("History", "On the desktop"), "pointer", is_act=True, picture=picture)
            case events.RowStarted(number):
                values = "\n".join(f"{name}: {value}" for name, value in self._run.rows[number - 1].items())
                title = translate("History", "Row {number}").format(number=phrases.figure(number))
                return Entry(title, values, "table", "accent", section(translate("History", "Values"), values))
            case events.RowEnded(number, fate, reason) if fate != "done":
                failed, unknown = translate("History", "Row {0} failed"), translate("History", "Row {0} is in doubt")
                title = (failed if fate == "failed" else unknown).format(phrases.figure(number))
                return Entry(title, reason, "warning", "bad", section(translate("History", "Why"), reason))
            case events.Repair(place, old, new):
                change = translate("History", "“{old}” may now be called “{new}”").format(old=old, new=new)
                told = section(translate("History", "Why"), change) + section(translate("History", "Where"), place)
                return Entry(translate("History", "Offered a repair"), change, "edit", "warn", told)
            case events.Drafted(job):
                told = section(translate("History", "Steps"), entries.numbered(job.plan, 0) or job.words)
                return Entry(translate("History", "Drafted a job"), job.name, "jobs", "accent", told)
            case events.Resumed():
                detail = translate("History", "From the first unfinished step")
                return Entry(translate("History", "Resumed"), detail, "play", "accent")
        return None

    def _add(self, entry: Entry, at: float) -> int:
        self._entries.append(replace(entry, at=at))
        return len(self._entries) - 1

    def _gather(self, kind: str, line: str, at: float) -> None:
        if kind not in self._open:
            self._open[kind] = self._add(Entry("", "", ""), at)
            self._lists[self._open[kind]] = (kind, [])
        self._lists[self._open[kind]][1].append(line)


def _gathered(kind: str, lines: list[str]) -> Entry:
    count, first = len(lines), lines[0]
    if kind == "changed":
        return Entry(translate("History", "%n change(s) to files", "", count), first, "file", lines=tuple(lines))
    undone = translate("History", "%n change(s) undone", "", count)
    title = undone if kind == "undone" else translate("History", "%n change(s) taken back, to start afresh", "", count)
    return Entry(title, first, "undo", "warn", lines=tuple(lines))
