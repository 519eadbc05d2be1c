"""Real commands, carried out in the caller's process or by the service, and a fault that strikes at a chosen event."""

import json
import shlex
import sqlite3
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field

import pytest

from desktop_agent.app.service import Service
from desktop_agent.cli.commands import invoke
from desktop_agent.core.homes import data_folder
from desktop_agent.store.runs import Runs

PDFS = ["Downloads/a.pdf", "Downloads/b.pdf", "Downloads/c.pdf"]
FILED = [each.replace("Downloads", "Documents") for each in PDFS]


def teach(name, *steps):
    (folder := data_folder() / "skills").mkdir(exist_ok=True)
    (folder / f"{name}.yaml").write_text("version: 1\nsteps:\n" + "".join(f"  - {each}\n" for each in steps))


@pytest.fixture
def chore(home):
    home.add(*PDFS)
    teach("file-it", "move: {folder: Downloads, to: Documents}")
    return "skills run file-it --yes"


@pytest.fixture
def call(home, capsys):
    """Gives a command's exit code and its JSON. No fault may end in a traceback."""

    def command(line):
        code = invoke([*shlex.split(line), "--json"])
        out, err = capsys.readouterr()
        assert not [each for each in ("Traceback", "is a bug", "Error(") if each in out + err], out + err
        return code, json.loads(out)

    return command


@contextmanager
def serving():
    """On threads of this process, so that a fault can strike at an exact moment of its work."""
    service, ready = Service(data_folder()), threading.Event()
    (thread := threading.Thread(target=service.serve, args=(ready.set,), daemon=True)).start()
    assert ready.wait(60)
    try:
        yield
        assert thread.is_alive()
    finally:
        service.stop()
        thread.join()
        service._models.close()


@pytest.fixture
def service(home):
    with serving():
        yield


@pytest.fixture(params=["command", "service"])
def either(request):
    if request.param == "service":
        request.getfixturevalue("service")


@dataclass
class Striker:
    countdown: int = 0
    has_struck: threading.Event = field(default_factory=threading.Event)
    has_hurt: threading.Event = field(default_factory=threading.Event)
    """Set once an event could not be stored."""

    def before(self, kind, number, fault):
        self.kind, self.countdown, self.fault = kind, number, fault


@pytest.fixture
def strike(monkeypatch):
    striker, record = Striker(), Runs.record

    def recording(runs, run, event):
        if striker.countdown and isinstance(event, striker.kind):
            striker.countdown -= 1
            if not striker.countdown:
                striker.fault()
                striker.has_struck.set()
        try:
            record(runs, run, event)
        except sqlite3.Error:
            striker.has_hurt.set()
            raise

    monkeypatch.setattr(Runs, "record", recording)
    return striker


def statuses(call):
    return [each["status"] for each in call("runs list")[1]]
