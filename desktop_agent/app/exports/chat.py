"""Verified runs as examples for fine-tuning: what the planner read, and the plan."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing

from desktop_agent.agent import prompting, syntax
from desktop_agent.agent.validation import validate
from desktop_agent.app.exports.standins import StandIns
from desktop_agent.core import events
from desktop_agent.core.plan import Plan
from desktop_agent.skills import built_in
from desktop_agent.store import encoding
from desktop_agent.store.history import History


def examples(history: History, since: float, run_id: str) -> Iterator[str]:
    """Each as one line of JSON, and only once."""
    with closing(sqlite3.connect("")) as seen:  # It spills to disk, as a set would not.
        seen.execute("CREATE TABLE seen (digest BLOB PRIMARY KEY) WITHOUT ROWID")

        def is_new(text: str) -> bool:
            digest = hashlib.sha256(text.encode(errors="surrogatepass")).digest()[:16]
            return bool(seen.execute("INSERT OR IGNORE INTO seen VALUES (?)", (digest,)).rowcount)

        for words, started, planned in history.faultless(since, run_id):
            plan = encoding.read(events.Planned, planned).plan
            start = encoding.read(events.Started, started)
            is_fresh = _is_worded(start, plan) and is_new(repr((start.conversation, start.facts, plan)))
            if is_fresh and not history.runs.is_regretted(words, plan):
                other = StandIns(start.conversation, start.facts, plan)
                if other.is_teachable and is_new(line := _line(other)):
                    yield line


def _is_worded(start: events.Started, plan: Plan) -> bool:
    """Whether the plan is a reading of the words, in skills that every planner knows."""
    request = start.request
    if request.call or request.order or request.window or request.on_selection or start.corrected:
        return False
    try:
        validate(plan, built_in())
    except ValueError:
        return False
    return bool(plan.steps) and all(step.skill in built_in() and not step.within for step in plan.steps)


def _line(example: StandIns) -> str:
    said = {"user": prompting.text(example.request, facts=example.facts), "assistant": syntax.write(example.plan)}
    messages = [{"role": role, "content": content} for role, content in said.items()]
    return json.dumps({"messages": messages}, ensure_ascii=False)
