"""The jobs, as plain rows, and the files that each has met."""

import os
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop_agent.core.errors import BadUsage
from desktop_agent.core.job import Job
from desktop_agent.store import encoding
from desktop_agent.store.database import transaction

State = Literal["active", "paused"]
_COLUMNS = "body, cursor, state, reason, successes, failures, last_run, told"


@dataclass(frozen=True)
class Standing:
    """A job, and how it has fared."""

    job: Job
    cursor: float
    """Every slot up to this moment has been run, or recorded as missed."""
    state: State = "active"
    reason: str = ""
    """Why it is paused, or why its trigger does not work."""
    successes: int = 0
    failures: int = 0
    """Since the last success."""
    last_run: str = ""
    told: str = ""
    """The status of the last run that has been counted and reported."""


class Jobs:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def changing(self) -> AbstractContextManager[None]:
        """What is read within it still holds when it is written, whatever other processes do."""
        return transaction(self._database)

    def all(self) -> list[Standing]:
        return self._select("ORDER BY name")

    def find(self, name: str) -> Standing | None:
        return next(iter(self._select("WHERE name = ?", name.encode(errors="replace").decode())), None)

    def load(self, name: str) -> Standing:
        if not (found := self.find(name)):
            raise BadUsage(f"There is no job {name}. `desktop-agent jobs list` shows them.")
        return found

    def put(self, standing: Standing) -> None:
        job, *rest = vars(standing).values()
        row = (job.name, encoding.written(job), *rest)
        marks = ", ".join("?" * len(row))
        self._database.execute(f"INSERT OR REPLACE INTO jobs (name, {_COLUMNS}) VALUES ({marks})", row)

    def remove(self, name: str) -> None:
        with self.changing():
            self._database.execute("DELETE FROM jobs WHERE name = ?", (name,))
            self._database.execute("DELETE FROM job_files WHERE job = ?", (name,))

    def files(self, name: str) -> dict[Path, str]:
        rows = self._database.execute("SELECT path, mark FROM job_files WHERE job = ?", (name,))
        return {Path(os.fsdecode(path)): mark for path, mark in rows}

    def note_files(self, name: str, met: Mapping[Path, str], gone: Iterable[Path] = ()) -> None:
        with self.changing():
            forgotten = [(name, os.fsencode(path)) for path in gone]
            self._database.executemany("DELETE FROM job_files WHERE job = ? AND path = ?", forgotten)
            noted = [(name, os.fsencode(path), mark) for path, mark in met.items()]
            self._database.executemany("INSERT OR REPLACE INTO job_files VALUES (?, ?, ?)", noted)

    def _select(self, clause: str, *values: str) -> list[Standing]:
        rows = self._database.execute(f"SELECT {_COLUMNS} FROM jobs {clause}", values)
        return [Standing(encoding.read(Job, body), *rest) for body, *rest in rows]
