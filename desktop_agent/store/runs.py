"""The audit trail: every run's events, written as they happen."""

import json
import secrets
import sqlite3
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.phrases import visible
from desktop_agent.core.plan import Plan
from desktop_agent.core.run import Run, Status, Thumb
from desktop_agent.store import encoding, signals
from desktop_agent.store.database import insist, transaction

E = TypeVar("E", bound=events.Event)
GOING = (*signals.LIVE, "waiting")
_MOST_REPEATS = 1000
"""How far back among the runs of the same words a regret is looked for."""


@dataclass(frozen=True)
class Summary:
    id: str
    request: str
    status: Status
    job: str = ""
    cause: str = ""
    """What made the job fire."""
    client: str = ""


class Runs:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def begin(self, start: events.Started) -> Run:
        job, cause = (each.job.name, each.missed or each.cause) if (each := start.request.occasion) else ("", "")
        text, chat, client = _storable(start.request.text), start.request.chat, start.request.client
        with transaction(self._database):
            run = Run(secrets.token_hex(4), start)
            while self._summaries("WHERE id = ?", run.id):  # Jobs make enough runs for two ids to meet.
                run.id = secrets.token_hex(4)
            self._database.execute(
                """INSERT INTO runs (id, request, status, process, words, job, cause, chat, client)
                VALUES (?, ?, 'running', ?, ?, ?, ?, ?, ?)""",
                (run.id, text, signals.process_name(), _words(start), job, _storable(cause), chat, client),
            )
            if chat:
                self._database.execute("INSERT OR IGNORE INTO chats VALUES (?, ?)", (chat, " ".join(text.split())))
            self._append(run, start)
        return run

    def record(self, run: Run, event: events.Event) -> None:
        """Of two processes that answer or resume the same run, the second is refused."""
        before = run.status
        with transaction(self._database):
            is_overtaken = before == "waiting" and self._previews(run.id) != run.previews
            if is_overtaken or (before not in signals.LIVE and self.status(run.id) != before):
                raise BadUsage(f"The run {run.id} has already been taken up elsewhere.")
            self._append(run, event)
            if run.status != before:
                caller = run.start.request.caller * (run.status == "waiting")
                self._database.execute(
                    "UPDATE runs SET status = ?, process = ?, stopping = stopping AND ? WHERE id = ?",
                    (run.status, caller or signals.process_name(), before in signals.LIVE, run.id),
                )

    def own(self, run_id: str) -> None:
        """This process goes on with a run that another has begun."""
        self._database.execute("UPDATE runs SET process = ? WHERE id = ?", (signals.process_name(), run_id))

    def abandon(self, run_id: str) -> None:
        """The run shows as interrupted, though this process, which has it, lives on."""
        statement = "UPDATE runs SET process = ? WHERE id = ? AND process = ? AND status IN (?, ?, 'waiting')"
        insist(self._database, statement, signals.NO_PROCESS, run_id, signals.process_name(), *signals.LIVE)

    def load(self, run_id: str) -> Run:
        status, stream = self.status(run_id), self.stream(run_id)
        start = stream[0][1]
        assert isinstance(start, events.Started)
        run = Run(run_id, start)
        for at, event in stream:
            run.apply(event, at)
        run.status = status
        return run

    def as_shown(self, run_id: str, shown: int) -> Run:
        """`shown` is the run's count of previews as the user last saw it, or 0 for whichever it has."""
        run = self.load(run_id)
        if shown not in (0, run.previews):
            raise BadUsage("The plan has changed since it was shown. Look at it again.")
        return run

    def start(self, run_id: str) -> events.Started:
        self.status(run_id)
        return encoding.read(events.Started, self._events(run_id).fetchone()[2])

    def stream(self, run_id: str, skipped: int = 0) -> list[tuple[float, events.Event]]:
        """`skipped` is how many the caller already has."""
        return [(at, encoding.read_event(kind, body)) for at, kind, body in self._events(run_id, skipped)]

    def last(self, run_id: str, kind: type[E]) -> E | None:
        """Without reading the rest of a long run. The plus keeps SQLite from the index of all runs' kinds."""
        query = "SELECT body FROM events WHERE run = ? AND +kind = ? ORDER BY number DESC LIMIT 1"
        found = self._database.execute(query, (run_id, kind.__name__)).fetchone()
        return encoding.read(kind, found[0]) if found else None

    def trail(self, run_id: str) -> list[tuple[float, str, Any]]:
        """Each event's time, kind and fields, less those that only repeat a reply for the window."""

        def told(fields: dict[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in fields.items() if name != "shown" or "reply" not in fields}

        return [(at, kind, json.loads(body, object_hook=told)) for at, kind, body in self._events(run_id)]

    def newest(self, most: int = -1) -> list[Summary]:
        return self._summaries("ORDER BY number DESC LIMIT ?", most)

    def of_job(self, job: str, most: int) -> list[Summary]:
        """The newest first. With no job, those that the user asked for."""
        return self._summaries("WHERE job = ? AND client = '' ORDER BY number DESC LIMIT ?", job, most)

    def latest(self, chat: str, most: int) -> list[Summary]:
        """The newest of that conversation or, with none named, of all that the user asked for."""
        return (
            self._summaries("WHERE chat = ? ORDER BY number DESC LIMIT ?", chat, most)
            if chat
            else self.of_job("", most)
        )

    def unended(self, job: str) -> Summary | None:
        """The job's run that is going, waiting or interrupted."""
        return next(iter(self._summaries("WHERE job = ? AND status IN (?, ?, ?)", job, *GOING)), None)

    def live(self) -> list[Summary]:
        """Those that some process is working on just now."""
        found = self._summaries("WHERE status IN (?, ?)", *signals.LIVE)
        return [each for each in found if each.status != "interrupted"]

    def waiting(self) -> list[Summary]:
        """For an approval, or for the answer to a question within a step."""
        found = self._summaries(
            "WHERE status IN ('waiting', 'running') AND (status = 'waiting' OR question != '') ORDER BY +number"
        )
        return [each for each in found if each.status != "interrupted"]

    def endings(self, skill: str, since: float, most: int) -> list[str]:
        """How the skill's calls have ended since then, in any run; the latest comes first."""
        rows = self._database.execute(
            """SELECT json_extract(body, '$.result.status') FROM events WHERE kind = 'StepEnded' AND at > ?
            AND json_extract(body, '$.step.skill') = ? AND json_extract(body, '$.result.code') != 'resting'
            ORDER BY at DESC LIMIT ?""",
            (since, skill, most),
        )
        return [status for (status,) in rows]

    def remembered(self, start: events.Started) -> Plan | None:
        """The plan of the last run of these very words, if that went well and was not undone or thumbed down."""
        found = self._database.execute(
            """SELECT id, status, thumb FROM runs WHERE words = ? AND words != ''
            AND status IN ('done', 'failed', 'denied', 'stopped') ORDER BY number DESC LIMIT 1""",
            (_words(start),),
        ).fetchone()
        if not found or found[1] != "done" or found[2] == "down":
            return None
        query = "SELECT kind, body FROM events WHERE run = ? AND +kind IN ('Planned', 'Undone') LIMIT 2"
        match self._database.execute(query, (found[0],)).fetchall():
            case [("Planned", body)]:
                planned = encoding.read(events.Planned, body)
                plan = planned.asked or planned.plan
                return None if self.is_regretted(_words(start), plan) else plan
        return None

    def is_regretted(self, words: str, plan: Plan) -> bool:
        """Whether a run of that plan for those words was undone or thumbed down, and no later one was thumbed up."""
        # Nothing follows an undo, so the last event tells.
        judged = self._database.execute(
            """SELECT thumb = 'down' OR is_undone, (
                SELECT body FROM events WHERE run = id AND +kind = 'Planned' ORDER BY number LIMIT 1
            ) FROM (
                SELECT id, thumb, 'Undone' = (SELECT kind FROM events WHERE run = id ORDER BY number DESC LIMIT 1)
                AS is_undone FROM runs WHERE words = ? AND words != '' ORDER BY number DESC LIMIT ?
            ) WHERE thumb != '' OR is_undone""",
            (words, _MOST_REPEATS),
        )
        for is_regret, body in judged.fetchall():
            if body and ((planned := encoding.read(events.Planned, body)).asked or planned.plan) == plan:
                return bool(is_regret)
        return False

    def maker(self, path: Path, moment: float) -> Run | None:
        """The run that put a file there, and was still going at that moment, to within the precision of file dates."""
        row = self._database.execute(
            """SELECT run FROM events AS change WHERE kind = 'Changing' AND at BETWEEN ?1 - 3600 AND ?1 + 1
            AND instr(body, ?2) AND (SELECT max(at) FROM events WHERE run = change.run) >= ?1 ORDER BY at DESC""",
            (moment, f'"target": {json.dumps(str(path))}'),
        ).fetchone()
        return self.load(row[0]) if row else None

    def last_to_undo(self) -> str | None:
        """The newest run that changed something and has not been undone.

        Raises BadUsage if that one ran behind the user's back, since they may well mean their own last one.
        """
        if not (newest := self._newest_to_undo("1")):
            return None
        request = self.start(newest).request
        if request.is_users_own or not (own := self._newest_to_undo("job = '' AND client = ''")):
            return newest
        maker = f"the job {request.occasion.job.name}" if request.occasion else f"the client {request.client}"
        raise BadUsage(
            f"The last change was made by {maker}. Say which run you mean:\n"
            f"  `desktop-agent undo {newest}` for that one\n"
            f'  `desktop-agent undo {own}` for your own "{visible(self.start(own).request.text)}"'
        )

    def _newest_to_undo(self, among: str) -> str | None:
        row = self._database.execute(
            f"""SELECT id FROM runs WHERE {among} AND (
                SELECT CASE WHEN sum(kind = 'Changing') THEN sum(kind = 'Changing') > sum(kind = 'Undone')
                ELSE sum(kind = 'Handled') END FROM events WHERE run = id
            ) ORDER BY number DESC LIMIT 1"""
        ).fetchone()
        return row[0] if row else None

    def rate(self, run_id: str, thumb: Thumb) -> None:
        self._database.execute("UPDATE runs SET thumb = ? WHERE id = ?", (thumb, run_id))

    def thumb(self, run_id: str) -> Thumb:
        thumb: Thumb = self._database.execute("SELECT thumb FROM runs WHERE id = ?", (run_id,)).fetchone()[0]
        return thumb

    def stop(self, run_id: str) -> None:
        self._database.execute("UPDATE runs SET stopping = 1 WHERE id = ?", (run_id,))

    def carry_on(self, run_id: str) -> None:
        signals.ask_to_carry_on(self._database, run_id)

    def status(self, run_id: str) -> Status:
        if not (found := self._summaries("WHERE id = ?", run_id)):
            raise BadUsage(f"There is no run {run_id}. `desktop-agent runs list` shows them.")
        return found[0].status

    def length(self, run_id: str) -> int:
        return int(self._database.execute("SELECT count(*) FROM events WHERE run = ?", (run_id,)).fetchone()[0])

    def _previews(self, run_id: str) -> int:
        query = "SELECT count(*) FROM events WHERE kind = 'Previewed' AND run = ?"
        return int(self._database.execute(query, (run_id,)).fetchone()[0])

    def _append(self, run: Run, event: events.Event) -> None:
        at, body = time.time(), encoding.written(event)
        self._database.execute(
            "INSERT INTO events (run, at, kind, body) VALUES (?, ?, ?, ?)", (run.id, at, type(event).__name__, body)
        )
        run.apply(event, at)

    def _events(self, run_id: str, skipped: int = 0) -> sqlite3.Cursor:
        query = "SELECT at, kind, body FROM events WHERE run = ? ORDER BY number LIMIT -1 OFFSET ?"
        return self._database.execute(query, (run_id, skipped))

    def _summaries(self, clause: str, *values: object) -> list[Summary]:
        def told(status: Status, process: str, client: str) -> Status:
            return "interrupted" if signals.needs_process(status, client) and not signals.lives(process) else status

        query = f"SELECT id, request, status, process, job, cause, client FROM runs {clause}"
        return [
            Summary(run, request, told(status, process, client), job, cause, client)
            for run, request, status, process, job, cause, client in self._database.execute(query, values)
        ]


def _storable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _words(start: events.Started) -> str:
    """What a plan is remembered by. With a window given, the same words are a goal for the operator."""
    if start.carried or start.corrected or start.request.call or start.request.order or start.request.occasion:
        return ""
    words = "\n# ".join([start.conversation, *start.facts])
    place = "selection" if start.request.on_selection else "window" if start.request.window else "plain"
    return _storable(f"{place}: {words}")
