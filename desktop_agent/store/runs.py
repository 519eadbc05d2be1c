"""The audit trail: every run's events, written as they happen."""

import json
import secrets
import sqlite3
import time
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any, get_args

import psutil
from pydantic import TypeAdapter

from desktop_agent.core import events
from desktop_agent.core.errors import BadUsage
from desktop_agent.core.run import Run, Status

_KINDS = {kind.__name__: kind for kind in get_args(events.Event)}


@dataclass(frozen=True)
class Summary:
    id: str
    request: str
    status: Status


class Runs:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def begin(self, start: events.Started) -> Run:
        run = Run(secrets.token_hex(4), start)
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            self._database.execute(
                "INSERT INTO runs (id, request, status, process) VALUES (?, ?, 'running', ?)",
                (run.id, start.request.text.encode(errors="backslashreplace").decode(), _process()),
            )
            self._append(run, start)
        return run

    def record(self, run: Run, event: events.Event) -> None:
        """Of two processes that answer or resume the same run, the second is refused."""
        before = run.status
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            if before != "running" and self._summaries("WHERE id = ?", run.id)[0].status != before:
                raise BadUsage(f"The run {run.id} has already been taken up elsewhere.")
            self._append(run, event)
            if run.status != before:
                self._database.execute(
                    "UPDATE runs SET status = ?, process = ?, stopping = 0 WHERE id = ?",
                    (run.status, _process(), run.id),
                )

    def load(self, run_id: str) -> Run:
        if not (found := self._summaries("WHERE id = ?", run_id)):
            raise BadUsage(f"There is no run {run_id}. `desktop-agent runs list` shows them.")
        stream = [(at, _reader(kind).validate_python(body)) for at, kind, body in self.trail(run_id)]
        run = Run(run_id, stream[0][1])
        for at, event in stream:
            run.apply(event, at)
        run.status = found[0].status
        return run

    def trail(self, run_id: str) -> list[tuple[float, str, Any]]:
        """Each event's time, kind and fields."""
        rows = self._database.execute("SELECT at, kind, body FROM events WHERE run = ? ORDER BY number", (run_id,))
        return [(at, kind, json.loads(body)) for at, kind, body in rows]

    def newest(self, most: int = -1) -> list[Summary]:
        return self._summaries("ORDER BY number DESC LIMIT ?", most)

    def endings(self, skill: str, since: float) -> list[str]:
        """How the skill's calls have ended since then, in any run; the latest comes first."""
        rows = self._database.execute(
            """SELECT json_extract(body, '$.result.status') FROM events WHERE kind = 'StepEnded' AND at > ?
            AND json_extract(body, '$.step.skill') = ? AND json_extract(body, '$.result.code') != 'resting'
            ORDER BY number DESC""",
            (since, skill),
        )
        return [status for (status,) in rows]

    def ask_to_stop(self) -> list[str]:
        """Gives the runs that were asked."""
        running = [each.id for each in self._summaries("WHERE status = ?", "running") if each.status == "running"]
        self._database.executemany("UPDATE runs SET stopping = 1 WHERE id = ?", [(each,) for each in running])
        return running

    def is_stopping(self, run_id: str) -> bool:
        return bool(self._database.execute("SELECT stopping FROM runs WHERE id = ?", (run_id,)).fetchone()[0])

    def _append(self, run: Run, event: events.Event) -> None:
        at = time.time()
        # The standard encoder, unlike pydantic's, takes file names that are not valid UTF-8.
        body = json.dumps(asdict(event), default=str)
        self._database.execute(
            "INSERT INTO events (run, at, kind, body) VALUES (?, ?, ?, ?)", (run.id, at, type(event).__name__, body)
        )
        run.apply(event, at)

    def _summaries(self, clause: str, value: object) -> list[Summary]:
        rows = self._database.execute(f"SELECT id, request, status, process FROM runs {clause}", (value,))
        return [
            Summary(run_id, request, "interrupted" if status == "running" and not _lives(process) else status)
            for run_id, request, status, process in rows
        ]


@cache
def _reader(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[kind])


def _process(pid: int | None = None) -> str:
    """With its start time, since the system gives a process id out again."""
    process = psutil.Process(pid)
    ended = process.status() == psutil.STATUS_ZOMBIE
    return "" if ended else f"{process.pid} {process.create_time() - psutil.boot_time():.1f}"


def _lives(process: str) -> bool:
    try:
        return _process(int(process.split()[0])) == process
    except psutil.Error:
        return False
