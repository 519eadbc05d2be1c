"""The commands that only list or help leave the agent unloaded, since loading it takes several times as long."""

import subprocess
import sys
import threading

import pytest

from desktop_agent.cli.commands import COMMANDS, invoke
from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Reading
from desktop_agent.llm.embedding import Embedder
from desktop_agent.llm.engine import Engine

SCRIPT = """
import sys
from desktop_agent.cli.commands import invoke
for line in sys.argv[1:]:
    assert invoke(line.split()) == 0, line
print(*sys.modules)
"""
AGENT = {"numpy", "yaml", "rich", "PIL", "PySide6", "onnxruntime", "llama_cpp"} | {
    f"desktop_agent.{each}" for each in ("app.agent", "skills", "safety", "documents")
}
SLOW = {"pydantic", "importlib.metadata", "psutil", "desktop_agent.app.config"}


@pytest.mark.parametrize(
    ("lines", "shown", "unwanted"),
    [
        (
            ["--help", "jobs list", "runs list", "approvals list", "permissions list", "memory list"],
            "tidy  active",
            AGENT | SLOW,
        ),
        (["stop", "jobs add --help", "run --help", "models --help"], "Nothing is running", AGENT),
    ],
)
def test_listing_and_help_load_nothing_heavy(home, lines, shown, unwanted):
    assert invoke(["jobs", "add", "tidy", "--skill", "tidy-downloads", "--when", "every day at 9", "--yes"]) == 0
    ended = subprocess.run([sys.executable, "-c", SCRIPT, *lines], capture_output=True, text=True, check=True)
    assert shown in ended.stdout
    assert unwanted.intersection(ended.stdout.splitlines()[-1].split()) == set()


@pytest.mark.parametrize("name", COMMANDS)
def test_each_listed_command_loads(home, capsys, name):
    assert invoke([name, "--help"]) == 0
    assert COMMANDS[name][1][:40] in capsys.readouterr().out


def test_a_slip_is_met_with_the_nearest_command(home, capsys):
    assert invoke(["job", "list"]) == 2
    assert "Did you mean 'jobs'?" in capsys.readouterr().err


def test_with_no_service_the_planner_loads_before_it_is_asked_and_a_failure_there_is_no_matter(home, monkeypatch):
    began = threading.Event()

    def warm(*_):
        began.set()
        raise Failed("Out of memory.")

    monkeypatch.setattr(Engine, "warm", warm)
    monkeypatch.setattr(Engine, "identity", lambda *_: "none")
    monkeypatch.setattr(Engine, "readings", lambda *_, **__: [Reading("answer()" if began.wait(60) else "cannot()")])
    monkeypatch.setattr(Embedder, "is_installed", False)
    assert invoke(["plan", "why is the sky blue"]) == 0


def test_a_skills_bare_name_needs_no_model_of_any_kind(home, monkeypatch, capsys):
    monkeypatch.setattr(Engine, "warm", lambda *_: None)
    monkeypatch.delattr(Engine, "readings")
    monkeypatch.delattr(Embedder, "embed")
    home.add("Downloads/a.pdf")
    assert invoke(["plan", "Run tidy downloads."]) == 0
    assert "a.pdf" in capsys.readouterr().out
