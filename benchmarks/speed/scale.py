"""Seconds for many files, and in a long history. Usage: python -m benchmarks.speed.scale [--most N]

The model is scripted, so it is the rest of the product that is timed. Linear work keeps its microseconds per item as
the size grows, and work that does not depend on the size keeps its seconds.
"""

import argparse
import io
import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from desktop_agent.agent import audit, syntax
from desktop_agent.app import health
from desktop_agent.app.agent import Agent
from desktop_agent.app.client import Client
from desktop_agent.app.config import Config
from desktop_agent.app.dispatch import Dispatcher
from desktop_agent.app.wiring import Models, open_history, places
from desktop_agent.cli import approvals, runs
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.events import Request
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.core.model import Prompt, Reading, Role
from desktop_agent.core.run import Run, Status
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.skills import built_in
from desktop_agent.store.database import connect, transaction
from desktop_agent.store.history import Search

SIZES = (1_000, 10_000, 100_000)
LIST, MOVE, GATHER = "list the files in Inbox", "move the PDFs in Inbox to Kept", "move all PDFs under Inbox to Kept"
JOB = "count the files in Inbox"
_PLANS = {
    LIST: 'find(folder="Inbox")',
    MOVE: 'move(folder="Inbox", kind="pdf", to="Kept")',
    GATHER: 'move(folder="Inbox", kind="pdf", subfolders=true, to="Kept")',
    JOB: 'count(folder="Inbox")',
}
_DAYS = 63
_PAGE = 50

Times = dict[str, float]


class Scripted:
    def training(self, role: Role) -> None:
        return None

    def identity(self, role: Role) -> str:
        return "scripted"

    def readings(self, prompt: Prompt, grammar: str, deadline: Deadline, rivals: int = 0) -> list[Reading]:
        return [Reading(next(plan for words, plan in _PLANS.items() if words in prompt.text))]

    def stream(self, prompt: Prompt, on_text: Callable[[str], None], deadline: Deadline) -> Reading:
        raise AssertionError("No request here is a chat.")


@dataclass(frozen=True)
class Bench:
    agent: Agent
    home: Path
    times: Times

    @contextmanager
    def timed(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        with redirect_stdout(io.StringIO()):
            yield
        self.times[name] = time.perf_counter() - began

    def ask(self, words: str, status: Status, yes: bool = False, chat: str = "") -> Run:
        return _require(self.agent.submit(Request(words, self.home, yes=yes, chat=chat)), status)

    def add(self, names: Iterator[str]) -> None:
        for name in names:
            (path := self.home / "Inbox" / name).parent.mkdir(exist_ok=True)
            path.touch()

    def require_kept(self, count: int) -> None:
        if (found := len(list((self.home / "Kept").iterdir()))) != count:
            raise SystemExit(f"Kept holds {found} files, not {count}.")


def files(bench: Bench, count: int) -> None:
    bench.add(f"Invoice {number} scan.pdf" for number in range(count))
    with bench.timed("list"):
        bench.ask(LIST, "done")
    with bench.timed("preview"):
        run = bench.ask(MOVE, "waiting")
    with bench.timed("approve and move"):
        _require(bench.agent.answer(run.id, True), "done")
    bench.require_kept(count)
    with bench.timed("undo"):
        bench.agent.undo()
    bench.require_kept(0)


def through_the_service(bench: Bench, count: int) -> None:
    """The hard case: ten names, each in many folders."""
    bench.add(f"Client {number // 10}/Form {number % 10}.pdf" for number in range(count))
    agent = bench.agent
    with closing(Client()) as client:
        client.start_service()
        try:
            with bench.timed("service, same names: preview and move"):
                # The service cannot be given the scripted model, so the run comes to it with its plan.
                run = agent.runs.begin(agent.understood(Request(GATHER, bench.home, yes=True)))
                agent.runs.record(run, audit.planned(syntax.parse(_PLANS[GATHER]), agent.skills))
                client.link.carry(run.id, lambda event: None, agent.attendant, Deadline())
                _require(agent.runs.load(run.id), "done")
        finally:
            client.link.end()
    bench.require_kept(count)


def history(bench: Bench, count: int) -> None:
    agent = bench.agent
    bench.add(f"Invoice {number}.pdf" for number in range(3))
    bench.ask(f"every day at 9, {JOB}", "done", yes=True)
    samples = [bench.ask(LIST, "done"), agent.run_job(agent.jobs.all()[0].job.name)]
    samples += [agent.answer(bench.ask(MOVE, "waiting").id, False), bench.ask(MOVE, "done", yes=True, chat="first")]
    with closing(connect(agent.data)) as database, transaction(database):
        _multiply(database, [each.id for each in samples], count)
    bench.add(iter(["Late.pdf"]))
    with bench.timed("a new request"):
        run = bench.ask(MOVE, "waiting")
    with bench.timed("finding the run to continue"):
        agent.runs.latest("", 1)
    with bench.timed("approvals list"):
        approvals.list_()
    with bench.timed("approve"):
        _require(agent.answer(run.id, True), "done")
    with bench.timed("undo"):
        agent.undo()
    with bench.timed("runs list"):
        runs.list_()
    with bench.timed(f"runs list --limit {_PAGE}"):
        runs.list_(_PAGE)
    with bench.timed("runs show"):
        runs.show(run.id)
    with bench.timed("report"), open_history() as past:
        health.report(past)
    with bench.timed("History's first page"), open_history() as past:
        past.leaf(Search(), 0, _PAGE)
    with bench.timed("the chat list"):
        agent.chats.find("", _PAGE)
    with closing(Models()) as models, closing(Dispatcher(agent.firing, models, threading.Event())) as dispatcher:
        dispatcher.tend()
        with bench.timed("the service's round"):
            dispatcher.tend()


def _multiply(database: sqlite3.Connection, samples: list[str], count: int) -> None:
    """Copies of real runs, spread over nine weeks. A chat holds three."""
    for number in range(count):
        values = {"new": f"c{number:07x}", "old": samples[number % len(samples)], "chat": f"chat {number // 12}"}
        database.execute(
            """INSERT INTO runs (id, request, status, process, words, job, cause, chat)
            SELECT :new, request, status, process, words, job, cause, iif(chat = '', '', :chat)
            FROM runs WHERE id = :old""",
            values,
        )
        database.execute("INSERT OR IGNORE INTO chats VALUES (:chat, :chat)", values)
        database.execute(
            "INSERT INTO events (run, at, kind, body) SELECT :new, at - :age, kind, body FROM events WHERE run = :old",
            values | {"age": _DAYS * 86400 * (1 - number / count)},
        )


def _require(run: Run, status: Status) -> Run:
    if run.status != status:
        raise SystemExit(f'"{run.start.request.text}" is {run.status}, not {status}: {run.answer}')
    return run


def measure(trial: Callable[[Bench, int], None], count: int) -> Times:
    """In a home of its own, and with no display."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder).resolve() / "home"
        for name in ("Inbox", "Kept"):
            (home / name).mkdir(parents=True)
        env = {"HOME": home, "DESKTOP_AGENT_HOME": home.parent / "data", "DESKTOP_AGENT_MODELS": models_folder()}
        kept = {name: value for name, value in os.environ.items() if name in ("PATH", "PYTHONPATH", "LANG")}
        with patch.dict(os.environ, kept | {name: str(path) for name, path in env.items()}, clear=True):
            agent = Agent(data_folder(), Scripted(), DesktopClient({}), built_in(), places, Config.encodings)
            with closing(agent):
                trial(bench := Bench(agent, home, {}), count)
    return bench.times


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most", type=int, default=SIZES[-1], help="the largest number of files, and of runs")
    most = max(1, parser.parse_args(arguments).most)
    sizes = [*(size for size in SIZES if size < most), most]
    measure(history, 10)  # What is loaded at first use would otherwise count against the smallest size.
    for noun, trials in (("files", (files, through_the_service)), ("runs", (history,))):
        print(f"\n| Operation | {' | '.join(f'{size:,} {noun}' for size in sizes)} |\n|---|{'---|' * len(sizes)}")
        for trial in trials:
            found = {size: measure(trial, size) for size in sizes}
            for name in found[most]:
                cells = (
                    f"{times[name]:.3f} s, {times[name] / size * 1e6:.1f} µs each" for size, times in found.items()
                )
                print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
