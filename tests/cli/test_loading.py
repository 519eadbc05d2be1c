"""The commands that only list or help leave the agent unloaded, since loading it takes several times as long."""

import subprocess
import sys

import pytest

from desktop_agent.cli.commands import COMMANDS, invoke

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
        (["--help", "jobs list", "approvals list", "permissions list", "memory list"], "tidy  active", AGENT | SLOW),
        (["runs list", "stop", "jobs add --help", "run --help", "models --help"], "done", AGENT),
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
