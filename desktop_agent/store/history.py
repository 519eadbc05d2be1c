"""Reads across many runs at once: a page of the history, and the bare facts for the health report and exports."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from desktop_agent.core.run import Status, Thumb
from desktop_agent.store import signals
from desktop_agent.store.chats import holds
from desktop_agent.store.runs import GOING, Runs

Asker = Literal["user", "job", ""]
_MOST_WORDS = 20
_LONGEST = 400
_BEGAN = "(SELECT at FROM events WHERE run = runs.id ORDER BY number LIMIT 1)"
# LIKE is many times quicker than a call into Python, but knows the cases of ASCII alone.
_HOLDS = r"""(id = :word{0} OR request || ' ' || job LIKE :like{0} ESCAPE '\'
    OR (length(request || job) < length(CAST(request || job AS BLOB)) AND holds(request || ' ' || job, :word{0}))
    OR EXISTS (SELECT 1 FROM events INDEXED BY events_by_run WHERE run = runs.id AND kind = 'Ended'
        AND (body LIKE :written{0} ESCAPE '\' OR instr(body, '\u'))
        AND holds(CAST(json_extract(body, '$.answer') AS BLOB), :word{0})))"""
_CHOSEN = """runs.id IN (SELECT run FROM events INDEXED BY events_by_kind
    WHERE kind = 'Started' AND at >= :since AND :run IN ('', run))"""
_MARKS = f"""SELECT runs.id, status, process, job, thumb, events.at, events.kind, CASE events.kind
    WHEN 'Started' THEN json_extract(events.body, '$.request.call.skill', '$.request.order.name')
    WHEN 'Consulted' THEN json_extract(events.body, '$.seconds', '$.role', '$.hashes.model')
    WHEN 'Asked' THEN json_extract(events.body, '$.seconds', '$.approved')
    WHEN 'Planned' THEN json_extract(events.body, '$.why',
        '$.plan.steps[0].within[0]', '$.plan.steps[0].skill', '$.plan.steps[#-1].within[0]', '$.plan.steps[#-1].skill')
    WHEN 'StepStarted' THEN json_extract(events.body, '$.step.within[0]', '$.step.skill')
    WHEN 'StepEnded' THEN json_extract(events.body,
        '$.step.within[0]', '$.step.skill', '$.result.status', '$.result.code', '$.seeing', '$.result.reply')
    WHEN 'RowEnded' THEN json_extract(events.body, '$.fate', '$.reason')
    WHEN 'Ended' THEN CASE status WHEN 'failed' THEN json_extract(events.body, '$.code', '$.answer') END END
    FROM runs CROSS JOIN events INDEXED BY events_by_run ON events.run = runs.id
    WHERE {_CHOSEN} AND events.kind NOT IN ('Changing', 'Made', 'Handled', 'Undone', 'Operated')
    AND (:starts OR events.kind != 'StepStarted')
    ORDER BY runs.id, events.number"""
_OWN = "FROM events INDEXED BY events_by_run WHERE run = runs.id"
_FAULTLESS = f"""SELECT words, (SELECT body {_OWN} ORDER BY number LIMIT 1),
    (SELECT body {_OWN} AND kind = 'Planned' ORDER BY number DESC LIMIT 1) AS planned
    FROM runs NOT INDEXED WHERE {_CHOSEN} AND status = 'done' AND thumb != 'down' AND job = '' AND planned NOT NULL
    AND NOT EXISTS (SELECT 1 {_OWN} AND CASE kind
        WHEN 'Planned' THEN json_extract(body, '$.why') NOT IN ('request', 'memory')
        WHEN 'StepEnded' THEN json_extract(body, '$.result.status') NOT IN ('ok', 'empty')
        ELSE kind IN ('Undone', 'Edited') END)
    ORDER BY number"""


@dataclass(frozen=True)
class Search:
    words: str = ""
    """Each must be in the request, the answer or the job's name, or be the run's id."""
    statuses: tuple[Status, ...] = ()
    asker: Asker = ""


@dataclass(frozen=True)
class Listed:
    number: int
    id: str
    request: str
    status: Status
    job: str
    thumb: Thumb
    began: float
    client: str = ""


@dataclass(frozen=True)
class Leaf:
    """One page. `newer` and `older` are the tops of its neighbours, where there are any."""

    runs: tuple[Listed, ...]
    newer: int | None
    older: int | None


class Mark(NamedTuple):
    """An event with only the fields that `_MARKS` picks, since reading a week of whole events takes many seconds."""

    at: float
    kind: str
    fields: list[Any]


class Outline(NamedTuple):
    id: str
    status: Status
    job: str
    thumb: Thumb
    marks: list[Mark]


class History:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.runs = Runs(database)
        self._lives = cache(signals.lives)
        database.create_function("holds", 2, holds, deterministic=True)
        database.create_function("told", 3, self._told)

    def give_up_when(self, is_unwanted: Callable[[], bool]) -> None:
        """A search that finds nothing reads every run. It then raises sqlite3.OperationalError."""
        self._database.set_progress_handler(is_unwanted, 100_000)

    def number(self, run_id: str) -> int:
        self.runs.status(run_id)
        return int(self._database.execute("SELECT number FROM runs WHERE id = ?", (run_id,)).fetchone()[0])

    def has_chat(self, chat: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM chats WHERE id = ?", (chat,)).fetchone())

    def leaf(self, search: Search, top: int, most: int) -> Leaf:
        """The newest first, from the run numbered `top` or, with 0, from the newest of all. So is a `newer` of 0."""
        where, values = _clause(search)
        values |= {"top": top or 2**62, "most": most + 1}
        rows = self._database.execute(
            f"""SELECT number, id, substr(request, 1, {_LONGEST}), told(status, process, client), job, thumb,
            {_BEGAN}, client FROM runs NOT INDEXED WHERE number <= :top AND {where} ORDER BY number DESC LIMIT :most""",
            values,
        ).fetchall()
        query = f"SELECT number FROM runs NOT INDEXED WHERE number > :top AND {where} ORDER BY number LIMIT :most"
        above = self._database.execute(query, values).fetchall()
        newer = None if not above else above[most - 1][0] if above[most:] else 0
        return Leaf(tuple(Listed(*row) for row in rows[:most]), newer, rows[most][0] if rows[most:] else None)

    def ids(self, since: float, run_id: str = "") -> Iterator[str]:
        """The newest first."""
        query = f"SELECT id FROM runs NOT INDEXED WHERE {_CHOSEN} ORDER BY number DESC"
        return (each for (each,) in self._database.execute(query, {"since": since, "run": run_id}))

    def faultless(self, since: float, run_id: str = "") -> Iterator[tuple[str, str, str]]:
        """The words, start and plan, as stored, of the user's runs that went as first planned and were left so."""
        return self._database.execute(_FAULTLESS, {"since": since, "run": run_id})

    def outlines(self, since: float, only: str = "", with_starts: bool = False) -> Iterator[Outline]:
        """Of the runs that began since then, in no order. `with_starts` marks the start of each step too."""
        for (run_id, status, process, job, thumb), rows in groupby(
            self._database.execute(_MARKS, {"since": since, "run": only, "starts": with_starts}), lambda row: row[:5]
        ):
            marks = [Mark(at, kind, json.loads(fields) if fields else []) for *_, at, kind, fields in rows]
            yield Outline(run_id, self._told(status, process), job, thumb, marks)

    def _told(self, status: Status, process: str, client: str = "") -> Status:
        return "interrupted" if signals.needs_process(status, client) and not self._lives(process) else status


def _clause(search: Search) -> tuple[str, dict[str, object]]:
    parts = [{"": "1", "user": "job = '' AND client = ''", "job": "job != ''"}[search.asker]]
    values: dict[str, object] = {}
    if search.statuses:
        values |= {f"status{at}": each for at, each in enumerate(search.statuses)}
        told = f"CASE WHEN status IN {GOING} THEN told(status, process, client) ELSE status END"
        parts.append(f"{told} IN ({', '.join(f':{name}' for name in values)})")
    for at, word in enumerate(search.words.encode(errors="replace").decode().casefold().split()[:_MOST_WORDS]):
        parts.append(_HOLDS.format(at))
        values |= {f"word{at}": word, f"like{at}": _like(word), f"written{at}": _like(json.dumps(word)[1:-1])}
    return " AND ".join(parts), values


def _like(word: str) -> str:
    return "%" + word[:_LONGEST].replace("\\", r"\\").replace("%", r"\%").replace("_", r"\_") + "%"
